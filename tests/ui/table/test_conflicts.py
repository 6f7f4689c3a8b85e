import pytest
from msgspec.structs import replace
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from rustbelt_desktop.campaign.rustbelt.condition import Effect, Tracks
from rustbelt_desktop.campaign.rustbelt.gear import Gear
from tests.support.table import RIGGS

ADA = replace(RIGGS, id="ada", name="Ada", traits=(), hungers=(), gear=())


def roll(table, *faces):
    table.throws(*faces)
    table.click("Roll the conflict")


def bid(table, first, second):
    table.write(f"{first}\n")
    table.write(f"{second}\n")
    table.click("Reveal both bids")


def test_riggs_and_caldwell_play_as_in_the_book(table):
    table.set(tab="conflict")
    table.click("Both can")
    table.click("It is a fight")
    table.type("First side's goal", "Knock the gun away")
    table.type("Second side's goal", "Shoot Riggs")
    table.choose("First side's way of fighting", "Tough")
    table.choose("Second side's way of fighting", "Slick")
    assert "Type 3" in table.reads()
    roll(table, 8, 1)
    assert "Riggs acts first" in table.reads()
    assert "Give, or Push for a Price of 9?" in table.reads()
    table.click("Push")
    table.click("Pay in Injury")
    table.write("Broken hand")
    table.type("Injury's Challenge", 10)
    table.click("Pay")
    assert table.effects("caldwell") == [("Broken hand", 10)]

    table.click("Damage by Caldwell")
    table.choose("Flow", "Good")
    table.throws(1, 2, 2)
    table.click("Roll damage")
    assert "8 damage" in table.reads()
    table.type("Paid in Sweat", 3)
    table.click("Pay in Injury")
    table.write("Broken rib")
    assert table.find("Injury is worth").value() == 5
    table.click("Take the damage")
    assert (table.tracks("riggs"), table.effects("riggs")) == ((0, 3, 0), [("Broken rib", 5)])
    assert [entry.text for entry in reversed(table.log)] == [
        "Type 3: Riggs 15 (Knock the gun away) against Caldwell 6 (Shoot Riggs)",
        "Caldwell Pushes",
        "Caldwell Pushes (Shoot Riggs): Price 9",
        "Caldwell hits Riggs (.45): 8 damage",
        "Riggs takes a hit (.45): Damage 8",
    ]
    assert table.log[1].working == "Arms Level 4: 3d10 (1, 2, 2) = 5, Hardened to 8."


def test_nothing_is_rolled_until_it_is_said_whether_both_goals_can_happen(table):
    table.set(tab="conflict")
    assert not table.find("Roll the conflict").isEnabled()
    table.click("Only one can")
    assert "Riggs 72%, Caldwell 21%. A tie: 7%." in table.reads()


def test_bids_are_hidden_until_both_are_revealed_and_equal_ones_are_made_again(table):
    table.set(tab="conflict").click("Only one can")
    roll(table, 8, 2)
    table.click("Push")
    table.click("Push")
    assert not table.find_all("Both Give")
    table.write("13")
    field, look = table.find("First bid"), table.find("Look at the first bid")
    assert field.displayText() == "" and "13" not in table.reads()
    QTest.mousePress(look, Qt.MouseButton.LeftButton)
    assert field.displayText() == "13" and "0 → 13" in table.reads()
    QTest.mouseRelease(look, Qt.MouseButton.LeftButton)
    table.click("Seal the first bid")
    assert "13" not in table.reads() and not look.isEnabled()
    assert not table.find("Reveal both bids").isEnabled()
    table.write("13\n")
    table.click("Reveal both bids")
    assert "Both bid 13: bid again." in table.reads()
    bid(table, 3, 5)
    assert "Caldwell attains the goal, at a Price of 14." in table.reads()


def test_after_a_tie_both_may_give_and_undo_steps_back(table):
    table.set(tab="conflict").click("Only one can")
    roll(table, 2, 5)
    table.click("Both Give")
    assert "Riggs loses the goal.\nCaldwell loses the goal." in table.reads()
    table.undo()
    assert table.find("Both Give")
    table.undo()
    assert table.find("Roll the conflict") and table.log == []


def test_type_4_is_the_contest_and_then_the_task(table):
    table.set(tab="conflict").click("Only one can")
    table.click("The second")
    table.type("Challenge of the task", 15)
    roll(table, 3, 3)
    for choice in ("Push", "Give", "Push"):
        table.click(choice)
    table.click("Pay in Sweat")
    table.click("Pay")
    assert table.log[-1].text.startswith("Type 4")
    assert table.tracks("caldwell") == (0, 11, 0)
    table.undo(2)
    table.press("Ctrl+Y")
    table.press("Ctrl+Y")
    assert not table.find_all("Pay")


def test_type_5_lets_both_push(table):
    table.set(tab="conflict").click("Both can")
    table.click("The first")
    table.type("Challenge of the task", 15)
    roll(table, 5, 4)
    table.click("Push")
    table.click("Push")
    assert [each.value() for each in table.find_all("Price to pay")] == [3, 4]


def test_allies_pool_their_performance_and_place_the_odd_point(table):
    table.set(ADA, tab="conflict").click("Allies against a task")
    table.click("Add an ally to the first side")
    table.type("Challenge of the task", 25)
    roll(table, 1, 3)
    table.click("Push")
    assert "1 still to share out" in table.reads()
    table.click("Alone", 1)
    assert [each.value() for each in table.find_all("Share to pay")] == [0, 7]
    for index, share in enumerate((4, 3)):
        table.type("Share to pay", share, index)
        table.click("Pay in Sweat", index)
    table.click("Pay")
    assert (table.tracks("riggs"), table.tracks("ada")) == ((0, 4, 0), (0, 3, 0))
    table.undo()
    assert (table.tracks("riggs"), table.tracks("ada")) == ((0, 0, 0), (0, 0, 0))


def test_another_pair_is_settled_with_the_same_roll(table):
    table.set(ADA, tab="conflict").click("Both can")
    roll(table, 8, 1)
    table.click("Give")
    table.click("Same rolls, another pair")
    table.choose("Second side", "Ada")
    roll(table, 2)
    assert table.log[0].text == "Type 3: Riggs 15 against Ada 9"


def test_a_fight_costs_fatigue_and_blood_and_takes_five_sweat_at_most(table):
    maul = Gear(name="Maul", weight=9, arms_level=3)
    cut = Effect(text="Cut", challenge=5, injury=True, wound="bleeding")
    table.set(tab="conflict", riggs={"gear": (maul,), "effects": (cut,)})
    table.click("Both can")
    table.click("It is a fight")
    table.click("Cut", within=table.page)
    roll(table, 1, 10)
    assert table.tracks("riggs") == (1, 2, 0)
    table.click("Push")
    table.click("Pay in Sweat")
    assert "6 left to place" in table.reads()


@pytest.mark.parametrize(
    ("answer", "ending", "dead"),
    [("Give", "attains the goal", [True, False]), ("Push", "loses the goal", [True, True])],
)
def test_only_another_death_stops_a_last_push(table, answer, ending, dead):
    table.set(tab="conflict", riggs={"tracks": Tracks(blood=20)}).click("Only one can")
    assert not table.find_all("Second side's Last Push")
    table.click("First side's Last Push")
    roll(table, 1, 10)
    assert "at the Price of Caldwell's life?" in table.reads()
    table.click(answer)
    assert f"Riggs {ending}, at the Price of death." in table.reads()
    table.click("Pay with death")
    assert [each.dead for each in table.campaign.characters] == dead
    table.undo()
    assert table.find("Pay with death") and not table.who("riggs").dead


def test_a_roll_that_is_kept_for_another_pair_is_not_paid_for_again(table):
    table.set(tab="conflict", riggs={"tracks": Tracks(sweat=20)})
    table.click("Only one can")
    roll(table, 8, 1)
    assert table.tracks("riggs") == (1, 20, 0)
    table.click("Give")
    table.click("Same rolls, another pair")
    roll(table)
    assert table.tracks("riggs") == (1, 20, 0)
