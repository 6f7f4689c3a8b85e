"""A live preview of the real PDF. It is made on a thread, once typing pauses.

An empty preview shows its first page at once, and the rest when they are ready.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace

from PySide6.QtCore import QTimer
from PySide6.QtGui import QHideEvent, QShowEvent
from PySide6.QtWidgets import QLabel

from rustbelt_desktop.campaign.root import Campaign
from rustbelt_desktop.model.errors import InputError
from rustbelt_desktop.model.wording import counted
from sheets.interface.printout import Made, Printout, make_document
from sheets.kit.options import PrintOptions
from ui.printing.pdf_pages import PdfPages
from ui.widgets.labels import label
from ui.widgets.work import Worker

PAUSE_MS = 250
FIRST_PAGES = 1


class Preview(PdfPages):
    def __init__(self) -> None:
        super().__init__()
        self.pdf: bytes | None = None
        """The whole of it, once that is made."""
        self.partial = False
        """Only its first page is shown so far."""
        self._wanted: tuple[Printout, Campaign, PrintOptions] | None = None
        self._anchors: Mapping[str, int] = {}
        self._sought: Sequence[str] = ()
        self._worker = Worker(self)
        self._worker.done.connect(self._take)
        self._worker.failed.connect(self._fail)
        self._pause = QTimer(self, singleShot=True)
        self._pause.timeout.connect(self._make)

    @property
    def settled(self) -> bool:
        return not self._wanted and not self._worker.busy and super().settled

    def request(self, printout: Printout, campaign: Campaign, options: PrintOptions) -> None:
        """QtPdf does not draw form fields, so this is always the flat form."""
        self._wanted = printout, campaign, replace(options, fillable=False)
        self._worker.cancel()
        self._pause.start(PAUSE_MS if self.pdf or self.partial or not self.isVisible() else 0)

    def turn_to(self, *anchors: str) -> None:
        """To the page of the first of these that is in it, once it is made."""
        self._sought = anchors
        if self.pdf and not self._wanted:
            self._sought = ()
            if page := next(filter(None, map(self._anchors.get, anchors)), None):
                self.turn_to_page(page)

    def clear(self, message: str = "") -> None:
        self.pdf = self._wanted = None
        self.partial, self._sought = False, ()
        self._worker.cancel()
        self.show_message(message)

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self._pause.start(0)

    def hideEvent(self, event: QHideEvent) -> None:
        """What was wanted is begun again when it is next shown."""
        super().hideEvent(event)
        self._worker.cancel()

    def _make(self) -> None:
        if (wanted := self._wanted) and self.isVisible():
            most = None if self.pdf or self.partial else FIRST_PAGES
            self._worker.submit(lambda report: make_document(*wanted, report, most))

    def _take(self, made: Made) -> None:
        self.partial = not made.whole
        if made.whole:
            self.pdf, self._wanted = made.pdf, None
        else:
            self._pause.start(PAUSE_MS)  # so that this page is drawn before the long job starts
        self._anchors = made.anchors
        self.show_pdf(made.pdf)
        self.turn_to(*self._sought)

    def _fail(self, error: Exception) -> None:
        self.clear(
            str(error) if isinstance(error, InputError) else "The preview could not be made."
        )
        if not isinstance(error, InputError):
            raise error


def page_count(preview: Preview, both_sides: Callable[[], bool] = lambda: False) -> QLabel:
    """A label that follows the preview: which page is in view, and how many there are."""
    words = label(quiet=True)

    def show() -> None:
        pages = len(preview.page_sizes)
        leaves = f" on {counted((pages + 1) // 2, 'leaf', 'leaves')}" if both_sides() else ""
        count = counted(pages, "page") + leaves
        if pages > 1:
            count = f"Page {preview.page_in_view:,} · {count}"
        words.setText("Counting the pages…" if preview.partial else count if pages else "")

    preview.counted.connect(show)
    preview.verticalScrollBar().valueChanged.connect(show)
    return words
