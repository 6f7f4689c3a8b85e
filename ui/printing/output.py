"""Sending a printout to a file, or to the system's print dialog."""

from dataclasses import replace

from PySide6.QtCore import QBuffer, QByteArray, QRectF, Qt
from PySide6.QtGui import QImage, QPageLayout, QPageSize, QPainter, QTransform
from PySide6.QtPdf import QPdfDocument
from PySide6.QtPrintSupport import QPrintDialog, QPrinter
from PySide6.QtWidgets import QProgressDialog, QWidget

from rustbelt_desktop.files.whole_files import write_file
from rustbelt_desktop.model.errors import InputError, at_place
from sheets.interface.printout import Printout, make_pdf
from sheets.kit.options import PrintOptions
from ui.state.desk import Desk
from ui.widgets.dialogs import choose_destination, reporting
from ui.widgets.work import wait_for

FINEST_DPI = 600


def _make(parent: QWidget, desk: Desk, printout: Printout, options: PrintOptions) -> bytes | None:
    campaign = desk.document.campaign
    return wait_for(
        parent,
        "Making the PDF",
        lambda report: make_pdf(printout, campaign, options, report),
        "page",
    )


def save_pdf(parent: QWidget, desk: Desk, printout: Printout, options: PrintOptions) -> bool:
    path = choose_destination(
        parent, desk.settings, "Save as PDF", printout.title or printout.label, ".pdf"
    )
    with reporting(parent, "The PDF was not saved."):
        if path and (pdf := _make(parent, desk, printout, options)):
            with at_place(path):
                write_file(path, pdf)
            desk.notice.emit(f"Saved {path}")
            return True
    return False


def print_pdf(parent: QWidget, desk: Desk, printout: Printout, options: PrintOptions) -> bool:
    with reporting(parent, "Nothing was printed."):
        pdf = _make(parent, desk, printout, replace(options, fillable=False))
        if pdf is None:
            return False
        file = QBuffer()
        file.setData(QByteArray(pdf))
        file.open(QBuffer.OpenModeFlag.ReadOnly)
        document = QPdfDocument()
        document.load(file)
        printer = QPrinter(QPrinter.PrinterMode.HighResolution)
        printer.setDocName(printout.title or printout.label)
        sizes = QPageSize.PageSizeId
        printer.setPageSize(QPageSize(sizes.Letter if options.paper == "letter" else sizes.A4))
        dialog = QPrintDialog(printer, parent)
        dialog.setMinMax(1, document.pageCount())
        try:
            return bool(dialog.exec()) and _print_pages(parent, document, printer)
        finally:
            dialog.deleteLater()
            document.close()
    return False


def _page_order(printer: QPrinter, count: int) -> list[int]:
    ranges = printer.pageRanges()
    pages = [page for page in range(count) if ranges.isEmpty() or ranges.contains(page + 1)]
    if printer.pageOrder() == QPrinter.PageOrder.LastPageFirst:
        pages.reverse()
    return pages if printer.supportsMultipleCopies() else pages * printer.copyCount()


def _print_pages(parent: QWidget, document: QPdfDocument, printer: QPrinter) -> bool:
    """At 100%: the PDF has its own margins, so it goes on the whole sheet."""
    pages = _page_order(printer, document.pageCount())
    printer.setFullPage(True)
    printer.setPageOrientation(QPageLayout.Orientation.Portrait)
    painter = QPainter()
    if not painter.begin(printer):
        raise InputError("The printer did not accept the job.")
    painter.setRenderHint(QPainter.RenderHint.LosslessImageRendering)  # or CUPS is sent a JPEG
    progress = QProgressDialog("Printing…", "Cancel", 0, len(pages), parent)
    progress.setWindowModality(Qt.WindowModality.ApplicationModal)
    progress.setMinimumDuration(500)
    for done, page in enumerate(pages):
        progress.setValue(done)
        if progress.wasCanceled():
            printer.abort()
            break
        if done:
            printer.newPage()
        dpi = min(FINEST_DPI, printer.resolution())
        image = _on_white(document, page, dpi)
        scale = printer.resolution() / dpi
        painter.drawImage(QRectF(0, 0, image.width() * scale, image.height() * scale), image)
    painter.end()
    printed = not progress.wasCanceled()
    progress.reset()
    progress.deleteLater()
    return printed


def _on_white(document: QPdfDocument, page: int, dpi: int) -> QImage:
    ink = document.render(page, (document.pagePointSize(page) * (dpi / 72)).toSize())
    paper = QImage(ink.size(), QImage.Format.Format_RGB32)
    paper.fill(Qt.GlobalColor.white)
    with QPainter(paper) as painter:
        painter.drawImage(0, 0, ink)
    return paper.transformed(QTransform().rotate(-90)) if paper.width() > paper.height() else paper
