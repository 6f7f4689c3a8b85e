"""Weapons, armour and hazards, and a hit with one of them."""

from dataclasses import dataclass
from functools import cache

from msgspec import Struct

from rustbelt_desktop.campaign.log import LogEntry
from rustbelt_desktop.campaign.rustbelt.abilities import FREAKISH, AbilityKey
from rustbelt_desktop.campaign.rustbelt.character import RustbeltCharacter
from rustbelt_desktop.campaign.rustbelt.gear import Gear
from rustbelt_desktop.dice.source import Dice
from rustbelt_desktop.games.rustbelt.combat.damage import (
    Damage,
    Gamble,
    Hardening,
    final_arms_level,
    gamble_at,
    roll_damage,
)
from rustbelt_desktop.games.rustbelt.price import AS_DAMAGE, IN_A_FIGHT, Terms
from rustbelt_desktop.games.rustbelt.task import Task
from rustbelt_desktop.model.rule_tables import read_table
from rustbelt_desktop.model.wording import signed

CONCUSSION = Task(
    ability="tough", challenge=15, goal="Stay on their feet in the blast", danger="Knocked out"
)
"""From an explosion in an enclosed space."""


class WayToFight(Struct, frozen=True):
    """An Ability, and the sort of fighting that it is rolled for."""

    ability: AbilityKey
    how: str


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


@dataclass(frozen=True, slots=True)
class Attack:
    """A hit whose damage is still to be rolled."""

    attacker: RustbeltCharacter | None
    weapon: str
    target: RustbeltCharacter
    arms_level: int
    armor: int = 0
    adjustment: int = 0
    hardening: Hardening | None = None
    hard: int = 0

    @property
    def level(self) -> int:
        return final_arms_level(self.arms_level, self.armor, self.adjustment)

    @property
    def gamble(self) -> Gamble:
        return gamble_at(self.level)

    @property
    def about(self) -> tuple[str, ...]:
        return tuple(each.id for each in (self.attacker, self.target) if each)

    @property
    def summary(self) -> str:
        if self.attacker:
            return f"{self.attacker.title} hits {self.target.title} ({self.weapon})"
        return f"{self.target.title} is hurt ({self.weapon})"

    def roll(self, dice: Dice) -> Damage:
        return roll_damage(dice, self.gamble, self.hardening, self.hard)

    def working(self, damage: Damage) -> str:
        changes = f" {signed(self.adjustment)}" if self.adjustment else ""
        changes += f" − armor {self.armor}" if self.armor else ""
        level = f"{self.arms_level}{changes} = {self.level}" if changes else self.level
        return f"Arms Level {level}: {damage.working}."

    def entry(self, damage: Damage, also: str = "") -> LogEntry:
        return LogEntry(
            text=f"{self.summary}: {'lethal' if damage.lethal else damage.total} damage",
            working=f"{self.working(damage)} {also}".strip(),
            about=self.about,
        )


@dataclass(frozen=True, slots=True)
class HitBill:
    """What a hit leaves to be paid, and on what terms."""

    damage: int
    damage_terms: Terms
    price: int
    """The attacker's, for Hard Damage."""
    price_terms: Terms


def bill_for_hit(damage: Damage, hard_bought: int) -> HitBill:
    """Hard Damage is bought point for point, as a Price. Only the target takes it as damage."""
    return HitBill(damage.total + hard_bought, AS_DAMAGE, hard_bought, IN_A_FIGHT)
