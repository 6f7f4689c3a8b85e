from rustbelt_desktop.campaign.root import Campaign
from rustbelt_desktop.campaign.rustbelt.abilities import Abilities, Ability, Trait
from rustbelt_desktop.campaign.rustbelt.character import RustbeltCharacter
from rustbelt_desktop.campaign.rustbelt.gear import Gear
from rustbelt_desktop.campaign.rustbelt.spell import Spell
from rustbelt_desktop.edits import CAMPAIGN, CHARACTERS, LOG
from rustbelt_desktop.games.rustbelt.play.telling import everything_owed
from tests.support.table import Table


class Counting(Table):
    """Counts each click, shortcut key and typed field."""

    count = 0

    def click(self, *given, **named):
        self.count += 1
        super().click(*given, **named)

    def type(self, *given, **named):
        self.count += 2  # a click in the field, and the typing
        super().type(*given, **named)

    def press(self, keys):
        self.count += 1
        super().press(keys)

    def lap(self):
        count, self.count = self.count, 0
        return count


def gunman(name):
    return RustbeltCharacter(
        id=name,
        name=name,
        abilities=Abilities(slick=Ability(score=7)),
        traits=(Trait(name="Pistols"),),
        gear=(Gear(name="Revolver", arms_level=3, malfunction_rate=3),),
    )


def test_three_against_four_takes_few_clicks(user, record_property):
    gm = Counting(user.window)
    gm.window.document.load(Campaign(characters=tuple(map(gunman, ("Ann", "Bo", "Cy")))), None)
    gm.go("Table")
    gm.click("Bring in the player characters")
    gm.turn_to("Table tabs", "Round")
    gm.type("Extras", "four thugs with pistols\n")
    for name in ("Ann", "Bo", "Cy"):
        gm.pick(name, "With", "Pistols")
    gm.pick("Cy", "Does", "dodges")
    gm.pick("Thug 4", "To", "Cy")
    counts = [gm.lap()]
    grid, slick = gm.find("The round"), gm.campaign.characters[-1].abilities.slick.score
    assert grid.viewport().rect().contains(gm.cell("Thug 4", "Roll")) and len(grid.rows) == 7
    assert gm.window.size().toTuple() == (1366, 768)
    for name in ("Thug 1", "Thug 2", "Thug 3", "Thug 4"):
        assert gm.says(name, "With") == f"Pistol · Slick {slick}"

    for _ in range(2):
        # Each shooter's Performance is followed by the malfunction die.
        gm.throws(10, 1, 9, 1, 1, 9, 1, 1, 1, 9, 10, 9, 10, 9, 10, 9, *[1, 2] * 5)
        gm.click("Roll the round")
        assert "Cy is short" in gm.reads(gm.page) and "Bo is short" in gm.reads(gm.page)
        gm.click("Give", within=gm.page)
        gm.click("Push", within=gm.page)
        gm.click("Pay it in Sweat first")
        gm.click("Harden 25%")
        hits = len(gm.find_all("Roll damage"))
        for _ in range(hits):
            gm.click("Roll damage")
        while gm.find_all("Pay it in Blood"):
            gm.click("Pay it in Blood")
        counts.append(gm.lap())
        assert hits >= 3 and everything_owed(gm.campaign) == [] and "All settled." in gm.reads()
    assert gm.who(grid.rows[3].who.id).tracks.blood == 10
    record_property("counts", counts)
    assert counts[0] <= 20 and counts[1] <= 25 and counts[2] <= 15, counts


def test_one_pair_trading_shots_takes_few_clicks(user, record_property):
    gm = Counting(user.window).set(riggs={"gear": gunman("Riggs").gear})
    gm.lap()
    gm.turn_to("Table tabs", "Round")
    gm.throws(9, 9, 2, 9, 3, 4, 1, 2, 3)
    gm.click("Roll the round")
    for name in ("Push", "Pay it in Blood", "Roll damage", "Roll damage", *["Pay it in Blood"] * 2):
        gm.click(name, within=gm.page)
    assert (gm.tracks("riggs"), gm.tracks("caldwell")) == ((6, 0, 0), (13, 0, 0))
    record_property("counts", gm.count)
    assert gm.count <= 10


def test_the_rulebooks_example_of_riggs_and_caldwell(table):
    def injury(text, worth, challenge, sweat=0):
        def pay(dialog):
            table.type("Paid in Sweat", sweat)
            table.click("Pay in Injury")
            table.write(text)
            assert table.find("Injury is worth").value() == worth
            table.type("Injury's Challenge", challenge)
            table.click("Pay")

        with table.answering(pay):
            table.click("Split…")

    table.set(tab="round").pick("Riggs", "Does", "acts against")
    table.throws(8, 1, 9, 1, 2, 2)
    table.click("Roll the round")
    assert "Type 3. Riggs's 15 against Caldwell's 6. Caldwell is short by 9." in table.reads()
    table.click("Push")
    injury("Broken hand", 9, 10)
    table.click("Harden 25%")
    table.click("Roll damage")
    assert "Riggs owes 8 damage." in table.reads()
    injury("Broken rib", 5, 5, sweat=3)
    assert (table.tracks("riggs"), table.effects("riggs")) == ((0, 3, 0), [("Broken rib", 5)])
    assert table.effects("caldwell") == [("Broken hand", 10)] and "All settled." in table.reads()


def test_both_sides_of_a_tie_owe_their_damage_and_a_new_roll_drops_nothing(table):
    table.set(tab="round").throws(3, 5, 9, 1, 1, 2, 2, 2, 1, 1)
    for name in ("Roll the round", "Roll damage", "Roll damage", "Roll Performance"):
        table.click(name)
    table.click("Set this roll aside")
    table.click("Roll Performance")
    assert sorted(debt.amount for debt in table.campaign.rustbelt.debts) == [2, 6]
    assert table.reads(table.find("Owed")).count("Riggs is short by 2") == 2


def test_a_deadlock_and_its_price_outlast_a_restart(table, start, tmp_path):
    def restart(user):
        if user.window.document.path:
            user.press("Ctrl+S")
        else:
            with user.answering(tmp_path / "game.rustbelt"):
                user.press("Ctrl+S")
        user.window.close()
        again = Table(start(tmp_path / "game.rustbelt").window)
        again.go("Table").show_entry("round")
        return again

    table.set(tab="round").pick("Caldwell", "Does", "dodges")
    table.throws(3, 5)
    table.click("Roll the round")
    table.write("10\n")
    table = restart(table)
    assert "Sealed." in table.reads() and table.find("First bid").text() == ""
    table.type("Second bid", "4\n")
    table.click("Reveal both bids")
    table = restart(table)
    assert "Riggs owes a Price of 10." in table.reads()


def test_deleting_a_line_of_the_log_offers_no_push_again(table):
    table.set().type("Challenge to meet", 15)
    table.throws(2)
    for name in ("Roll Performance", "Pay in Sweat", "Push"):
        table.click(name, within=table.window.tray)
    table.window.document.apply("Clear the log", LOG.set(()))
    assert table.tracks("riggs") == (0, 6, 0) and not table.find_all("Push")


def test_someone_who_is_deleted_in_mid_conflict_neither_pays_nor_hits(table):
    table.set(tab="round").throws(8, 1, 9)
    table.click("Roll the round")
    table.window.document.apply("Delete", CHARACTERS.remove("caldwell"))
    assert not table.find_all("Push")
    table.undo()
    table.click("Push")
    table.window.document.apply("Delete", CHARACTERS.remove("caldwell"))
    assert "Someone who is gone owes a Price of 9." in table.reads()
    assert not table.find_all("Pay it in Blood") and "Riggs is hit" in table.reads()
    table.undo(2)
    table.window.document.apply("Delete", CHARACTERS.remove("caldwell"))
    table.click("Go on without them")
    assert everything_owed(table.campaign) == []


def test_real_dice_are_typed_in_the_grid_and_the_app_rolls_for_the_npc(table):
    table.set(tab="round").window.desk.settings.change(real_dice=True)
    table.click("Roll the round")
    assert "type the highest face or the total for Riggs" in table.reads()
    table.enter("Riggs", "Roll", "x")
    assert table.says("Riggs", "Roll") == ""
    table.enter("Riggs", "Roll", 8)
    table.throws(1, 9)
    table.click("Roll the round")
    assert (table.says("Riggs", "Roll"), table.says("Caldwell", "Roll")) == ("15", "6")
    table.enter("Riggs", "Roll", "=12")
    assert "Caldwell is short by 6" in table.reads()
    table.click("Give")
    table.type("Total of the damage dice", "13\n")
    assert "Caldwell owes 13 damage." in table.reads()


def test_a_spell_is_cast_and_paid_for_without_leaving_the_grid(table):
    def pay(dialog):
        table.type("Search Manaburn", "wounds")
        table.press("Return")
        table.click("Pay")

    spell = Spell(name="Spark", guide="combat", known_by=("riggs",))
    table.set(tab="round").window.document.apply(
        "Add", CAMPAIGN.field(lambda it: it.spells).add(spell)
    )
    table.pick("Riggs", "Does", "casts")
    table.enter("Riggs", "Challenge", 12)
    table.throws(6, 1, 9)
    for name in ("Roll the round", "Give", "Push"):
        table.click(name)
    with table.answering(pay):
        table.click("Pay the Manaburn…")
    assert (
        table.tracks("riggs") == (2, 0, 0) and "Riggs hits Caldwell (Spark). 1d10." in table.reads()
    )


def test_a_malfunction_is_picked_in_line_and_a_hit_is_adjusted_for_one_target_only(table):
    table.set(tab="round").pick("Riggs", "Does", "waits")
    table.throws(5, 1, 4, 5, 9)
    table.click("Roll the round")
    table.click("Deviation")
    table.menu("Car", of=table.find("More for this hit"))
    assert "1d10, after armor 1" in table.reads()
    table.click("Roll damage")
    table.click("Roll the round")
    assert "Caldwell hits Riggs (.45). 3d10." in table.reads()


def test_the_samples_deputy_is_given_stats_and_fights_at_the_roadblock(gm):
    table = Table(gm.window)
    assert len(table.campaign.rustbelt.debts) == 1
    table.go("Table").show_entry("round")
    table.menu("4. Road Closed", of=table.find("Next scene"))
    table.click("Give Deputy Lyle Coy quick Rustbelt stats")
    table.pick("Deputy Lyle Coy", "With", "Give them", "County revolver")
    table.click("Roll the round")
    assert table.says("Deputy Lyle Coy", "With").startswith("County revolver · Slick")
    assert table.says("Deputy Lyle Coy", "Roll")
    table.press("Ctrl+Shift+H")
    assert "Coy" not in table.reads() and "Tuesday" not in table.reads()
    assert len(table.find("The round").rows) == 4


def test_hard_damage_is_bought_in_line_and_a_price_is_waived(table):
    def buy(dialog):
        table.write("3")
        table.click("OK")

    table.set(tab="round").pick("Caldwell", "Does", "waits")
    table.throws(5, 1, 1)
    table.click("Roll the round")
    table.click("Roll damage")
    with table.answering(buy):
        table.menu("Buy Hard Damage", of=table.find("More for this debt"))
    assert "Caldwell owes 5 damage." in table.reads()
    table.menu("Waive", of=table.find("More for this debt", 1))
    assert table.log[0].text == "Waived for Riggs: a Price of 3 (Hard Damage)"
    assert everything_owed(table.campaign) == ["Caldwell owes 5 damage"]


def test_allies_share_a_price_unless_one_pushes_alone_and_a_time_moves_the_clock(table):
    def pay(dialog):
        assert "1 still to share out" in table.reads()
        table.click("Alone")
        table.click("Pay in Time")
        table.type("How long the Time is", 2)
        table.choose("Unit of the Time", "hours")
        table.click("Pay")

    table.set(gunman("Ann"), tab="round").pick("Caldwell", "Does", "waits")
    table.pick("Riggs", "Does", "attempts")
    table.enter("Riggs", "Challenge", 15)
    table.pick("Ann", "Does", "helps")
    table.throws(1, 1)
    table.click("Roll the round")
    assert "Riggs and Ann are short by 5." in table.reads()
    table.click("Push")
    with table.answering(pay):
        table.click("Split…")
    assert table.campaign.clock.words == "day 1, 10:00" and everything_owed(table.campaign) == []


def test_the_table_opens_at_a_fight_that_is_going_on(table, start):
    table.set(tab="round").throws(9, 2, 9)
    table.click("Roll the round")
    later = start()
    later.window.document.load(table.campaign, None)
    assert later.go("Table").current_entry() == "round" and later.find("Give")
