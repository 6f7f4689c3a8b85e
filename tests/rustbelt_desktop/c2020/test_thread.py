"""From one check to the next. Line numbers are the rulebook's."""

from fractions import Fraction

import msgspec
import pytest
from msgspec.structs import replace

from rustbelt_desktop.campaign.c2020.character import C2020Character
from rustbelt_desktop.campaign.c2020.modes import Modes
from rustbelt_desktop.campaign.c2020.records import Turns
from rustbelt_desktop.campaign.c2020.setup import Claim, Setup
from rustbelt_desktop.campaign.c2020.stats import Adjustment
from rustbelt_desktop.campaign.c2020.traits import Gear, Perk
from rustbelt_desktop.clock.passing import pass_time
from rustbelt_desktop.games.c2020.experience import spend_on_points, study_ratings
from rustbelt_desktop.games.c2020.life import life_story, talent_points, with_stat
from rustbelt_desktop.games.c2020.odds import odds_of
from rustbelt_desktop.games.c2020.perks import offer_perk
from rustbelt_desktop.games.c2020.prepared import prepared_check, prepared_setup
from rustbelt_desktop.games.c2020.ratings import c2020_character, traits_of
from rustbelt_desktop.games.c2020.rolls import (
    accede,
    correct_roll,
    keep_as_task,
    make_roll,
    record_roll,
    sequels,
)
from rustbelt_desktop.games.c2020.situation import Situation
from rustbelt_desktop.games.c2020.tasks import (
    TASKS,
    interrupt_task,
    progress_words,
    prospect,
    task_setup,
)
from rustbelt_desktop.games.c2020.turns import give_turn, next_turn, public_order
from rustbelt_desktop.games.registry import REGISTRY
from rustbelt_desktop.sample import sample_campaign
from rustbelt_desktop.secrecy.players import players_campaign
from rustbelt_desktop.storage.campaign_file import decode_campaign, encode_campaign
from rustbelt_desktop.yarns.playing import improvise_scene
from tests.support.dice import LoadedDice

CAREFUL, DEFAULTING, PANICKED = (Modes((mode,)) for mode in ("careful", "defaulting", "panicked"))
SURGERY = Setup("suture", "suture-surgery", difficulty=15)
WELL_PREPARED = replace(
    SURGERY,
    modes=CAREFUL,
    claims=(Claim("equipment", amount=2), Claim("assistant", "tek", "dial")),
)
GAMES = REGISTRY.games


@pytest.fixture(scope="module")
def clinic():
    return TASKS.set(())(sample_campaign("c2020"))


def play(campaign, setup, *faces, waiting=None):
    return record_roll(make_roll(Situation(campaign, setup, waiting), LoadedDice(*faces)))(campaign)


def kept(campaign, setup, *faces):
    campaign = play(campaign, setup, *faces)
    return keep_as_task(campaign.c2020.last_roll, "task")(campaign)


def task_in(campaign):
    return campaign.c2020.tasks[0]


def interrupted(campaign):
    return interrupt_task(task_in(campaign))(campaign)


def amounts(campaign, setup):
    return [each.amount for each in Situation(campaign, setup).check().personal]


def suture(campaign):
    return c2020_character(campaign, "suture")


def test_126_a_task_is_continued_with_the_same_particulars_and_the_chain_within_the_cap(clinic):
    assert odds_of(Situation(clinic, WELL_PREPARED).check()).success == Fraction(4, 5)
    campaign = decode_campaign(encode_campaign(interrupted(kept(clinic, WELL_PREPARED, 5))))
    again = task_setup(task_in(campaign), "continue")
    check = Situation(campaign, again).check()
    assert amounts(campaign, again) == [3, 2, 2, 2]
    assert (check.allowed, check.tn, odds_of(check).success) == (6, 15, Fraction(4, 5))


def test_82_continuing_panicked_with_no_default_heads_for_failure(clinic):
    campaign = interrupted(kept(clinic, WELL_PREPARED, 5))
    again = task_setup(task_in(campaign), "continue")
    panic = replace(again, modes=again.modes.switched("panicked", True), default="")
    campaign = play(campaign, panic)
    assert prospect(task_in(campaign)) == "failure" and not task_in(campaign).interrupted
    next_check = task_setup(task_in(interrupted(campaign)), "continue")
    assert amounts(interrupted(campaign), next_check) == [3, -2, 2, 2]


def test_26_gen_raised_in_early_childhood_gives_talent_and_a_line_of_history():
    child = with_stat(with_stat(C2020Character(stage="childhood"), "gen", 4), "gen", 5)
    assert talent_points(child) == 5
    assert list(life_story(child)) == [("Early childhood", "GEN\xa0+2")]


@pytest.mark.parametrize("stage", ["childhood", "talent", "puberty", "adolescence", "cusp"])
def test_the_arrows_belong_to_the_stage_and_leave_its_events_alone(stage):
    event = Adjustment(cause=stage, stat="int", reason="Read everything")
    grown = with_stat(C2020Character(stage=stage, adjustments=(event,)), "int", 6)
    assert [(it.cause, it.amount) for it in grown.adjustments] == [(stage, 1), (stage, 2)]


def test_78_a_stat_that_is_defaulted_to_is_rolled_with_a_penalty_die(clinic):
    check = Situation(clinic, Setup("suture", "tek", modes=DEFAULTING)).check()
    assert check.summary == "TEK 6 + worst of 2d10 against TN 9"


def test_a_panicked_stat_has_no_default_until_one_is_chosen(clinic):
    panic = Setup("suture", "tek", modes=PANICKED)
    assert Situation(clinic, panic).fails_outright
    assert Situation(clinic, replace(panic, default="cod")).check().summary.startswith("COD 6 + 2")


def test_acceding_to_a_compel_comes_back_to_the_check_with_its_support(clinic):
    _, setup = accede(Situation(clinic, SURGERY).turned_to("compel"))
    assert Situation(clinic, setup).check().summary == "Surgery 6 + 2 + d10 against TN 15"


@pytest.mark.parametrize(
    ("purpose", "face", "words", "summary"),
    [
        ("inspiration", 5, "Make the Inspired check", "Surgery 6 + best of 2d10 against TN 15"),
        ("compel", 9, "Go on, distracted", "Surgery 6 − 2 + d10 against TN 15"),
        ("compel", 2, "Go on, compelled", "Surgery 6 + 2 + d10 against TN 15"),
        ("recognition", 2, "Back to the check", "Surgery 6 + d10 against TN 15"),
    ],
)
def test_the_check_waits_through_a_roll_and_a_restart(clinic, purpose, face, words, summary):
    aside = Situation(clinic, SURGERY).turned_to(purpose)
    campaign = decode_campaign(
        encode_campaign(play(clinic, aside.setup, face, waiting=aside.waiting))
    )
    assert sequels(campaign, campaign.c2020.last_roll)[words].check().summary == summary


@pytest.mark.parametrize(("face", "chain"), [(9, [1]), (8, [-1]), (7, None)])
def test_147_only_a_flimsy_result_is_tried_again_at_once(clinic, face, chain):
    campaign = play(clinic, SURGERY, face)
    again = sequels(campaign, campaign.c2020.last_roll).get("Try again")
    assert (again and amounts(campaign, again.setup)) == chain
    assert again is None or again.difficulty == 15


def test_a_flimsy_task_is_tried_again_at_its_own_tn_and_the_chain_counts_once(clinic):
    campaign = kept(clinic, SURGERY, 8)
    again = sequels(campaign, campaign.c2020.last_roll)["Try again"]
    assert (again.task.id, again.difficulty, amounts(campaign, again.setup)) == ("task", 15, [-1])


@pytest.mark.parametrize(
    ("trait", "supports", "expected"),
    [
        ("suture-surgery", ["tek"], [0]),
        ("tek", ["suture-surgery"], [0]),
        ("suture-surgery", ["int", "suture-pharmacy"], [2, 0]),
        ("suture-surgery", ["suture-pharmacy", "int"], [1, 0]),
        ("suture-surgery", ["cod", "suture-pharmacy"], [2, 1]),
    ],
)
def test_88_a_stat_and_its_skill_overlap_in_both_directions(clinic, trait, supports, expected):
    claims = tuple(Claim("support", each) for each in supports)
    assert amounts(clinic, Setup("suture", trait, claims=claims)) == expected


def test_149_a_cool_success_is_practical_experience_unless_the_gut_says_otherwise(clinic):
    campaign = play(clinic, replace(SURGERY, difficulty=6), 6)
    assert study_ratings(suture(campaign)) == {"suture-surgery": 2}
    assert not suture(correct_roll(campaign.c2020.last_roll, 1)(campaign)).experience


def test_50_practical_experience_is_spent_on_points_or_on_a_perk_and_only_once(clinic):
    campaign = play(clinic, replace(SURGERY, difficulty=6), 9)
    before = suture(campaign)
    surgery = traits_of(campaign, before)["suture-surgery"]
    improved = spend_on_points(before, surgery, 7)(campaign)
    assert (suture(improved).skills[0].points, suture(improved).experience) == (7, ())
    assert not suture(correct_roll(campaign.c2020.last_roll, -1)(improved)).experience
    perk = Perk(trait=surgery.id, offered=True)
    assert not suture(offer_perk(before, perk, surgery, "experience")(campaign)).experience
    assert suture(offer_perk(before, perk, surgery, "cool")(campaign)).experience


def test_121_a_task_runs_on_the_clock_except_while_it_is_interrupted(clinic):
    planned = prepared_setup(clinic, prepared_check(clinic, "check-operate"), "suture")
    campaign = pass_time(GAMES, 1800)(kept(clinic, planned, 9))
    task = task_in(campaign)
    assert (task.name, task.tools) == ("Take the implant out", "Two units of blood")
    assert progress_words(task) == "30 minutes of 2 hours, 1 hour 30 minutes left"
    assert task_in(pass_time(GAMES, 9999)(interrupted(campaign))).spent == 1800
    assert task_in(pass_time(GAMES, 9999)(campaign)).spent == 7200


def test_whoever_lacks_a_prepared_trait_defaults_to_its_stat(clinic):
    setup = prepared_setup(clinic, prepared_check(clinic, "check-stall"), "suture")
    situation = Situation(clinic, setup)
    assert situation.check().summary == "EMP 4 + worst of 2d10 against TN 14"
    assert situation.check(secrets_out=False).tn == 12


def test_gear_gives_its_bonus_and_only_cyberware_adjusts_a_stat(clinic):
    assert amounts(clinic, replace(SURGERY, claims=(Claim("gear", "suture-rig"),))) == [2]
    gear = (Gear(adjusts="bod", by=2, cyberware=True), Gear(adjusts="bod"))
    assert C2020Character(gear=gear).stat("bod") == 5


def test_turns_go_round_and_start_afresh_with_the_scene(clinic):
    campaign = next_turn(next_turn(give_turn("dial")(clinic)))
    assert [it.when for it in public_order(campaign).turns] == ["done", "done", "now"]
    assert next_turn(campaign).c2020.turns == Turns(round=2, acting="suture")
    assert improvise_scene(GAMES, 0)(campaign).c2020.turns == Turns()


@pytest.mark.parametrize(
    "setup",
    [
        Setup("auditor", "wil"),
        replace(SURGERY, claims=(Claim("assistant", "int", "auditor"),)),
    ],
)
def test_the_last_roll_keeps_a_secret_character_from_the_players(clinic, setup):
    assert b"Auditor" not in msgspec.json.encode(players_campaign(play(clinic, setup, 5)))
