"""Lines to tick in a list, which a filter narrows."""

from collections.abc import Iterable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLineEdit, QListWidget, QListWidgetItem

from rustbelt_desktop.model.wording import has_words


def is_ticked(item: QListWidgetItem) -> bool:
    return item.checkState() == Qt.CheckState.Checked


def tick(item: QListWidgetItem, on: bool) -> None:
    item.setCheckState(Qt.CheckState.Checked if on else Qt.CheckState.Unchecked)


def fill_with_ticks(
    names: QListWidget, search: QLineEdit, lines: Iterable[tuple[str, bool]]
) -> list[QListWidgetItem]:
    """Each line is its text, and whether it starts ticked."""
    items = []
    for text, on in lines:
        items.append(QListWidgetItem(text, names))
        tick(items[-1], on)

    def narrow(words: str) -> None:
        for item in items:
            item.setHidden(not has_words(item.text(), words))

    search.textChanged.connect(narrow)
    return items
