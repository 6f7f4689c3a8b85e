"""The box that Ctrl+K opens."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QDialog, QMainWindow

from ui.shell.finder.results import Finder, SearchResult
from ui.theme import GRID
from ui.widgets.inputs import LineInput
from ui.widgets.labels import quiet
from ui.widgets.layouts import column
from ui.widgets.two_lines import TwoLineList

LIST_KEYS = (Qt.Key.Key_Up, Qt.Key.Key_Down, Qt.Key.Key_PageUp, Qt.Key.Key_PageDown)


class FindDialog(QDialog):
    def __init__(self, window: QMainWindow, finder: Finder) -> None:
        super().__init__(window)
        self.setWindowTitle("Find anything")
        self._finder = finder
        self._found: list[SearchResult] = []
        self._words = LineInput("Find anything", "A name, a few words, a rule or a command")
        self._results = TwoLineList("Results")
        self._state = quiet()
        self.setLayout(column(self._words, self._results, self._state, margin=GRID + 4))
        self.resize(560, 440)
        self._words.textChanged.connect(self._search)
        self._words.returnPressed.connect(self.accept)
        self._results.clicked.connect(self.accept)
        self._results.activated.connect(self.accept)
        self._search("")

    @property
    def chosen(self) -> SearchResult | None:
        return self._found[self._results.currentIndex().row()] if self._found else None

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in LIST_KEYS and not self._results.hasFocus():
            self._results.keyPressEvent(event)
        else:
            super().keyPressEvent(event)

    def _search(self, text: str) -> None:
        self._found = self._finder.find(text)
        self._results.show_rows(
            [(f"{text}{at}", each.title, each.detail) for at, each in enumerate(self._found)]
        )
        self._state.setText(
            "Up and Down choose, Enter goes there." if self._found else "Nothing mentions that."
        )


def find_anything(window: QMainWindow, finder: Finder) -> None:
    dialog = FindDialog(window, finder)
    chosen = dialog.chosen if dialog.exec() else None
    dialog.deleteLater()
    if chosen:
        chosen.go()
