"""Clicks, types, drags and undoes at random, and checks what must always hold."""

import faulthandler
import os
import re
import sys
import traceback
from collections import deque
from random import Random

from PySide6.QtCore import (
    QEvent,
    QObject,
    QPoint,
    Qt,
    QTimer,
    QtMsgType,
    QUrl,
    Signal,
    Slot,
    qInstallMessageHandler,
)
from PySide6.QtGui import QDesktopServices, QKeyEvent, QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QApplication,
    QComboBox,
    QLineEdit,
    QMenu,
    QMenuBar,
    QScrollArea,
    QTextEdit,
    QWidget,
)
from shiboken6 import isValid

from rustbelt_desktop.campaign.root import Campaign
from rustbelt_desktop.dice.source import RandomDice
from rustbelt_desktop.sample import sample_campaign
from rustbelt_desktop.storage.campaign_file import read_campaign, write_campaign
from rustbelt_desktop.storage.folders import user_folder
from ui.shell.application import start_qt
from ui.shell.main_window import MainWindow
from ui.shell.warm_up import WarmUp

LEFT, NO_KEY = Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier
WORDS = ("Mara", "7", "0", "99999", "2d6!", "<b>&amp;", "[[", "*x* _y", "Żółć 漢 ع", " ", "a\nb")
KEYS = (
    "Tab",
    "Shift+Tab",
    "Return",
    "Escape",
    "Space",
    "Delete",
    "Backspace",
    "Up",
    "Down",
    "Left",
    "Right",
    "Alt+Up",
    "Alt+Down",
    "Alt+Right",
    "Ctrl+D",
    "Ctrl+Shift+N",
    "Ctrl+Return",
)
# These would end the run, or go on to another campaign.
NEVER = re.compile(r"Quit|New Campaign|Open the Sample|Open Recent|Float or dock")
# Nothing outside the window is opened: the system's dialogs are dismissed as they appear.
OUTSIDE = ("QFileDialog", "QPrintDialog")
STEPS_IN_A_DIALOG = 25
STEPS_TO_A_CAMPAIGN = 600
STUCK_SECONDS = 60
STEPS_TOLD = 25


def _within(window, point):
    x, y = min(point.x(), window.width() - 1), min(point.y(), window.height() - 1)
    return QPoint(max(1, x), max(1, y))


class Monkey:
    def __init__(self, window, seed):
        self.window, self.document, self.rng = window, window.document, Random(seed)
        window.desk.rng, window.desk.dice = Random(seed), RandomDice(seed)
        self.steps = self.undos = self.saves = 0
        self.recent = deque(maxlen=STEPS_TOLD)
        self._fronts = []
        """What was in front as each unfinished step began. A step that opens a dialog lasts
        until the dialog closes, and further steps are taken inside it."""
        self._in_dialog = 0
        self._states = {}
        """The campaign at each place on the undo stack."""
        self._undoing = False
        self.document.stack.indexChanged.connect(self._note_state)
        self.document.replaced.connect(self._forget_states)
        self._actions = {
            self.click: 45,
            self.type: 12,
            self.press: 12,
            self.drag: 10,
            self.undo: 7,
            self.turn_page: 5,
            self.use_menu: 3,
            self.save_and_reopen: 2,
        }

    @property
    def front(self):
        return QApplication.activePopupWidget() or QApplication.activeModalWidget() or self.window

    def fail(self, what):
        print(f"The monkey found a fault at step {self.steps}, after:", *self.recent, sep="\n  ")
        print(what, flush=True)
        os._exit(1)

    def step(self):
        front = self.front
        if (self._fronts and self._fronts[-1] is front) or front.inherits("QProgressDialog"):
            return
        if any(map(front.inherits, OUTSIDE)):
            front.reject()
            return
        faulthandler.dump_traceback_later(STUCK_SECONDS, exit=True)
        self._fronts.append(front)
        try:
            self._act(front)
        finally:
            self._fronts.pop()

    def _act(self, front):
        self.steps += 1
        self._in_dialog = 0 if front is self.window else self._in_dialog + 1
        if front is self.window and self.steps % STEPS_TO_A_CAMPAIGN == 1:
            self.open_campaign()
        elif self._in_dialog > STEPS_IN_A_DIALOG:
            self.tell("close", front)
            front.close()
        elif isinstance(front, QMenu):
            self.pick_from(front)
        else:
            choices = (
                self._actions
                if front is self.window
                else (self.click, self.type, self.press, self.drag)
            )
            front.activateWindow()
            self.rng.choices(list(choices), [self._actions[each] for each in choices])[0](front)

    def tell(self, verb, thing=""):
        if isinstance(thing, QWidget):
            text = thing.text() if isinstance(thing, QAbstractButton) else ""
            thing = f"{type(thing).__name__} {thing.accessibleName() or text!r}"
        self.recent.append(f"{verb} {thing} [{self.window.workspace.key}]")

    def control(self, front, kind=QWidget):
        """One that takes input and can be seen, or else the window itself."""
        controls = [
            each
            for each in front.findChildren(kind)
            if each.isVisible()
            and each.isEnabled()
            and each.window() is front.window()
            and (each.focusPolicy() != Qt.FocusPolicy.NoFocus or isinstance(each, QAbstractButton))
            and not NEVER.search(each.accessibleName())
        ]
        chosen = self.rng.choice(controls) if controls else front
        for area in front.findChildren(QScrollArea):
            if area.isAncestorOf(chosen):
                area.ensureWidgetVisible(chosen)
        return chosen

    def point_in(self, widget, front):
        """In the coordinates of the window, through which a real pointer's events come."""
        inside = QPoint(*(self.rng.randrange(max(1, side)) for side in widget.size().toTuple()))
        return _within(front, front.mapFromGlobal(widget.mapToGlobal(inside)))

    def click(self, front):
        widget, twice = self.control(front), self.rng.random() < 0.1
        self.tell("double-click" if twice else "click", widget)
        point = self.point_in(widget, front)
        under = front.childAt(point)
        if under and not isinstance(under, QMenuBar) and not NEVER.search(under.accessibleName()):
            (QTest.mouseDClick if twice else QTest.mouseClick)(
                front.windowHandle(), LEFT, NO_KEY, point
            )

    def drag(self, front):
        source, target = self.control(front), self.control(front)
        if isinstance(source, QAbstractButton | QComboBox):
            return
        self.tell("drag", source)
        handle, start = front.windowHandle(), self.point_in(source, front)
        end = self.point_in(self.rng.choice((source, target)), front)
        QTest.mousePress(handle, LEFT, NO_KEY, start)
        for point in (_within(front, start + QPoint(15, 0)), (start + end) / 2, end):
            if isValid(handle):
                QTest.mouseMove(handle, point)
        if isValid(handle):
            QTest.mouseRelease(handle, LEFT, NO_KEY, end)

    def type(self, front):
        widget, words = (
            self.control(front, self.rng.choice((QLineEdit, QTextEdit))),
            self.rng.choice(WORDS),
        )
        self.tell(f"type {words!r} in", widget)
        widget.setFocus()
        for letter in words:
            key = Qt.Key.Key_Return if letter == "\n" else Qt.Key.Key_unknown
            if isValid(widget) and widget.isVisible():
                QApplication.sendEvent(widget, QKeyEvent(QEvent.Type.KeyPress, key, NO_KEY, letter))

    def press(self, front):
        keys, focus = self.rng.choice(KEYS), front.focusWidget() or front
        if not NEVER.search(focus.accessibleName()):
            self.tell(f"press {keys} in", focus)
            QTest.keySequence(focus, QKeySequence(keys))

    def pick_from(self, menu):
        offered = [it for it in menu.actions() if it.isEnabled() and it.isVisible() and it.text()]
        offered = [it for it in offered if not NEVER.search(it.text().replace("&", ""))]
        if not offered:
            menu.close()
            return
        action = self.rng.choice(offered)
        self.tell("pick", action.text())
        menu.setActiveAction(action)
        QTest.keyClick(menu, Qt.Key.Key_Return)

    def use_menu(self, _front):
        bar = self.window.menuBar()
        action = self.rng.choice([it for it in bar.actions() if it.text() != "&Help"])
        self.tell("open the menu", action.text())
        action.menu().popup(bar.mapToGlobal(bar.actionGeometry(action).bottomLeft()))

    def turn_page(self, _front):
        buttons = [it for it in self.window.workspace.sidebar.buttons.values() if it.isVisible()]
        self.tell("turn to", button := self.rng.choice(buttons))
        QTest.mouseClick(button, LEFT)

    def open_campaign(self):
        games = list(self.window.desk.games)
        played = tuple(self.rng.sample(games, self.rng.randint(1, len(games))))
        is_sample = self.steps == 1 or self.rng.random() < 0.7
        self.tell("open", "the sample" if is_sample else played)
        self.document.load(sample_campaign() if is_sample else Campaign(rulesets=played), None)

    def undo(self, _front):
        stack, before = self.document.stack, self.document.campaign
        at = stack.index()
        if not at:
            return
        self.tell("undo", stack.undoText())
        self.undos += 1
        self._undoing = True
        stack.undo()
        if stack.index() != at - 1 or self.document.campaign != self._states[at - 1]:
            self.fail("Undo did not restore the campaign.")
        if self.rng.random() < 0.6:
            stack.redo()
            if self.document.campaign != before:
                self.fail("Redo did not restore the campaign.")
        self._undoing = False

    def save_and_reopen(self, _front):
        self.tell("save and reopen")
        self.saves += 1
        path = user_folder("cache").parent / "monkey.rustbelt"
        write_campaign(path, self.document.campaign)
        if read_campaign(path) != self.document.campaign:
            self.fail("The saved campaign did not reopen the same.")

    def _note_state(self, index):
        if not self._undoing:
            self._states[index] = self.document.campaign

    def _forget_states(self):
        self._states = {0: self.document.campaign}


class _Outside(QObject):
    """Takes whatever the app would hand to a browser or a viewer."""

    opened = Signal(str)

    @Slot(QUrl)
    def open(self, url):
        self.opened.emit(f"The app tried to open {url.toString()}")


def let_loose(seconds, seed):
    """Ends the process: with 0, or on a fault with 1, after saying what led up to it."""
    faulthandler.enable()
    QApplication.setAttribute(Qt.ApplicationAttribute.AA_DontUseNativeDialogs)
    application = start_qt("no display")
    window = MainWindow()
    window.setWindowState(Qt.WindowState.WindowNoState)
    window.setGeometry(0, 0, 1366, 768)
    WarmUp(window.workspace, window.tray)
    monkey, outside = Monkey(window, seed), _Outside()
    outside.opened.connect(monkey.fail)
    for scheme in ("file", "http", "https", "mailto"):
        QDesktopServices.setUrlHandler(scheme, outside, "open")

    def listen(kind, _context, message):
        if kind not in (QtMsgType.QtDebugMsg, QtMsgType.QtInfoMsg):
            monkey.fail(f"Qt warned: {message}\n{''.join(traceback.format_stack(limit=8))}")

    def finish():
        done = f"{monkey.steps:,} steps, {monkey.undos} undos and {monkey.saves} saves"
        print(f"The monkey found no fault in {done}, with seed {seed}.", flush=True)
        os._exit(0)

    sys.excepthook = lambda _kind, error, _trace: monkey.fail(
        "".join(traceback.format_exception(error))
    )
    qInstallMessageHandler(listen)
    window.show()
    # Each step is posted, since a timer does not fire again while its own slot waits on a dialog.
    beat = QTimer(interval=2, timeout=lambda: QTimer.singleShot(0, monkey.step))
    beat.start()
    QTimer.singleShot(round(seconds * 1000), finish)
    application.exec()
    monkey.fail("The window closed.")
