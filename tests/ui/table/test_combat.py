import pytest
from msgspec.structs import replace

from rustbelt_desktop.campaign.rustbelt.gear import Gear
from tests.support.table import CALDWELL


def caldwell_shoots(table, **changes):
    table.set(tab="combat", **changes)
    table.choose("Attacker", "Caldwell")
    table.choose("Target", "Riggs")


def malfunction(table, *faces):
    table.throws(*faces)
    table.click("Roll for malfunction")


def test_armor_and_adjustments_set_the_level_and_armor_can_be_given_up(table):
    caldwell_shoots(table, riggs={"gear": (Gear(name="Vest", armor_value=2),)})
    assert "Level 2: 1d10" in table.reads()
    table.type("Adjustment", 1)
    table.throws(6, 6)
    table.click("Roll damage")
    assert not table.find("Pay in Tears").isEnabled()
    table.click("Pay in Sweat")
    table.click("Pay in Loss")
    table.choose("Which Loss", "Vest")
    table.choose("What becomes of it", "Armor Value down")
    table.click("Take the damage")
    assert (table.tracks("riggs"), table.who("riggs").gear[0].armor_value) == ((0, 5, 0), 1)
    table.click("Done")
    assert "Level 3: 2d10" in table.reads()


def test_hard_damage_is_bought_after_the_roll_here_with_the_last_bullets(table):
    caldwell_shoots(table)
    table.throws(1, 1, 1)
    table.click("Roll damage")
    table.type("Hard Damage bought", 4)
    table.click("Pay in Loss")
    table.choose("Which Loss", ".45")
    table.choose("What becomes of it", "Out of ammunition")
    table.click("Pay")
    assert not table.find("Hard Damage bought").isEnabled()
    table.click("Pay in Blood")
    table.click("Take the damage")
    assert table.effects("caldwell") == [(".45: out of ammunition", 0)]
    assert table.tracks("riggs") == (7, 0, 0)


def test_a_deviation_lowers_the_shot_and_a_jam_must_be_cleared(table):
    caldwell_shoots(table)
    malfunction(table, 1)
    table.click("Deviation")
    assert "Level 3: 2d10" in table.reads()
    table.undo()
    assert "Level 4: 3d10" in table.reads()
    table.click("Minor jam")
    assert "Minor jam: no shot." in table.reads()
    assert table.effects("caldwell") == [(".45: jammed", 9)]


def test_trait_dice_can_save_a_gun_from_malfunction(table):
    caldwell_shoots(table)
    table.type("Trait dice held back", 1)
    malfunction(table, 1, 4)
    assert table.log[0].text == "Caldwell's .45 works"
    assert not table.find_all("Backfire")


def test_a_gun_that_explodes_is_gone_and_hurts_the_shooter(table):
    caldwell_shoots(table)
    malfunction(table, 1, 2, 3, 4)
    table.click("Explosion")
    table.click("Pay in Blood")
    table.click("Take the damage")
    assert (table.tracks("caldwell"), table.who("caldwell").gear) == ((9, 0, 0), ())


def test_an_explosion_is_lethal_and_a_bus_softens_a_crash(table):
    table.set(tab="combat").choose("Attacker", "Nobody")
    table.choose("Weapon", "Crash")
    table.choose("Armor", "Bus")
    assert "Level 1: 1d10/2" in table.reads()
    table.choose("Weapon", "Explosion")
    table.click("Roll damage")
    table.click("Mortal wound")
    assert table.tracks("caldwell") == (20, 0, 0)
    table.click("Done")
    table.click("Concussion check")
    assert table.find("Who rolls").currentText() == "Caldwell"
    assert table.find("Challenge to meet").value() == 15


def test_a_killing_blow_needs_no_roll_and_can_be_undone(table):
    table.set(tab="combat").click("Death")
    assert table.who("caldwell").dead
    table.undo()
    assert not table.who("caldwell").dead and table.find("Death")


def test_the_guide_loads_the_tray_for_a_fight(table):
    caldwell_shoots(table)
    table.click("Fight with Slick")
    assert table.find("Roll Performance").text() == "Roll Slick 5 + d10"
    assert table.find("Kind of roll").currentText() == "Task in a fight"


def test_a_gun_is_not_fired_without_a_word_about_its_malfunction_roll(table):
    table.set(tab="combat")
    assert "can malfunction" not in table.reads()
    table.choose("Attacker", "Caldwell")
    assert "can malfunction" in table.reads()
    table.throws(1, 9)
    table.click("Roll for malfunction")
    assert "Pick the malfunction first." in table.reads()
    table.click("Roll for malfunction")
    assert "first." not in table.reads()


@pytest.mark.parametrize(
    ("rolled_for", "then", "faces"), [(".45", "Radio", (1, 1)), ("Radio", ".45", (1, 1, 1))]
)
def test_a_malfunction_stays_with_the_gear_it_was_rolled_for(table, rolled_for, then, faces):
    gear = (*CALDWELL.gear, Gear(name="Radio", malfunction_rate=4))
    table.set(replace(CALDWELL, id="sparks", name="Sparks", gear=gear), tab="combat")
    table.choose("Attacker", "Sparks")
    table.choose("Target", "Riggs")
    table.choose("Gun or device", rolled_for)
    malfunction(table, 3)
    table.click("Deviation")
    table.choose("Gun or device", then)
    table.throws(*faces)
    table.click("Roll damage")
    assert f"{len(faces)}d10" in table.log[0].working


def test_buying_hard_damage_keeps_what_the_defender_has_placed(table):
    caldwell_shoots(table)
    table.throws(3, 3, 3)
    table.click("Roll damage")
    table.type("Paid in Sweat", 3)
    table.click("Pay in Injury")
    table.write("Broken rib")
    table.type("Hard Damage bought", 1)
    table.type("Paid in Blood", 1, index=-1)
    table.click("Take the damage")
    assert table.tracks("riggs") == (1, 3, 0)
    assert table.effects("riggs")[0][0] == "Broken rib"
    assert "with 1 Hard bought): Damage 10" in table.log[0].text
