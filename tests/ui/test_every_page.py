"""What must hold on every page, every tab of every page, and every tab of the dice tray."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QTextDocumentFragment
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QAbstractSpinBox,
    QApplication,
    QComboBox,
    QLabel,
    QLineEdit,
    QScrollArea,
    QTabBar,
    QTableView,
    QTextEdit,
    QWidget,
)

from rustbelt_desktop.campaign.root import Campaign
from rustbelt_desktop.sample import sample_campaign
from rustbelt_desktop.secrecy.players import players_campaign
from tests.support.every_field import campaign_of_every_field
from tests.support.secrets import SECRET, campaign_with_planted_secrets
from tests.support.user import PAGES
from ui.interface.list_page import ListPage
from ui.theme import colours
from ui.widgets.tab_order import tab_stops

SMALL_SCREEN = 911, 480
"""1366x768 at 150%, less a title bar."""
MARKUP = "<b>bold</b> & <img src='x'>"


def _through_tabs(root, name, seen):
    QApplication.processEvents()
    bars = [bar for bar in root.findChildren(QTabBar) if bar.isVisible() and bar not in seen]
    if not bars:
        yield name
        return
    for index in filter(bars[0].isTabVisible, range(bars[0].count())):
        bars[0].setCurrentIndex(index)
        yield from _through_tabs(root, f"{name} > {bars[0].tabText(index)}", {*seen, bars[0]})
    bars[0].setCurrentIndex(0)


def views(user, campaign):
    """Turns to each view in turn, and gives its name and its widget."""
    window = user.window
    window.document.load(campaign, None)
    for spec in (spec for spec in PAGES if spec.suits(campaign.rulesets)):
        window.show_page(spec.key)
        page = user.page
        entries = page.entries.value if isinstance(page, ListPage) else ()
        last_of_each_type = {type(entry): entry for entry in entries}
        for entry in (*entries[:1], *last_of_each_type.values()) or [None]:
            if entry:
                page.show_entry(entry.id)
            for name in _through_tabs(page, f"{spec.title} {entry.id if entry else ''}", set()):
                yield name, page
    for name in _through_tabs(window.tray, "Tray", set()):
        yield name, window.tray


def shown(root, kind=QWidget):
    return [widget for widget in root.findChildren(kind) if widget.isVisible()]


def words_on(root):
    for widget in shown(root):
        yield from (widget.toolTip(), widget.accessibleName(), widget.accessibleDescription())
        if isinstance(widget, QLabel | QLineEdit | QAbstractButton):
            yield widget.text()
        elif isinstance(widget, QTextEdit):
            yield widget.toPlainText()
        elif isinstance(widget, QComboBox | QAbstractItemView):
            model = widget.model()
            for row in range(model.rowCount()):
                roles = (
                    Qt.ItemDataRole.DisplayRole,
                    Qt.ItemDataRole.ToolTipRole,
                    Qt.ItemDataRole.UserRole + 1,
                )
                yield from (str(model.index(row, 0).data(role)) for role in roles)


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


def test_one_switch_hides_every_secret_on_every_page(user):
    campaign = campaign_with_planted_secrets()
    showing = {
        name
        for name, root in views(user, campaign)
        if any(SECRET in words for words in words_on(root))
    }
    assert len(showing) > 5
    user.press("Ctrl+Shift+H")
    assert SECRET not in repr(players_campaign(campaign))
    leaks = {
        (name, words[:80])
        for name, root in views(user, campaign)
        for words in words_on(root)
        if SECRET in words
    }
    assert not leaks, "\n".join(map(str, sorted(leaks)))


@pytest.mark.parametrize("spec", PAGES, ids=lambda spec: spec.key)
def test_f1_opens_the_manual_at_the_page(gm, spec):
    gm.go(spec.title)
    gm.press("F1")
    manual = gm.find("Manual")
    assert manual.source().fileName() == f"{spec.manual or spec.key}.md"
    assert len(manual.toPlainText()) > 300
