from typing import get_args

import pytest
from msgspec.structs import astuple, replace

from rustbelt_desktop.campaign.rustbelt.abilities import Abilities, Ability
from rustbelt_desktop.campaign.rustbelt.condition import Tracks
from rustbelt_desktop.campaign.rustbelt.gear import Gear
from rustbelt_desktop.campaign.rustbelt.stakes import CheckKey
from rustbelt_desktop.games.rustbelt.checks import checks, mandated_checks
from rustbelt_desktop.games.rustbelt.combat.attack import weapons_of
from rustbelt_desktop.games.rustbelt.combat.malfunction import faults_for, roll_malfunction
from rustbelt_desktop.games.rustbelt.price import (
    ANY_FORM,
    IN_A_FIGHT,
    Payment,
    as_a_bid,
    price_of_shock,
)
from rustbelt_desktop.games.rustbelt.reference.resolution import topics
from rustbelt_desktop.games.rustbelt.strain import strains_of
from rustbelt_desktop.interface.reference import RuleTable
from tests.support.stored import known_answers
from tests.support.table import RIGGS

CASES = known_answers("rustbelt")


@pytest.mark.parametrize("case", CASES["tracks_blood_sweat_tears"])
def test_a_payment_overflows_from_tears_to_sweat_to_blood(case):
    before = Tracks(**dict(zip(("blood", "sweat", "tears"), case["before"], strict=True)))
    assert list(astuple(Payment(*case["hit"]).leaves(before))) == case["expect"]


@pytest.mark.parametrize(("terms", "price"), [(ANY_FORM, 28), (IN_A_FIGHT, 21)])
def test_the_price_of_shock_is_the_first_that_brings_it(terms, price):
    tracks = Tracks(blood=4, sweat=8)
    assert price_of_shock(tracks, terms) == price
    assert [as_a_bid(tracks, bid, terms).in_shock for bid in (price - 1, price)] == [False, True]


def test_fatigue_comes_from_the_weapon_in_hand_and_the_armor_worn():
    gear = (
        Gear(id="maul", weight=9, arms_level=3),
        Gear(id="axle", weight=12, arms_level=3),
        Gear(id="plate", weight=8, armor_value=3),
    )
    laden = replace(RIGGS, gear=gear)
    strains = strains_of(laden, fighting=True, weapon="maul")
    assert [(each.id, each.payment.sweat) for each in strains] == [("maul", 2), ("plate", 1)]
    assert strains_of(laden) == []


def test_freakish_strength_makes_fists_level_2():
    giant = replace(RIGGS, abilities=Abilities(tough=Ability(score=10)))
    assert [weapons_of(each)[-1].arms_level for each in (RIGGS, giant)] == [1, 2]


@pytest.mark.parametrize(
    ("face", "mildest"),
    [
        (10, None),
        (9, "Backfire"),
        (6, "Backfire"),
        (5, "Major jam"),
        (2, "Major jam"),
        (1, "Explosion"),
    ],
)
def test_the_difference_picks_the_bracket(face, mildest, loaded_dice):
    difference = roll_malfunction(loaded_dice(face), rate=10).difference
    choices = [each.name for each in faults_for(difference).values()]
    assert choices[:1] == [mildest] * bool(mildest)
    assert not choices or choices[-1] == "Explosion"


def test_the_checks_have_the_books_abilities_and_prices():
    assert tuple(checks()) == get_args(CheckKey)
    assert [(each.rolled, each.terms.summary) for each in mandated_checks().values()] == [
        ("Grizzled", "Tears"),
        ("Grizzled", "Sweat"),
        ("Tough", "Blood or Injury"),
        ("Tough", "Sweat"),
        ("Thorough", "Sweat"),
        ("Uncanny against Rust + d10", "Any form"),
        ("Any Ability against Rust + d10", "Any form"),
    ]


def test_the_reference_is_made_from_the_tables():
    tables = [part for topic in topics() for part in topic.parts if isinstance(part, RuleTable)]
    rows = {row[:2] for table in tables for row in table.rows}
    assert {
        ("4", "3d10"),
        ("10", "lethal"),
        ("9", "Explosion (3d10 damage to the shooter)"),
    } <= rows
