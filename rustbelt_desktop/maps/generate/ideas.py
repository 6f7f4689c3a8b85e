"""A line of description for a place, and a secret."""

import re
from collections.abc import Callable
from functools import cache
from random import Random

from msgspec import Struct
from msgspec.structs import replace

from rustbelt_desktop.campaign.hex_map import Place, PlaceKind
from rustbelt_desktop.campaign.root import Campaign
from rustbelt_desktop.interface.game import Games, games_played
from rustbelt_desktop.model.limits import NAME_LIMIT
from rustbelt_desktop.model.rule_tables import read_table

GameIdea = Callable[[Random], tuple[str, str] | None]
BY_KIND: dict[PlaceKind, str] = {
    "office": "civic",
    "shop": "shop",
    "home": "parlour",
    "church": "church",
    "works": "works",
    "mine": "mine",
    "roadhouse": "roadhouse",
    "tower": "ruin",
    "wreck": "ruin",
    "ghost_town": "ruin",
}
TRIES = 8


class _Lines(Struct):
    words: list[str]
    lines: list[str]
    secrets: list[str]


@cache
def _sections() -> dict[str, _Lines]:
    return read_table("maps/ideas.toml", _Lines)


def _section_for(place: Place) -> _Lines:
    name, sections = place.name[:NAME_LIMIT].casefold(), _sections()
    if re.fullmatch(r"no\. \d+", name):
        return sections["guest"]
    named = (
        (word, it) for it in sections.values() for word in it.words if re.search(rf"\b{word}", name)
    )
    best = max(named, key=lambda each: len(each[0]), default=None)
    return best[1] if best else sections[BY_KIND.get(place.kind, "any")]


class Ideas:
    """It repeats itself as little as its lists allow."""

    def __init__(self, rng: Random, from_game: GameIdea = lambda _: None) -> None:
        self._rng, self._from_game = rng, from_game
        self._used: set[str] = set()

    def _fresh(self, own: list[str], spare: list[str], now: str) -> str:
        for lines in (own, spare):
            if unused := [it for it in lines if it not in self._used and it not in now]:
                break
        line = self._rng.choice(unused or own)
        self._used.add(line)
        return line

    def _games(self, which: int) -> list[str]:
        """One line that is not yet used from the game's generators, or none."""
        for _ in range(TRIES):
            idea = self._from_game(self._rng)
            if idea and (line := f"{idea[which].rstrip('.')}.") not in self._used:
                return [line]
        return []

    def description(self, place: Place) -> str:
        own, spare = _section_for(place).lines, self._games(0) + _sections()["any"].lines
        line = self._fresh(own, spare, place.description)
        if self._rng.random() < 0.4 and (noticed := self._games(0)):
            return f"{line} {self._fresh(noticed, [], '')}"
        return line

    def secret(self, place: Place) -> str:
        own = _section_for(place).secrets + self._games(1)
        return self._fresh(own, _sections()["any"].secrets, place.secret_notes)

    def told(self, place: Place) -> Place:
        return replace(place, description=self.description(place), secret_notes=self.secret(place))


def ideas_for(games: Games, campaign: Campaign, rng: Random) -> Ideas:
    """With the generators of the campaign's games, as the GM has edited them."""

    def from_game(rng: Random) -> tuple[str, str] | None:
        ideas = (game.place_idea(campaign, rng) for game in games_played(games, campaign))
        return next(filter(None, ideas), None)

    return Ideas(rng, from_game)
