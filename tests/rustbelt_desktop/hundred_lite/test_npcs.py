from random import Random

import pytest

from rustbelt_desktop.campaign.hundred_lite.attributes import Attribute, Attributes, rated
from rustbelt_desktop.campaign.hundred_lite.character import HundredLiteCharacter
from rustbelt_desktop.games.hundred_lite.generator import archetypes, random_npc
from rustbelt_desktop.games.hundred_lite.levels import by_formula, points_hint
from rustbelt_desktop.model.shape import records_in


@pytest.mark.parametrize(
    ("level", "formula", "strengths", "weaknesses", "dice"),
    [
        ("low", [10, 10, 25], 0, {1}, {1}),
        ("average", [10, 25, 50], 1, {1}, {2}),
        ("high", [25, 50, 75], 2, {1}, {3, 4}),
        ("elite", [50, 75, 90], 3, {1, 2}, {5, 6, 7}),
    ],
)
def test_the_generator_follows_the_book(level, formula, strengths, weaknesses, dice):
    rng, made = Random(1), []
    for _ in range(100):
        made.append(random_npc(level, rng, {each.name for each in made}))
    for npc in made:
        assert sorted(npc.attributes[key].rating for key in ("body", "mind", "will")) == formula
        assert len(npc.strengths) == strengths and points_hint(npc) == ""
    assert {len(npc.weaknesses) for npc in made} == weaknesses
    assert {attack.dice for npc in made for attack in npc.attacks} == dice
    assert len({npc.name for npc in made}) == len(made)
    ids = [each.id for npc in made for each in records_in(npc) if hasattr(each, "id")]
    assert len(set(ids)) == len(ids)


def test_a_low_npc_has_a_calling_for_a_name():
    assert random_npc("low", Random(2)).name in archetypes()


def test_the_formula_keeps_the_best_attribute_best():
    npc = HundredLiteCharacter(level="high", attributes=rated(1, 30, 20))
    assert by_formula(npc).attributes == rated(25, 75, 50)


def test_too_many_points_is_a_hint():
    assert "50 points" in points_hint(
        HundredLiteCharacter(level="low", attributes=rated(30, 10, 10))
    )
    assert points_hint(HundredLiteCharacter(level="high", attributes=rated(50, 50, 50))) == ""


def test_the_hint_against_breaking_lasts_until_under_a_hundred():
    assert "Body" in Attributes(body=Attribute(rating=140, damage=40)).hint
    assert Attributes(body=Attribute(rating=140, damage=41)).hint == ""
