from fractions import Fraction

import pytest

from rustbelt_desktop.games.hundred_lite.checks import Check, check_odds, roll_check, success_chance
from rustbelt_desktop.games.hundred_lite.opposition import Contest, opposed_odds, stances

FACES = range(1, 101)
WORST_FIRST = ["fumble", "failure", "success", "critical"]


def as_read_at_the_table(digits, target):
    """From the two digits on the dice, as a player would."""
    if (int(digits) or 100) <= target:
        return "critical" if digits.endswith("0") else "success"
    return "fumble" if digits.endswith("0") else "failure"


@pytest.mark.parametrize("target", [0, 1, 9, 10, 25, 50, 55, 90, 99, 100, 140])
def test_every_face_of_a_normal_an_easy_and_a_hard_check(loaded_dice, target):
    for face in FACES:
        digits = f"{face:02}"[-2:]
        both = [as_read_at_the_table(each, target) for each in (digits, digits[::-1])]
        worse, better = sorted(both, key=WORST_FIRST.index)
        for difficulty, degree in (("normal", both[0]), ("easy", better), ("hard", worse)):
            assert roll_check(loaded_dice(face), target, difficulty).degree == degree, face


def test_easy_and_hard_go_by_degree_and_not_by_size():
    assert Check(50, 5, "easy").working == "05, read as 50 against 50 (easy)"
    assert Check(50, 5, "easy").degree == "critical"
    assert Check(50, 6, "hard").degree == "fumble"
    assert Check(50, 100, "easy").degree == "fumble"
    assert Check(50, 21, "easy").roll == 21


@pytest.mark.parametrize(
    ("difficulty", "ways"),
    [("normal", [5, 45, 45, 5]), ("easy", [10, 64, 25, 1]), ("hard", [0, 26, 65, 9])],
)
def test_the_odds_at_fifty(difficulty, ways):
    assert [chance * 100 for chance in check_odds(50, difficulty).values()] == ways
    assert success_chance(50, difficulty) * 100 == ways[0] + ways[1]


def test_a_strength_is_hard_or_75_and_a_weakness_easy_or_25():
    assert {key: (it.difficulty, it.opposition) for key, it in stances().items()} == {
        "strength": ("hard", 75),
        "neither": ("normal", 50),
        "weakness": ("easy", 25),
    }


@pytest.mark.parametrize(
    ("own", "other", "verdict"),
    [
        (61, 77, "neither"),
        (61, 100, "neither"),
        (3, 77, "wins"),
        (61, 2, "loses"),
        (44, 43, "wins"),
        (43, 44, "loses"),
        (10, 49, "wins"),
        (59, 10, "loses"),
        (20, 30, "loses"),
        (33, 33, "ties"),
        (55, 55, "wins"),
    ],
)
def test_sixty_opposed_by_fifty(own, other, verdict):
    assert Contest(Check(60, own), Check(50, other)).verdict == verdict


def test_the_odds_of_an_even_contest():
    assert opposed_odds(50, "normal", 50) == {
        "wins": Fraction(3725, 10_000),
        "ties": Fraction(50, 10_000),
        "neither": Fraction(1, 4),
        "loses": Fraction(3725, 10_000),
    }
    assert opposed_odds(50, "normal", 75)["neither"] == Fraction(1, 8)
