"""A long text, shown to be read."""

from collections.abc import Sequence

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QCursor
from PySide6.QtWidgets import QLabel

from rustbelt_desktop.prose.reading import Paragraph, ProseTable, read_prose
from ui.state.desk import Desk
from ui.theme import FontRole, font
from ui.widgets.prose_html import anchor_at, blocks_html


class ProseView(QLabel):
    """A link shows its card under the pointer, and opens its entry on a click."""

    def __init__(self, desk: Desk, name: str, role: FontRole = "body") -> None:
        super().__init__()
        self._desk = desk
        self._blocks: Sequence[Paragraph | ProseTable] = ()
        self.setAccessibleName(name)
        self.setTextFormat(Qt.TextFormat.RichText)
        self.setWordWrap(True)
        self.setMinimumWidth(1)
        self.setFont(font(role))
        self.linkActivated.connect(self.follow)
        self.linkHovered.connect(self._show_card)

    def show_prose(self, text: str) -> None:
        self.show_blocks(read_prose(self._desk.document.shown, text))

    def show_blocks(self, blocks: Sequence[Paragraph | ProseTable]) -> None:
        self._blocks = blocks
        self.setText(blocks_html(blocks))

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.PaletteChange and self.text():
            self.show_blocks(self._blocks)
        super().changeEvent(event)

    def follow(self, address: str) -> None:
        from ui.widgets.links import follow_link

        if anchor := anchor_at(address):
            follow_link(self, self._desk, anchor, QCursor.pos())

    def _show_card(self, address: str) -> None:
        from ui.widgets.links import show_card

        show_card(self, self._desk, anchor_at(address), QCursor.pos())
