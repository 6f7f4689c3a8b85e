import pytest
from msgspec.structs import replace

from rustbelt_desktop.campaign.c2020.character import C2020Character
from rustbelt_desktop.campaign.hundred_lite.attributes import Attribute, rated
from rustbelt_desktop.campaign.hundred_lite.character import HundredLiteCharacter
from rustbelt_desktop.campaign.hundred_lite.conflict import Combatant, Conflict
from rustbelt_desktop.campaign.hundred_lite.records import HundredLiteRecords
from rustbelt_desktop.campaign.root import Campaign
from rustbelt_desktop.campaign.rustbelt.character import RustbeltCharacter
from rustbelt_desktop.edits import CHARACTERS
from rustbelt_desktop.games.hundred_lite.combatants import (
    absent_players,
    as_it_stands,
    join_conflict,
    record_initiative,
    roll_initiative,
)
from rustbelt_desktop.games.hundred_lite.damage import Blow, roll_damage, roll_location
from rustbelt_desktop.games.hundred_lite.people import person
from rustbelt_desktop.games.hundred_lite.turns import (
    next_round,
    turn_ended,
    turn_given_to,
    turn_put_off,
    with_initiative,
)
from rustbelt_desktop.model.errors import InputError


def fight(initiative="checked", **degrees):
    players = (Combatant(id=key, player=True, initiative=it) for key, it in degrees.items())
    return Conflict(initiative=initiative, combatants=(Combatant(id="npc"), *players))


def turns(conflict):
    taken = []
    while conflict.acting:
        taken.append(conflict.acting)
        conflict = turn_ended(conflict)
    return taken


@pytest.mark.parametrize("skill", [5, 45, 90, 100])
def test_every_face_of_initiative(loaded_dice, skill):
    conflict = fight(a="critical", b="success", c="failure", d="fumble")
    roller = Combatant(id="me", player=True, skill=skill)
    conflict = replace(conflict, combatants=(*conflict.combatants, roller))
    campaign = Campaign(hundred_lite=HundredLiteRecords(conflict=conflict))
    for face in range(1, 101):
        rolls = roll_initiative(loaded_dice(face), conflict)
        order = turns(record_initiative(conflict, rolls)(campaign).hundred_lite.conflict)
        if face <= skill:
            expected = "a me b npc c d" if face % 10 == 0 else "a b me npc c d"
        else:
            expected = "a b npc c d me" if face % 10 == 0 else "a b npc c me d"
        assert order == expected.split(), face


def test_one_who_waits_acts_last_or_cuts_in():
    waiting = turn_put_off(with_initiative(fight(a="critical", b="failure"), {}))
    assert turns(waiting) == ["npc", "b", "a"]
    assert turns(turn_given_to(turn_ended(waiting), "a")) == ["a", "b"]
    assert waiting.can_wait and not turn_ended(waiting).can_wait


def test_each_round_is_rolled_anew():
    second = next_round(turn_ended(with_initiative(fight(a="critical"), {})))
    assert (second.round, second.acting) == (2, None)
    assert [each.id for each in second.to_roll] == ["a"]
    assert turns(with_initiative(second, {"a": "fumble"})) == ["npc", "a"]


def test_the_acting_player_picks_the_next():
    conflict = turn_given_to(turn_given_to(fight("picked", a=None, b=None), "b"), "npc")
    assert [conflict.status(each) for each in conflict.order] == ["acting", "", "acted"]
    assert conflict.to_roll == [] and turn_ended(conflict).acting is None


def test_whoever_is_down_is_passed_over():
    conflict = fight(a="critical", b="failure")
    npc, *players = conflict.combatants
    conflict = replace(conflict, combatants=(replace(npc, attributes=rated(9, 9, 0)), *players))
    assert turns(with_initiative(conflict, {})) == ["a", "b"]


def test_every_face_of_the_hit_location(loaded_dice):
    assert [roll_location(loaded_dice(face)).name for face in range(1, 11)] == [
        *("Left leg", "Right leg", "Left arm", "Right arm"),
        *["Torso"] * 5,
        "Head",
    ]


def test_faster_damage_multiplies_one_die(loaded_dice):
    assert roll_damage(loaded_dice(1, 2, 3, 4, 10), 5).total == 20
    faster = roll_damage(loaded_dice(7, 10), 5, faster=True, located=True)
    assert faster.outcome == "35 damage, head"


@pytest.mark.parametrize(
    ("blow", "left"),
    [(Blow(12), 38), (Blow(12, 5), 43), (Blow(3, 5), 50), (Blow(80), 0), (Blow(0, 99, True), 0)],
)
def test_a_blow_lowers_an_attribute_of_fifty(blow, left):
    assert blow.dealt_to(Attribute()).current == left


def test_what_zero_does_and_a_lethal_blow_always_knocks_out():
    assert rated(0, 0, 0).down == ("unconscious", "insane", "panicked")
    felled = Blow(0, lethal=True).dealt_to(Attribute())
    assert felled.state("will") == "unconscious"
    assert Blow(99).dealt_to(felled.lowered(-5)).state("will") == "panicked"


def test_healing_starts_from_zero_and_stops_at_the_rating():
    beaten = Blow(500).dealt_to(Attribute())
    assert (beaten.lowered(-5).current, beaten.lowered(-500).current) == (5, 50)


def test_anyone_can_join_and_a_second_of_an_npc_has_its_own_wounds():
    guard = HundredLiteCharacter(name="Guard")
    cast = (RustbeltCharacter(name="Mara"), C2020Character(name="Vex"), guard)
    campaign = join_conflict([*cast, guard, "Dog", "Dog"])(Campaign(characters=cast))
    for each, amount in zip(as_it_stands(campaign).combatants[2:4], (10, 30), strict=True):
        campaign = person(campaign, each.id).change("body", Attribute(damage=amount), "")(campaign)
    assert [(it.name, it.attributes.body.current) for it in as_it_stands(campaign).combatants] == [
        *(("Mara", 50), ("Vex", 50), ("Guard", 40), ("Guard 2", 20), ("Dog", 50), ("Dog 2", 50))
    ]
    assert campaign.characters[2].attributes.body.current == 40


def test_a_deleted_character_fights_on_by_name():
    mara = RustbeltCharacter(name="Mara")
    campaign = CHARACTERS.remove(mara.id)(join_conflict([mara])(Campaign(characters=(mara,))))
    (left,) = as_it_stands(campaign).combatants
    assert (left.name, left.character, left.player) == ("Mara", None, True)


def test_only_one_version_of_a_player_character_is_offered():
    young, old = RustbeltCharacter(id="young"), RustbeltCharacter(lineage="young")
    campaign = Campaign(characters=(young, old))
    assert absent_players(campaign) == [old]
    assert absent_players(join_conflict([young])(campaign)) == []


def test_a_conflict_has_a_limit():
    with pytest.raises(InputError, match="200 combatants"):
        join_conflict(map(str, range(201)))(Campaign())
