import sys

import pytest
from PIL import ImageChops, ImageFilter
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication

from sheets.characters import character_sheets
from sheets.games.registry import PAPER_REGISTRY
from sheets.interface.printout import Printout, make_pdf
from sheets.kit.options import PrintOptions
from tests.support.pdf import page_texts, render
from ui.printing import output


def ink(pdf):
    return render(pdf, dpi=150).convert("L").filter(ImageFilter.GaussianBlur(3))


@pytest.mark.skipif(sys.platform == "win32", reason="the dialog is the system's own")
@pytest.mark.parametrize("paper", ["A4", "Letter"])
def test_the_system_dialog_prints_at_full_size_and_on_white_in_dark_mode(
    gm, tmp_path, monkeypatch, paper
):
    monkeypatch.setattr(output, "FINEST_DPI", 150)
    gm.page.show_entry("queenie")
    gm.menu("View", "Theme", "Dark")

    def choose(dialog):
        gm.choose("Paper", paper)
        gm.click("Print…")

    def to_a_file(dialog):
        dialog.printer().setOutputFileName(str(tmp_path / "printed.pdf"))
        dialog.done(1)

    with gm.answering(choose, to_a_file):
        gm.press("Ctrl+P")
    direct = make_pdf(
        character_sheets(PAPER_REGISTRY, "", {"queenie"}), gm.campaign, PrintOptions(paper.lower())
    )
    assert len(page_texts(tmp_path / "printed.pdf")) == len(page_texts(direct))
    assert ImageChops.difference(ink(tmp_path / "printed.pdf"), ink(direct)).getextrema()[1] < 40


def test_a_long_export_shows_progress_and_can_be_cancelled(user, tmp_path):
    def endless(book, _):
        while True:
            book.new_page(None)

    said = []

    def cancel_once_under_way():
        dialog = QApplication.activeModalWidget()
        if dialog and dialog.inherits("QProgressDialog") and "page" in dialog.labelText():
            said.append(dialog.labelText())
            user.click("Cancel")

    timer = QTimer(interval=20, timeout=cancel_once_under_way)
    timer.start()
    with user.answering(tmp_path / "long.pdf"):
        saved = output.save_pdf(
            user.window, user.window.desk, Printout("Long", endless), PrintOptions()
        )
    timer.stop()
    assert said and not saved
    assert list(tmp_path.iterdir()) == []
