"""A PDF in the making: its pages, their footers and the bookmarks."""

import io
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from datetime import date
from typing import Any, Self

from reportlab import rl_config
from reportlab.pdfgen.canvas import Canvas

from rustbelt_desktop import APP_NAME
from rustbelt_desktop.model.errors import InputError
from rustbelt_desktop.model.limits import NAME_LIMIT
from rustbelt_desktop.model.wording import shorten
from sheets.kit.blocks import running_head
from sheets.kit.fillable import FormFields
from sheets.kit.fonts import main_font
from sheets.kit.layout import Block, Stack, paginate
from sheets.kit.options import MM, PAPER_SIZES, PrintOptions, Progress
from sheets.kit.pen import Box, Pen
from sheets.kit.text import BOLD, CAPTION, elided, text_width

MARGIN = 12 * MM + 0.5  # the half point keeps the edge of a rule inside too
FOOTER = 5 * MM
PAGES_BETWEEN_REPORTS = 10

rl_config.useA85 = 0  # a text encoding of the streams, which is slow and makes them larger
# ReportLab's fonts are shared by every document, and are not safe on two threads at once.
_ONE_AT_A_TIME = threading.RLock()


class Book:
    """Use it in a `with` block."""

    def __init__(self, title: str, options: PrintOptions, progress: Progress | None = None) -> None:
        self.title = title
        self.options = options
        self.pages = 0
        self.both_sides = False
        """It will be printed on both sides of the paper, so `leaves` may add blank backs."""
        self.numbered = False
        """Footers count the pages of the whole book, not those of each sheet."""
        self._progress = progress
        self._file = io.BytesIO()
        self._bookmarks = 0
        self._waiting_bookmarks: list[tuple[str, int]] = []
        self._depth = 0
        self._leaf_ended = self._blank_backs = False
        self._waiting_anchors: list[str] = []
        self._anchors: dict[str, int] = {}
        self._references: list[tuple[str, float, float]] = []

    def __enter__(self) -> Self:
        with _ONE_AT_A_TIME:
            # Without a first font of ours, every page would name Helvetica, which is not embedded.
            first_font: Any = main_font("regular")
            self._canvas = Canvas(self._file, initialFontName=first_font, lang="en")
        self._canvas.setTitle(_one_line(self.title))
        self._canvas.setCreator(APP_NAME)
        self._canvas.setAuthor("")
        self._canvas.setSubject("")
        self._canvas.setViewerPreference("PrintScaling", "None")
        self._fields = FormFields(self._canvas) if self.options.fillable else None
        _ONE_AT_A_TIME.acquire()
        return self

    def __exit__(self, *_: object) -> None:
        _ONE_AT_A_TIME.release()

    def frame(self, landscape: bool = False, footer: bool = True) -> Box:
        """The room on a page, inside the margins and above the footer."""
        page = Box(0, 0, *self._size(landscape)).inset(MARGIN)
        return replace(page, height=page.height - FOOTER) if footer else page

    def chapter(self, title: str) -> None:
        """Bookmarks from here on go under this one."""
        self._waiting_bookmarks, self._depth = [(title, 0)], 1

    def bookmark(self, title: str) -> None:
        """Points at the next page to be begun."""
        self._waiting_bookmarks.append((title, self._depth))

    def anchor_next_page(self, key: str) -> None:
        """Name the next page to be begun, for `page_number`."""
        self._waiting_anchors.append(key)

    def anchor_this_page(self, key: str) -> None:
        if key not in self._anchors:
            self._anchors[key] = self.pages
            self._canvas.bookmarkPage(_destination(key))

    def page_number(self, pen: Pen, line: Box, key: str) -> None:
        """At the right end of a line, which becomes a link: the page that an anchor turns out
        to be on. It is a PDF form, whose content can be supplied when the book is finished."""
        top = pen.page_height - line.y
        self._canvas.doForm(f"number{len(self._references)}")
        self._references.append((key, line.right, top - BOLD.size * 0.93))
        area = (line.x, top - line.height, line.right, top)
        self._canvas.linkRect("", _destination(key), area, thickness=0)

    @contextmanager
    def leaves(self, blank_backs: bool = False) -> Iterator[None]:
        """What is written inside shares no leaf of paper with anything else, and so can be handed
        out. `blank_backs` is for pages that will be cut up, or laid side by side."""
        self._leaf_ended, self._blank_backs = True, blank_backs
        yield
        self._leaf_ended, self._blank_backs = True, False

    def new_page(self, footer: str | None, landscape: bool = False, count: str = "") -> Pen:
        """A page to draw on freely, within `frame()`."""
        if self.both_sides and self.pages % 2 and (self._leaf_ended or self._blank_backs):
            self._turn_page()
        self._leaf_ended = False
        self._turn_page()
        self._canvas.setPageSize(self._size(landscape))
        for key in self._waiting_anchors:
            self.anchor_this_page(key)
        self._waiting_anchors = []
        for title, level in self._waiting_bookmarks:
            self._bookmarks += 1
            self._canvas.bookmarkPage(f"b{self._bookmarks}")
            self._canvas.addOutlineEntry(_one_line(title), f"b{self._bookmarks}", level)
        self._waiting_bookmarks = []
        pen = Pen(self._canvas, self._size(landscape)[1], self._fields)
        if footer is not None:
            self._draw_footer(pen, self.frame(landscape, footer=False), footer, count)
        return pen

    def flow(self, title: str, block: Block, landscape: bool = False, note: str = "") -> None:
        """Start a bookmarked page, and go on for as many as the block needs."""
        frame = self.frame(landscape)
        head = running_head(title)
        pieces = []
        for piece in paginate(block, frame.width, frame.height, lambda rest: Stack([head, rest])):
            pieces.append(piece)
            if self._progress and len(pieces) % PAGES_BETWEEN_REPORTS == 0:
                self._progress(self.pages + 1)  # so that laying out a long text can be cancelled
        self.bookmark(title)
        for number, piece in enumerate(pieces, 1):
            count = f"page {number} of {len(pieces)}" if pieces[1:] and not self.numbered else ""
            pen = self.new_page(note or title, landscape, count)
            piece.draw(pen, frame if piece.grows else replace(frame, height=piece.height))

    def finish(self) -> bytes:
        if not self.pages:
            raise InputError("There is nothing to print.")
        for key, _, _ in self._references:
            self.anchor_this_page(key)  # a link with no destination would spoil the whole file
        self._canvas.showPage()
        self._fill_in_page_numbers()
        if self._fields:
            self._fields.finish()
        self._canvas.save()
        return self._file.getvalue()

    def _turn_page(self) -> None:
        if self.pages:
            self._canvas.showPage()
        self.pages += 1
        if self._progress:
            self._progress(self.pages)

    def _fill_in_page_numbers(self) -> None:
        side = max(self._size(False))
        for index, (key, right, baseline) in enumerate(self._references):
            self._canvas.beginForm(f"number{index}", 0, 0, side, side)
            Pen(self._canvas, baseline).text(right, 0, str(self._anchors[key]), BOLD, "right")
            self._canvas.endForm()

    def _size(self, landscape: bool) -> tuple[float, float]:
        width, height = PAPER_SIZES[self.options.paper]
        return (height, width) if landscape else (width, height)

    def _draw_footer(self, pen: Pen, page: Box, title: str, count: str) -> None:
        number = f"page {self.pages}" if self.numbered else ""
        right = " · ".join(filter(None, (f"Printed {date.today().isoformat()}", count, number)))
        baseline = page.bottom - 3.2
        pen.text(page.right, baseline, right, CAPTION, "right")
        room = page.width - text_width(right, CAPTION) - 5 * MM
        pen.text(page.x, baseline, elided(title, CAPTION, room), CAPTION)


def _destination(key: str) -> str:
    return f"a{key.encode().hex()}"


def _one_line(text: str) -> str:
    return shorten(text.replace("\0", " "), NAME_LIMIT) or "Untitled"
