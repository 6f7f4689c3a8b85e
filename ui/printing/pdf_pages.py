"""A PDF's pages, fitted to the width. The old pages stay up until the new ones are ready."""

from PySide6.QtCore import QBuffer, QByteArray, QRect, QSize, QSizeF, Qt, Signal
from PySide6.QtGui import QImage, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QAbstractScrollArea, QFrame, QWidget

from ui.theme import GRID, colours
from ui.widgets.layouts import slim_scroll_bar

PAGES_KEPT = 8


class PdfPages(QAbstractScrollArea):
    counted = Signal(int)
    """The number of pages now shown."""

    def __init__(self) -> None:
        super().__init__()
        self.setViewport(QWidget())  # to wrap one of its own, Qt would set up every widget class
        self.setAccessibleName("Page preview")
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        slim_scroll_bar(self)
        self.verticalScrollBar().setSingleStep(4 * GRID)
        self.page_sizes: list[QSizeF] = []
        self._message = ""
        self._images: dict[int, QImage] = {}
        self._fresh: set[int] = set()
        self._waiting: bytes | None = None
        self._turning_to: int | None = None
        self._rendering = False
        self._file: QBuffer | None = None

    @property
    def settled(self) -> bool:
        """Every page in view is drawn as it now stands."""
        return not self._rendering and self._waiting is None and self._next_wanted() is None

    @property
    def shows_a_page(self) -> bool:
        return bool(self._images)

    def show_message(self, message: str) -> None:
        self._message, self._waiting, self.page_sizes = message, None, []
        self._images.clear()
        self._fresh.clear()
        self._lay_out()
        self.counted.emit(0)

    def show_pdf(self, data: bytes) -> None:
        self._waiting = data
        if not self._rendering:  # a document must not change under the thread that renders it
            self._load()

    @property
    def page_in_view(self) -> int:
        """The one that reaches the middle of the view, from 1."""
        middle = self.viewport().height() // 2
        return max(1, sum(place.top() <= middle for place in self._places()))

    def turn_to_page(self, number: int) -> None:
        """From 1, and of the PDF that was last given."""
        self._turning_to = number if self._waiting else None
        if not self._waiting and number <= len(self.page_sizes):
            bar = self.verticalScrollBar()
            bar.setValue(bar.value() + self._places()[number - 1].top() - 1)

    def _start_engine(self) -> None:
        from PySide6.QtPdf import QPdfDocument, QPdfPageRenderer

        # QPdfDocument.render() holds the GIL, so a Python thread would still stall typing.
        # The renderer is made first so that it is destroyed first.
        self._renderer = QPdfPageRenderer(self)
        self._pdf = QPdfDocument(self)
        self._renderer.setRenderMode(QPdfPageRenderer.RenderMode.MultiThreaded)
        self._renderer.setDocument(self._pdf)
        self._renderer.pageRendered.connect(self._rendered)

    def _load(self) -> None:
        if self._file is None:
            self._start_engine()
        else:
            self._pdf.close()
            self._file.deleteLater()
        self._file = QBuffer(self)
        self._file.setData(QByteArray(self._waiting or b""))
        self._file.open(QBuffer.OpenModeFlag.ReadOnly)
        self._pdf.load(self._file)
        self._waiting, self._message = None, ""
        self.page_sizes = [self._pdf.pagePointSize(page) for page in range(self._pdf.pageCount())]
        self._fresh.clear()
        self._lay_out()
        if self._turning_to:
            self.turn_to_page(self._turning_to)
        self.counted.emit(len(self.page_sizes))

    def _places(self) -> list[QRect]:
        widest = max((size.width() for size in self.page_sizes), default=1)
        room = self.viewport().width() - 2
        places, y = [], 1 - self.verticalScrollBar().value()
        for size in self.page_sizes:
            shown = (size * (room / widest)).toSize()
            places.append(QRect(1 + (room - shown.width()) // 2, y, shown.width(), shown.height()))
            y += shown.height() + GRID
        return places

    def _in_view(self) -> list[tuple[int, QRect]]:
        view = self.viewport().rect()
        return [
            (page, place) for page, place in enumerate(self._places()) if place.intersects(view)
        ]

    def _lay_out(self) -> None:
        bar, places = self.verticalScrollBar(), self._places()
        height = places[-1].bottom() + bar.value() + 2 if places else 0
        bar.setRange(0, max(0, height - self.viewport().height()))
        bar.setPageStep(self.viewport().height())
        bar.setEnabled(bar.maximum() > 0)
        self.viewport().update()

    def _pixels(self, place: QRect) -> QSize:
        """Small text reads better drawn large and scaled down."""
        return place.size() * max(self.devicePixelRatioF(), 2 if place.width() < 600 else 1)

    def _next_wanted(self) -> tuple[int, QSize] | None:
        for page, place in self._in_view():
            if page not in self._fresh or self._images[page].size() != self._pixels(place):
                return page, self._pixels(place)
        return None

    def _rendered(self, page: int, size: QSize, image: QImage) -> None:
        self._rendering = False
        if page < len(self.page_sizes):  # unless the preview was cleared meanwhile
            self._images.pop(page, None)
            self._images[page] = QImage(image)
            self._fresh.add(page)
        in_view = {page for page, _ in self._in_view()}
        for old in set(list(self._images)[:-PAGES_KEPT]) - in_view:
            del self._images[old]
            self._fresh.discard(old)
        if self._waiting is not None:
            self._load()
        if not image.isNull():
            self.viewport().update()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._lay_out()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self.viewport()) as painter:
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            painter.fillRect(event.rect(), colours().ground)
            painter.setPen(colours().quiet)
            flags = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap
            painter.drawText(self.viewport().rect(), flags, self._message)
            painter.setPen(colours().line)
            for page, place in self._in_view():
                painter.fillRect(place, Qt.GlobalColor.white)  # QtPdf leaves the paper transparent
                if page in self._images:
                    painter.drawImage(place, self._images[page])
                painter.drawRect(place.adjusted(-1, -1, 0, 0))
        if not self._rendering and (wanted := self._next_wanted()):
            self._rendering = True
            self._renderer.requestPage(*wanted)
