"""A PDF in the making: its pages, their footers and the bookmarks."""

import threading
from collections.abc import Iterator
from contextlib import AbstractContextManager, ExitStack, contextmanager, nullcontext
from dataclasses import replace
from datetime import date
from itertools import chain, islice
from typing import Self

from rustbelt_desktop import APP_NAME
from rustbelt_desktop.interface.sheet_form import SheetForm
from rustbelt_desktop.model.errors import InputError
from rustbelt_desktop.model.limits import NAME_LIMIT
from rustbelt_desktop.model.wording import shorten
from sheets.kit.blocks import gap, running_head
from sheets.kit.fitting import IfRoom
from sheets.kit.layout import Block, Piece, Stack, paginate
from sheets.kit.options import MM, PAPER_SIZES, PrintOptions, Progress
from sheets.kit.pen import Box, Pen
from sheets.kit.setting import is_dressed, styled
from sheets.kit.surface import Surface
from sheets.kit.text import CAPTION, elided, text_width
from sheets.kit.wear import weather_page

MARGIN = 12 * MM + 0.5  # the half point keeps the edge of a rule inside too
FOOTER = 5 * MM
BETWEEN_PARTS = 4.5 * MM
PAGES_COUNTED = 6
"""A longer flow is drawn as it is laid out, so its footers cannot say how many pages it has."""

# ReportLab's fonts are shared by every document, and are not safe on two threads at once.
_ONE_AT_A_TIME = threading.RLock()


class Book:
    """Use it in a `with` block."""

    def __init__(self, title: str, options: PrintOptions, progress: Progress | None = None) -> None:
        self.title = title
        self.options = options
        self.both_sides = False
        """It will be printed on both sides of the paper, so `leaves` may add blank backs."""
        self.numbered = False
        """Footers count the pages of the whole book, not those of each sheet."""
        self.free_slots: list[tuple[Pen, Box]] = []
        """The places for cards that are still empty on this page."""
        self.postscript: Block | None = None
        """Goes at the end of the next flow, if that has room for it."""
        self.sheets: list[str] = []
        """The ids of the characters whose sheets are in it."""
        self._progress = progress
        self._bookmarks = self._announced = 0
        self._waiting_bookmarks: list[tuple[str, int]] = []
        self._waiting_anchors: list[str] = []
        self._depth = 0
        self._leaf_ended = self._blank_backs = self._sharing = False
        self._free: tuple[Pen, Box] | None = None
        self._held = ExitStack()

    def __enter__(self) -> Self:
        with ExitStack() as held:
            held.enter_context(_ONE_AT_A_TIME)
            held.enter_context(styled(self.options.style == "dressed"))
            self._surface = Surface(self.options.fillable, self.options.maps.colour)
            self._held = held.pop_all()
        self._canvas = self._surface.canvas
        self._canvas.setTitle(_one_line(self.title))
        self._canvas.setCreator(APP_NAME)
        self._canvas.setAuthor("")
        self._canvas.setSubject("")
        self._canvas.setViewerPreference("PrintScaling", "None")
        return self

    def __exit__(self, *_: object) -> None:
        self._held.close()

    @property
    def pages(self) -> int:
        return self._surface.pages

    @property
    def anchors(self) -> dict[str, int]:
        """The page that each names, from 1."""
        return dict(self._surface.anchors)

    def frame(self, landscape: bool = False, footer: bool = True) -> Box:
        """The room on a page, inside the margins and above the footer."""
        page = Box(0, 0, *self._size(landscape)).inset(MARGIN)
        return replace(page, height=page.height - FOOTER) if footer else page

    def chapter(self, title: str) -> None:
        """Bookmarks from here on go under this one."""
        self._waiting_bookmarks, self._depth = [(title, 0)], 1
        if self._leaf_ended:
            self._announce_page()

    def bookmark(self, title: str) -> None:
        """Points at the next thing to be begun."""
        self._waiting_bookmarks.append((title, self._depth))

    def anchor_next_page(self, key: str) -> None:
        """Name the page of the next thing to be begun, for `Pen.page_number`."""
        self._waiting_anchors.append(key)

    def sheet_of(self, game: str, character: str, form: SheetForm) -> AbstractContextManager[None]:
        """Fields that are written inside can be read back into this character."""
        fields = self._surface.fields
        return fields.sheet(game, character, form) if fields else nullcontext()

    @contextmanager
    def leaves(self, blank_backs: bool = False) -> Iterator[None]:
        """What is written inside shares no leaf of paper with anything else, and so can be handed
        out. `blank_backs` is for pages that will be cut up, or laid side by side."""
        self._end_leaf()
        before, self._blank_backs = self._blank_backs, blank_backs
        yield
        self._end_leaf()
        self._blank_backs = before

    @contextmanager
    def sharing(self) -> Iterator[None]:
        """Each flow inside starts under the one before it, if there is room."""
        before, self._sharing = self._sharing, True
        yield
        self._sharing = before

    @property
    def is_sharing(self) -> bool:
        return self._sharing

    def leave_room(self, pen: Pen, free: Box) -> None:
        """Offer what is empty on this page to the next flow that shares."""
        self._free = pen, free

    def leave_no_room(self) -> None:
        self._free = None

    def shared_room(self) -> tuple[Pen, Box] | None:
        """What is free on this page, while the book is sharing pages."""
        return self._free if self._sharing else None

    def new_page(self, footer: str | None, landscape: bool = False, count: str = "") -> Pen:
        """A page to draw on freely, within `frame()`. One with no footer is to be cut up."""
        pen = self.bare_page(*self._size(landscape))
        if footer is not None:
            self._draw_footer(pen, self.frame(landscape, footer=False), footer, count)
        return pen

    def bare_page(self, width: float, height: float) -> Pen:
        if self.both_sides and self.pages % 2 and (self._leaf_ended or self._blank_backs):
            self._turn_page()
        self._leaf_ended, self._free, self.free_slots = False, None, []
        self._turn_page()
        self._canvas.setPageSize((width, height))
        self._canvas.addLiteral("0 g")  # a form begun on an empty page would lose its links
        self.begin_here()
        return Pen(self._surface, height, width)

    def begin_here(self) -> None:
        """The bookmarks and anchors that are waiting point at this page."""
        for key in self._waiting_anchors:
            self._surface.anchor(key)
        for title, level in self._waiting_bookmarks:
            self._bookmarks += 1
            self._canvas.bookmarkPage(f"b{self._bookmarks}")
            self._canvas.addOutlineEntry(_one_line(title), f"b{self._bookmarks}", level)
        self._waiting_anchors, self._waiting_bookmarks = [], []

    def flow(
        self,
        title: str,
        block: Block,
        landscape: bool = False,
        note: str = "",
        shares: bool = False,
        headed: bool = True,
    ) -> None:
        """Start a bookmarked page, and go on for as many as the block needs. One that `shares`
        starts on this page if there is room, and leaves what it does not need for the next. One
        that is not `headed` names its own further pages."""
        frame, shares = self.frame(landscape), shares or self._sharing
        head = running_head(title) if headed else None
        self.bookmark(title)
        if self._surface.fields:
            self._surface.fields.part_blank_sheets()
        if self.postscript:
            block, self.postscript = Stack([block, IfRoom(Stack([gap(1), self.postscript]))]), None
        if shares and (begun := self._start_on_this_page(block, frame)):
            if begun.rest is None:
                return
            block = Stack([head, begun.rest])
        self._announce_page()
        pieces = paginate(block, frame.width, frame.height, lambda rest: Stack([head, rest]))
        first = list(islice(pieces, PAGES_COUNTED))
        total = "" if first[-1].rest else f" of {len(first)}"
        for number, piece in enumerate(chain(first, pieces), 1):
            count = f"page {number}{total}" if first[1:] and not self.numbered else ""
            pen = self.new_page(note or title, landscape, count)
            if is_dressed():
                weather_page(pen, f"{title} {number}")
            self._draw(piece, pen, frame, shares)

    def _start_on_this_page(self, block: Block, frame: Box) -> Piece | None:
        """It is split only where that leaves at least a ninth of a page here."""
        if self._free is None:
            return None
        pen, free = self._free
        fits_across = abs(free.width - frame.width) < 1 or not self._sharing
        piece = block.fit(free.width, free.height) if fits_across else None
        if piece is None or (piece.rest and piece.height < frame.height / 9):
            return None
        self.begin_here()
        self._draw(piece, pen, free, shares=True)
        return piece

    def _draw(self, piece: Piece, pen: Pen, room: Box, shares: bool) -> None:
        fills = piece.grows and (piece.rest is not None or not shares)
        piece.draw(pen, room if fills else replace(room, height=piece.height))
        used = piece.height + BETWEEN_PARTS
        free = Box(room.x, room.y + used, room.width, room.height - used)
        self._free = (pen, free) if shares and not fills and free.height > 0 else None

    def finish(self) -> bytes:
        if not self.pages:
            raise InputError("There is nothing to print.")
        return self._surface.finish()

    def _end_leaf(self) -> None:
        self._leaf_ended, self._free, self.free_slots = True, None, []

    def _announce_page(self) -> None:
        """As soon as one is due, so that a preview stops before it makes what it will not show."""
        if self._progress and self._announced <= self.pages:
            self._announced = self.pages + 1
            self._progress(self._announced)

    def _turn_page(self) -> None:
        self._announce_page()
        if self.pages:
            self._canvas.showPage()
        self._surface.pages += 1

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


def _one_line(text: str) -> str:
    return shorten(text.replace("\0", " "), NAME_LIMIT) or "Untitled"
