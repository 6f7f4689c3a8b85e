"""An evening of play with no pointer, in which the focus is always where the next step is."""

from PySide6.QtCore import Qt, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication

from rustbelt_desktop.campaign.rustbelt.condition import Effect
from rustbelt_desktop.games.rustbelt.play.telling import everything_owed
from rustbelt_desktop.log.lines import running_session
from tests.support.keyboard import push, tab_to
from tests.support.user import pause


def focus(user):
    pause(1)
    widget = user.window.focusWidget()
    text = widget.text() if isinstance(widget, QAbstractButton) else ""
    assert widget.isVisible() and widget.focusPolicy() & Qt.FocusPolicy.TabFocus
    return widget.accessibleName() or text


def from_menu(user, key, item):
    """A button's menu may hold up the key that opens it, so the choice is made from a timer."""

    def choose():
        menu = QApplication.activePopupWidget()
        for _ in menu.actions():
            QTest.keyClick(menu, Qt.Key.Key_Down)
            if menu.activeAction().text().startswith(item):
                break
        QTest.keyClick(menu, Qt.Key.Key_Return)

    timer = QTimer(interval=1)
    timer.timeout.connect(lambda: QApplication.activePopupWidget() and (timer.stop(), choose()))
    timer.start()
    user.press(key)
    while timer.isActive():
        pause(1)
    user.window.activateWindow()
    pause(1)


def test_an_evening_is_played_with_the_keyboard_alone(table):
    table.set().press("Ctrl+6")
    push(table, "Start session")
    tab_to(table, "Next scene")
    from_menu(table, "Down", "Next scene, 1 hour")
    assert table.campaign.clock.words == "day 1, 09:00"

    table.press("Ctrl+6")
    push(table, "Roll for Riggs")
    table.throws(1)
    for step in ("Roll Performance", "Give"):
        assert focus(table) == step
        table.press("Space")
    assert focus(table) == "Next roll"
    table.press("Ctrl+R")
    assert focus(table) == "Roll for Riggs"

    table.press("Ctrl+PgDown")
    assert focus(table) == "The round"
    for _ in range(5):
        table.press("Right")
    from_menu(table, "Space", "dodges")
    table.throws(1, 5, 9, 2, 2, 2)
    table.press("Ctrl+Return")
    for step in ("Give", "Roll damage", "Pay it in Blood"):
        assert focus(table) == step
        table.press("Space")
    assert focus(table) == "The round" and table.tracks("riggs") == (6, 0, 0)
    assert everything_owed(table.campaign) == []
    push(table, "End the fight")
    focus(table)

    table.press("Ctrl+PgDown")
    table.press("Ctrl+PgDown")
    assert focus(table) == "An hour's rest"
    push(table, "A day")
    push(table, "Let the time pass")
    assert table.tracks("riggs") == (5, 0, 0)
    table.press("Ctrl+6")
    push(table, "End session")
    assert "Riggs" in " ".join(table.logged) and not running_session(table.campaign)
    focus(table)


def test_the_focus_stays_near_a_control_that_goes_away(table):
    table.set(riggs={"effects": (Effect(text="Dazed"), Effect(text="Wet"))})
    push(table, "End Dazed")
    assert focus(table) == "Roll for Riggs"
