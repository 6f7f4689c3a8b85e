"""Rolling what the notation says."""

import operator
from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any

from rustbelt_desktop.dice.expression import Expression, Group, Pool
from rustbelt_desktop.dice.notation import NotationError, parse
from rustbelt_desktop.dice.source import Dice

# For numbers, and for icepool's dice.
OPERATIONS: dict[str, Callable[[Any, Any], Any]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": lambda a, b: -(-a // b),  # rounds up
}
SIGNS = {"+": "+", "-": "−", "*": "×", "/": "÷"}
FATE_FACES = "Fate dice: 1 is minus, 2 is blank, 3 is plus"
DIVIDES_BY_ZERO = "this can be 0, and nothing can be divided by 0"


@dataclass(frozen=True, slots=True)
class RolledDie:
    sides: int
    faces: tuple[int, ...]
    """More than one if it exploded."""
    kept: bool
    chosen: bool
    """Kept, where others were dropped."""
    rerolled: tuple[int, ...] = ()
    """The faces that came up and did not stand."""


@dataclass(frozen=True, slots=True)
class Roll:
    total: int
    dice: tuple[RolledDie, ...]
    working: str


def roll(text: str, dice: Dice) -> Roll:
    return _roll(parse(text), text, dice)


def _roll(expression: Expression, text: str, dice: Dice, inner: bool = False) -> Roll:
    if isinstance(expression, int):
        return Roll(expression, (), str(expression))
    if isinstance(expression, Group):
        return _roll_group(expression, dice)
    if isinstance(expression, Pool):
        return _roll_pool(expression, text, dice)
    result = _roll(expression.first, text, dice, inner=True)
    for sign, part, position in expression.steps:
        right = _roll(part, text, dice, inner=True)
        if sign == "/" and right.total == 0:
            raise NotationError(text, position, DIVIDES_BY_ZERO)
        total = OPERATIONS[sign](result.total, right.total)
        result = Roll(
            total, result.dice + right.dice, f"{result.working} {SIGNS[sign]} {right.working}"
        )
    return Roll(result.total, result.dice, f"({result.working})") if inner else result


def _kept(values: list[int], keep: int, highest: bool) -> set[int]:
    """The places of those that are kept."""
    return set(sorted(range(len(values)), key=lambda at: values[at], reverse=highest)[:keep])


def _roll_pool(pool: Pool, text: str, dice: Dice) -> Roll:
    rolls = [_roll(part, text, dice) for part in pool.parts]
    kept = _kept([each.total for each in rolls], pool.keep, pool.highest)
    rolled = tuple(
        die if at in kept else replace(die, kept=False, chosen=False)
        for at, each in enumerate(rolls)
        for die in each.dice
    )
    words = (each.working + ("" if at in kept else " dropped") for at, each in enumerate(rolls))
    return Roll(sum(rolls[at].total for at in kept), rolled, f"{{{', '.join(words)}}}")


def _throw(group: Group, dice: Dice, count: int, purpose: str) -> tuple[int, ...]:
    if group.fate:
        return tuple(face - 2 for face in dice.roll(count, group.sides, FATE_FACES))
    return dice.roll(count, group.sides, purpose)


def _standing(group: Group, dice: Dice, count: int, purpose: str = "") -> list[list[int]]:
    """For each die, the faces that it showed. The last is the one that stands."""
    tries = [[face] for face in _throw(group, dice, count, purpose)] if count else []
    again = tries
    while again := [each for each in again if group.is_rerolled(each[-1])]:
        for each, face in zip(again, _throw(group, dice, len(again), "rerolling"), strict=True):
            each.append(face)
        if group.rerolls_once:
            break
    return tries


def _roll_group(group: Group, dice: Dice) -> Roll:
    runs: list[list[int]] = [[] for _ in range(group.count)]
    rerolled: list[list[int]] = [[] for _ in runs]
    live, purpose = list(range(group.count)), ""
    while live:
        for at, tries in zip(live, _standing(group, dice, len(live), purpose), strict=True):
            rerolled[at] += tries[:-1]
            runs[at].append(tries[-1])
        live = [at for at in live if group.explodes and runs[at][-1] == group.sides]
        purpose = "exploding"
    values = [group.bounded(sum(run)) for run in runs]
    kept, choosing = _kept(values, group.keep, group.highest), group.keep < group.count
    rolled = tuple(
        RolledDie(group.sides, tuple(run), at in kept, at in kept and choosing, tuple(rerolled[at]))
        for at, run in enumerate(runs)
    )
    working = f"[{', '.join(map(_told, rolled, values))}]"
    if group.counts:
        working += f" counting {group.counts.sign}{group.counts.number}"
    return Roll(sum(group.worth(values[at]) for at in kept), rolled, working)


def _told(die: RolledDie, value: int) -> str:
    words = "+".join(map(str, die.faces))
    if value != sum(die.faces):
        words += f" as {value}"
    if die.rerolled:
        words += f" (rerolled {' '.join(map(str, die.rerolled))})"
    return words if die.kept else f"{words} dropped"
