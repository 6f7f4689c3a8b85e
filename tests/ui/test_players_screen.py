"""The second window: what it shows by itself, what the GM shows on it, and what it never shows."""

import pytest
from PySide6.QtCore import Qt

from rustbelt_desktop.campaign.root import Campaign
from rustbelt_desktop.campaign.screen import Exhibit
from rustbelt_desktop.edits import CAMPAIGN
from rustbelt_desktop.model.records import find
from rustbelt_desktop.prose.reading import plain_text
from rustbelt_desktop.screen.revealing import make_known
from rustbelt_desktop.screen.showing import show_exhibit
from tests.support.screen import on_screen, open_screen, players_window
from tests.support.secrets import SECRET, campaign_with_planted_secrets
from ui.screen.window import IN_A_WINDOW, chosen_display
from ui.widgets.show_to_players import show_to_players


@pytest.fixture
def gm(gm):
    open_screen(gm)
    return gm


def bring_on(gm, who):
    gm.window.document.apply("Enter", CAMPAIGN.field(lambda it: it.stage.present).add(who))


def roll_freely(gm, *faces):
    gm.turn_to("Dice tray tabs", "Dice")
    gm.throws(*faces)
    gm.type("Dice notation", f"{len(faces)}d10\n")


def test_it_opens_beside_the_gms_window_without_the_keyboard_and_closes_with_it(gm):
    screen = players_window(gm)
    assert screen.isVisible() and not screen.isFullScreen()
    assert screen.windowFlags() & Qt.WindowType.WindowDoesNotAcceptFocus
    assert gm.campaign.stage.title.upper() in on_screen(gm) and "Odalie Crane" in on_screen(gm)
    gm.window.document.stack.setClean()
    gm.window.close()
    assert not screen.isVisible()


@pytest.mark.parametrize(
    ("others", "remembered", "chosen"),
    [
        ([], "", None),
        ([], "HDMI-1", None),
        (["DP-1", "HDMI-1"], "", "DP-1"),
        (["DP-1", "HDMI-1"], "HDMI-1", "HDMI-1"),
        (["DP-1"], "HDMI-1", "DP-1"),
        (["DP-1"], IN_A_WINDOW, None),
    ],
)
def test_it_goes_to_the_remembered_display_while_that_is_there(others, remembered, chosen):
    assert chosen_display(others, remembered) == chosen


def test_a_roll_is_shown_with_its_dice_unless_it_is_private_or_undone(gm):
    roll_freely(gm, 3, 9)
    assert "2d10: 12" in on_screen(gm) and "Dice: 3, 9" in on_screen(gm)
    gm.press("F8")
    roll_freely(gm, 1, 1, 2)
    gm.press("F8")
    assert "3d10: 4" in gm.logged and "3d10" not in on_screen(gm)
    assert "3d10: 4" not in repr(gm.window.document.for_players)
    roll_freely(gm, 7)
    assert "1d10: 7" in on_screen(gm)
    gm.press("Ctrl+Z")
    assert "1d10" not in on_screen(gm)


def test_a_secret_npc_is_someone_until_one_click_and_again_after_an_undo(gm):
    wren = find(gm.campaign.characters, "wren")
    bring_on(gm, wren.id)
    assert "Someone" in on_screen(gm) and wren.name not in on_screen(gm)
    gm.menu(wren.name, of=gm.find("Reveal"))
    assert wren.name in on_screen(gm) and "Someone" not in on_screen(gm)
    gm.press("Ctrl+Z")
    assert wren.name not in on_screen(gm)


def test_showing_a_secret_asks_once_and_marks_it_as_known(gm):
    name = find(gm.campaign.characters, "wren").name
    gm.press("F5")
    gm.go("Cast").show_entry("wren")
    with gm.answering("Cancel"):
        gm.click("Show to players")
    assert not players_window(gm).isVisible()
    with gm.answering("Show it") as said:
        gm.click("Show to players")
    assert name in said[0] and name in on_screen(gm)
    assert not find(gm.campaign.characters, "wren").secret
    gm.press("F7")
    assert name not in on_screen(gm)
    gm.click("Show to players")
    assert name in on_screen(gm)


def test_one_key_blanks_it_and_no_undo_lights_it(gm):
    bring_on(gm, "wren")
    gm.press("F6")
    gm.press("Ctrl+Z")
    assert on_screen(gm) == ""
    gm.press("F6")
    assert "Odalie Crane" in on_screen(gm)


def test_a_long_rule_is_turned_page_by_page(gm, qtbot):
    gm.window.document.apply("Show", show_exhibit(Exhibit(aspect="rule", topic="rustbelt/combat")))
    assert "Arms Level" in on_screen(gm) and "\n1 of " in on_screen(gm)
    qtbot.waitUntil(lambda: bool(gm.find_all("Next page")), timeout=20_000)
    gm.click("Next page")
    assert "\n2 of " in on_screen(gm)


def test_no_planted_secret_is_on_it_whatever_is_shown_undone_or_opened(gm):
    campaign, document = campaign_with_planted_secrets(), gm.window.document
    document.load(campaign, None)
    seen = [on_screen(gm)]
    for aspect, entries in (
        ("portrait", campaign.characters),
        ("note", campaign.notes),
        ("spell", campaign.spells),
        ("map", campaign.maps),
    ):
        for entry in entries:
            document.apply("Show", show_exhibit(Exhibit(aspect=aspect, entry=entry.id)))
            seen.append(on_screen(gm))
    assert len(set(seen)) > 20 and not [words for words in seen if SECRET in words]

    scene = campaign.yarns[0].secret_scenes[0]
    document.apply("Show", show_exhibit(Exhibit(aspect="read_aloud", entry=scene.id)))
    assert on_screen(gm).count(SECRET) == 1 and scene.opening in on_screen(gm)
    gm.press("Ctrl+Z")
    assert SECRET not in on_screen(gm)
    gm.press("Ctrl+Y")
    document.load(Campaign(title="Another"), None)
    assert on_screen(gm).splitlines() == ["Day 1, 08:00", "ANOTHER"]


def test_a_shown_map_has_only_what_is_explored_and_follows_the_gm_unless_held(gm):
    page, on_view = gm.go("Map"), players_window(gm).map
    gm.click("Show to players")
    whole = page.editor.map
    hidden = next(it for it in whole.places if not whole.is_explored(it.at) and not it.secret)
    assert on_view.isVisible() and not find(on_view.tiles.map.places, hidden.id)
    gm.window.document.apply("Uncover", make_known(hidden.id))
    assert find(on_view.tiles.map.places, hidden.id)
    gm.press("Ctrl+Z")
    assert not find(on_view.tiles.map.places, hidden.id)

    fitted = on_view.side
    gm.click("Hold still")
    page.canvas.zoom(3)
    page.canvas.repaint()
    assert on_view.side == fitted
    gm.click("Hold still")
    assert on_view.side > fitted
    gm.press("F6")
    assert not on_view.isVisible()


def test_a_prop_is_asked_about_and_is_on_it_only_while_it_is_handed_over(gm, qtbot):
    prop = next(it for it in gm.campaign.yarns[0].secret_props if not it.handed_over)
    with gm.answering("Show it"):
        show_to_players(gm.window, gm.window.desk, Exhibit(aspect="prop", entry=prop.id))
    words = plain_text(gm.window.document.for_players, prop.text)
    qtbot.waitUntil(lambda: words in on_screen(gm), timeout=60_000)
    assert find(gm.campaign.yarns[0].secret_props, prop.id).handed_over
    gm.press("Ctrl+Z")
    assert words not in on_screen(gm)
