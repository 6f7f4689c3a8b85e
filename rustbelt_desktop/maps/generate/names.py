"""Names for a region's Counties and places."""

from functools import cache
from random import Random

from msgspec import Struct

from rustbelt_desktop.campaign.hex_map import PlaceKind
from rustbelt_desktop.model.rule_tables import read_table


class _Words(Struct):
    words: list[str]


@cache
def _names() -> dict[str, list[str]]:
    return {key: each.words for key, each in read_table("maps/names.toml", _Words).items()}


class Namer:
    """Makes up names for places, without repeating one."""

    def __init__(self, rng: Random) -> None:
        self._rng = rng
        self._taken: set[str] = set()

    def counties(self, count: int) -> list[str]:
        return self._rng.sample(_names()["counties"], count)

    def some(self, key: str, count: int) -> list[str]:
        return self._rng.sample(_names()[key], count)

    def place(self, kind: PlaceKind) -> str:
        """One that is not yet taken, while the lists allow."""
        names, pick = _names(), self._rng.choice
        for attempt in range(30):
            if kind in names and (kind != "ghost_town" or attempt < 15):
                name = pick(names[kind]).format(pick(names["counties"]))
            else:
                name = pick(names["starts"]) + pick(names["ends"])
            if name not in self._taken:
                break
        self._taken.add(name)
        return name
