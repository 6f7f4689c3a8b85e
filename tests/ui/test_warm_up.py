"""What the window does in the GM's pauses, and the lists and mentions that it keeps short."""

import gc

import pytest
from msgspec.structs import replace
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from rustbelt_desktop.campaign.note import Note
from rustbelt_desktop.secrecy.players import players_campaign
from rustbelt_desktop.world.kinds import NOTES
from tests.support.user import pause
from ui.games.rustbelt.form.character_form import RustbeltForm
from ui.interface.page import Page
from ui.shell.warm_up import WarmUp
from ui.widgets.filing import MORE


@pytest.fixture
def warm_up(gm):
    yield WarmUp(gm.window.workspace, gm.window.tray)
    gc.unfreeze()


def pages_built(user):
    return {type(it).__name__ for it in user.window.workspace.findChildren(Page)}


def test_pages_are_built_in_a_pause_and_nothing_moves(gm, warm_up, qtbot):
    campaign, focus, page = gm.campaign, gm.window.focusWidget(), gm.page
    qtbot.waitUntil(lambda: pause(50) or not warm_up.pending, timeout=120_000)
    assert {"MapPage", "WorldPage", "YarnsPage", "RulesPage"} <= pages_built(gm)
    assert (gm.campaign, gm.window.focusWidget(), gm.page) == (campaign, focus, page)
    assert not gm.window.document.stack.count()
    gm.type("Name", "Mrs Crane")
    gm.click("Hide or show the GM's secrets")
    assert gm.window.document.shown.characters == players_campaign(gm.campaign).characters
    assert gm.go("World").list.model().rowCount() == sum(
        not it.secret and not it.archived for it in gm.campaign.notes
    )


def test_it_waits_while_a_mouse_button_is_down(gm, warm_up):
    QTest.mousePress(gm.window.windowHandle(), Qt.MouseButton.MiddleButton)
    waited = warm_up.must_wait()
    QTest.mouseRelease(gm.window.windowHandle(), Qt.MouseButton.MiddleButton)
    assert waited and not warm_up.must_wait()


def test_a_long_list_of_mentions_unfolds_when_asked(gm, qtbot):
    notes = [Note(name=f"Rumour {number}", text="[[#queenie]]") for number in range(30)]
    gm.window.document.apply("Add", NOTES.add(*notes))
    gm.page.show_entry("queenie")
    mentions = gm.find("Mentions")
    qtbot.waitUntil(lambda: " more<" in mentions.text())
    assert "Rumour 29" not in mentions.text()
    mentions.linkActivated.emit(MORE.address)
    assert "Rumour 29" in mentions.text()


def test_a_selection_of_several_outlasts_a_change_to_the_list(gm):
    entries = gm.go("World").list
    entries.setFocus()
    gm.press("Shift+Down")
    chosen, current = entries.selected_ids, entries.current_id
    gm.window.document.apply("Add", lambda it: replace(it, notes=(Note(name="A"), *it.notes)))
    assert len(chosen) == 2
    assert (entries.selected_ids, entries.current_id) == (chosen, current)


def test_forms_side_by_side_are_all_filled_in_after_the_first_paint(gm, qtbot):
    gm.go("World")
    gm.turn_to("Parts of the World", "Side by side")
    forms = gm.page.findChildren(RustbeltForm)
    assert len(forms) > 1
    qtbot.waitUntil(lambda: all(gm.find_all("Tough", form) for form in forms), timeout=30_000)
