"""The exact chance of each Price, before the roll."""

from bisect import bisect_right
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from itertools import accumulate

from rustbelt_desktop.games.rustbelt.performance import SIDES, Pool, effective_challenge


@dataclass(frozen=True, slots=True)
class PriceOdds:
    chances: dict[int, Fraction]
    """By Price, in rising order."""

    @property
    def no_price(self) -> Fraction:
        return self.chances.get(0, Fraction(0))

    @property
    def mean(self) -> Fraction:
        return sum((price * chance for price, chance in self.chances.items()), Fraction(0))

    @property
    def worst(self) -> int:
        return max(self.chances)


def _performance_ways(pools: Sequence[Pool]) -> Counter[int]:
    """How many ways the dice can fall for each pooled Performance.

    In closed form rather than by icepool, whose import would be paid each time the window opens.
    """
    ways = Counter({0: 1})
    for pool in pools:
        before, ways = ways, Counter()
        dice, base = pool.dice, pool.ability + pool.bonus
        for face in range(1, SIDES + 1):
            highest = face**dice - (face - 1) ** dice
            for total, count in before.items():
                ways[total + base + face] += count * highest
    return ways


def _against(pools: Sequence[Pool], challenges: Sequence[int], fixed: int = 0) -> PriceOdds:
    prices: Counter[int] = Counter()
    for total, count in _performance_ways(pools).items():
        for challenge in challenges:
            prices[max(0, effective_challenge(challenge) - total - fixed)] += count
    return PriceOdds({price: Fraction(prices[price], prices.total()) for price in sorted(prices)})


def task_odds(pools: Sequence[Pool], challenge: int, fixed: int = 0) -> PriceOdds:
    """Several pools cooperate: their Performances add, with any part that is `fixed`."""
    return _against(pools, [challenge], fixed)


def rust_check_odds(pools: Sequence[Pool], rust: int) -> PriceOdds:
    return _against(pools, [rust + face for face in range(1, SIDES + 1)])


def chance_of_no_price(
    own: Sequence[Pool], other: Sequence[Pool], challenge: int = 0, hindrance: int = 0
) -> Fraction:
    """Of being short of neither the other side nor the Challenge. Injuries add to both."""
    ours, theirs = _performance_ways(own), _performance_ways(other)
    least = effective_challenge(challenge + hindrance) if challenge or not other else 0
    rivals = sorted(theirs)
    up_to = [0, *accumulate(theirs[rival] for rival in rivals)]
    enough = sum(
        count * (up_to[bisect_right(rivals, total - hindrance)] if other else 1)
        for total, count in ours.items()
        if total >= least
    )
    return Fraction(enough, ours.total() * theirs.total())
