"""Cards laid out on pages, with marks to cut along."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from sheets.kit.blocks import running_head
from sheets.kit.book import Book
from sheets.kit.layout import Block, Piece, Stack, paginate
from sheets.kit.options import MM
from sheets.kit.pen import Box, Pen

Size = tuple[float, float]
INDEX_CARD: Size = (5 * 72, 3 * 72)
POKER_CARD: Size = (2.5 * 72, 3.5 * 72)
PADDING = 4 * MM
MARK = 2.5 * MM


@dataclass(frozen=True, slots=True)
class Card:
    title: str
    body: Block


def write_deck(book: Book, cards: Sequence[Card], size: Size) -> None:
    """A card that is too long continues on the next. The page turns whichever way holds more."""
    landscape = len(_slots(book, True, size)) > len(_slots(book, False, size))
    slots = _slots(book, landscape, size)
    faces = [face for card in cards for face in _faces(card, slots[0].inset(PADDING))]
    for start in range(0, len(faces), len(slots)):
        page = faces[start : start + len(slots)]
        for title, _ in page:
            if title is not None:
                book.bookmark(title)
        pen = book.new_page(None, landscape)
        for (_, piece), slot in zip(page, slots, strict=False):
            _cut_marks(pen, slot, book.frame(landscape, footer=False))
            inside = slot.inset(PADDING)
            piece.draw(pen, inside if piece.grows else replace(inside, height=piece.height))


def _faces(card: Card, inside: Box) -> list[tuple[str | None, Piece]]:
    head = running_head(card.title)
    pieces = paginate(card.body, inside.width, inside.height, lambda rest: Stack([head, rest]))
    return [(None if index else card.title, piece) for index, piece in enumerate(pieces)]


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


def _cut_marks(pen: Pen, slot: Box, frame: Box) -> None:
    pen.box(slot, 0.25, gray=0.8)
    for x in (slot.x, slot.right):
        for y in (slot.y, slot.bottom):
            pen.line(max(frame.x, x - MARK), y, min(frame.right, x + MARK), y)
            pen.line(x, max(frame.y, y - MARK), x, min(frame.bottom, y + MARK))
