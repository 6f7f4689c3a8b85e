import pytest

from rustbelt_desktop.campaign.c2020.setup import Setup
from rustbelt_desktop.campaign.root import Campaign
from rustbelt_desktop.edits import CHARACTERS
from rustbelt_desktop.games.c2020.perks import dismiss_trigger
from rustbelt_desktop.games.c2020.ratings import c2020_character
from rustbelt_desktop.games.c2020.tasks import TASKS
from rustbelt_desktop.log.lines import newest_first
from rustbelt_desktop.model.records import find
from tests.support.pdf import layout_faults, page_texts
from ui.games.c2020.requests import SetUpCheck
from ui.interface.page import TABLE_PAGE
from ui.state.document import Spot
from ui.state.requests import RollFor


class Tray:
    """The user, with their eyes on the dice tray."""

    def __init__(self, user):
        self.user, self._tray = user, user.window.tray

    def __getattr__(self, name):
        return lambda *words: getattr(self.user, name)(*words, within=self._tray)

    def roll(self, *faces, button="Roll"):
        self.user.throws(*faces)
        self.click(button)

    def claim(self, *path):
        self.user.menu(*path, of=self.find("Add a personal modifier"))

    def show_tasks(self):
        self.user.window.desk.show(Spot(TABLE_PAGE, "tasks", "c2020"))

    @property
    def logged(self):
        return next(newest_first(self.user.campaign.log))


@pytest.fixture
def tray(gm):
    gm.window.desk.ask_tray(RollFor(find(gm.window.desk.document.campaign.characters, "vex")))
    return Tray(gm)


def vex(user):
    return c2020_character(user.campaign, "vex")


def test_a_character_grows_up_makes_a_check_gains_a_perk_and_is_printed(user, tmp_path):
    user.window.document.load(Campaign(rulesets=("c2020",)), None)
    tray = Tray(user)

    def live(reason, stat, amount):
        user.click("Add adjustment")
        user.write(reason)
        user.choose("Stat adjusted", stat)
        user.type("Adjustment", amount)
        user.click("Next life stage")

    user.click("New character")
    user.write("Nine-Volt")
    assert user.find("GEN rating").value() == 3
    user.click("Next life stage")
    live("Clean air", "GEN", "+1")
    assert "4 of 4 talent points left" in user.reads()
    for stat in ("TEK", "TEK", "INT", "COD"):
        user.click(f"Talent for {stat}")
    assert "All talent is spent" in user.reads()
    user.click("Next life stage")
    live("Shot up", "BOD", 2)
    live("Crashed a bike", "COD", -1)
    live("Left home", "PNK", 2)
    user.type("EMP rating", 6)
    made = user.campaign.characters[0]
    assert [made.stat(key) for key in made.stat_keys] == [4, 6, 5, 5, 3, 5, 4]
    assert made.stage == "adult" and not user.find_all("Next life stage")

    user.click("Add Skill")
    user.write("First aid")
    user.choose("Skill's Stat", "TEK")
    user.type("Skill rating", 5)
    user.click("Check this Skill")
    assert "First aid 5 + d10 against TN 9" in tray.reads() and "Success 70%" in tray.reads()
    tray.roll(10, 3)
    assert "Cool success, Cinematic" in tray.reads() and "+2 Study Rating" in tray.reads()
    assert "First aid can drop a Perk, after a Cinematic success" in user.reads(user.page)

    def offer(dialog):
        user.click("Specialization")
        user.write("gunshots")
        user.click("Offer")

    with user.answering(offer):
        tray.click("Offer a Perk…")
    assert not tray.find_all("Specialization: gunshots")
    user.click("Accept")
    tray.click("Specialization: gunshots")
    assert "First aid 5 + 2 + d10" in tray.reads()

    with user.answering("Save PDF…", tmp_path / "sheet.pdf"):
        user.press("Ctrl+P")
    (page,) = page_texts(tmp_path / "sheet.pdf")
    assert "First aid + TEK 5 Specialization: gunshots" in page
    assert "Crashed a bike (COD −1)" in page
    assert layout_faults(tmp_path / "sheet.pdf") == []


def test_the_roll_of_a_deleted_skill_cannot_be_kept_as_a_task(gm, tray):
    gm.window.desk.ask_tray(SetUpCheck(Setup("vex", "vex-forgery")))
    tray.roll(5)
    assert tray.find_all("Keep as a task")
    skills = CHARACTERS.item("vex").field(lambda it: it.skills)
    gm.window.document.apply("Remove Skill", skills.remove("vex-forgery"))
    assert not tray.find_all("Keep as a task")


def test_a_discarded_perk_leaves_the_trait_qualified(gm):
    gm.page.show_entry("vex")
    before = vex(gm)

    def offer(dialog):
        gm.choose("From the Trait", "Electronics")
        gm.click("A Perk idea")
        gm.click("Offer")

    with gm.answering(offer):
        gm.click("Offer a Perk")
    assert vex(gm).perks[-1].offered
    gm.click("Discard")
    assert vex(gm) == before
    assert "Electronics 5" in gm.reads(gm.page)


def test_a_relationship_is_one_value_on_both_forms_and_can_be_secret(gm):
    gm.page.show_entry("vex")
    gm.type("Relationship rating", 7)
    gm.menu("Odalie", of=gm.find("Add Relationship"))
    gm.click("Secret Relationship", 1)
    gm.press("Ctrl+Shift+H")
    assert len(gm.find_all("Relationship rating")) == 1
    gm.page.show_entry("marlowe-9")
    assert gm.find("Relationship rating").value() == 7
    assert "Uneasy partners 7" in [each.caption for each in gm.campaign.relationships]


def test_modifiers_have_reasons_and_the_cap_shows_when_it_bites(tray):
    tray.choose("Trait checked", "Fast talk")
    with pytest.raises(AssertionError, match="not on offer"):
        tray.claim("Support", "EMP")
    tray.claim("Support", "Nosy")
    tray.claim("Assistant", "Marlowe-9")
    assert tray.find("Assistant's Trait").currentText() == "EMP (6)"
    tray.choose("Assistant's Trait", "Interviewing")
    tray.claim("Equipment", "Inferior")
    assert "+4 is capped at +3" in tray.reads()
    tray.type("Modifier", 1)
    assert "capped" not in tray.reads()
    tray.roll(4)
    assert "Nosy 5 supports +1; Marlowe-9 assists with Interviewing 6 +3" in tray.logged.working
    assert tray.logged.about == ("vex", "marlowe-9")


def test_modes_switch_each_other_off_and_panic_without_a_default_fails(tray):
    tray.click("Careful")
    tray.click("Panicked")
    assert not tray.find("Careful").isChecked()
    tray.choose("Default to", "Nothing")
    tray.roll(button="Resolve")
    assert "Failure, Panicked with no Default" in tray.logged.text
    tray.click("Routine")
    tray.roll(button="Resolve")
    assert tray.logged.working.startswith("INT 6 = 6 against TN 9")
    tray.click("Ascended")
    tray.claim("Something else")
    tray.type("Modifier", 9)
    tray.click("The theme song is playing")
    assert "INT 6 + 9 + d20" in tray.reads()


def test_a_secret_circumstance_is_revealed_by_the_roll_and_the_gut_comes_after(gm, tray):
    gm.menu("Something else", of=tray.find("Add a circumstance"))
    gm.write("Watchdog")
    tray.type("Circumstance", 2)
    tray.click("Secret circumstance")
    gm.press("Ctrl+Shift+H")
    assert "against TN 9" in tray.reads() and not tray.find_all("Circumstance reason")
    tray.roll(5)
    assert "Watchdog (was secret) +2" in tray.reads() and "Flimsy success" in tray.reads()
    tray.choose("Gut correction after the roll", "+1")
    assert "Flimsy failure" in tray.reads() and "Flimsy failure" in tray.logged.text
    gm.press("Ctrl+Z")
    assert "Flimsy success" in tray.reads()
    gm.press("Ctrl+Z")
    assert not tray.find_all("Result") and gm.campaign.c2020.secret_check.setup.circumstances
    gm.press("Ctrl+Z")
    assert not gm.window.document.modified


def test_a_check_that_is_set_up_is_saved_and_undone(gm, tray, tmp_path):
    tray.type("Target number", 15)
    tray.click("Careful")
    with gm.answering(tmp_path / "game.rustbelt"):
        gm.press("Ctrl+S")
    gm.press("Ctrl+Z")
    assert "against TN 9" in tray.reads() and not tray.find("Careful").isChecked()
    gm.window.files.load(tmp_path / "game.rustbelt")
    gm.turn_to("Dice tray tabs", "C2020")
    assert "against TN 15" in tray.reads() and tray.find("Careful").isChecked()


def test_real_dice_are_asked_for_again_when_one_explodes(gm, tray):
    gm.window.desk.settings.change(real_dice=True)

    def faces(text):
        return lambda dialog: (gm.type("Faces", text), gm.click("Use these"))

    with gm.answering(faces("2")) as said:
        tray.type("Real dice", "0\n")
    assert "the 10 explodes" in said[0]
    assert tray.logged.working.startswith("INT 6 + 10 + 2 = 18")


def test_a_compel_is_acceded_to_for_support_or_resisted(tray):
    tray.choose("Trait checked", "Netrunning")
    tray.type("Target number", 15)
    tray.choose("Kind of check", "Compel")
    assert "PNK 6 + d10 against TN 8" in tray.reads()
    tray.click("Accede")
    assert tray.logged.text == "Vex accedes to Nosy 5"
    assert "Netrunning 7 + 1 + d10 against TN 15" in tray.reads()
    tray.choose("Kind of check", "Compel")
    tray.roll(4, button="Resist")
    tray.click("Go on, distracted")
    assert "Netrunning 7 − 1 + d10" in tray.reads()


def test_a_relationship_inspires_and_overrides_a_reputation(gm, tray):
    tray.choose("Kind of check", "Inspiration")
    tray.choose("Trait checked", "Marlowe-9")
    assert "Marlowe-9 4 + d10 against TN 6" in tray.reads()
    gm.menu("TN 9: mild", of=tray.find("Difficulty classes"))
    tray.roll(6)
    tray.click("Make the Inspired check")
    assert "best of 2d10" in tray.reads()
    tray.choose("Kind of check", "Recognition")
    tray.roll(7)
    assert tray.logged.text.endswith("Recognised")
    tray.choose("Facing", "Marlowe-9")
    assert "overrides any Reputation" in tray.reads()


def test_a_composite_task_is_interrupted_continued_and_finished(gm, tray):
    gm.window.desk.show(Spot(TABLE_PAGE, "postmarks", "c2020"))
    assert "Heading for a Normal success, 14 against TN 12" in gm.reads()
    gm.click("Interrupt")
    gm.click("Continue")
    assert "Netrunning 7 + 2 + d10 against TN 12" in tray.reads()
    tray.roll(2)
    gm.click("Next part")
    assert "Electronics 5 − 1 + d10 against TN 9" in tray.reads()
    tray.roll(8)
    gm.click("Finish")
    assert gm.campaign.c2020.tasks == ()
    assert "finished with a Normal success, 12 against TN 9" in tray.logged.text
    assert tray.find_all("Result") and not tray.find_all("Keep as a task")


def test_a_roll_is_kept_as_a_task_and_a_bunk_cannot_be_saved(gm, tray):
    tray.type("Target number", 18)
    tray.roll(2)
    tray.click("Keep as a task")
    gm.write("Crack the vault")
    assert gm.campaign.c2020.tasks[-1].name == "Crack the vault"
    assert "Heading for a Bunk failure" in gm.reads()
    assert (len(gm.find_all("Task")), len(gm.find_all("Self-interrupt"))) == (2, 1)


def test_a_roll_is_kept_only_once_unless_that_is_undone(gm, tray):
    gm.window.document.apply("Clear", TASKS.set(()))
    tray.roll(5)
    tray.click("Keep as a task")
    gm.press("Ctrl+Z")
    tray.click("Keep as a task")
    gm.click("Finish")
    assert tray.find_all("Result") and not tray.find_all("Keep as a task")
    tray.choose("Gut correction after the roll", "+1")
    assert not tray.find_all("Keep as a task")


def test_the_game_ends_from_the_table_or_the_form_in_one_step(gm, tray):
    gm.page.show_entry("vex")
    tray.show_tasks()
    with gm.answering("End the game"):
        gm.click("Fade the Passions…")
    gm.go("Cast")
    assert vex(gm).passions[0].rating == 3

    def by_two(dialog):
        gm.type("Passions fall by", 2)
        gm.click("End the game")

    with gm.answering(by_two):
        gm.click("Fade the Passions…", within=gm.page)
    assert "Who sends the letters? 3 → 1" in tray.logged.working
    gm.press("Ctrl+Z")
    assert gm.find("Passion rating").value() == 3


def test_the_tray_outlives_its_characters_and_fits_a_small_screen(gm, tray):
    gm.page.show_entry("vex")
    tray.claim("Assistant", "Marlowe-9")
    gm.menu("Time pressure", of=tray.find("Add a circumstance"))
    tray.click("Defaulting")
    tray.roll(5, 5)
    assert gm.window.tray.trays.turn_to("c2020").minimumSizeHint().width() <= 280
    assert gm.page.minimumSizeHint().width() <= 540
    for who in ("marlowe-9", "vex"):
        gm.page.show_entry(who)
        gm.click("Delete character")
    assert "Trait 5 + d10 against TN 9" in tray.reads()
    tray.roll(4)
    assert tray.logged.text == "Someone checks a Trait: Flimsy success"


def test_a_task_is_planned_in_parts_before_its_first_check(gm, tray):
    tray.show_tasks()
    gm.choose("Whose task", "Marlowe-9")
    gm.click("Add task")
    gm.write("Tail the van")
    gm.choose("Trait of the part", "Driving", -1)
    gm.click("Add a part", -1)
    gm.type("TN of the part", 15, -1)
    gm.click("Begin")
    tray.roll(8)
    assert tray.logged.text == "Marlowe-9, Tail the van (begin), Driving: Normal success"
    gm.click("Next part", -1)
    assert "Interviewing 6 + 2 + d10 against TN 15" in tray.reads()


def test_a_cool_success_is_spent_on_improvement_points(gm, tray):
    gm.page.show_entry("vex")
    gm.window.desk.ask_tray(SetUpCheck(Setup("vex", "vex-forgery", difficulty=6)))
    tray.roll(9)
    assert gm.find("Study Rating").value() == 2
    with gm.answering(lambda _: (gm.type("Improvement points", 5), gm.click("Spend"))):
        gm.menu("On Improvement", of=gm.find("Spend this Trait's Practical Experience"))
    assert (vex(gm).skills[2].points, vex(gm).experience) == (5, ())


def test_rows_that_show_part_of_a_list_move_by_keyboard(gm):
    gm.page.show_entry("vex")
    gm.click("Go through the life stages again")
    for _ in range(4):
        gm.click("Next life stage")
    gm.find("Reason").setFocus()
    gm.press("Alt+Down")
    reasons = ["Read other people's love letters", "Built a deck from scrap"]
    assert [each.text() for each in gm.find_all("Reason")] == reasons
    assert [each.reason for each in vex(gm).adjustments[6:8]] == reasons


def test_roll_and_its_chance_need_no_scrolling_on_a_small_screen(tray):
    tray.user.window.resize(911, 480)
    tray.click("Defaulting")
    tray.roll(4, 5)
    roll = tray.find("Roll")
    assert roll.visibleRegion().boundingRect() == roll.rect()
    assert "Success " in tray.reads() and tray.find_all("Odds of each degree")


def test_a_gut_correction_does_not_bring_back_a_trigger_that_was_used(gm, tray):
    gm.window.desk.ask_tray(SetUpCheck(Setup("vex", "vex-electronics")))
    tray.roll(10, 3)
    assert vex(gm).triggers
    gm.window.document.apply("Dismiss", dismiss_trigger("vex", vex(gm).triggers[-1].source))
    tray.choose("Gut correction after the roll", "+1")
    assert vex(gm).triggers == ()
