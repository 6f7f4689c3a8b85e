"""Cards laid out on pages, with marks to cut along."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace

from sheets.kit.blocks import running_head
from sheets.kit.book import Book
from sheets.kit.layout import Block, Piece, Stack, paginate
from sheets.kit.options import MM
from sheets.kit.ornament import draw_rivet
from sheets.kit.pen import RUST, Box, Pen
from sheets.kit.setting import is_dressed, styled

Size = tuple[float, float]
INDEX_CARD: Size = (5 * 72, 3 * 72)
POKER_CARD: Size = (2.5 * 72, 3.5 * 72)
PADDING = 4 * MM
MARK = 2.5 * MM


@dataclass(frozen=True, slots=True)
class Card:
    title: str
    body: Block
    anchor: str = ""
    """The id of its subject, so that a link can give its page."""
    plain: bool = False
    """It is of a game that the dressed style does not suit."""


def write_deck(book: Book, cards: Iterable[Card], size: Size) -> None:
    """A card that is too long continues on the next. The page turns whichever way holds more,
    and a deck takes up the places that one before it left empty."""
    landscape = len(_slots(book, True, size)) > len(_slots(book, False, size))
    slots, frame = _slots(book, landscape, size), book.frame(landscape, footer=False)
    if any((slot.width, slot.height) != size for _, slot in book.free_slots):
        book.free_slots = []
    for card in cards:
        book.bookmark(card.title)
        if card.anchor:
            book.anchor_next_page(card.anchor)
        with styled(is_dressed() and not card.plain):
            for piece in _faces(card, slots[0].inset(PADDING)):
                if not book.free_slots:
                    pen = book.new_page(None, landscape)
                    book.free_slots = [(pen, slot) for slot in slots]
                book.begin_here()
                pen, slot = book.free_slots.pop(0)
                cut_marks(pen, slot, frame)
                if is_dressed():
                    _draw_border(pen, slot)
                inside = slot.inset(PADDING)
                piece.draw(pen, inside if piece.grows else replace(inside, height=piece.height))


def _faces(card: Card, inside: Box) -> Iterator[Piece]:
    head = running_head(card.title)
    return paginate(card.body, inside.width, inside.height, lambda rest: Stack([head, rest]))


def _draw_border(pen: Pen, slot: Box) -> None:
    def draw(stamp: Pen) -> None:
        edge = Box(0, 0, slot.width, slot.height).inset(2 * MM)
        with stamp.inked(RUST):
            stamp.box(edge, 0.9)
        for x, y in edge.corners:
            draw_rivet(stamp, x, y)

    pen.stamp(("card", slot.width, slot.height), slot.x, slot.y, draw)


def _slots(book: Book, landscape: bool, size: Size) -> list[Box]:
    """Cards touch, so that one cut serves two."""
    frame = book.frame(landscape, footer=False)
    width, height = size
    across, down = int(frame.width // width), int(frame.height // height)
    x = frame.x + (frame.width - across * width) / 2
    y = frame.y + (frame.height - down * height) / 2
    return [
        Box(x + i * width, y + j * height, width, height)
        for j in range(down)
        for i in range(across)
    ]


def cut_marks(pen: Pen, slot: Box, frame: Box) -> None:
    pen.box(slot, 0.25, gray=0.8)
    for x in (slot.x, slot.right):
        for y in (slot.y, slot.bottom):
            pen.line(max(frame.x, x - MARK), y, min(frame.right, x + MARK), y)
            pen.line(x, max(frame.y, y - MARK), x, min(frame.bottom, y + MARK))
