"""Sending a printout to a file, or to the system's print dialog."""

import sys
from dataclasses import replace

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QImage, QPageLayout, QPageSize, QPainter, QTransform
from PySide6.QtPdf import QPdfDocument
from PySide6.QtPrintSupport import QPrintDialog, QPrinter, QPrinterInfo
from PySide6.QtWidgets import QProgressDialog, QWidget

from rustbelt_desktop.files.whole_files import write_file
from rustbelt_desktop.model.errors import InputError, at_place
from sheets.interface.printed import mark_printed
from sheets.interface.printout import Made, Printout, make_document
from sheets.kit.options import PrintOptions
from ui.printing.documents import opened
from ui.state.desk import Desk
from ui.widgets.dialogs import ask, choose_destination, reporting
from ui.widgets.work import wait_for

FINEST_DPI = 600
SAVE = "Save PDF…"
NO_PRINTER = "You can save it as a PDF, and print that elsewhere."


def _make(parent: QWidget, desk: Desk, printout: Printout, options: PrintOptions) -> Made | None:
    campaign = desk.document.campaign
    return wait_for(
        parent,
        "Making the PDF",
        lambda report: make_document(printout, campaign, options, report),
        "page",
    )


def _note_sheets(desk: Desk, made: Made) -> None:
    """So that the next packet can leave out those that have not changed."""
    if made.sheets:
        noted = mark_printed(desk.paper, made.sheets)(desk.document.campaign)
        if noted is not desk.document.campaign:
            desk.document.replace("Mark the sheets as printed", noted)


def save_pdf(parent: QWidget, desk: Desk, printout: Printout, options: PrintOptions) -> bool:
    path = choose_destination(
        parent, desk.settings, "Save as PDF", printout.title or printout.label, ".pdf"
    )
    with reporting(parent, "The PDF was not saved."):
        if path and (made := _make(parent, desk, printout, options)):
            with at_place(path):
                write_file(path, made.pdf)
            _note_sheets(desk, made)
            desk.notice.emit(f"Saved {path}")
            return True
    return False


def _has_no_way_to_print() -> bool:
    """With no printer, Windows' dialog closes as if cancelled. The others can print to a file."""
    return sys.platform == "win32" and not QPrinterInfo.availablePrinterNames()


def print_pdf(parent: QWidget, desk: Desk, printout: Printout, options: PrintOptions) -> bool:
    if _has_no_way_to_print():
        answer = ask(parent, "No printer is installed.", NO_PRINTER, [SAVE, "Cancel"])
        return answer == SAVE and save_pdf(parent, desk, printout, options)
    with reporting(parent, "Nothing was printed."):
        made = _make(parent, desk, printout, replace(options, fillable=False))
        if made is None:
            return False
        printer = QPrinter(QPrinter.PrinterMode.HighResolution)
        printer.setDocName(printout.title or printout.label)
        sizes = QPageSize.PageSizeId
        printer.setPageSize(QPageSize(sizes.Letter if options.paper == "letter" else sizes.A4))
        dialog = QPrintDialog(printer, parent)
        try:
            with opened(made.pdf) as document:
                dialog.setMinMax(1, document.pageCount())
                printed = bool(dialog.exec()) and _print_pages(parent, document, printer)
        finally:
            dialog.deleteLater()
        if printed and printer.pageRanges().isEmpty():
            _note_sheets(desk, made)
        return printed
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
    # Showing progress turns the event loop, on which macOS would open a half-written file.
    to_a_file = sys.platform == "darwin" and bool(printer.outputFileName())
    for done, page in enumerate(pages):
        if not to_a_file:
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
