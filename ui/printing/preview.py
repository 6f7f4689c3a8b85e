"""A live preview of the real PDF. It is made on a thread, once typing pauses."""

from dataclasses import replace

from PySide6.QtCore import QTimer
from PySide6.QtGui import QShowEvent

from rustbelt_desktop.campaign.root import Campaign
from rustbelt_desktop.model.errors import InputError
from sheets.interface.printout import Printout, make_pdf
from sheets.kit.options import PrintOptions
from ui.printing.pdf_pages import PdfPages
from ui.widgets.work import Worker

PAUSE_MS = 250


class Preview(PdfPages):
    def __init__(self) -> None:
        super().__init__()
        self.pdf: bytes | None = None
        self._wanted: tuple[Printout, Campaign, PrintOptions] | None = None
        self._worker = Worker(self)
        self._worker.done.connect(self._take)
        self._worker.failed.connect(self._fail)
        self._pause = QTimer(self, singleShot=True, interval=PAUSE_MS)
        self._pause.timeout.connect(self._make)

    @property
    def settled(self) -> bool:
        return not self._wanted and not self._worker.busy and super().settled

    def request(self, printout: Printout, campaign: Campaign, options: PrintOptions) -> None:
        """QtPdf does not draw form fields, so this is always the flat form."""
        self._wanted = printout, campaign, replace(options, fillable=False)
        self._worker.cancel()
        self._pause.start()

    def clear(self, message: str = "") -> None:
        self.pdf = self._wanted = None
        self._worker.cancel()
        self.show_message(message)

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self._pause.start()

    def _make(self) -> None:
        if self._wanted and self.isVisible():
            wanted, self._wanted = self._wanted, None
            self._worker.submit(lambda report: make_pdf(*wanted, report))

    def _take(self, pdf: bytes) -> None:
        self.pdf = pdf
        self.show_pdf(pdf)

    def _fail(self, error: Exception) -> None:
        self.clear(
            str(error) if isinstance(error, InputError) else "The preview could not be made."
        )
        if not isinstance(error, InputError):
            raise error
