"""Heroes, the turn of a fight, persistent damage, investigations and solo play."""

from functools import partial
from random import Random

import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from rustbelt_desktop.campaign.hundred_lite.character import HundredLiteCharacter
from rustbelt_desktop.campaign.hundred_lite.oracle import Question
from rustbelt_desktop.campaign.root import Campaign
from rustbelt_desktop.dice.source import RandomDice
from rustbelt_desktop.edits import CHARACTERS
from rustbelt_desktop.games.hundred_lite.checks import Check
from rustbelt_desktop.games.hundred_lite.combatants import (
    apply_turn_rule,
    as_it_stands,
    end_conflict,
    join_conflict,
)
from rustbelt_desktop.games.hundred_lite.exchange import aim, exchange_of
from rustbelt_desktop.games.hundred_lite.game import HUNDRED_LITE
from rustbelt_desktop.games.hundred_lite.generator import random_npc
from rustbelt_desktop.games.hundred_lite.hits import (
    damage_owed,
    deal_hit,
    hit_by,
    lingering_due,
    lingering_hit,
    record_damage,
    roll_for,
    settle_lingering,
)
from rustbelt_desktop.games.hundred_lite.in_public import order
from rustbelt_desktop.games.hundred_lite.investigation import improvise, tell_finding
from rustbelt_desktop.games.hundred_lite.people import COMBATANTS, person
from rustbelt_desktop.games.hundred_lite.plans import (
    Plan,
    prepared_plan,
    record_check,
    roll_plan,
    turn_plan,
)
from rustbelt_desktop.games.hundred_lite.prompts import prompt_tables, with_prompt
from rustbelt_desktop.games.hundred_lite.questions import question_working
from rustbelt_desktop.games.hundred_lite.turns import next_round, turn_given_to
from rustbelt_desktop.log.lines import log_entries
from rustbelt_desktop.model.links import without_broken_links
from rustbelt_desktop.model.records import find
from rustbelt_desktop.sample import sample_campaign
from rustbelt_desktop.secrecy.players import players_campaign
from rustbelt_desktop.storage.campaign_file import decode_campaign, encode_campaign
from rustbelt_desktop.tables.library import own_copy
from rustbelt_desktop.tables.table_text import read_one
from rustbelt_desktop.world.kinds import NOTES
from tests.support.dice import LoadedDice


@pytest.fixture(scope="module")
def rock():
    return sample_campaign("hundred_lite")


@pytest.fixture(scope="module")
def fight(rock):
    cast = [find(rock.characters, each) for each in ("ines", "tobias", "keeper")]
    return join_conflict([*cast, "Dog"])(rock)


def combatant(campaign, name):
    return next(it for it in as_it_stands(campaign).combatants if name in it.title)


def turn_of(campaign, name):
    chosen = combatant(campaign, name).id
    return apply_turn_rule(lambda conflict: turn_given_to(conflict, chosen))(campaign)


def checked(campaign, *faces, **changes):
    plan = replace(turn_plan(exchange_of(campaign)), **changes)
    return record_check(plan, roll_plan(plan, "", LoadedDice(*faces)))(campaign)


def damaged(campaign, *faces):
    exchange = exchange_of(campaign)
    hit = hit_by(exchange.attacker, exchange.attack, exchange.target)
    return record_damage(hit, roll_for(campaign, hit, LoadedDice(*faces)))(campaign)


def dealt(campaign):
    return deal_hit(campaign.hundred_lite.hits[0].id)(campaign)


def logged(campaign):
    return [each.text for each in log_entries(campaign.log)]


def test_a_new_character_is_a_hero_and_an_old_one_stays_an_npc():
    assert HUNDRED_LITE.new_character().kind_name == "Player character"
    assert HundredLiteCharacter().kind_name == "Average NPC"


@pytest.mark.parametrize(
    ("actor", "roller", "target", "rival", "dice"),
    [
        ("Ines", "ines", 55, "keeper", 3),
        ("Tobias", "tobias", 35, "keeper", 4),
        ("Keeper", "ines", 55, "keeper", 5),
    ],
)
def test_the_roller_the_attack_and_the_target_follow_the_turn(
    fight, actor, roller, target, rival, dice
):
    exchange = exchange_of(turn_of(fight, actor))
    plan = turn_plan(exchange)
    assert (plan.roller, plan.target, plan.against) == (roller, target, rival)
    assert exchange.attack.dice == dice


def test_someone_added_by_name_rolls(fight):
    campaign = turn_of(fight, "Dog")
    dog = combatant(campaign, "Dog").id
    campaign = checked(aim(dog, combatant(campaign, "Keeper").id, None)(campaign), 12)
    assert logged(campaign)[-1] == "Dog, Skill check against The Keeper: success"


@pytest.mark.parametrize(
    ("actor", "faces", "opposition", "strike"),
    [
        ("Tobias", [20], None, "deadly"),
        ("Tobias", [21], None, "hits"),
        ("Tobias", [36], None, "misses"),
        ("Tobias", [21, 44], 50, "misses"),
        ("Ines", [20], None, "hits"),
        ("Keeper", [55], None, "misses"),
        ("Keeper", [90], None, "hits"),
        ("Keeper", [91, 92], 50, "misses"),
        ("Keeper", [12, 44], 50, "hits"),
    ],
)
def test_a_check_says_whether_the_attack_lands(fight, actor, faces, opposition, strike):
    campaign = checked(turn_of(fight, actor), *faces, opposition=opposition)
    assert campaign.hundred_lite.conflict.strike == strike
    assert turn_of(campaign, "Dog").hundred_lite.conflict.strike is None


def test_a_lethal_blow_fells_its_target_and_the_next_turn_finds_another(fight):
    campaign = dealt(damaged(checked(turn_of(fight, "Tobias"), 20), 1, 1, 1, 1))
    assert combatant(campaign, "Keeper").attributes.down == ("unconscious",)
    assert exchange_of(campaign).target.name == "Dog"


def test_the_skill_that_was_used_is_offered_again(fight):
    campaign = checked(turn_of(fight, "Keeper"), 5, rolls="ines-climbing", target=60)
    assert logged(campaign)[-1] == "Ines Varga, Climbing defense against The Keeper: success"
    assert turn_plan(exchange_of(turn_of(turn_of(campaign, "Dog"), "Keeper"))).target == 60


def test_a_second_damage_roll_does_not_lose_the_first(fight):
    campaign = damaged(turn_of(damaged(turn_of(fight, "Ines"), 1, 2, 3), "Tobias"), 1, 1, 1, 1)
    owed = damage_owed(decode_campaign(encode_campaign(campaign)))
    assert owed == ["The Keeper: 6 damage to Body", "The Keeper: 4 damage to Body"]


def test_persistent_damage_is_offered_once_in_each_later_round(fight):
    campaign = dealt(damaged(turn_of(fight, "Keeper"), 1, 2, 3, 4, 5))
    assert combatant(campaign, "Ines").attributes.body.current == 55 - 15 + 3
    for _ in range(2):
        assert lingering_due(campaign.hundred_lite.conflict) == []
        campaign = apply_turn_rule(next_round)(campaign)
        ((who, burning),) = lingering_due(campaign.hundred_lite.conflict)
        assert damage_owed(campaign) == ["Ines Varga: Burning lamp oil (5d10 Body)"]
        hit = lingering_hit(campaign, who.id, burning)
        assert (hit.victim, hit.dice, hit.resisted, hit.persists) == ("ines", 5, 3, False)
        campaign = settle_lingering(who.id, burning.id)(campaign)


def test_a_generated_elite_does_persistent_damage():
    assert [random_npc(key, Random(1)).attacks[0].persistent for key in ("high", "elite")] == [
        False,
        True,
    ]


def test_a_fight_is_logged_once_at_each_end_and_its_players_are_remembered(fight):
    dog = COMBATANTS.item(combatant(fight, "Dog").id).field(lambda it: it.player)
    campaign = end_conflict(turn_of(turn_of(dog.set(True)(fight), "Ines"), "Dog"))
    assert logged(campaign) == ["A fight starts", "The fight ends in round 1"]
    left = as_it_stands(campaign)
    assert [(it.title[:3], it.player) for it in left.combatants] == [
        ("Ine", True),
        ("Tob", True),
        ("Dog", True),
    ]
    assert not left.under_way and order(campaign) is None


def test_the_players_learn_nothing_of_a_secret_attacker(fight):
    campaign = damaged(checked(turn_of(fight, "Keeper"), 90), 1, 1, 1, 1, 1)
    for each in (campaign, apply_turn_rule(next_round)(dealt(campaign))):
        public = msgspec.json.encode(players_campaign(each))
        assert b"Keeper" not in public and b"Burning" not in public


@pytest.mark.parametrize(("who", "target"), [("tobias", 55), ("ines", 60)])
def test_a_prepared_check_takes_the_skill_or_else_the_attribute(rock, who, target):
    check = rock.yarns[0].secret_scenes[0].hundred_lite.checks[1]
    plan = prepared_plan(check, person(rock, who))
    assert (plan.target, plan.difficulty) == (target, "hard")


def test_an_investigation_needs_no_yarn():
    campaign = improvise("the desk", Plan(), Check(50, 70))(Campaign())
    (finding,) = campaign.hundred_lite.findings
    campaign = tell_finding(replace(finding, secret_found="A ticket"))(campaign)
    assert logged(campaign) == ["Someone investigates the desk: fumble", "Learned: A ticket"]
    assert campaign.hundred_lite.findings == ()


@pytest.mark.parametrize(("face", "draws"), [(None, True), (40, True), (90, True), (41, False)])
def test_a_twist_or_an_open_question_draws_a_prompt(rock, face, draws):
    question = with_prompt(Question(face=face), rock, Random(1))
    assert bool(question.words and question.event) == draws
    assert ("app's own" in question_working(question)) == draws


def test_a_prompt_points_at_open_threads_and_people_and_in_the_open_at_no_secret(rock):
    campaign = NOTES.item("thread-ships").field(lambda it: it.closed).set(True)(rock)
    rng = Random(2)
    pointed = {with_prompt(Question(), campaign, rng).points_at for _ in range(80)}
    assert pointed == {None, "thread-packet", "ines", "tobias", "maud", "wrecker"}
    assert "keeper" in {
        with_prompt(Question(secret=True), campaign, rng).points_at for _ in range(80)
    }
    assert with_prompt(Question(), Campaign(), rng).points_at is None


def test_the_prompt_tables_are_read_whole_and_the_gms_version_takes_over():
    tables = prompt_tables()
    assert [len(read_one(it.text).rows) for it in tables.values()] == [100, 100, 18, 14, 14]
    own = replace(own_copy(tables["hundred_lite/actions"]), text="Salvage")
    assert with_prompt(Question(), Campaign(tables=(own,)), Random(1)).words.startswith(
        "Salvage / "
    )


STEPS = ("turn", "check", "damage", "deal", "round", "end", "join", "delete")


@settings(max_examples=25)
@given(st.lists(st.sampled_from(STEPS), max_size=25), st.randoms(use_true_random=False))
def test_any_fight_is_saved_whole_with_no_broken_link(fight, steps, rng):
    campaign, dice = fight, RandomDice(rng.randrange(1000))
    for step in steps:
        exchange, combatants = exchange_of(campaign), campaign.hundred_lite.conflict.combatants
        if step == "turn" and combatants:
            turn = partial(turn_given_to, combatant_id=rng.choice(combatants).id)
            campaign = apply_turn_rule(turn)(campaign)
        elif step == "check" and exchange:
            campaign = checked(campaign, *dice.roll(1, 100))
        elif step == "damage" and exchange:
            campaign = damaged(campaign, *dice.roll(5, 10))
        elif step == "deal" and campaign.hundred_lite.hits:
            campaign = dealt(campaign)
        elif step == "round":
            campaign = apply_turn_rule(next_round)(campaign)
        elif step == "end":
            campaign = end_conflict(campaign)
        elif step == "join":
            campaign = join_conflict([rng.choice([*campaign.characters, "Rat"])])(campaign)
        elif step == "delete" and campaign.characters:
            campaign = CHARACTERS.remove(rng.choice(campaign.characters).id)(campaign)
        assert without_broken_links(campaign) is campaign
    assert decode_campaign(encode_campaign(campaign)) == campaign
