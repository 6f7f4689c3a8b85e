"""Blocks that change how another block meets the room that is left."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from sheets.kit.layout import Block, Piece
from sheets.kit.options import MM

MEASURED = 300 * MM
"""A block that is taller is not measured to its end."""


@dataclass(frozen=True)
class Together(Block):
    """Moves whole to the next page rather than split, unless it is taller than `most`."""

    block: Block
    most: float = 45 * MM

    def fit(self, width: float, room: float) -> Piece | None:
        piece = self.block.fit(width, room)
        return None if piece and piece.rest and room < self.most else piece


@dataclass(frozen=True)
class Rigid(Block):
    """Takes none of the page's spare room, though its own columns still even out."""

    block: Block

    def fit(self, width: float, room: float) -> Piece | None:
        piece = self.block.fit(width, room)
        return piece and replace(piece, grows=False, rest=piece.rest and Rigid(piece.rest))


@dataclass(frozen=True)
class IfRoom(Block):
    """Left out rather than carried to another page: for spare lines and the like."""

    block: Block

    def fit(self, width: float, room: float) -> Piece | None:
        piece = self.block.fit(width, room)
        return piece if piece and not piece.rest else Piece(0, lambda pen, box: None)


@dataclass(frozen=True)
class FirstThatFits(Block):
    """Of several settings of one thing, the first that fits whole. Otherwise the last continues."""

    blocks: Sequence[Block]

    def fit(self, width: float, room: float) -> Piece | None:
        piece = None
        for block in self.blocks:
            if (piece := block.fit(width, room)) and not piece.rest:
                break
        return piece


@dataclass(frozen=True)
class Shortest(Block):
    """Of several settings of one thing, the one that gets furthest in the least height."""

    blocks: Sequence[Block]

    def fit(self, width: float, room: float) -> Piece | None:
        def height(block: Block) -> float:
            piece = block.fit(width, MEASURED)
            return piece.height if piece and not piece.rest else MEASURED

        return min(self.blocks, key=height).fit(width, room)
