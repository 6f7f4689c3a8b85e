"""Reading a PDF back."""

import io
import re
from pathlib import Path

import pdfplumber
import pypdfium2
from PIL import ImageStat
from pypdf import PdfWriter

from sheets.kit.options import MM

MARGIN = 12 * MM
SMALLEST_TEXT = 8.5


def _data(pdf):
    return pdf.read_bytes() if isinstance(pdf, Path) else pdf


def page_texts(pdf):
    """Each page's text in the order drawn, with single spaces between words."""
    pages = pypdfium2.PdfDocument(_data(pdf))
    return [" ".join(page.get_textpage().get_text_range().split()) for page in pages]


def all_text(pdf):
    return " ".join(page_texts(pdf))


def bookmarks(pdf):
    return [mark.get_title() for mark in pypdfium2.PdfDocument(_data(pdf)).get_toc()]


def metadata(pdf):
    return pypdfium2.PdfDocument(_data(pdf)).get_metadata_dict()


def render(pdf, page=0, dpi=100):
    """A Pillow image, with any form fields drawn."""
    document = pypdfium2.PdfDocument(_data(pdf))
    document.init_forms()
    return document[page].render(scale=dpi / 72).to_pil()


def _without_ornament(pdf):
    """Wear may lie in the margins, holds no text, and is very slow to read."""
    writer = PdfWriter(clone_from=io.BytesIO(_data(pdf)))
    for page in writer.pages:
        content = page.get_contents()
        content.set_data(re.sub(rb"/Artifact BMC.*?\nEMC", b"", content.get_data(), flags=re.S))
        page.replace_contents(content)
    writer.write(file := io.BytesIO())
    return file


def layout_faults(pdf):
    """Text that overlaps other text or is too small, and any ink but wear outside the margins."""
    faults = []
    with pdfplumber.open(_without_ornament(pdf)) as document:
        for page in document.pages:
            letters = [char for char in page.chars if char["text"].strip()]
            where = f"page {page.page_number}"
            for thing in (*letters, *page.lines, *page.rects, *page.curves, *page.images):
                room = (
                    thing["x0"],
                    thing["top"],
                    page.width - thing["x1"],
                    page.height - thing["bottom"],
                )
                if min(room) < MARGIN - 0.05:
                    faults.append(
                        f"{where}: {thing.get('text', thing['object_type'])!r} in the margin"
                    )
            faults += [
                f"{where}: {char['text']!r} is {char['size']:.1f} pt"
                for char in letters
                if char["upright"] and char["size"] < SMALLEST_TEXT - 0.05
            ]
            faults += [f"{where}: {a!r} overlaps {b!r}" for a, b in _overlaps(letters)]
    return faults


def _overlaps(letters):
    open_letters = []
    for char in sorted(letters, key=lambda each: each["x0"]):
        open_letters = [other for other in open_letters if other["x1"] > char["x0"] + 0.5]
        for other in open_letters:
            if min(char["bottom"], other["bottom"]) - max(char["top"], other["top"]) > 1:
                yield other["text"], char["text"]
        open_letters.append(char)


def ink_share(pdf, page=0):
    """How much of the page is covered, counting a gray as that share of black."""
    return 1 - ImageStat.Stat(render(pdf, page, 150).convert("L")).mean[0] / 255


def cut_out(pdf, dpi):
    """Its first page, transparent where nothing is drawn."""
    page = pypdfium2.PdfDocument(_data(pdf))[0]
    return page.render(scale=dpi / 72, fill_color=(0, 0, 0, 0)).to_pil()
