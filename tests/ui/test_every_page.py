"""What must hold on every page, every tab of every page, and every tab of the dice tray."""

import pytest
from msgspec.structs import replace
from PySide6.QtCore import Qt
from PySide6.QtGui import QTextDocumentFragment
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractSpinBox,
    QApplication,
    QComboBox,
    QLabel,
    QLineEdit,
    QScrollArea,
    QTableView,
)

from rustbelt_desktop.campaign.root import Campaign
from rustbelt_desktop.model.links import with_new_ids
from rustbelt_desktop.model.shape import fields_of, rewrite
from rustbelt_desktop.sample import sample_campaign
from tests.support.every_field import campaign_of_every_field
from tests.support.user import PAGES
from tests.support.views import shown, views, words_on
from ui.theme import colours
from ui.widgets.tab_order import tab_stops

SMALL_SCREEN = 911, 480
"""1366x768 at 150%, less a title bar."""
MARKUP = "<b>bold</b> & <img src='x'>"


def called(widget):
    return (
        f"{type(widget).__name__} {widget.accessibleName()!r} in {type(widget.parent()).__name__}"
    )


@pytest.mark.parametrize("campaign", [sample_campaign, Campaign], ids=["sample", "empty"])
def test_no_view_needs_more_room_than_a_small_screen_has(user, campaign):
    user.window.resize(*SMALL_SCREEN)
    faults = set()
    for name, root in views(user, campaign()):
        QApplication.processEvents()
        if user.window.size().toTuple() != SMALL_SCREEN:
            faults.add(f"{name} pushes the window to {user.window.size().toTuple()}")
            user.window.resize(*SMALL_SCREEN)
        for area in shown(root, QScrollArea):
            cut = area.horizontalScrollBarPolicy() == Qt.ScrollBarPolicy.ScrollBarAlwaysOff
            if cut and area.widget().width() > area.viewport().width():
                faults.add(f"{name}: {called(area)} is cut off at the right")
    assert not faults, "\n".join(sorted(faults))


def test_every_control_has_a_name_and_a_place_in_the_tab_order(user):
    faults = set()
    for name, root in views(user, sample_campaign()):
        stops = list(tab_stops(root))
        for widget in shown(root):
            inner = isinstance(widget.parent(), QAbstractSpinBox | QComboBox | QLineEdit)
            if (
                widget.focusPolicy() & Qt.FocusPolicy.TabFocus
                and not widget.focusProxy()
                and not inner
            ):
                if not (
                    widget.accessibleName()
                    or (isinstance(widget, QAbstractButton) and widget.text())
                ):
                    faults.add(f"{name}: {called(widget)} has no name")
                if widget not in stops:
                    faults.add(f"{name}: {called(widget)} has no place in the tab order")
    assert not faults, "\n".join(sorted(faults))


def test_tab_follows_the_reading_order_through_every_view(user):
    faults = set()
    for name, root in views(user, sample_campaign()):
        stops = [
            each
            for each in tab_stops(root)
            if each.isEnabled() and not getattr(each, "autoExclusive", bool)()
        ]
        visited = []
        stops[0].setFocus()
        while len(visited) < min(len(stops), 12):
            focus = user.window.focusWidget()
            visited += [focus] if focus in stops else []
            user.press("Tab")
            for _ in range(
                500 * (isinstance(focus, QTableView) and focus.tabKeyNavigation())
            ):  # from cell to cell first
                if user.window.focusWidget() is focus:
                    user.press("Tab")
            if user.window.focusWidget() is focus:
                faults.add(f"{name}: {called(focus)} traps Tab")
                break
        if visited != stops[: len(visited)]:
            faults.add(f"{name}: {[called(each) for each in visited]}")
    assert not faults, "\n".join(sorted(faults))


def test_dark_mode_has_no_dark_on_dark_text(user):
    for _ in views(user, sample_campaign()):
        pass  # built in the light, so that a colour which was kept shows up
    user.menu("View", "Theme", "Dark")
    faults = set()
    for name, root in views(user, user.campaign):
        for widget in shown(root, QLabel) + shown(root, QLineEdit):
            ink = widget.palette().color(widget.foregroundRole())
            if widget.isEnabled() and ink.lightness() < 110 and ink != colours().panel:
                faults.add(f"{name}: {widget.text()[:30]!r} is {ink.name()}")
    assert not faults, "\n".join(sorted(faults))


def test_users_text_stays_text_in_labels_and_tooltips(user):
    faults = set()
    for name, root in views(user, campaign_of_every_field(lambda *_: MARKUP, public=True)):
        root.grab()
        for widget in shown(root):
            if (
                isinstance(widget, QLabel)
                and "<b>bold" in widget.text()
                and widget.textFormat() != Qt.TextFormat.PlainText
            ):
                faults.add(f"{name}: {called(widget)}")
            if (
                "bold" in widget.toolTip()
                and "<b>bold" not in QTextDocumentFragment.fromHtml(widget.toolTip()).toPlainText()
            ):
                faults.add(f"{name}: the tip of {called(widget)}")
    assert not faults, "\n".join(sorted(faults))


def test_no_view_shows_a_link_as_it_is_stored_or_offers_someone_archived(user):
    def with_links(record):
        prose = (it.name for it in fields_of(type(record)).values() if it.is_prose)
        return replace(record, **dict.fromkeys(prose, "See [[#tarr]]"))

    campaign = rewrite(sample_campaign(), with_links)
    of_each_game = {it.ruleset: it for it in campaign.characters if it.is_player_character}
    retired = [
        replace(with_new_ids(it), name="Retired", archived=True, lineage=None)
        for it in of_each_game.values()
    ]
    faults = {
        f"{name}: {words[:80]}"
        for name, root in views(
            user, replace(campaign, characters=(*retired, *campaign.characters))
        )
        for words in words_on(root)
        if "[[#" in words or ("Retired" in words and retired[0].id not in name)
    }
    assert not faults, "\n".join(sorted(faults))


@pytest.mark.parametrize("spec", PAGES, ids=lambda spec: spec.key)
def test_f1_opens_the_manual_at_the_page(gm, spec):
    gm.go(spec.title)
    gm.press("F1")
    manual = gm.find("Manual")
    assert manual.source().fileName() == f"{spec.manual or spec.key}.md"
    assert len(manual.toPlainText()) > 300
