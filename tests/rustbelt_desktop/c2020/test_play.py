from random import Random

import pytest
from msgspec.structs import replace

from rustbelt_desktop.campaign.c2020.character import C2020Character
from rustbelt_desktop.campaign.c2020.modes import Modes
from rustbelt_desktop.campaign.c2020.setup import Claim, Setup
from rustbelt_desktop.campaign.c2020.stats import Adjustment
from rustbelt_desktop.campaign.c2020.traits import Perk, Skill
from rustbelt_desktop.campaign.root import Campaign
from rustbelt_desktop.edits import CAMPAIGN, CHARACTERS
from rustbelt_desktop.games.c2020.ideas import quick_npc, random_character
from rustbelt_desktop.games.c2020.life import (
    life_story,
    stats_hint,
    talent_left,
    with_stat,
    with_talent,
)
from rustbelt_desktop.games.c2020.passions import end_the_game
from rustbelt_desktop.games.c2020.perks import perks_due, triggered
from rustbelt_desktop.games.c2020.ratings import (
    Rated,
    c2020_character,
    overrides_reputation,
    traits_of,
)
from rustbelt_desktop.games.c2020.rolls import correct_roll, make_roll, outcome_of, record_roll
from rustbelt_desktop.games.c2020.situation import Situation, setup_after_roll
from rustbelt_desktop.games.c2020.tasks import TASKS, chain_modifier, moves, task_setup
from rustbelt_desktop.games.registry import REGISTRY
from rustbelt_desktop.model.links import with_new_ids
from rustbelt_desktop.sample import sample_campaign
from rustbelt_desktop.search import findables, ranked
from rustbelt_desktop.storage.campaign_file import decode_campaign, encode_campaign
from rustbelt_desktop.yarns.versions import add_version, new_version

TASK = TASKS.item("postmarks")
RELATIONSHIPS = CAMPAIGN.field(lambda it: it.c2020.relationships)
PANICKED = Modes(("panicked",))


@pytest.fixture(scope="module")
def sample():
    return sample_campaign()


def amounts(campaign, trait, *claims, **more):
    check = Situation(campaign, Setup("vex", trait, claims=claims, **more)).check()
    return [each.amount for each in check.personal]


def rolled(campaign, setup, dice):
    roll = make_roll(Situation(campaign, setup), dice)
    return roll, record_roll(roll)(campaign)


def test_talent_is_gen_after_childhood_and_talent_in_gen_buys_no_more():
    child = C2020Character(adjustments=(Adjustment(cause="childhood", stat="gen", amount=2),))
    gifted = with_talent(with_talent(child, "gen"), "gen")
    assert (talent_left(child), talent_left(gifted), gifted.stat("gen")) == (5, 3, 7)


def test_typing_a_stat_keeps_its_history(sample):
    vex = c2020_character(sample, "vex")
    typed = with_stat(vex, "int", 9)
    assert typed.stat("int") == 9
    assert list(life_story(typed)) == list(life_story(vex))
    assert with_stat(typed, "int", 6) == vex


def test_both_wil_and_pnk_get_a_hint():
    assert "wil" not in C2020Character().stat_keys
    assert "wear each other down" in stats_hint(C2020Character(attitude="both"))


def test_a_perk_adjusts_a_stat_only_once_accepted():
    perk = Perk(name="Grafts", adjusts="bod", by=2)
    assert C2020Character(perks=(replace(perk, offered=True),)).stat("bod") == 3
    assert dict(life_story(C2020Character(perks=(perk,)))) == {"Perk": "Grafts (BOD\xa0+2)"}


@pytest.mark.parametrize(
    ("rating", "held", "due"), [(4, 0, 0), (5, 0, 1), (9, 1, 0), (10, 1, 1), (15, 1, 2)]
)
def test_a_trait_qualifies_at_five_ten_and_fifteen(rating, held, due):
    assert perks_due(Rated("id", "skill", "Driving", rating, held)) == due


def test_reaching_ten_without_a_perk_is_a_trigger():
    ace = C2020Character(skills=(Skill(id="ten", rating=10), Skill(id="nine", rating=9)))
    assert triggered(ace, traits_of(Campaign(), ace)) == {"ten": "ten"}


@pytest.mark.parametrize(
    ("trait", "tn", "faces", "flag"),
    [
        ("vex-electronics", 6, [7], "cool"),
        ("vex-electronics", 15, [2], "bunk"),
        ("vex-electronics", 15, [10, 3], "cinematic"),
        ("vex-electronics", 9, [6], None),
        ("vex-forgery", 6, [9], None),
        ("vex-netrunning", 6, [9], None),
    ],
)
def test_a_roll_flags_only_a_trait_that_qualifies(sample, loaded_dice, trait, tn, faces, flag):
    _, after = rolled(sample, Setup("vex", trait, difficulty=tn), loaded_dice(*faces))
    vex = c2020_character(after, "vex")
    assert triggered(vex, traits_of(after, vex)).get(trait) == flag


def test_support_is_worked_out_and_a_stat_cannot_support_its_own_skill(sample):
    supports = [Claim("support", each) for each in ("tek", "int", "vex-excitability")]
    helper = Claim("assistant", "marlowe-driving", "marlowe-9")
    assert amounts(sample, "vex-electronics", *supports, helper) == [0, 2, 0, 1]


def test_distraction_grows_with_the_trait_refused(sample):
    assert amounts(sample, "vex-netrunning", Claim("distraction", "vex-excitability")) == [-1]
    assert amounts(sample, "vex-excitability", Claim("distraction", "vex-nosy")) == [-3]


def test_panic_defaults_with_the_proper_trait_in_support_or_fails(sample):
    check = Situation(sample, Setup("vex", "vex-netrunning", modes=PANICKED)).check()
    assert check.summary == "INT 6 + 2 + worst of 2d10 against TN 9"
    assert Situation(sample, Setup("vex", "int", modes=PANICKED, default="")).fails_outright


def test_one_point_of_relationship_overrides_reputation(sample):
    ghost = Claim("support", "vex-ghost")
    strangers = RELATIONSHIPS.item("vex-marlowe").field(lambda it: it.rating).set(0)(sample)
    assert amounts(sample, "vex-fast-talk", ghost, facing="marlowe-9") == [0]
    assert amounts(strangers, "vex-fast-talk", ghost, facing="marlowe-9") == [2]


@pytest.mark.parametrize(("result", "bonus"), [(24, 2), (13, 2), (12, 1), (11, -1), (10, -2)])
def test_the_chain_is_two_or_one_if_flimsy(sample, result, bonus):
    task = TASK.read(sample)
    task = replace(task, attempts=(replace(task.attempts[0], result=result),))
    assert chain_modifier(task).amount == bonus


def test_a_self_interrupt_is_a_step_harder_and_never_follows_a_bunk(sample, loaded_dice):
    roll, after = rolled(sample, task_setup(TASK.read(sample), "self_interrupt"), loaded_dice(3))
    assert (outcome_of(roll).result, outcome_of(roll).check.tn) == (12, 15)
    roll, after = rolled(after, task_setup(TASK.read(after), "self_interrupt"), loaded_dice(2))
    assert (outcome_of(roll).result, outcome_of(roll).check.tn, outcome_of(roll).degree) == (
        7,
        18,
        "bunk",
    )
    assert "self_interrupt" not in moves(TASK.read(after))


def test_a_gut_correction_reaches_the_task_and_the_trigger(sample, loaded_dice):
    roll, after = rolled(sample, task_setup(TASK.read(sample), "next_part"), loaded_dice(9))
    assert c2020_character(after, "vex").triggers == ()
    after = correct_roll(roll, -1)(after)
    assert TASK.read(after).attempts[-1].tn == 8
    assert [each.key for each in c2020_character(after, "vex").triggers] == ["cool"]


def test_passions_fade_to_nothing_but_not_for_the_absent(sample):
    after = end_the_game(9, absent={"marlowe-9"})(sample)
    ratings = [c2020_character(after, who).passions[0].rating for who in ("vex", "marlowe-9")]
    assert ratings == [0, 5]


def test_deleting_a_character_takes_their_relationships_and_tasks(sample):
    after = CHARACTERS.remove("vex")(sample)
    assert (after.c2020.relationships, after.c2020.tasks) == ((), ())


def test_a_copy_keeps_its_perks_under_its_own_traits(sample):
    copy = with_new_ids(c2020_character(sample, "vex"))
    assert traits_of(sample, copy)[copy.skills[0].id].marked == "Netrunning +"


def test_ready_made_characters_are_ordinary_adults_that_can_be_saved():
    rng = Random(7)
    grown = [random_character(rng) for _ in range(60)]
    stats = [each.stat(key) for each in grown for key in each.stat_keys]
    assert 4.5 < sum(stats) / len(stats) < 5.5
    assert {talent_left(each) for each in grown} == {0}
    campaign = Campaign(characters=(*grown, quick_npc(rng)))
    assert decode_campaign(encode_campaign(campaign)) == campaign


@pytest.mark.parametrize("word", ["forgery", "postal", "wired"])
def test_search_leads_from_a_trait_a_perk_or_a_reason_to_its_character(sample, word):
    found = [each.entry_id for _, each in ranked(findables(REGISTRY, sample), [word])]
    assert "vex" in found


def test_a_relationship_and_its_perk_hold_for_every_version(sample):
    perk = Perk(name="Finishes his sentences", trait="vex-marlowe")
    campaign = CHARACTERS.item("vex").field(lambda it: it.perks).add(perk)(sample)
    yarn, later = campaign.yarns[-1], []
    for key in ("vex", "marlowe-9"):
        old = c2020_character(campaign, key)
        later.append(new_version(campaign, old, yarn))
        campaign = add_version(REGISTRY.games, yarn.id, old, later[-1])(campaign)
    campaign = RELATIONSHIPS.item("vex-marlowe").field(lambda it: it.rating).set(6)(campaign)
    shared = [traits_of(campaign, each)["vex-marlowe"].listing for each in later]
    assert shared == ["Marlowe-9 + (6)", "Vex (6)"]
    assert overrides_reputation(campaign, later[0].id, later[1].id)
    assert not overrides_reputation(campaign, later[0].id, "junie")


def test_a_bunk_is_continued_only_after_an_interrupt_from_outside(sample):
    bunk = (
        TASK.field(lambda it: it.attempts)
        .item("postmarks-check")
        .field(lambda it: it.result)
        .set(5)(sample)
    )
    (task,) = bunk.c2020.tasks
    assert moves(task) == ["next_part"]
    assert moves(replace(task, interrupted=True)) == ["continue"]
    assert chain_modifier(task).amount == -2


def test_a_gut_correction_does_not_carry_into_the_next_roll():
    rolled = Setup("vex", "vex-forgery", difficulty=12, gut=1)
    assert setup_after_roll(rolled) == Setup("vex", "vex-forgery", difficulty=12, gut=0)
