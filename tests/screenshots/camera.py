"""The real window at the sample campaign, and ways to photograph it and its PDFs."""

import io
from pathlib import Path

from PIL import Image, ImageOps
from PySide6.QtCore import QBuffer, Qt

from sheets.interface.printout import make_pdf
from sheets.kit.options import PrintOptions
from tests.support.pdf import render
from tests.support.user import User, pause
from ui.printing.pdf_pages import PdfPages
from ui.shell.main_window import MainWindow
from ui.widgets.dice_view import TUMBLE_MS


class Camera:
    def __init__(self, folder: Path):
        self._folder = folder
        self.window = MainWindow()
        self.window.setWindowState(Qt.WindowState.WindowNoState)
        self.window.setGeometry(0, 0, 1366, 768)
        self.window.start(None)
        self.window.activateWindow()
        while not self.window.desk.start_up.over:
            pause(20)
        self.user = User(self.window)
        self.window.files.open_sample()
        self.window.desk.rng.seed(1)

    def shoot(self, name, widget=None):
        widget = widget or self.window
        pause(TUMBLE_MS + 100)
        for _ in range(200):
            if all(each.settled for each in widget.findChildren(PdfPages) if each.isVisible()):
                break
            pause(50)
        file = QBuffer()
        widget.grab().save(file, "PNG")
        self.keep(name, Image.open(io.BytesIO(bytes(file.data().data()))))

    def print(self, name, printout, page=0, dpi=90, **options):
        pdf = make_pdf(printout, self.window.document.campaign, PrintOptions(**options))
        self.keep(name, ImageOps.expand(render(pdf, page, dpi), 1, "gray"))

    def keep(self, name, image):
        """In 256 colours, which is a third of the size and looks the same."""
        image.convert("RGB").quantize(
            256, Image.Quantize.MAXCOVERAGE, kmeans=3, dither=Image.Dither.NONE
        ).save(self._folder / f"{name}.png", optimize=True)
        print(self._folder / f"{name}.png")
