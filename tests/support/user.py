"""Someone at the window, who finds controls by their names and uses the mouse and the keyboard."""

import sys
from contextlib import contextmanager

from PySide6.QtCore import QEvent, QEventLoop, QPoint, Qt, QTimer
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QApplication,
    QCheckBox,
    QComboBox,
    QFileDialog,
    QLabel,
    QLineEdit,
    QMessageBox,
    QRadioButton,
    QWidget,
)

from rustbelt_desktop.log.lines import log_entries
from tests.support.dice import LoadedDice
from ui.games.registry import GAME_UIS
from ui.shell.pages import page_specs
from ui.widgets.picker import Picker
from ui.widgets.tab_order import tab_stops

STUCK_MS = 30_000


PAGES = page_specs(GAME_UIS)


def pause(milliseconds):
    """Unlike QTest.qWait, this lets worker threads have the GIL."""
    loop = QEventLoop()
    QTimer.singleShot(milliseconds, loop.quit)
    loop.exec()


def _names(widget):
    text = widget.text().replace("&", "") if isinstance(widget, QAbstractButton) else ""
    return widget.accessibleName(), text


class User:
    def __init__(self, window):
        self.window = window

    @property
    def campaign(self):
        return self.window.document.campaign

    @property
    def logged(self):
        """The log's texts, oldest first."""
        return [entry.text for entry in log_entries(self.campaign.log)]

    @property
    def page(self):
        return self.window.workspace.page

    @property
    def front(self):
        return QApplication.activeModalWidget() or self.window

    def find_all(self, name, within=None):
        """The visible controls with this accessible name or button text, in reading order."""
        QApplication.processEvents()
        root = within or self.front
        order = {widget: at for at, widget in enumerate(tab_stops(root))}
        found = [
            each for each in root.findChildren(QWidget) if each.isVisible() and name in _names(each)
        ]
        found = [each for each in found if each in order] or found
        return sorted(found, key=lambda each: order.get(each, 0))

    def find(self, name, index=0, within=None):
        if isinstance(name, QWidget):
            return name
        found = self.find_all(name, within)
        assert found, f"nothing visible is named {name!r}"
        return found[index]

    def reads(self, within=None):
        """All the text of the visible labels."""
        QApplication.processEvents()
        labels = (within or self.front).findChildren(QLabel)
        return "\n".join(each.text() for each in labels if each.isVisible())

    def click(self, name, index=0, within=None, at=None):
        widget = self.find(name, index, within)
        assert widget.isEnabled(), f"{name!r} is disabled"
        if at is None and isinstance(widget, QCheckBox | QRadioButton):
            at = QPoint(8, widget.height() // 2)
        QTest.mouseClick(widget, Qt.MouseButton.LeftButton, pos=at or QPoint())
        QApplication.processEvents()

    def write(self, text):
        """Type where the cursor is. QTest.keyClicks cannot type beyond ASCII."""
        for character in text:
            key = Qt.Key.Key_Return if character == "\n" else Qt.Key.Key_unknown
            event = QKeyEvent(QEvent.Type.KeyPress, key, Qt.KeyboardModifier.NoModifier, character)
            QApplication.sendEvent(self.front.focusWidget(), event)

    def type(self, name, text, index=0, within=None):
        """Replace what a field holds."""
        widget = self.find(name, index, within)
        widget.setFocus()
        widget.selectAll()
        self.write(str(text)) if text != "" else self.press("Backspace")

    def press(self, keys):
        QApplication.processEvents()
        if not self.front.isActiveWindow():  # with no window manager, a closed dialog leaves none
            self.front.activateWindow()
            QTest.qWaitForWindowActive(self.front)
        QTest.keySequence(self.front.focusWidget() or self.front, QKeySequence(keys))
        QApplication.processEvents()

    def choose(self, name, text, index=0, within=None):
        """Pick from a drop-down list."""
        box = self.find(name, index, within)
        assert isinstance(box, QComboBox)
        if isinstance(box, Picker):
            self._pick(box, text)
            return
        at = box.findText(text, Qt.MatchFlag.MatchStartsWith)
        assert at >= 0, f"{name!r} does not offer {text!r}"
        box.showPopup()
        box.view().setCurrentIndex(box.model().index(at, 0))
        QTest.keyClick(box.view(), Qt.Key.Key_Return)
        box.window().windowHandle().requestActivate()  # offscreen, the closed list keeps the focus
        QApplication.processEvents()

    def _pick(self, picker, text):
        picker.showPopup()
        words = QApplication.activePopupWidget().findChild(QLineEdit)
        words.setText(text)
        assert picker.matches(text), f"{picker.accessibleName()!r} does not offer {text!r}"
        QTest.keyClick(words, Qt.Key.Key_Return)
        picker.window().windowHandle().requestActivate()
        QApplication.processEvents()

    def menu(self, *path, of=None):
        """Pick from the menu bar, or from a button's menu, by the start of each item's text."""
        menu = of.menu() if of else self.window.menuBar()
        for text in path:
            if hasattr(menu, "aboutToShow"):
                menu.aboutToShow.emit()
            item = next(
                each for each in menu.actions() if each.text().replace("&", "").startswith(text)
            )
            assert item.isEnabled() and item.isVisible(), f"{text!r} is not on offer"
            menu = item.menu()
        item.trigger()
        QApplication.processEvents()

    def turn_to(self, bar, title):
        tabs = self.find(bar)
        at = [tabs.tabText(n) for n in range(tabs.count())].index(title)
        self.click(tabs, at=tabs.tabRect(at).center())

    def throws(self, *faces):
        self.window.desk.dice = LoadedDice(*faces)

    def go(self, page_title):
        self.click(f"{page_title} page")
        return self.page

    @contextmanager
    def answering(self, *answers):
        """Answer the dialogs that the block opens, in order. Yields a list of what they said.

        An answer is a button's text, a path for a file dialog, or a function of the dialog.
        """
        waiting, said, errors, handled = list(answers), [], [], []

        def look():
            dialog = QApplication.activeModalWidget()
            if dialog is None or dialog in handled or dialog.inherits("QProgressDialog"):
                return
            handled.append(dialog)
            said.append(dialog.text() if isinstance(dialog, QMessageBox) else self.reads(dialog))
            # On a timer of its own, so that this one can go on to any dialog that it opens.
            QTimer.singleShot(0, lambda: answer(dialog))

        def answer(dialog):
            try:
                assert waiting, f"a dialog that was not expected: {said[-1]}"
                self._answer(dialog, waiting.pop(0))
                QTimer.singleShot(STUCK_MS, dialog, lambda: give_up(dialog))
            except BaseException:
                errors.append(sys.exception())
                dialog.reject()

        def give_up(dialog):
            if dialog.isVisible():
                errors.append(
                    AssertionError(f"{dialog.windowTitle()!r} was answered but stayed open")
                )
                dialog.reject()

        timer = QTimer(interval=5, timeout=look)
        timer.start()
        try:
            yield said
        finally:
            timer.stop()
        if errors:
            raise errors[0]
        assert not waiting, f"no dialog came for {waiting}"

    def _answer(self, dialog, answer):
        if callable(answer):
            answer(dialog)
        elif isinstance(dialog, QFileDialog) and answer != "Cancel":
            dialog.findChild(QLineEdit, "fileNameEdit").setText(str(answer))
            dialog.accept()
        else:
            self.click(answer, within=dialog)
