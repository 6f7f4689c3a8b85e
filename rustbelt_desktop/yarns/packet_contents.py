"""What of a campaign is needed at the table for one Yarn, and what the GM may add or leave out."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property

from msgspec.structs import replace

from rustbelt_desktop.campaign.character import Character
from rustbelt_desktop.campaign.hex_map import HexMap
from rustbelt_desktop.campaign.note import Note
from rustbelt_desktop.campaign.packet import PacketChoice
from rustbelt_desktop.campaign.prop import Prop
from rustbelt_desktop.campaign.root import Campaign, any_has_rust
from rustbelt_desktop.campaign.scene import Scene
from rustbelt_desktop.campaign.yarn import Yarn
from rustbelt_desktop.interface.game import Games
from rustbelt_desktop.model.records import AnyItem, find
from rustbelt_desktop.prose.references import targets_in
from rustbelt_desktop.prose.syntax import BOUND
from rustbelt_desktop.secrecy.players import players_campaign
from rustbelt_desktop.yarns.cast import cast_of, everyone_in
from rustbelt_desktop.yarns.packet_choice import Pick, chosen_ids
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
    choice: PacketChoice | None = None
    """With none, nothing is left out: not even the scenes that have been played."""
    gms: "PacketContents | None" = None
    """Of the players' copy: the GM's, which knows the scenes' maps and the props."""

    def players_copy(self, campaign: Campaign | None = None) -> "PacketContents":
        """`campaign` is the players', if the caller has it already."""
        if self.for_players:
            return self
        known = campaign or players_campaign(self.campaign)
        return PacketContents(self.games, known, self.yarn_id, True, self.choice, self)

    def chosen(self, items: Iterable[AnyItem], picks: Sequence[Pick]) -> list[AnyItem]:
        ids = chosen_ids(self.choice or PacketChoice(), picks)
        return [each for each in items if each.id in ids]

    @cached_property
    def yarn(self) -> Yarn | None:
        return find(self.campaign.yarns, self.yarn_id)

    @cached_property
    def _in_the_story(self) -> list[Character]:
        return everyone_in(self.campaign, self.yarn) if self.yarn else [*self.campaign.characters]

    @cached_property
    def _players(self) -> dict[str, str]:
        """Who plays each character that a player holds."""
        if self.yarn is None:
            return {it.id: it.player for it in self.campaign.characters if it.is_player_character}
        cast = cast_of(self.campaign, self.yarn)
        return {it.character.id: it.player for it in cast if it.held_by_player}

    @cached_property
    def _people(self) -> list[tuple[Character, Pick, bool]]:
        """The story's first, each with whether it gets a sheet and not a card."""
        inside = {each.id for each in self._in_the_story}
        others = (it for it in self.campaign.characters if it.id not in inside and not it.archived)
        return [
            (it, Pick(it.id, it.title, it.id in inside), it.id in self._players)
            for it in self._in_the_story
        ] + [
            (it, Pick(it.id, it.title, False, "not in this Yarn"), it.is_player_character)
            for it in others
        ]

    @property
    def sheet_picks(self) -> list[Pick]:
        return [pick for _, pick, held in self._people if held]

    @property
    def npc_picks(self) -> list[Pick]:
        return [pick for _, pick, held in self._people if not held]

    @cached_property
    def players_characters(self) -> list[Character]:
        """Each under the name of whoever plays it in this Yarn."""
        held = self.chosen((it for it, _, _ in self._people), self.sheet_picks)
        return [replace(it, player=self._players.get(it.id, it.player)) for it in held]

    @cached_property
    def npcs(self) -> list[Character]:
        return self.chosen((it for it, _, _ in self._people), self.npc_picks)

    @cached_property
    def characters(self) -> list[Character]:
        ids = {each.id for each in (*self.players_characters, *self.npcs)}
        return [it for it, _, _ in self._people if it.id in ids]

    @cached_property
    def handed_out(self) -> Campaign:
        """What the sheets are drawn from, which is always the players' campaign. It has only the
        one Yarn, since a sheet names the latest that its character is in."""
        yarns = (self.yarn,) if self.yarn else self.campaign.yarns
        held = [each.id for each in self.players_characters]
        return players_campaign(replace(self.campaign, yarns=yarns, log=()), held)

    @cached_property
    def scene_picks(self) -> list[Pick]:
        order = running_order(self.yarn) if self.yarn else []
        return [
            Pick(it.id, f"{at}. {it.title}", False, "archived")
            if it.archived
            else Pick(
                it.id, f"{at}. {it.title}", self._is_due(it.played), "played" if it.played else ""
            )
            for at, it in order
        ]

    def _is_due(self, done: bool) -> bool:
        return self.choice is None or not done

    @cached_property
    def scenes(self) -> list[tuple[int, Scene]]:
        ids = chosen_ids(self.choice or PacketChoice(), self.scene_picks)
        return [it for it in running_order(self.yarn) if it[1].id in ids] if self.yarn else []

    @property
    def every_prop(self) -> tuple[Prop, ...]:
        yarn = (self.gms or self).yarn
        return yarn.secret_props if yarn else ()

    @cached_property
    def prop_picks(self) -> list[Pick]:
        """The GM needs those still to be handed over. Players can have only the others."""
        if self.for_players:
            return [Pick(it.id, it.title, False) for it in self.every_prop if it.handed_over]
        notes = {True: "handed over", False: ""}
        return [
            Pick(it.id, it.title, self._is_due(it.handed_over), notes[it.handed_over])
            for it in self.every_prop
        ]

    @property
    def props(self) -> list[Prop]:
        return self.chosen(self.every_prop, self.prop_picks)

    @cached_property
    def note_picks(self) -> list[Pick]:
        """Those that the Yarn links to, and the factions of its cast, come first and ticked."""
        links = targets_in(self.yarn) if self.yarn else frozenset()
        cast = {each.id for each in self._in_the_story} if self.yarn else set()
        picks = (
            Pick(
                it.id, it.title, BOUND + it.id in links or not cast.isdisjoint(it.members), it.kind
            )
            for it in self.campaign.notes
            if not it.archived
        )
        return sorted(picks, key=lambda pick: not pick.usual)

    @property
    def notes(self) -> list[Note]:
        return self.chosen(self.campaign.notes, self.note_picks)

    @cached_property
    def ties(self) -> tuple[Tie, ...]:
        return web_of(self.campaign, self.yarn_id).ties

    @cached_property
    def usual_maps(self) -> set[str]:
        """Those that its scenes are on. Without any, the party's map, or else the first."""
        maps, party = self.campaign.maps, self.campaign.party
        if self.yarn is None:
            return {each.id for each in maps}
        places = {scene.place for _, scene in self.scenes}
        visited = {it.id for it in maps if any(place.id in places for place in it.places)}
        if visited or not any_has_rust(self.rulesets):
            return visited
        current = find(maps, party.map if party else None)
        return {current.id} if current else {each.id for each in maps[:1]}

    @cached_property
    def map_picks(self) -> list[Pick]:
        usual = self.usual_maps | (self.gms.usual_maps if self.gms else set())
        return [Pick(it.id, it.title, it.id in usual) for it in self.campaign.maps]

    @property
    def maps(self) -> list[HexMap]:
        return self.chosen(self.campaign.maps, self.map_picks)

    @cached_property
    def rulesets(self) -> list[str]:
        """Those that its players play: an NPC's card has what is needed of another game."""
        games = list(dict.fromkeys(self.campaign.rulesets))
        used = {it.ruleset for it in self._in_the_story if it.id in self._players} or {games[0]}
        return [key for key in games if key in used or self.yarn is None]
