"""The games and the kinds of entry, as one value that is handed down to whatever needs them."""

from collections.abc import Iterable, Sequence
from typing import Any

from msgspec import Struct

from rustbelt_desktop.campaign.root import Campaign
from rustbelt_desktop.interface.game import Game, Games
from rustbelt_desktop.interface.kinds import Holding, Kind
from rustbelt_desktop.model.records import Entry, find


class GameRules(Struct, frozen=True):
    """A game's line in the registry: the game, and the campaign's fields that are its own."""

    game: Game[Any]
    holdings: tuple[Holding, ...] = ()


class Registry:
    def __init__(self, games: Sequence[GameRules], shared: Iterable[Holding]) -> None:
        self.games: Games = {each.game.key: each.game for each in games}
        holdings = [*shared, *(holding for each in games for holding in each.holdings)]
        order = Campaign.__struct_fields__
        # In the order of the file, but for the rules, which come after what the GM has made.
        self.holdings = sorted(
            holdings, key=lambda it: (it.field_name == "rulesets", order.index(it.field_name))
        )
        self.kinds: list[Kind[Any]] = [it for it in self.holdings if isinstance(it, Kind)]

    @property
    def titles(self) -> dict[str, str]:
        return {key: game.title for key, game in self.games.items()}

    def find_entry(self, campaign: Campaign, entry_id: str) -> tuple[Kind[Any], Entry] | None:
        """The entry that has this id, whatever its kind."""
        for kind in self.kinds:
            if entry := find(kind.entries(campaign), entry_id):
                return kind, entry
        return None
