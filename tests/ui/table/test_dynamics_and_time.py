from operator import attrgetter

import pytest
from PySide6.QtTest import QTest

from rustbelt_desktop.campaign.rustbelt.condition import Effect, Tracks
from rustbelt_desktop.edits import CHARACTERS
from rustbelt_desktop.log.lines import log_entries
from rustbelt_desktop.model.records import find
from rustbelt_desktop.storage.campaign_file import read_campaign


def turn_to(user, title):
    user.go("Table")
    user.turn_to("Table tabs", title)


def who(user, character_id="odalie"):
    return find(user.campaign.characters, character_id)


def logged(user):
    return list(log_entries(user.campaign.log))


def arrange(user, field, value):
    user.window.document.apply(
        "Arrange", CHARACTERS.item("odalie").field(attrgetter(field)).set(value)
    )


@pytest.fixture
def psyche(gm):
    turn_to(gm, "Psyche")
    gm.choose("Whose Psyche", "Odalie")
    return gm


def test_nothing_is_picked_for_the_player_and_a_choice_is_one_logged_step(psyche):
    gm, before = psyche, psyche.campaign
    gm.click("Woe triggered: Drove past the wreck of the Number 12 bus")
    assert not gm.find("Carry it out").isEnabled()
    gm.click("Swallow it")
    assert "Tears 2 → 13" in gm.reads() and gm.campaign is before
    gm.type("Tears taken", 9)
    gm.click("Carry it out")
    assert who(gm).tracks.tears == 11
    assert logged(gm)[-1].about == ("odalie", "odalie-woe-1")
    gm.press("Ctrl+Z")
    assert gm.campaign is before


def test_swearing_off_a_vice_by_keyboard_links_the_faith_and_the_form_shows_it(psyche):
    gm = psyche
    gm.click("Tempted")
    gm.press("Down")
    gm.press("Down")
    gm.press("Space")
    gm.press("Return")
    assert "Fill in: New Faith" in gm.reads()
    gm.press("Tab")
    gm.write("Sleep is honest\n")
    assert (who(gm).faiths[-1].against, who(gm).tracks.sweat) == ("odalie-vice-1", 9)
    assert 'in withdrawal · kept down by "Sleep is honest"' in gm.reads()
    gm.go("Cast")
    assert gm.find("Withdrawal").isChecked()
    assert gm.find("Faith against", -1).text() == "Vice "


def test_a_half_made_choice_survives_a_change_to_the_character_and_escape_drops_it(psyche):
    gm = psyche
    gm.click("A questionable act")
    gm.click("Feel the guilt")
    gm.type("New Woe", "Read the letter")
    arrange(gm, "tracks", Tracks(blood=7))
    assert gm.find("New Woe").text() == "Read the letter"
    gm.click("Carry it out")
    assert (who(gm).woes[-1].text, who(gm).tracks.blood) == ("Read the letter", 7)
    before = gm.campaign
    gm.click("Frustrated")
    gm.press("Escape")
    assert gm.campaign is before and gm.find_all("Frustrated")


def test_a_lost_limit_comes_back_only_by_undo(psyche):
    gm = psyche
    gm.click("Broken")
    gm.click("Enjoy it")
    gm.type("New Vice", "Other people's mail\n")
    assert who(gm).limits[0].lost and not gm.find_all("Broken")
    gm.go("Cast")
    assert not gm.find("Limit lost").isEnabled()
    gm.press("Ctrl+Z")
    assert not who(gm).limits[0].lost


def test_a_woe_lowered_on_the_form_still_reopens_above_its_deepest(gm):
    gm.type("Deepness", 0)
    assert gm.find("Deepest it has been").value() == 11
    turn_to(gm, "Psyche")
    gm.choose("Whose Psyche", "Odalie")
    gm.click("Reopened")
    gm.click("Carry it out")
    assert who(gm).woes[0].deepness == 12


def test_gangrene_worsens_scene_by_scene(gm):
    arrange(gm, "effects", (Effect(text="Bad foot", injury=True, wound="gangrene"),))
    turn_to(gm, "Scene")
    for _ in range(2):
        gm.menu("An Unprepared Scene", of=gm.find("Next scene"))
        gm.click("Take it", within=gm.find("Owed by Odalie Crane"))
    assert (who(gm).tracks.blood, who(gm).effects[0].blood_loss) == (3, 3)
    hollis = gm.find("Owed by Hollis Teague")
    assert gm.find("Times that the toll is taken", within=hollis).value() == 2
    gm.type("Times that the toll is taken", 1, within=hollis)
    gm.click("Take it", within=hollis)
    assert who(gm, "hollis").tracks.sweat == 3 and "hollis-vice-2" in logged(gm)[-1].about
    turn_to(gm, "Time")
    gm.choose("Who is healed", "Odalie")
    gm.click("Stop the gangrene: Bad foot")
    gm.type("Blood healed", 2)
    gm.click("Heal")
    assert (who(gm).tracks.blood, who(gm).effects[0].wound) == (1, "")


def test_a_nights_sleep_heals_runs_effects_down_and_can_be_overruled(gm):
    arrange(gm, "tracks", Tracks(sweat=20))
    arrange(gm, "effects", (Effect(text="Trance", minutes_left=120),))
    turn_to(gm, "Time")
    before = gm.campaign.clock.seconds
    gm.click("A night's sleep")
    assert "Sweat 20 → 4" in gm.reads()
    gm.type("Sweat healed for Odalie Crane", 10)
    gm.click("Let the time pass")
    assert (who(gm).tracks.sweat, who(gm).effects) == (10, ())
    assert logged(gm)[-1].text == "Time passes: 8 hours, asleep"
    assert gm.campaign.clock.seconds == before + 8 * 3600


def test_shock_heals_only_when_ticked_as_under_treatment(gm):
    arrange(gm, "tracks", Tracks(blood=22))
    turn_to(gm, "Time")
    gm.click("A week")
    assert "Blood 22" not in gm.reads()
    gm.click("Odalie Crane is under treatment")
    gm.click("Let the time pass")
    assert who(gm).tracks.blood == 15


def pencil(user, *numbers):
    for number in numbers:
        for digit in str(number):
            QTest.keyClick(user.window.focusWidget(), digit)
        user.press("Return")
        user.reads()


def test_a_sheet_is_typed_straight_down_the_grid(gm):
    turn_to(gm, "Paper")
    gm.find("Pencilled numbers").setFocus()
    entries = len(logged(gm))
    pencil(gm, 23, "", 12, 3, 7, 2, 10, 4)
    odalie = who(gm)
    assert odalie.tracks == Tracks(blood=23, sweat=3, tears=12)
    assert [entry.rating for _, entry in odalie.psyche()] == [3, 7, 0, 2, 10, 0]
    assert (odalie.woes[0].deepest, who(gm, "hollis").tracks.blood) == (11, 4)
    assert len(logged(gm)) == entries + 7
    for _ in range(7):
        gm.press("Ctrl+Z")
    assert not gm.window.document.modified


def test_a_number_still_being_typed_in_the_grid_is_saved(gm, tmp_path):
    turn_to(gm, "Paper")
    gm.find("Pencilled numbers").setFocus()
    QTest.keyClick(gm.window.focusWidget(), "8")
    with gm.answering(tmp_path / "game.rustbelt"):
        gm.press("Ctrl+S")
    assert read_campaign(tmp_path / "game.rustbelt").characters[0].tracks.blood == 8


def test_the_grid_strikes_a_limit_for_good(gm):
    turn_to(gm, "Paper")
    grid = gm.find("Pencilled numbers")
    box = grid.visualRect(grid.model().index(6, 5))
    for _ in range(2):
        gm.click(grid.viewport(), at=box.adjusted(0, 0, 22 - box.width(), 0).center())
        assert who(gm).limits[0].lost


def test_an_empty_campaign_says_what_to_do_on_each_tab(user):
    for tab, advice in (
        ("Psyche", "Cast page"),
        ("Time", "Nobody has anything to heal"),
        ("Paper", "no sheets"),
    ):
        turn_to(user, tab)
        assert advice in user.reads(user.page)


def test_tab_leaves_the_grid_at_either_end(user):
    user.click("Quick NPC")
    turn_to(user, "Paper")
    grid = user.find("Pencilled numbers")
    grid.setFocus()
    for _ in range(3):
        user.press("Tab")
    assert grid.hasFocus() and grid.currentIndex().column() == 4  # their Hunger's Frustration
    user.press("Tab")
    assert not grid.hasFocus()
    grid.setFocus()
    grid.setCurrentIndex(grid.model().index(0, 1))
    user.press("Shift+Tab")
    assert not grid.hasFocus()


def test_escape_leaves_the_grid_at_once(gm):
    turn_to(gm, "Paper")
    gm.find("Pencilled numbers").setFocus()
    pencil(gm, 4)
    gm.press("Escape")
    assert not gm.find("Pencilled numbers").hasFocus() and who(gm).tracks.blood == 4


def test_the_form_has_room_for_an_entry_and_sets_a_faiths_link(gm):
    woe = gm.find("Woe")
    assert woe.width() > woe.fontMetrics().horizontalAdvance(woe.text()) > 200
    gm.find("Faith").setFocus()
    gm.menu("Against Vice", of=gm.find("Faith against"))
    assert who(gm).faiths[0].against == "odalie-vice-1"
    gm.menu("Against nothing", of=gm.find("Faith against"))
    assert who(gm).faiths[0].against is None


def test_the_gms_own_figures_outlast_an_edit_to_someone_else(table):
    cut = Effect(text="Cut", wound="bleeding")
    table.set(tab="time", riggs={"effects": (cut,), "tracks": Tracks(sweat=9)})
    table.type("Sweat healed for Riggs", 7)
    table.window.document.apply(
        "Rename", CHARACTERS.item("caldwell").field(lambda it: it.name).set("Cal")
    )
    assert table.find("Sweat healed for Riggs").value() == 7
