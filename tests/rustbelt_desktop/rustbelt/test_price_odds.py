from collections import Counter
from fractions import Fraction
from itertools import product

import pytest

from rustbelt_desktop.games.rustbelt.odds import chance_of_no_price, rust_check_odds, task_odds
from rustbelt_desktop.games.rustbelt.performance import Aid, Pool
from tests.support.stored import known_answers

CASES = known_answers("rustbelt")


def pool(ability, dice):
    return Pool(ability, (Aid("aid", "Trait", "Any", dice - 1),))


def every_total(ability, dice):
    return [ability + max(faces) for faces in product(range(1, 11), repeat=dice)]


def chances(prices):
    counts = Counter(prices)
    return {price: Fraction(count, counts.total()) for price, count in counts.items()}


@pytest.mark.parametrize("case", CASES["task_odds"])
def test_task_odds_are_the_known_ones(case):
    odds = task_odds([pool(case["ability"], case["dice"])], case["challenge"])
    assert {"no_price": str(odds.no_price), "mean_price": str(odds.mean)} == case["expect"]


@pytest.mark.parametrize("case", CASES["rust_check_odds"])
def test_rust_check_odds_are_the_known_ones(case):
    odds = rust_check_odds([pool(case["ability"], case["dice"])], case["rust"])
    assert str(odds.no_price) == case["expect_no_price"]


@pytest.mark.parametrize(("dice", "challenge"), list(product((1, 2, 3), (5, 12, 20))))
def test_odds_match_counting_every_throw(dice, challenge):
    totals = every_total(4, dice)
    alone = chances(max(0, challenge - total) for total in totals)
    assert task_odds([pool(4, dice)], challenge).chances == alone
    rust = chances(max(0, challenge + die - total) for total in totals for die in range(1, 11))
    assert rust_check_odds([pool(4, dice)], challenge).chances == rust
    pairs = list(product(totals, every_total(2, 1)))
    together = chances(max(0, challenge - a - b - 3) for a, b in pairs)
    assert task_odds([pool(4, dice), pool(2, 1)], challenge, fixed=3).chances == together
    clear = chances(a >= b + 3 and a >= challenge + 3 for a, b in pairs).get(True, 0)
    assert chance_of_no_price([pool(4, dice)], [pool(2, 1)], challenge, hindrance=3) == clear
