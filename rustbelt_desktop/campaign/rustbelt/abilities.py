"""The eight Abilities, and the Traits that add dice to them."""

from typing import Annotated, Literal, get_args

from msgspec import Meta

from rustbelt_desktop.model.records import Item, Record, Text

AbilityKey = Literal[
    "tough", "savvy", "grizzled", "slick", "thorough", "personable", "cagey", "uncanny"
]
ABILITY_KEYS: tuple[AbilityKey, ...] = get_args(AbilityKey)
AVERAGE = 4
FREAKISH = 10
HIGHEST_SCORE = 99
HIGHEST_RANK = 5

Score = Annotated[int, Meta(ge=0, le=HIGHEST_SCORE)]


class Ability(Record, frozen=True, kw_only=True):
    score: Score = AVERAGE
    description: Text = ""
    """Why the score is freakish."""


class Abilities(Record, frozen=True, kw_only=True):
    tough: Ability = Ability()
    savvy: Ability = Ability()
    grizzled: Ability = Ability()
    slick: Ability = Ability()
    thorough: Ability = Ability()
    personable: Ability = Ability()
    cagey: Ability = Ability()
    uncanny: Ability = Ability()

    def __getitem__(self, key: AbilityKey) -> Ability:
        ability: Ability = getattr(self, key)
        return ability


class ExtraAbility(Item, frozen=True, kw_only=True):
    name: Text = ""
    score: Score = AVERAGE


class Trait(Item, frozen=True, kw_only=True):
    name: Text = ""
    rank: Annotated[int, Meta(ge=1, le=HIGHEST_RANK)] = 1
