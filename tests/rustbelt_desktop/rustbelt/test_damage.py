import pytest

from rustbelt_desktop.games.rustbelt.combat.damage import (
    Gamble,
    Hardening,
    final_arms_level,
    gamble_at,
    roll_damage,
)
from tests.support.stored import known_answers

CASES = known_answers("rustbelt")


@pytest.mark.parametrize("case", CASES["damage"])
def test_damage_comes_out_as_ruled(case, loaded_dice):
    dice = loaded_dice(*case["faces"])
    gamble = gamble_at(final_arms_level(case["arms"], case["armour"]))
    hit = roll_damage(dice, gamble, Hardening(case["hardened_percent"]), case["hard"])
    assert ("lethal" if hit.lethal else hit.total) == case["expect"]
    assert dice.left == []


def test_caldwells_shot_shows_its_working(loaded_dice):
    hit = roll_damage(loaded_dice(1, 2, 2), gamble_at(4), Hardening(25), hard=2)
    assert hit.working == "3d10 (1, 2, 2) = 5, Hardened to 8, + 2 Hard = 10"


def test_a_typed_floor_replaces_the_percentage_but_cannot_pass_the_dice():
    assert Hardening(75, points=10).floor(30) == 10
    assert Hardening(points=15).floor(10) == 10


def test_a_spell_is_hardened_on_its_one_big_die(loaded_dice):
    assert roll_damage(loaded_dice(2), Gamble(dice=1, sides=15), Hardening(50)).total == 8
