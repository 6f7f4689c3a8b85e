"""The book's explanations of the Psyche and the Abilities, and a catalogue of gear."""

from functools import cache

from msgspec import Struct

from rustbelt_desktop.campaign.rustbelt.gear import Gear
from rustbelt_desktop.model.rule_tables import read_table


class PsycheGuide(Struct, frozen=True):
    name: str
    explanation: str
    tough_question: str
    reminder: str


@cache
def psyche_guides() -> dict[str, PsycheGuide]:
    return read_table("rustbelt/psyche.toml", PsycheGuide)


class AbilityGuide(Struct, frozen=True):
    name: str
    brief: str
    uses: str


@cache
def ability_guides() -> dict[str, AbilityGuide]:
    return read_table("rustbelt/abilities.toml", AbilityGuide)


@cache
def gear_catalogue() -> dict[str, tuple[Gear, ...]]:
    """By shelf. Give an item new ids before it goes to a character."""
    return read_table("rustbelt/gear.toml", tuple[Gear, ...])
