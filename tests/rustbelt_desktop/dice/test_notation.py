import json
from collections import Counter
from fractions import Fraction
from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rustbelt_desktop.dice.chances import chance_at_least, distribution
from rustbelt_desktop.dice.notation import NotationError, parse, with_d66_as_digits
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
        ("4d6k3", [1, 4, 5, 6], 15),
        ("4d6d1", [1, 4, 5, 6], 15),
        ("2d6!!", [6, 2, 3], 11),
        ("2d6r1", [1, 4, 1, 2], 6),
        ("2d6r<3", [2, 3, 5], 8),
        ("2d6ro<3", [2, 3, 1], 4),
        ("d6r1r2", [1, 2, 3], 3),
        ("d6!r1", [6, 1, 2], 8),
        ("5d10>=8", [8, 7, 10, 1, 9], 3),
        ("3d10>8+1", [8, 9, 1], 2),
        ("4d6min2", [1, 1, 3, 6], 13),
        ("4D6MAX5x2", [1, 1, 3, 6], 20),
        ("3d6>=5kh2max5", [6, 6, 6], 2),
        ("4dF", [1, 1, 2, 3], -1),
        ("{1d8,1d6}kh1", [3, 5], 5),
        ("{1d8+1, 1d6}kl1", [3, 5], 4),
        ("0d6", [], 0),
        ("/r 1d8+3[fire] # a comment, 2d6", [4], 7),
        ("/roll 1d8 [Slashing] + 1d6[fire]", [4, 2], 6),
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
        ("4d6 d1", 4, "left over"),
        ("4d6 k3", 4, "left over"),
        ("d20+5>=15", 5, "left over"),
        ("d6r<7", 0, "never end"),
        ("d6r<6!", 0, "never end"),
        ("d6r", 3, "number of a face"),
        ("d6min5max2", 0, "min is above"),
        ("{4d6}kh1", 4, "another roll"),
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


@given(st.text(max_size=30) | st.text("0123456789dkhlrof!%+-*/x(){},<>=[]# ", max_size=16))
def test_any_text_gives_a_result_or_an_error_within_it(text):
    try:
        outcome = roll(text, RandomDice(1))
    except NotationError as error:
        outcome = error
    if isinstance(outcome, NotationError):
        assert 0 <= outcome.position <= len(text)
    else:
        assert len(outcome.dice) <= 1000
        assert all(-1 <= face <= die.sides for die in outcome.dice for face in die.faces)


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


class OutOfFacesError(Exception):
    pass


class Script:
    def __init__(self, faces):
        self.left = list(faces)

    def roll(self, count, sides, purpose=""):
        if len(self.left) < count:
            raise OutOfFacesError(sides)
        return tuple(self.left.pop(0) for _ in range(count))


def by_brute_force(text, rarest=Fraction(1, 3000)):
    """The chance of each total over every run of faces, and the chance of the runs not followed."""
    totals, unfollowed, waiting = Counter(), 0, [((), Fraction(1))]
    while waiting:
        faces, chance = waiting.pop()
        try:
            totals[roll(text, Script(faces)).total] += chance
        except OutOfFacesError as short:
            (sides,) = short.args
            if chance < rarest:
                unfollowed += chance
            else:
                waiting += [((*faces, face), chance / sides) for face in range(1, sides + 1)]
    return totals, unfollowed


@pytest.mark.parametrize(
    "text",
    [
        *("3d4k2", "3d4d1", "2d4ro<3", "2d4ro1kl", "3d4>=3", "3d4=2", "3d4kh2<3", "3d4kl2=2"),
        *("3d4kh>3", "3d4min2", "3d4max3kl2", "4dF", "3dFkh2", "2dFro0min0", "0d6+d4", "0d6!"),
        *("{d8,d6}kh1", "{d4+1,2d3}kl1", "{d4,dF,3}kh2", "{d3,d4,-d3}dh1*2", "{d3,d4}"),
    ],
)
def test_modifiers_have_the_odds_of_every_run_of_faces(text):
    totals, unfollowed = by_brute_force(text)
    assert (distribution(text), unfollowed) == (totals, 0)


@pytest.mark.parametrize(
    "text",
    ["2d4r1", "d4r1!", "d4ro4!", "2d4!max6", "2d4!>=6", "d4!min6", "{d4!,d3}kh", "{d4!,d3!}kl"],
)
def test_rolls_that_may_go_on_have_odds_within_what_brute_force_leaves_open(text):
    totals, unfollowed = by_brute_force(text)
    assert unfollowed < Fraction(1, 50)
    for target in range(11):
        reaching = sum(chance for total, chance in totals.items() if total >= target)
        assert reaching <= chance_at_least(text, target) <= reaching + unfollowed


def test_d66_has_66_sides_and_its_digits_are_offered():
    assert len(distribution("d66")) == 66
    assert len(distribution(with_d66_as_digits("D66"))) == 36
    assert with_d66_as_digits("2*d66") == "2*(d6*10+d6)"
    assert with_d66_as_digits("d666") is None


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
