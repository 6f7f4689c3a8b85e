from PySide6.QtWidgets import QLineEdit

from rustbelt_desktop.campaign.rustbelt.condition import Effect, Tracks
from rustbelt_desktop.campaign.rustbelt.stakes import Obstacle, ReservedPrice
from rustbelt_desktop.secrecy.players import players_campaign
from tests.support.table import Table

RIB = Effect(id="rib", text="Broken rib", challenge=5, injury=True)


def roll_short(table, challenge=15, face=2):
    table.type("Challenge to meet", challenge)
    table.throws(face)
    table.click("Roll Performance")


def test_a_roll_with_a_trait_and_its_push_take_five_clicks_from_the_form(gm):
    table = Table(gm.window)
    table.throws(1, 2, 1, 2, 1)
    for name in ("Roll Slick", "Driving", "Roll Performance", "Pay in Sweat", "Push"):
        table.click(name)
    assert table.log[2].working.startswith("Slick 7 + 2 (best of 1, 2, 1, 2, 1) = 9, with Driving")
    assert table.tracks("odalie") == (0, 4, 2)


def test_the_pool_and_the_odds_show_before_the_roll(table):
    table.set()
    table.click("Use Savvy")
    table.click("Lockpicking")
    table.type("Challenge to meet", 12)
    assert table.find("Roll Performance").text() == "Roll Savvy 4 + best of 3d10"
    assert "65.7%" in table.reads()
    assert [bar.label for bar in table.find("Chance of each Price").bars] == list("01234567")
    table.click("To be free")
    table.find("Use Savvy").setFocus()
    table.press("Left")
    assert table.find("Roll Performance").text() == "Roll Tough 7 + best of 8d10"
    table.type("Challenge to meet", 1)
    assert not table.find("Roll Performance").isEnabled()


def test_a_price_is_split_until_it_adds_up_and_is_undone_in_one_step(table):
    table.set(riggs={"tracks": Tracks(blood=17, sweat=18)})
    roll_short(table, 18)
    table.type("Paid in Sweat", 5)
    assert "4 left to place" in table.reads()
    assert "Blood 17 → 20 (3 by overflow), Sweat 18 → 20. In shock and exhausted." in table.reads()
    assert not table.find("Push", within=table.window.tray).isEnabled()
    table.click("Pay in Injury")
    table.write("Gashed arm")
    table.choose("Open wound", "Bleeding")
    table.type("Injury is worth", 3)
    table.click("Pay in Loss")
    table.choose("Which Loss", "Wood ax")
    table.click("Push", within=table.window.tray)
    riggs = table.who("riggs")
    assert (table.tracks("riggs"), riggs.gear) == ((20, 20, 0), ())
    assert [(each.text, each.wound) for each in riggs.effects] == [("Gashed arm", "bleeding")]
    table.undo()
    assert (table.tracks("riggs"), table.effects("riggs")) == ((17, 18, 0), [])
    assert [entry.text for entry in table.log] == ["Riggs's 9 against 18. Riggs is short by 9."]
    assert table.find("Push", within=table.window.tray).isEnabled()
    table.undo()
    assert table.find("Roll Performance")


def test_giving_costs_nothing_and_brings_the_danger(table):
    table.set().type("Danger of Giving", "The guard wakes")
    roll_short(table)
    table.click("Give", within=table.window.tray)
    assert table.log[0].text == "Riggs Gives"
    assert "Owes a Danger (The guard wakes)." in table.reads(table.page)
    table.click("It has happened")
    assert table.campaign.rustbelt.debts == ()
    assert table.tracks("riggs") == (0, 0, 0) and "Short by" not in table.reads()
    table.click("Next roll")
    assert table.find("Danger of Giving").text() == ""


def test_a_roll_that_is_set_aside_can_be_gone_back_to(table):
    roll_short(table.set())
    table.click("Roll for Caldwell")
    assert table.find("Who rolls").currentText() == "Caldwell"
    table.click("Back to the open roll")
    table.type("Price to pay", 2)
    table.click("Pay in Tears")
    table.click("Push", within=table.window.tray)
    assert table.tracks("riggs") == (0, 0, 2)


def test_a_lasting_effect_carries_its_performance_and_is_overcome_later(table):
    def frighten(dialog):
        table.type("The Effect", "Frightened")
        table.click("Leave the Effect")

    roll_short(table.set(), challenge=10, face=6)
    with table.answering(frighten):
        table.click("Leave a lasting Effect…")
    assert table.effects("caldwell") == [("Frightened", 13)]
    table.click("Roll against Frightened")
    table.throws(9)
    table.click("Roll Performance")
    assert "13 vs 13" in table.reads()
    assert table.effects("caldwell") == []


def test_an_injury_adds_to_a_challenge_or_has_its_own_check(table):
    table.set(riggs={"effects": (RIB,)}).click("Broken rib")
    roll_short(table, 10)
    assert "against 15" in table.log[0].text and "Broken rib adds 5" in table.log[0].working
    table.click("Roll against Broken rib")
    assert table.find("Kind of roll").currentText() == "Injury check"
    assert table.find("Challenge to meet").value() == 5
    roll_short(table, 12)
    assert not table.find("Pay in Sweat").isEnabled()
    table.click("Pay in Injury")
    table.choose("Which Injury", "Worsen: Broken rib")
    table.click("Push", within=table.window.tray)
    assert table.effects("riggs") == [("Broken rib", 10)]


def test_a_check_brings_its_ability_and_its_form_of_price_which_the_gm_may_lift(table):
    table.set().choose("Kind of roll", "Carnage check")
    roll_short(table, 10)
    assert table.log[0].working.startswith("Grizzled 4 + 2")
    usable = [table.find(f"Pay in {form}").isEnabled() for form in ("Blood", "Sweat", "Tears")]
    assert usable == [False, False, True]
    table.click("Allow any")
    table.click("Pay in Blood")
    table.click("Push", within=table.window.tray)
    assert table.tracks("riggs") == (4, 0, 0)


def test_the_rust_check_meets_the_scenes_rust_and_a_die(table):
    table.set().choose("Kind of roll", "Rust check")
    assert table.find("Rust to meet").value() == 5
    table.type("Rust in this scene", 12)
    table.throws(3, 6)
    table.click("Roll Performance")
    assert "against 18" in table.log[0].text and "Rust 12 + 6" in table.log[0].working
    table.click("Use the map's")
    assert (table.campaign.stage.rust, table.find("Rust in this scene").value()) == (None, 5)


def test_willpower_is_paid_with_the_roll_unless_waived(table):
    table.set(riggs={"tracks": Tracks(sweat=20, tears=20)})
    roll_short(table, 5)
    assert table.tracks("riggs") == (2, 20, 20)
    table.click("Next roll")
    table.click("Willpower, exhausted")
    roll_short(table, 5)
    assert table.tracks("riggs") == (3, 20, 20)


def test_someone_in_shock_can_make_a_last_push(table):
    table.set(riggs={"tracks": Tracks(blood=20)})

    def hold_the_door(dialog):
        table.type("The last goal", "Hold the door")
        table.click("Push, and die")

    with table.answering(hold_the_door):
        table.click("Last Push…")
    assert table.who("riggs").dead
    assert "Dead: the Last Push (Hold the door)" in table.reads()
    assert not table.find_all("Last Push…")


def test_obstacles_and_reserved_prices_reach_the_tray_and_stay_secret(table):
    def on_screen():
        fields = table.window.findChildren(QLineEdit)
        return table.reads() + " ".join(each.text() for each in fields if each.isVisible())

    door = Obstacle(text="Secret door", challenge=15, danger="Secret guard", ability="slick")
    price = ReservedPrice(text="Secret debt", value=9, form="time")
    table.set(stage={"secret_obstacles": (door,), "secret_prices": (price,)})
    table.click("Roll against this Challenge")
    table.click("Offer this Price")
    table.press("Ctrl+Shift+H")
    assert "Secret " not in on_screen()
    table.throws(2)
    table.click("Roll Performance")
    assert "6 vs 15" in on_screen() and "Secret " not in on_screen()
    table.press("Ctrl+Shift+H")
    assert "Secret guard" in table.reads() and "Secret debt" in table.reads()
    table.click("Push", within=table.window.tray)
    assert table.campaign.stage.secret_prices == ()
    assert table.log[0].secret_working == "Secret debt"
    assert "Secret " not in repr(players_campaign(table.campaign))


def test_real_dice_are_typed_beside_the_roll_button(table):
    table.set().window.desk.settings.change(real_dice=True)
    table.click("Roll for Riggs")
    table.write("ten\n")
    assert table.log == [] and "is not a roll" in table.window.statusBar().currentMessage()
    table.type("Die of whoever rolls", "0\n")
    assert "17 vs 10" in table.reads()


def test_the_tray_follows_the_cast(user):
    assert "Nobody to roll for" in user.reads()
    user.click("New character")
    user.write("Ada & <b>")
    assert user.find("Who rolls").currentText() == "Ada & <b>"
    user.click("Add extra Ability")
    user.write("Sly")
    user.click("Roll this Ability")
    assert user.find("Roll Performance").text() == "Roll Sly 4 + d10"
    user.click("Delete character")
    assert "Nobody to roll for" in user.reads()


def test_a_push_on_the_magic_check_is_owed_as_manaburn(table):
    table.set().choose("Kind of roll", "Magic check")
    table.throws(1, 9)
    table.click("Roll Performance")
    assert not table.find_all("Pay in Sweat")
    table.click("Push", within=table.window.tray)
    assert "Riggs owes 9 Manaburn." in table.reads(table.window.tray)
