"""Exact odds for dice notation, by icepool. Work that would take too long is refused up front."""

import math
import operator
import sys
from collections.abc import Callable
from fractions import Fraction
from functools import partial, reduce
from itertools import chain
from typing import TYPE_CHECKING

from rustbelt_desktop.dice.expression import Chain, Expression, Group, Pool, groups_in, parts_of
from rustbelt_desktop.dice.notation import NotationError, parse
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
Cost = tuple[float, float, float]
"""Estimates of the steps of work, the number of outcomes, and the bits in each one's weight."""
MOST_COSTED = 40
"""A pool of more rolls than this is far over the limit, and its cost would overflow."""


def chance_at_least(text: str, target: int) -> Fraction:
    expression = _read(text)
    low, high = _range(expression)
    if low >= target or high < target:
        return Fraction(int(low >= target))
    depths = _depths(expression, lambda it: _depth_that_decides(text, expression, it, target))
    return Fraction(_worked_out(text, expression, depths).probability(">=", target))


def distribution(text: str) -> dict[int, Fraction]:
    """Exact, but that the rarest runs of explosions are counted as ending early."""
    expression = _read(text)
    die = _worked_out(text, expression, _depths(expression, _depth_for_a_chart))
    return {total: Fraction(ways, die.denominator()) for total, ways in die.items() if ways}


def _depths(expression: Expression, if_endless: Callable[[Group], int]) -> Depths:
    """How many explosions to follow. Past its max, or the number that it is counted against, a
    die's further ones change nothing."""

    def depth(group: Group) -> int:
        if group.most is not None:
            return max(0, group.most) // group.sides
        return max(0, group.counts.number) // group.sides if group.counts else if_endless(group)

    return {group: depth(group) for group in groups_in(expression) if group.explodes}


def _depth_for_a_chart(group: Group) -> int:
    weights = group.face_weights()
    return math.ceil(math.log(CHART_TAIL, sum(weights.values()) / weights[group.sides]))


def _read(text: str) -> Expression:
    def check(part: Expression) -> None:
        for inner in parts_of(part):
            check(inner)
        if isinstance(part, Chain):
            for sign, right, position in part.steps:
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
        return (given or {}).get(expression) or _group_range(expression)
    if isinstance(expression, Pool):
        lows, highs = zip(*(_range(part, given) for part in expression.parts), strict=True)
        return _kept_sum(expression, lows), _kept_sum(expression, highs)
    ends = _range(expression.first, given)
    for sign, part, _ in expression.steps:
        ends = _combined(sign, ends, _range(part, given))
    return ends


def _group_range(group: Group) -> Range:
    if group.counts:
        return 0, group.keep
    faces = group.face_weights()
    low = group.keep * group.bounded(min(faces))
    if not group.explodes:
        return low, group.keep * group.bounded(max(faces))
    return low, math.inf if group.most is None else group.keep * group.most


def _kept_sum(pool: Pool, values: tuple[float, ...]) -> float:
    return reduce(partial(_corner, "+"), sorted(values, reverse=pool.highest)[: pool.keep])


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


def _where_it_counts(expression: Expression, group: Group) -> Expression:
    """A pool that keeps one roll is changed by the group only where it keeps the group's."""
    if isinstance(expression, Chain):
        steps = ((sign, _where_it_counts(part, group), at) for sign, part, at in expression.steps)
        return Chain(_where_it_counts(expression.first, group), tuple(steps))
    if isinstance(expression, Pool) and expression.keep == 1:
        own = (_where_it_counts(it, group) for it in expression.parts if group in groups_in(it))
        return next(own, expression)
    return expression


def _depth_that_decides(text: str, expression: Expression, group: Group, target: int) -> int:
    """A depth past which further explosions cannot change whether the target is reached."""
    expression = _where_it_counts(expression, group)
    for depth in chain(range(32), range(32, DEEPEST + 1, 32)):
        low, high = _range(expression, {group: ((depth + 1) * group.sides, math.inf)})
        if low >= target or high < target:
            return depth
    cause = (
        f"no exact chance: these dice could still matter after the limit of {DEEPEST:,} explosions"
    )
    raise NotationError(text, group.position, cause)


def _group_cost(group: Group, depth: int) -> Cost:
    rolls = depth + 1
    count, keep, faces = group.count, group.keep, group.sides * rolls
    bits = count * rolls * math.log2(group.sides) * (2 if group.rerolls_once else 1)
    making = faces * (4 + 4 * rolls)
    if keep == count:
        faces = 2 if group.counts else faces
        steps = (count - 1) * count * faces**2 / 2 + 4 * count * faces
    elif keep == 1:
        steps = faces * (4 + bits / 200)
    else:
        steps = (faces * keep) ** 2 * (1.5 + keep / 6) + 20 * faces * keep * count
    return (making + steps) * (1 + bits / 2000), max(1, keep * faces), bits


def _pool_cost(pool: Pool, depths: Depths) -> Cost:
    costs = [_cost(part, depths) for part in pool.parts]
    steps, faces, bits = (sum(each) for each in zip(*costs, strict=True))
    if pool.keep == 1:
        return steps + 4 * faces * len(costs) * (1 + bits / 2000), faces, bits
    # Unlike dice may each be among those kept or not, and their sums need not coincide.
    outcomes = min(math.prod(min(cost[1], 1e3) for cost in costs[:MOST_COSTED]) + faces, 1e15)
    spread = _range(pool, _cut(depths))
    outcomes = min(outcomes, spread[1] - spread[0] + 1)
    ways = 2 ** min(len(costs), MOST_COSTED)
    return steps + 4 * faces * outcomes * ways * (1 + bits / 2000), outcomes, bits


def _cut(depths: Depths) -> dict[Group, Range]:
    """The range of each endless group, as far as its explosions are followed."""
    return {
        it: (it.keep, it.keep * it.bounded(it.sides * (depth + 1)))
        for it, depth in depths.items()
        if it.is_endless
    }


def _cost(expression: Expression, depths: Depths) -> Cost:
    if isinstance(expression, int):
        return 0, 1, 0
    if isinstance(expression, Group):
        return _group_cost(expression, depths.get(expression, 0))
    if isinstance(expression, Pool):
        return _pool_cost(expression, depths)
    cut = _cut(depths)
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
        return _group_die(expression, depths.get(expression, 0))
    if isinstance(expression, Pool):
        parts = [_die(part, depths) for part in expression.parts]
        best = icepool.highest if expression.highest else icepool.lowest
        return best(parts, keep=expression.keep)
    die = _die(expression.first, depths)
    for sign, part, _ in expression.steps:
        die = OPERATIONS[sign](die, _die(part, depths))
    return die


def _group_die(group: Group, depth: int) -> "Die[int]":
    import icepool

    one: Die[int] = icepool.Die(group.face_weights())
    if group.explodes:
        one = one.explode(depth=depth)
    one = one.map(group.bounded)
    if group.keep == group.count:
        worth = one.map(group.worth).simplify()
        return reduce(operator.add, [worth] * group.count, icepool.Die([0]))  # `@` recurses
    if group.counts and group.keep > 1:
        pool = one.pool(group.count)
        kept = pool.highest(group.keep) if group.highest else pool.lowest(group.keep)
        counted: Die[int] = icepool.Die([kept.keep_outcomes(group.counts.holds).size()])
        return counted
    return (one.highest if group.highest else one.lowest)(group.count, group.keep).map(group.worth)
