"""What of a campaign is needed at the table for one Yarn."""

from dataclasses import dataclass
from functools import cached_property

from msgspec.structs import replace

from rustbelt_desktop.campaign.character import Character
from rustbelt_desktop.campaign.hex_map import HexMap
from rustbelt_desktop.campaign.prop import Prop
from rustbelt_desktop.campaign.root import Campaign
from rustbelt_desktop.campaign.scene import Scene
from rustbelt_desktop.campaign.yarn import Yarn
from rustbelt_desktop.interface.game import Games
from rustbelt_desktop.model.records import find
from rustbelt_desktop.yarns.cast import cast_of, everyone_in
from rustbelt_desktop.yarns.plot import running_order
from rustbelt_desktop.yarns.web_diagram import Tie, web_of


@dataclass(frozen=True)
class PacketContents:
    """With no Yarn, it is all the campaign's characters and maps."""

    games: Games
    campaign: Campaign
    yarn_id: str | None
    for_players: bool = False
    """`campaign` is the players'."""

    @cached_property
    def yarn(self) -> Yarn | None:
        return find(self.campaign.yarns, self.yarn_id)

    @cached_property
    def characters(self) -> list[Character]:
        return everyone_in(self.campaign, self.yarn) if self.yarn else [*self.campaign.characters]

    @cached_property
    def players_characters(self) -> list[Character]:
        """Each under the name of whoever plays it in this Yarn."""
        if self.yarn is None:
            return [each for each in self.characters if each.is_player_character]
        held = (each for each in cast_of(self.campaign, self.yarn) if each.held_by_player)
        return [replace(each.character, player=each.player) for each in held]

    @property
    def npcs(self) -> list[Character]:
        held = {each.id for each in self.players_characters}
        return [each for each in self.characters if each.id not in held]

    @property
    def scenes(self) -> list[tuple[int, Scene]]:
        return running_order(self.yarn) if self.yarn else []

    @property
    def props(self) -> tuple[Prop, ...]:
        return self.yarn.secret_props if self.yarn else ()

    @property
    def ties(self) -> tuple[Tie, ...]:
        return web_of(self.campaign, self.yarn_id).ties

    @property
    def maps(self) -> list[HexMap]:
        """Those that its scenes are on. Without any (and for players, from whom that is kept)
        the map that the party is on, or else the first."""
        maps, party = self.campaign.maps, self.campaign.party
        if self.yarn is None:
            return list(maps)
        places = {scene.place for _, scene in self.scenes}
        visited = [it for it in maps if any(place.id in places for place in it.places)]
        if visited or not any(self.games[key].has_rust for key in self.rulesets):
            return visited
        current = find(maps, party.map if party else None)
        return [current] if current else list(maps[:1])

    @property
    def rulesets(self) -> list[str]:
        """Those that the Yarn uses. The main game stands in until a player has a character."""
        games = list(dict.fromkeys(self.campaign.rulesets))
        used = {each.ruleset for each in self.characters}
        if not any(each.is_player_character for each in self.characters):
            used.add(games[0])
        for _, scene in self.scenes:
            used |= {key for key, game in self.games.items() if game.prepares(scene)}
        return [key for key in games if key in used or self.yarn is None]
