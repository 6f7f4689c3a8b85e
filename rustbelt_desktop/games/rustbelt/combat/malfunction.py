"""Guns and machines that go wrong."""

from dataclasses import dataclass
from functools import cache

from msgspec import Struct

from rustbelt_desktop.campaign.rustbelt.condition import Effect
from rustbelt_desktop.campaign.rustbelt.gear import Gear
from rustbelt_desktop.dice.source import Dice
from rustbelt_desktop.edits import Edit, no_change
from rustbelt_desktop.games.rustbelt.cast import sheet_at
from rustbelt_desktop.games.rustbelt.combat.damage import gamble_at
from rustbelt_desktop.games.rustbelt.performance import SIDES
from rustbelt_desktop.model.limits import NAME_LIMIT
from rustbelt_desktop.model.rule_tables import read_table
from rustbelt_desktop.model.wording import shorten


class GunMalfunction(Struct, frozen=True):
    """One row of the malfunction table."""

    name: str
    up_to: int
    hurts: int = 0
    jam: int = 0
    arms_lost: int = 0
    wasted: bool = False
    destroys: bool = False

    @property
    def stops_the_shot(self) -> bool:
        return bool(self.jam or self.wasted or self.destroys)

    def result(self, rate: int | None = None) -> str:
        if self.hurts:
            return f"{gamble_at(self.hurts).summary} damage to the shooter"
        if self.jam:
            return f"Challenge {self.jam + rate if rate else f'{self.jam} + rate'} to clear"
        return f"Arms Level −{self.arms_lost}" if self.arms_lost else "the shot is wasted"

    def befall(self, character_id: str, gear: Gear) -> Edit:
        """What lasts of it. Its damage is rolled and taken like any other."""
        character = sheet_at(character_id)
        if self.jam:
            jam = Effect(
                text=f"{shorten(gear.name, NAME_LIMIT)}: jammed",
                challenge=self.jam + gear.malfunction_rate,
                gear=gear.id,
            )
            return character.field(lambda it: it.effects).add(jam)
        return character.field(lambda it: it.gear).remove(gear.id) if self.destroys else no_change


@cache
def gun_malfunctions() -> dict[str, GunMalfunction]:
    return read_table("rustbelt/resolution/malfunctions.toml", GunMalfunction)


def faults_for(difference: int) -> dict[str, GunMalfunction]:
    """Those of its own bracket, and all that are worse."""
    table = gun_malfunctions()
    difference = min(difference, max(each.up_to for each in table.values()))
    return {key: each for key, each in table.items() if 0 < difference <= each.up_to}


@dataclass(frozen=True, slots=True)
class MalfunctionRoll:
    rate: int
    faces: tuple[int, ...]

    @property
    def difference(self) -> int:
        """0 if it works."""
        return max(0, self.rate - max(self.faces))

    @property
    def working(self) -> str:
        best = f" (best of {', '.join(map(str, self.faces))})" if len(self.faces) > 1 else ""
        return f"{max(self.faces)}{best} against Malfunction Rate {self.rate}"


def roll_malfunction(dice: Dice, rate: int, trait_dice: int = 0) -> MalfunctionRoll:
    return MalfunctionRoll(rate, dice.roll(1 + trait_dice, SIDES, "malfunction"))
