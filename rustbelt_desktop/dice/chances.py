"""Exact odds for dice notation, by icepool. Work that would take too long is refused up front."""

import math
import operator
import sys
from fractions import Fraction
from functools import reduce
from itertools import chain
from typing import TYPE_CHECKING

from rustbelt_desktop.dice.notation import Chain, Expression, Group, NotationError, groups_in, parse
from rustbelt_desktop.dice.rolling import DIVIDES_BY_ZERO, OPERATIONS
from rustbelt_desktop.model.errors import InputError, quoted

if TYPE_CHECKING:
    from icepool import Die

MOST_SECONDS = 2
STEP_SECONDS = 0.6e-6
"""What icepool takes to combine one pair of outcomes, measured on a two-core server."""
DEEPEST = 1024
ICEPOOL_RECURSION = 2_000
"""It goes a call deeper for each face of a kept die. The estimate refuses far more faces."""
CHART_TAIL = 10_000
"""A chart follows explosions until they are rarer than one in this many."""

Range = tuple[float, float]
Depths = dict[Group, int]


def chance_at_least(text: str, target: int) -> Fraction:
    expression = _read(text)
    low, high = _range(expression)
    if low >= target or high < target:
        return Fraction(int(low >= target))
    exploding = (group for group in groups_in(expression) if group.explodes)
    depths = {group: _depth_that_decides(text, expression, group, target) for group in exploding}
    return Fraction(_worked_out(text, expression, depths).probability(">=", target))


def distribution(text: str) -> dict[int, Fraction]:
    """Exact, but that the rarest runs of explosions are counted as ending early."""
    expression = _read(text)
    depths = {
        group: math.ceil(math.log(CHART_TAIL, group.sides))
        for group in groups_in(expression)
        if group.explodes
    }
    die = _worked_out(text, expression, depths)
    return {total: Fraction(ways, die.denominator()) for total, ways in die.items() if ways}


def _read(text: str) -> Expression:
    def check(part: Expression) -> None:
        if isinstance(part, Chain):
            check(part.first)
            for sign, right, position in part.steps:
                check(right)
                low, high = _range(right)
                if sign == "/" and low <= 0 <= high:
                    raise NotationError(text, position, DIVIDES_BY_ZERO)

    check(expression := parse(text))
    return expression


def _range(expression: Expression, given: dict[Group, Range] | None = None) -> Range:
    """The least and the most that it can come to."""
    if isinstance(expression, int):
        return expression, expression
    if isinstance(expression, Group):
        most = math.inf if expression.explodes else expression.keep * expression.sides
        return (given or {}).get(expression, (expression.keep, most))
    ends = _range(expression.first, given)
    for sign, part, _ in expression.steps:
        ends = _combined(sign, ends, _range(part, given))
    return ends


def _combined(sign: str, left: Range, right: Range) -> Range:
    if sign in "+-":
        low, high = right if sign == "+" else (-right[1], -right[0])
        return _corner("+", left[0], low), _corner("+", left[1], high)
    corners = [_corner(sign, a, b) for a in left for b in right]
    return min(corners), max(corners)


def _corner(sign: str, a: float, b: float) -> float:
    """`a sign b`, where either may be endless."""
    if isinstance(a, int) and isinstance(b, int):
        return int(OPERATIONS[sign](a, b))
    if sign == "/" and isinstance(a, int):
        return int(a != 0 and (a > 0) == (b > 0))
    # Beside an endless value only the other's sign matters, and a huge int would overflow a float.
    a, b = (each if isinstance(each, float) else (each > 0) - (each < 0) for each in (a, b))
    return a + b if sign == "+" else a * b if a and b else 0


def _depth_that_decides(text: str, expression: Expression, group: Group, target: int) -> int:
    """A depth past which further explosions cannot change whether the target is reached."""
    for depth in chain(range(32), range(32, DEEPEST + 1, 32)):
        low, high = _range(expression, {group: ((depth + 1) * group.sides, math.inf)})
        if low >= target or high < target:
            return depth
    cause = (
        f"no exact chance: these dice could still matter after the limit of {DEEPEST:,} explosions"
    )
    raise NotationError(text, group.position, cause)


def _cost(expression: Expression, depths: Depths) -> tuple[float, float, float]:
    """Estimates of the steps of work, the number of outcomes, and the bits in each one's weight."""
    if isinstance(expression, int):
        return 0, 1, 0
    if isinstance(expression, Group):
        rolls = depths.get(expression, 0) + 1
        count, keep, faces = expression.count, expression.keep, expression.sides * rolls
        bits = count * rolls * math.log2(expression.sides)
        if keep == count:
            steps = (count - 1) * count * faces**2 / 2 + 4 * count * faces
        elif keep == 1:
            steps = faces * (4 + bits / 200)
        else:
            steps = (faces * keep) ** 2 * (1.5 + keep / 6) + 20 * faces * keep * count
        making = faces * (4 + 4 * rolls)
        return (making + steps) * (1 + bits / 2000), keep * faces, bits
    cut: dict[Group, Range] = {
        it: (it.keep, it.keep * it.sides * (depth + 1)) for it, depth in depths.items()
    }
    steps, outcomes, bits = _cost(expression.first, depths)
    ends = _range(expression.first, cut)
    for sign, part, _ in expression.steps:
        more_steps, more_outcomes, more_bits = _cost(part, depths)
        bits += more_bits
        pairs = outcomes * more_outcomes
        ends = _combined(sign, ends, _range(part, cut))
        outcomes = min(pairs, ends[1] - ends[0] + 1, 1e15)
        steps += more_steps + (pairs + 4 * outcomes) * (1 + bits / 2000)
    return steps, outcomes, bits


def _worked_out(text: str, expression: Expression, depths: Depths) -> "Die[int]":
    if _cost(expression, depths)[0] * STEP_SECONDS > MOST_SECONDS:
        raise InputError(
            f"{quoted(text)}: its odds would take over the limit of {MOST_SECONDS} seconds"
        )
    usual = sys.getrecursionlimit()
    sys.setrecursionlimit(usual + ICEPOOL_RECURSION)
    try:
        return _die(expression, depths)
    finally:
        sys.setrecursionlimit(usual)


def _die(expression: Expression, depths: Depths) -> "Die[int]":
    import icepool

    if isinstance(expression, int):
        return icepool.Die([expression])
    if isinstance(expression, Group):
        one = icepool.d(expression.sides)
        if expression.explodes:
            one = one.explode(depth=depths[expression])
        if expression.keep == expression.count:
            return reduce(operator.add, [one] * expression.count)  # `count @ one` recurses
        return (one.highest if expression.highest else one.lowest)(
            expression.count, expression.keep
        )
    die = _die(expression.first, depths)
    for sign, part, _ in expression.steps:
        die = OPERATIONS[sign](die, _die(part, depths))
    return die
