"""The one check: Trait + personal modifiers + d10, against TN + circumstances."""

from dataclasses import dataclass, field
from functools import cache
from typing import Literal, get_args

from msgspec import Struct

from rustbelt_desktop.campaign.c2020.modes import CAREFUL_BONUS, Modes
from rustbelt_desktop.campaign.c2020.setup import Modifier
from rustbelt_desktop.campaign.die import Die
from rustbelt_desktop.dice.source import Dice
from rustbelt_desktop.model.rule_tables import read_table
from rustbelt_desktop.model.wording import counted, signed

Degree = Literal["bunk", "failure", "flimsy_failure", "flimsy_success", "success", "cool"]
DEGREES: tuple[Degree, ...] = get_args(Degree)
SUCCESSES = DEGREES[3:]
FLIMSY: tuple[Degree, ...] = ("flimsy_failure", "flimsy_success")

CLASS_STEP = 3
DIFFICULTY_CLASSES = tuple(range(6, 19, CLASS_STEP))
CINEMATIC = 18
CHAIN = 2
FLIMSY_CHAIN = 1


class Meaning(Struct, frozen=True):
    """The book's name for a mode or a result, and what it says of it."""

    name: str
    meaning: str
    when: str = ""


@cache
def result_guides() -> dict[str, Meaning]:
    """Each Degree, then "cinematic" and "complication"."""
    return read_table("c2020/results.toml", Meaning)


@cache
def mode_guides() -> dict[str, Meaning]:
    return read_table("c2020/modes.toml", Meaning)


def degree_of(result: int, tn: int) -> Degree:
    if result >= tn:
        return "flimsy_success" if result == tn else "cool" if result >= 2 * tn else "success"
    return "flimsy_failure" if result == tn - 1 else "bunk" if 2 * result < tn else "failure"


def chain_bonus(degree: Degree) -> int:
    """What one result gives the next check of the same task."""
    size = FLIMSY_CHAIN if degree in FLIMSY else CHAIN
    return size if degree in SUCCESSES else -size


def support_bonus(primary: int, support: int) -> int:
    if not support:
        return 0
    return 3 if support >= 2 * primary else 2 if support >= primary else int(2 * support >= primary)


@dataclass(frozen=True, slots=True)
class Check:
    """A check with every number settled, ready to roll."""

    rating: int
    difficulty: int
    modes: Modes = field(default_factory=Modes)
    modifiers: tuple[Modifier, ...] = ()
    """The personal ones, apart from the bonus for being Careful."""
    circumstances: tuple[Modifier, ...] = ()
    gut: int = 0
    name: str = "Trait"
    doomed: bool = False
    """Panicked with no Default, it fails without a roll."""

    @property
    def for_modes(self) -> tuple[Modifier, ...]:
        careful = Modifier(reason="Careful", amount=CAREFUL_BONUS)
        return (careful,) if "careful" in self.modes.on else ()

    @property
    def personal(self) -> tuple[Modifier, ...]:
        return self.for_modes + self.modifiers

    @property
    def claimed(self) -> int:
        return sum(each.amount for each in self.personal)

    @property
    def allowed(self) -> int:
        """Personal modifiers at most double the Trait, or bring it to nothing."""
        capped = self.claimed if self.modes.uncapped else min(self.rating, self.claimed)
        return max(-self.rating, capped)

    @property
    def base(self) -> int:
        return self.rating + self.allowed

    def weight(self, circumstance: Modifier) -> int:
        cap = self.modes.circumstance_cap
        return max(-cap, min(cap, circumstance.amount))

    @property
    def tn(self) -> int:
        return self.difficulty + sum(map(self.weight, self.circumstances)) + self.gut

    @property
    def cap_words(self) -> str:
        if self.allowed == self.claimed:
            return ""
        return f"{signed(self.claimed)} is capped at {signed(self.allowed)} by the Trait's rating"

    @property
    def base_words(self) -> str:
        return f"{self.name} {self.rating}" + (_term(self.allowed) if self.allowed else "")

    @property
    def summary(self) -> str:
        left = " + ".join(filter(None, (self.base_words, self.modes.dice_words)))
        return f"{left} against TN {self.tn}"

    def roll(self, dice: Dice) -> "Outcome":
        if self.doomed:
            return Outcome(self, ())
        sides, chains = self.modes.sides, []
        for face in dice.roll(self.modes.dice, sides, self.name):
            chain = [face]
            while chain[-1] in self.modes.exploding:
                chain += dice.roll(1, sides, f"the {chain[-1]} explodes")
            chains.append(tuple(chain))
        return Outcome(self, tuple(chains))


@dataclass(frozen=True, slots=True)
class Outcome:
    """How the dice fell for a check, and so its result and degree."""

    check: Check
    chains: tuple[tuple[int, ...], ...]
    """For each die, its first face and those that its explosions added."""

    @property
    def kept(self) -> tuple[int, ...]:
        keep = max if self.check.modes.net_dice >= 0 else min
        return keep(self.chains, key=sum) if self.chains else ()

    @property
    def dice(self) -> list[Die]:
        at = self.chains.index(self.kept) if self.kept else -1
        return [
            Die(face, self.check.modes.sides, marked=number == at, dropped=number != at)
            for number, chain in enumerate(self.chains)
            for face in chain
        ]

    @property
    def result(self) -> int:
        return self.check.base + sum(self.kept)

    @property
    def degree(self) -> Degree:
        return "failure" if self.check.doomed else degree_of(self.result, self.check.tn)

    @property
    def succeeded(self) -> bool:
        return self.degree in SUCCESSES

    @property
    def cinematic(self) -> bool:
        return self.succeeded and self.result >= CINEMATIC

    @property
    def complications(self) -> int:
        return sum(chain[0] == 1 for chain in self.chains)

    @property
    def verdict(self) -> str:
        if self.check.doomed:
            return "Failure, Panicked with no Default"
        words = [result_guides()[self.degree].name]
        words += ["Cinematic"] if self.cinematic else []
        words += [counted(self.complications, "Complication")] if self.complications else []
        return ", ".join(words)

    @property
    def meanings(self) -> list[str]:
        keys = [
            self.degree,
            "cinematic" if self.cinematic else "",
            "complication" if self.complications else "",
        ]
        return [result_guides()[key].meaning for key in keys if key]

    @property
    def working(self) -> str:
        check = self.check
        if check.doomed:
            return ""
        rolled = "".join(f" + {face}" for face in self.kept)
        if len(self.chains) > 1:
            totals = ", ".join("+".join(map(str, chain)) for chain in self.chains)
            rolled += f" ({'best' if check.modes.net_dice > 0 else 'worst'} of {totals})"
        lines = [f"{check.base_words}{rolled} = {self.result} against TN {check.tn}"]
        if check.modes.on:
            lines.append(", ".join(check.modes.names))
        if check.personal:
            each = [f"{it.reason} {signed(it.amount)}" for it in check.personal]
            lines.append(f"Personal: {'; '.join(filter(None, (*each, check.cap_words)))}")
        shifts = [f"{it.reason} {signed(check.weight(it))}" for it in check.circumstances]
        shifts += [f"gut correction {signed(check.gut)}"] if check.gut else []
        if shifts:
            lines.append(f"TN {check.difficulty}: {'; '.join(shifts)}")
        return "\n".join(lines)


def _term(amount: int) -> str:
    return f" {'+' if amount > 0 else '−'} {abs(amount)}"
