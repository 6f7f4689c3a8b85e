"""A text for the players to read, a page at a time."""

from PySide6.QtCore import QRectF, QSizeF
from PySide6.QtGui import (
    QAbstractTextDocumentLayout,
    QTextBlockFormat,
    QTextCharFormat,
    QTextCursor,
    QTextDocument,
    QTextLength,
    QTextTable,
)

from ui.screen.slate import GAP, RIGHT, Slate, sized
from ui.theme import DARK

SIZES = (64, 54, 46, 40)


class Pages:
    """It is set in the largest type that needs only one page, or else in the smallest."""

    def __init__(self, html: str, size: QSizeF) -> None:
        self._document = QTextDocument()
        self._document.setHtml(html)
        _space_out(self._document)
        for pixels in SIZES:
            self._document.setDefaultFont(sized("body", pixels))
            self._document.setPageSize(size)
            if self.count == 1:
                break

    @property
    def count(self) -> int:
        return self._document.pageCount()

    def draw(self, slate: Slate, area: QRectF, page: int) -> None:
        page %= self.count
        slate.words.append(self._document.toPlainText())
        last = self._document.documentLayout().frameBoundingRect(self._document.rootFrame())
        top = page * area.height()
        spare = 0 if self.count > 1 else max(0, area.height() - last.height()) * 0.4
        context = QAbstractTextDocumentLayout.PaintContext()
        context.clip = QRectF(0, top, area.width(), area.height())
        slate.painter.save()
        slate.painter.setClipRect(area)
        slate.painter.translate(area.left(), area.top() - top + spare)
        self._document.documentLayout().draw(slate.painter, context)
        slate.painter.restore()
        if self.count > 1:
            foot = QRectF(area.left(), area.bottom(), area.width(), 40)
            slate.write(foot, f"{page + 1} of {self.count}", 30, ink=DARK.quiet, align=RIGHT)


def _space_out(document: QTextDocument) -> None:
    """The HTML is made for small type in the GM's own colours."""
    ink, spacing = QTextCharFormat(), QTextBlockFormat()
    ink.setForeground(DARK.text)
    ink.setFontUnderline(False)
    spacing.setBottomMargin(GAP)
    everything = QTextCursor(document)
    everything.select(QTextCursor.SelectionType.Document)
    everything.mergeCharFormat(ink)
    block = document.begin()
    while block.isValid():
        if not (cursor := QTextCursor(block)).currentTable():
            cursor.mergeBlockFormat(spacing)
        block = block.next()
    for table in document.rootFrame().childFrames():
        if isinstance(table, QTextTable):
            look = table.format()
            look.setBottomMargin(GAP)
            look.setWidth(QTextLength(QTextLength.Type.PercentageLength, 100))
            table.setFormat(look)
