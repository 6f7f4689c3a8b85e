"""Blocks, and the ways to arrange them. Nothing is cut or shrunk: what does not fit continues.

Platypus cannot continue two columns independently, or give a page's spare room to writing lines.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Generic, TypeVar, overload

from sheets.kit.options import MM
from sheets.kit.pen import Box, Pen

Draw = Callable[[Pen, Box], None]
Source = TypeVar("Source")
Made = TypeVar("Made")

LINE = 7 * MM
"""The distance between writing lines."""
GUTTER = 6 * MM
SLACK = 0.01


@dataclass(frozen=True, slots=True)
class Piece:
    """As much of a block as fitted."""

    height: float
    draw: Draw
    rest: "Block | None" = None
    grows: bool = False
    """It can use more height than it asked for."""


class Block(ABC):
    """Anything that can be laid out on a page, and split where the page ends."""

    @abstractmethod
    def fit(self, width: float, room: float) -> Piece | None:
        """None if no part of the block fits in `room`."""


@dataclass(frozen=True)
class Drawing(Block):
    """Of a fixed height, and never split."""

    height: float
    draw: Draw = lambda pen, box: None
    grows: bool = False

    def fit(self, width: float, room: float) -> Piece | None:
        return (
            Piece(self.height, self.draw, None, self.grows) if self.height <= room + SLACK else None
        )


@dataclass(frozen=True)
class Lazily(Sequence[Made], Generic[Source, Made]):
    """Makes each item only when it is asked for, so that a long list is never whole in memory."""

    make: Callable[[Source], Made]
    sources: Sequence[Source]

    def __len__(self) -> int:
        return len(self.sources)

    @overload
    def __getitem__(self, index: int) -> Made: ...

    @overload
    def __getitem__(self, index: slice) -> Sequence[Made]: ...

    def __getitem__(self, index: int | slice) -> Made | Sequence[Made]:
        if isinstance(index, slice):
            return Lazily(self.make, self.sources[index])
        return self.make(self.sources[index])


@dataclass(frozen=True)
class Stack(Block):
    """Blocks one below another. None among them is skipped."""

    blocks: Sequence[Block | None]
    gap: float = 0
    spread: bool = False
    """Spare room of less than a writing line widens the gaps."""
    _begun: Block | None = None
    """In a continuation: what is left of a block that was split."""
    _start: int = 0
    """In a continuation: the first block not yet begun. The list is not copied for each page."""

    def _waiting(self) -> Iterator[tuple[int, Block]]:
        """Each block, after the index of the one that follows it."""
        if self._begun:
            yield self._start, self._begun
        for index in range(self._start, len(self.blocks)):
            if block := self.blocks[index]:
                yield index + 1, block

    def _from(self, begun: Block, start: int) -> Block:
        """The last block goes on alone, or running heads would nest one deeper on each page."""
        return replace(self, _begun=begun, _start=start) if start < len(self.blocks) else begun

    def fit(self, width: float, room: float) -> Piece | None:
        pieces: list[Piece] = []
        used = -self.gap
        rest: Block | None = None
        for following, block in self._waiting():
            piece = block.fit(width, room - used - self.gap)
            if piece is None:
                if not pieces:
                    return None
                rest = self._from(block, following)
                break
            pieces.append(piece)
            used += self.gap + piece.height
            if piece.rest:
                rest = self._from(piece.rest, following)
                break

        def draw(pen: Pen, box: Box) -> None:
            y, spare = box.y, max(0, box.height - used)
            crumbs = (spare + SLACK) % LINE - SLACK if self.spread and len(pieces) > 1 else 0
            for piece, extra in zip(pieces, _shares(pieces, spare - crumbs), strict=True):
                piece.draw(pen, Box(box.x, y, box.width, piece.height + extra))
                y += piece.height + extra + self.gap + crumbs / max(1, len(pieces) - 1)

        grows = any(piece.grows for piece in pieces)
        return Piece(max(0, used), draw, rest, grows)


def _shares(pieces: list[Piece], spare: float) -> list[float]:
    """Spare room goes round the growing pieces a line at a time; the last takes the crumbs."""
    shares = [0.0] * len(pieces)
    growing = [index for index, piece in enumerate(pieces) if piece.grows]
    if growing and spare > 0:
        lines = int((spare + SLACK) // LINE)
        for turn in range(lines):
            shares[growing[turn % len(growing)]] += LINE
        shares[growing[-1]] += max(0, spare - lines * LINE)
    return shares


@dataclass(frozen=True)
class Columns(Block):
    """Blocks side by side, each continuing on its own."""

    blocks: Sequence[Block | None]
    widths: Sequence[float | None] = ()
    """In points; the columns given None, or nothing, share what is left."""
    gutter: float = GUTTER

    def _spans(self, width: float) -> Iterator[tuple[float, float]]:
        asked = [*self.widths, *[None] * (len(self.blocks) - len(self.widths))]
        left = width - self.gutter * (len(asked) - 1) - sum(each or 0 for each in asked)
        x = 0.0
        for each in asked:
            column = each or left / asked.count(None)
            yield x, column
            x += column + self.gutter

    def fit(self, width: float, room: float) -> Piece | None:
        placed: list[tuple[float, float, Piece]] = []
        rests: list[Block | None] = []
        for block, (x, column) in zip(self.blocks, self._spans(width), strict=True):
            piece = block.fit(column, room) if block else None
            if block and piece is None:
                return None
            rests.append(piece.rest if piece else None)
            if piece:
                placed.append((x, column, piece))

        def draw(pen: Pen, box: Box) -> None:
            for x, column, piece in placed:
                piece.draw(
                    pen, Box(box.x + x, box.y, column, box.height if piece.grows else piece.height)
                )

        return Piece(
            max((piece.height for _, _, piece in placed), default=0),
            draw,
            replace(self, blocks=rests) if any(rests) else None,
            any(piece.grows for _, _, piece in placed),
        )


@dataclass(frozen=True)
class Newspaper(Block):
    """One block that runs down a column and on into the next. On its last page they even out."""

    block: Block
    count: int = 2

    def fit(self, width: float, room: float) -> Piece | None:
        piece = self._pour(width, room)
        low, high = 0.0, room
        while piece and not piece.rest and high - low > LINE / 2:
            shorter = self._pour(width, (low + high) / 2)
            if shorter and not shorter.rest:
                piece, high = shorter, (low + high) / 2
            else:
                low = (low + high) / 2
        return piece

    def _pour(self, width: float, room: float) -> Piece | None:
        column = (width - GUTTER * (self.count - 1)) / self.count
        pieces: list[Piece] = []
        rest: Block | None = self.block
        while rest and len(pieces) < self.count and (piece := rest.fit(column, room)):
            pieces.append(piece)
            rest = piece.rest
        if not pieces:
            return None

        def draw(pen: Pen, box: Box) -> None:
            for index, each in enumerate(pieces):
                each.draw(pen, Box(box.x + index * (column + GUTTER), box.y, column, each.height))

        return Piece(max(each.height for each in pieces), draw, rest and replace(self, block=rest))


@dataclass(frozen=True)
class Headed(Block):
    """A head that is never left alone at the foot of a page, and is repeated on the next."""

    head: Block
    body: Block
    again: Block | None = None
    """The head of a continuation, if it is to have one."""

    def fit(self, width: float, room: float) -> Piece | None:
        head = self.head.fit(width, room)
        if head is None:
            return None
        if head.rest:
            return replace(head, rest=replace(self, head=head.rest))
        body = self.body.fit(width, room - head.height)
        if body is None:
            return None

        def draw(pen: Pen, box: Box) -> None:
            head.draw(pen, replace(box, height=head.height))
            body.draw(pen, Box(box.x, box.y + head.height, box.width, box.height - head.height))

        rest = Headed(self.again, body.rest, self.again) if body.rest and self.again else body.rest
        return Piece(head.height + body.height, draw, rest, body.grows)


@dataclass(frozen=True)
class Backed(Block):
    """A block with something drawn behind each piece of it, in the room that the piece is given."""

    block: Block
    behind: Draw
    padding: tuple[float, float] = (0, 0)
    """At the sides, and above and below."""

    def fit(self, width: float, room: float) -> Piece | None:
        across, down = self.padding
        inner = self.block.fit(width - 2 * across, room - 2 * down)
        if inner is None:
            return None

        def draw(pen: Pen, box: Box) -> None:
            self.behind(pen, box)
            inner.draw(pen, box.inset(across, down))

        rest = inner.rest and replace(self, block=inner.rest)
        return Piece(inner.height + 2 * down, draw, rest, inner.grows)


def anchored(block: Block, key: str) -> Block:
    """Names the page on which it starts, for the contents and for links."""
    return Backed(block, lambda pen, box: pen.anchor(key))


@dataclass(frozen=True)
class Framed(Block):
    """A block inside a drawn border."""

    block: Block
    padding: float = 2 * MM
    weight: float = 0.6

    def fit(self, width: float, room: float) -> Piece | None:
        def border(pen: Pen, box: Box) -> None:
            pen.box(box, self.weight, radius=3)

        return Backed(self.block, border, (self.padding, self.padding)).fit(width, room)


def paginate(
    block: Block, width: float, room: float, continued: Callable[[Block], Block]
) -> Iterator[Piece]:
    """A piece for each page or card. `continued` puts a running head on all but the first."""
    rest: Block | None = block
    while rest:
        piece = rest.fit(width, room)
        if piece is None:
            raise ValueError("a block that cannot be split is taller than the page")
        yield piece
        rest = piece.rest and continued(piece.rest)
