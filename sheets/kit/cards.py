"""Cards laid out on pages, with marks to cut along."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace

from sheets.kit.blocks import running_head
from sheets.kit.book import Book
from sheets.kit.layout import SLACK, Block, Piece, Stack, paginate
from sheets.kit.options import MM
from sheets.kit.ornament import draw_rivet
from sheets.kit.pen import RUST, Box, Pen
from sheets.kit.setting import is_dressed, styled

Size = tuple[float, float]
INDEX_CARD: Size = (5 * 72, 3 * 72)
POKER_CARD: Size = (2.5 * 72, 3.5 * 72)
PADDING = 3.5 * MM
MARK = 2.5 * MM


@dataclass(frozen=True, slots=True)
class Card:
    title: str
    body: Block
    anchor: str = ""
    """The id of its subject, so that a link can give its page."""
    plain: bool = False
    """It is of a game that the dressed style does not suit."""


@dataclass(frozen=True, slots=True)
class _Face:
    card: Card
    piece: Piece
    is_first: bool


def write_deck(book: Book, cards: Iterable[Card], size: Size) -> None:
    """A card that is too long continues on the next. The page turns whichever way holds more.

    Where the book is sharing pages, each card is as tall as what it says, and a deck goes on
    where the one before it ended.
    """
    landscape = len(_slots(book, True, size)) > len(_slots(book, False, size))
    slots, frame = _slots(book, landscape, size), book.frame(landscape, footer=False)
    if book.is_sharing:
        slots = [replace(it, y=frame.y, height=frame.height) for it in slots if it.y == slots[0].y]
    if not book.is_sharing or any(slot.width != size[0] for _, slot in book.free_slots):
        book.free_slots = []
    tallest = frame.height if book.is_sharing else size[1]
    for face in _faces(cards, Box(0, 0, size[0], tallest).inset(PADDING)):
        height = face.piece.height + 2 * PADDING if book.is_sharing else size[1]
        if all(slot.height < height - SLACK for _, slot in book.free_slots):
            pen = book.new_page(None, landscape)
            book.free_slots = [(pen, slot) for slot in slots]
        at = next(at for at, (_, it) in enumerate(book.free_slots) if it.height >= height - SLACK)
        pen, free = book.free_slots[at]
        book.free_slots[at] = pen, replace(free, y=free.y + height, height=free.height - height)
        if face.is_first:
            book.bookmark(face.card.title)
            pen.anchor(face.card.anchor)
        book.begin_here()
        _draw_face(pen, face, replace(free, height=height), frame)


def _faces(cards: Iterable[Card], inside: Box) -> Iterator[_Face]:
    for card in cards:
        with styled(is_dressed() and not card.plain):
            pieces = _pieces(card, inside)
        yield from (_Face(card, piece, piece is pieces[0]) for piece in pieces)


def _pieces(card: Card, inside: Box) -> list[Piece]:
    head = running_head(card.title)
    return list(paginate(card.body, inside.width, inside.height, lambda rest: Stack([head, rest])))


def _draw_face(pen: Pen, face: _Face, slot: Box, frame: Box) -> None:
    cut_marks(pen, slot, frame)
    with styled(is_dressed() and not face.card.plain):
        if is_dressed():
            _draw_border(pen, slot)
        inside, piece = slot.inset(PADDING), face.piece
        piece.draw(pen, inside if piece.grows else replace(inside, height=piece.height))


def _draw_border(pen: Pen, slot: Box) -> None:
    def draw(stamp: Pen) -> None:
        edge = Box(0, 0, slot.width, slot.height).inset(1.7 * MM)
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
    with pen.dashed(0.5, 2.5):  # in step with the page, so that a shared edge is dotted once
        left, top = slot.x + -slot.x % 3, slot.y + -slot.y % 3
        for y in (slot.y, slot.bottom):
            pen.line(left, y, slot.right, y)
        for x in (slot.x, slot.right):
            pen.line(x, top, x, slot.bottom)
    for x in (slot.x, slot.right):
        for y in (slot.y, slot.bottom):
            pen.line(max(frame.x, x - MARK), y, min(frame.right, x + MARK), y)
            pen.line(x, max(frame.y, y - MARK), x, min(frame.bottom, y + MARK))
