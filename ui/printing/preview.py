"""A live preview of the real PDF. It is made on a thread, once typing pauses.

An empty preview shows its first page at once, and the rest when they are ready.
"""

from dataclasses import replace

from PySide6.QtCore import QTimer
from PySide6.QtGui import QHideEvent, QShowEvent

from rustbelt_desktop.campaign.root import Campaign
from rustbelt_desktop.model.errors import InputError
from sheets.interface.printout import Made, Printout, make_document
from sheets.kit.options import PrintOptions
from ui.printing.pdf_pages import PdfPages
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

    def clear(self, message: str = "") -> None:
        self.pdf = self._wanted = None
        self.partial = False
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
        self.show_pdf(made.pdf)

    def _fail(self, error: Exception) -> None:
        self.clear(
            str(error) if isinstance(error, InputError) else "The preview could not be made."
        )
        if not isinstance(error, InputError):
            raise error
