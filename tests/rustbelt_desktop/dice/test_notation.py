import json
from collections import Counter
from fractions import Fraction
from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rustbelt_desktop.dice.chances import chance_at_least, distribution
from rustbelt_desktop.dice.notation import NotationError, parse
from rustbelt_desktop.dice.rolling import roll
from rustbelt_desktop.dice.source import RandomDice
from rustbelt_desktop.model.errors import InputError
from tests.support.dice import LoadedDice


@pytest.mark.parametrize(
    ("text", "faces", "total"),
    [
        ("d10", [7], 7),
        ("3d10+2", [1, 2, 3], 8),
        ("d%", [100], 100),
        ("4d10kh1", [3, 9, 2, 5], 9),
        ("4d10kh", [3, 9, 2, 5], 9),
        ("2d10kl1", [3, 9], 3),
        ("4d6dl1", [1, 4, 5, 6], 15),
        ("4d6dl", [1, 4, 5, 6], 15),
        ("3d6dh", [1, 4, 5], 5),
        ("1d10!", [10, 10, 3], 23),
        ("2d10!kh1", [10, 9, 1], 11),
        ("5*d10", [4], 20),
        ("5xd10", [4], 20),
        ("d10/2", [7], 4),
        ("(d10+1)*2-3", [4], 7),
        ("2+3*d4", [2], 8),
        ("-d6+10", [4], 6),
        (" 4 D 6 DL 1 X 2 ", [1, 1, 1, 1], 6),
    ],
)
def test_a_roll_comes_to_what_the_notation_says(loaded_dice, text, faces, total):
    dice = loaded_dice(*faces)
    assert roll(text, dice).total == total
    assert dice.left == []


@pytest.mark.parametrize(
    ("text", "position", "cause"),
    [
        ("2d6foo", 3, "left over"),
        ("2d6 3", 4, "left over"),
        ("d1!", 0, "always explodes"),
        ("999999d999999", 0, "1,000 dice"),
        ("600d6+600d6", 6, "1,000 dice"),
        ("d1001", 1, "1,000 sides"),
        ("d0", 1, "sides"),
        ("", 0, "expected dice"),
        ("(d6", 3, "closing bracket"),
        ("2d6kh3", 3, "cannot keep 3"),
        ("d6/0", 3, "divided by 0"),
        ("(" * 51 + "1" + ")" * 51, 50, "nested"),
        ("1+" * 600 + "1", 1000, "1,000 characters"),
    ],
)
def test_an_error_points_at_its_place(text, position, cause):
    with pytest.raises(NotationError, match=cause) as caught:
        roll(text, RandomDice(1))
    assert caught.value.position == position


@given(st.text(max_size=30) | st.text("0123456789dkhl!%+-*/x() ", max_size=16))
def test_any_text_gives_a_result_or_an_error_within_it(text):
    try:
        outcome = roll(text, RandomDice(1))
    except NotationError as error:
        outcome = error
    if isinstance(outcome, NotationError):
        assert 0 <= outcome.position <= len(text)
    else:
        assert len(outcome.dice) <= 1000
        assert all(1 <= face <= die.sides for die in outcome.dice for face in die.faces)


groups = st.builds(
    "{}d{}{}".format, st.integers(2, 3), st.integers(2, 4), st.sampled_from(["", "kh", "kl2", "dl"])
)
small_rolls = st.builds(
    "({}{}{}){}{}".format,
    groups,
    st.sampled_from("+-*/"),
    st.sampled_from(["d3", "2"]),
    st.sampled_from("+-*/"),
    st.integers(1, 3),
)


@given(small_rolls, st.integers(-3, 14))
def test_odds_agree_with_rolling_every_face(text, target):
    sides = [die.sides for die in roll(text, RandomDice(0)).dice]
    totals = Counter(
        roll(text, LoadedDice(*faces)).total
        for faces in product(*(range(1, each + 1) for each in sides))
    )
    assert distribution(text) == {
        total: Fraction(ways, totals.total()) for total, ways in totals.items()
    }
    reaching = sum(ways for total, ways in totals.items() if total >= target)
    assert chance_at_least(text, target) == Fraction(reaching, totals.total())


@pytest.mark.parametrize(
    ("text", "target", "chance"),
    [
        ("1d10!", 11, Fraction(1, 10)),
        ("1d10!", 205, Fraction(6, 10**21)),
        ("d10!/2", 16, Fraction(1, 1000)),
        ("30-d10!", 10, Fraction(99, 100)),
        ("2d10!kl1", 21, Fraction(1, 10_000)),
        ("100d100", 100, 1),
    ],
)
def test_explosions_are_followed_as_far_as_the_target(text, target, chance):
    assert chance_at_least(text, target) == chance


@pytest.mark.parametrize(
    ("text", "cause"),
    [("100d100", "2 seconds"), ("d10!-d10!", "no exact chance"), ("d6/(d2-1)", "divided by 0")],
)
def test_odds_that_cannot_be_given_are_refused(text, cause):
    parse(text)
    with pytest.raises(InputError, match=cause):
        chance_at_least(text, 5000)


@pytest.mark.parametrize(("sides", "critical"), [(10, 27.88), (100, 148.23)])
def test_the_dice_are_fair(sides, critical):
    """Chi-squared at p = 0.001, over single faces and over pairs of a d10's."""
    faces = RandomDice(2026).roll(100_000, sides)
    counts, expected = Counter(faces), 100_000 / sides
    assert set(counts) == set(range(1, sides + 1))
    assert sum((count - expected) ** 2 / expected for count in counts.values()) < critical
    pairs = Counter((a % 10, b % 10) for a, b in zip(faces[::2], faces[1::2], strict=True))
    assert sum((count - 500) ** 2 / 500 for count in pairs.values()) < 148.23


def test_the_commands_give_json(cli):
    status, out, _ = cli("roll", "3d10+2", "--seed", 7, "--json")
    rolled = json.loads(out)
    assert status == 0
    assert rolled["total"] == sum(rolled["dice"]) + 2
    assert cli("roll", "3d10+2", "--seed", 7, "--json")[1] == out
    assert json.loads(cli("odds", "3d10kh1+4", "--at-least", 12, "--json")[1]) == {
        "chance": "657/1000"
    }
    assert cli("odds", "-d4", "--at-least", -2)[1] == "50% (1/2)\n"
    status, _, error = cli("roll", "2d6foo")
    assert status == 2
    assert 'at character 4 ("foo")' in error
