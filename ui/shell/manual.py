"""The manual, read inside the app with no network."""

from PySide6.QtCore import Qt, QUrl
from PySide6.QtGui import QImage, QTextCursor, QTextDocument
from PySide6.QtWidgets import QDialog, QTextBrowser, QWidget

import resources
from ui.theme import GRID
from ui.widgets.buttons import button
from ui.widgets.layouts import STRETCH, column, row, slim_scroll_bar

# A wheel or a bundle carries docs/ inside resources/; a checkout has it beside.
PACKED = resources.FOLDER / "manual"
FOLDER = PACKED if PACKED.exists() else resources.FOLDER.parent / "docs"
CONTENTS = "README"
PICTURE_WIDTH = 720


class _Pages(QTextBrowser):
    def loadResource(self, kind: int, name: QUrl | str) -> object:
        if kind != QTextDocument.ResourceType.ImageResource.value:
            return super().loadResource(kind, name)
        picture = QImage(self.source().resolved(QUrl(name)).toLocalFile())
        ratio = self.devicePixelRatioF()
        picture = picture.scaledToWidth(
            round(min(picture.width(), PICTURE_WIDTH) * ratio),
            Qt.TransformationMode.SmoothTransformation,
        )
        picture.setDevicePixelRatio(ratio)
        return picture


class Manual(QDialog):
    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self.setWindowTitle("Manual")
        self.pages = _Pages()
        self.pages.setAccessibleName("Manual")
        self.pages.document().setDocumentMargin(2 * GRID)
        self.pages.sourceChanged.connect(self._space_out)
        slim_scroll_bar(self.pages)
        back = button("Back", self.pages.backward)
        back.setEnabled(False)
        self.pages.backwardAvailable.connect(back.setEnabled)
        buttons = row(
            button("Contents", lambda: self.turn_to(CONTENTS)),
            back,
            STRETCH,
            button("Close", self.close),
        )
        self.setLayout(column(self.pages, buttons, margin=GRID))
        self.resize(PICTURE_WIDTH + 10 * GRID, min(720, window.height()))

    def turn_to(self, page: str) -> None:
        self.pages.setSource(QUrl.fromLocalFile(str(FOLDER / f"{page}.md")))

    def _space_out(self) -> None:
        """Qt's Markdown sets paragraphs and headings tight against one another."""
        block = self.pages.document().begin()
        while block.isValid():
            cursor, look = QTextCursor(block), block.blockFormat()
            if not (cursor.currentTable() or block.textList() or look.nonBreakableLines()):
                look.setTopMargin(2 * GRID if look.headingLevel() > 1 else GRID)
                look.setBottomMargin(GRID)
                cursor.setBlockFormat(look)
            block = block.next()


def show_manual(window: QWidget, page: str) -> None:
    manual = window.findChild(Manual) or Manual(window)
    manual.turn_to(page)
    manual.show()
    manual.activateWindow()
