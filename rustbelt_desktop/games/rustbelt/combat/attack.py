"""Weapons, armour and hazards, and a hit with one of them."""

from functools import cache

from msgspec import Struct

from rustbelt_desktop.campaign.rustbelt.abilities import FREAKISH, AbilityKey
from rustbelt_desktop.campaign.rustbelt.character import RustbeltCharacter
from rustbelt_desktop.campaign.rustbelt.condition import Effect
from rustbelt_desktop.campaign.rustbelt.gear import Gear
from rustbelt_desktop.games.rustbelt.task import Task
from rustbelt_desktop.model.rule_tables import read_table

CONCUSSION = Task(
    ability="tough", challenge=15, goal="Stay on their feet in the blast", danger="Knocked out"
)
"""From an explosion in an enclosed space."""


class WayToFight(Struct, frozen=True):
    """An Ability, and the sort of fighting that it is rolled for."""

    ability: AbilityKey
    how: str
    names: tuple[str, ...] = ()
    """Parts of the names of the weapons that propose it."""


@cache
def ways_to_fight() -> dict[str, WayToFight]:
    return read_table("rustbelt/resolution/ways_to_fight.toml", WayToFight)


@cache
def _hazard_table() -> dict[str, tuple[Gear, ...]]:
    return read_table("rustbelt/resolution/hazards.toml", tuple[Gear, ...])


def hazards() -> tuple[Gear, ...]:
    return _hazard_table()["hazards"]


def vehicle_cover() -> tuple[Gear, ...]:
    return _hazard_table()["cover"]


def weapons_of(character: RustbeltCharacter) -> list[Gear]:
    """Bare hands come last."""
    level = 2 if character.abilities.tough.score >= FREAKISH else 1
    hands = Gear(id="bare-hands", name="Bare hands", arms_level=level)
    return [*(gear for gear in character.gear if gear.arms_level), hands]


def armor_of(character: RustbeltCharacter) -> list[Gear]:
    """What they could be behind, the likeliest first. Gear with an Arms Level too is a vehicle."""
    armor = sorted(
        (gear for gear in character.gear if gear.armor_value), key=lambda gear: -gear.armor_value
    )
    return [
        *(gear for gear in armor if not gear.arms_level),
        Gear(id="no-armor", name="No armor"),
        *(gear for gear in armor if gear.arms_level),
        *vehicle_cover(),
    ]


def ability_with(gear: Gear) -> AbilityKey:
    """Slick for whatever shoots, drives or takes finesse, and Tough for the rest."""
    finesse, name = ways_to_fight()["finesse"], gear.name.casefold()
    is_fine = gear.malfunction_rate or gear.armor_value or any(it in name for it in finesse.names)
    return finesse.ability if is_fine else ways_to_fight()["force"].ability


def stoppage(character: RustbeltCharacter, gear: Gear) -> Effect | None:
    """The jam, or the lack of ammunition, that keeps it from being used."""
    return next((effect for effect in character.effects if effect.gear == gear.id), None)
