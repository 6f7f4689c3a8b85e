from fractions import Fraction
from itertools import product

import icepool
import pytest

from rustbelt_desktop.campaign.c2020.modes import MODES, Modes
from rustbelt_desktop.campaign.c2020.setup import Modifier
from rustbelt_desktop.games.c2020.check import DEGREES, Check, degree_of, support_bonus
from rustbelt_desktop.games.c2020.odds import odds_of
from tests.support.stored import known_answers

CASES = known_answers("c2020")


def modes(*on, **more):
    return Modes(frozenset(on), **more)


def plus(*amounts):
    return tuple(Modifier(reason="why", amount=amount) for amount in amounts)


def every_combination():
    found = set()
    for switches in product((False, True), repeat=len(MODES)):
        combined = Modes(penalty_dice=2)
        for mode, on in zip(MODES, switches, strict=True):
            combined = combined.switched(mode, on)
        found.add(combined)
    return sorted(found, key=lambda each: each.names)


@pytest.mark.parametrize("case", CASES["degrees"])
def test_known_degrees(case):
    assert degree_of(case["result"], case["tn"]) == case["expect"]


@pytest.mark.parametrize("case", CASES["support"])
def test_known_support(case):
    assert support_bonus(case["primary"], case["support"]) == case["expect"]


@pytest.mark.parametrize("case", CASES["success_odds"])
def test_known_odds(case):
    dice = {1: ["inspired"], 0: [], -1: ["defaulting"]}[case["bonus_dice"]]
    chosen = modes(*dice, *["ascended"] * case["ascended"])
    check = Check(case["trait"], case["tn"], chosen, plus(case["personal"]))
    assert odds_of(check).success == Fraction(case["expect"])


def test_routine_stands_alone_and_careful_excludes_panicked():
    combinations = [set(each.on) for each in every_combination()]
    assert [on for on in combinations if "routine" in on] == [{"routine"}]
    assert not any({"careful", "panicked"} <= on for on in combinations)
    assert len(combinations) == 1 + 3 * 2**3


@pytest.mark.parametrize("chosen", every_combination(), ids=lambda each: "+".join(each.names))
def test_the_odds_add_up_to_one_and_agree_with_icepool(chosen):
    die = icepool.d(chosen.sides)
    if "careful" not in chosen.on:
        die = die.explode([10, 20], depth=5)  # deep enough that whatever is cut off is Cool
    pool = die.highest if chosen.net_dice > 0 else die.lowest
    rolled = pool(chosen.dice, 1) if chosen.dice else icepool.Die([0])
    for difficulty, shift in ((1, -2), (1, -1), (1, 0), (2, 0), (9, 0), (21, 1)):
        check = Check(2, difficulty, chosen, circumstances=plus(shift))
        odds, results = odds_of(check), rolled + check.base
        degrees = results.map(lambda result, tn=check.tn: degree_of(result, tn))
        assert sum(odds.degrees.values()) == 1
        assert odds.degrees == {degree: degrees.probability(degree) for degree in DEGREES}
        assert odds.cinematic == results.probability(">=", max(18, check.tn))


def test_a_ten_explodes_again_and_a_later_one_is_no_complication(loaded_dice):
    outcome = Check(5, 12).roll(loaded_dice(10, 10, 1))
    assert (outcome.result, outcome.verdict) == (26, "Cool success, Cinematic")
    assert outcome.working == "Trait 5 + 10 + 10 + 1 = 26 against TN 12"
    assert "+2 Study Rating" in outcome.meanings[0]


def test_every_die_that_shows_one_complicates_even_if_it_is_dropped(loaded_dice):
    check = Check(5, 9, modes("inspired", bonus_dice=2))
    assert check.roll(loaded_dice(1, 8, 1)).verdict == "Normal success, 2 Complications"
    assert odds_of(check).complication == Fraction(271, 1000)


def test_penalty_dice_keep_the_worst_and_cancel_bonus_dice(loaded_dice):
    assert Check(5, 9, modes("defaulting")).roll(loaded_dice(10, 3, 6)).result == 8
    assert modes("defaulting", "inspired").dice == 1


def test_careful_gives_three_under_the_cap_and_never_explodes(loaded_dice):
    assert Check(5, 9, modes("careful")).roll(loaded_dice(10)).result == 18
    assert Check(2, 9, modes("careful")).cap_words == "+3 is capped at +2 by the Trait's rating"


def test_routine_rolls_nothing(loaded_dice):
    outcome = Check(7, 9, modes("routine"), plus(2)).roll(loaded_dice())
    assert outcome.verdict == "Flimsy success"


def test_ascension_explodes_twice_over_and_its_song_lifts_only_the_upper_cap(loaded_dice):
    sung = modes("ascended", theme_song=True)
    assert Check(2, 9, sung, plus(5)).roll(loaded_dice(20, 10, 3)).result == 40
    assert Check(2, 9, sung, plus(-5)).base == 0
    assert Check(2, 9, modes(theme_song=True), plus(5)).base == 4


def test_each_circumstance_is_capped_and_the_gut_comes_on_top():
    assert Check(5, 9, circumstances=plus(4, 2), gut=1).tn == 14
    assert Check(5, 9, modes("ascended"), circumstances=plus(4, -5)).tn == 9


def test_a_high_failure_is_not_cinematic(loaded_dice):
    assert Check(10, 21).roll(loaded_dice(8)).verdict == "Normal failure"
