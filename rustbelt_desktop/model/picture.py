"""Pictures, scaled down and kept inside the campaign."""

import math
import struct
from typing import Annotated

from msgspec import Meta

from rustbelt_desktop.model import limits
from rustbelt_desktop.model.errors import InputError
from rustbelt_desktop.model.hex_grid import Bounds
from rustbelt_desktop.model.records import Record

TILE_PIXELS = 512
LONGEST_BACKDROP = 32_000
JPEG_START, JPEG_END = b"\xff\xd8", b"\xff\xd9"
FRAME_MARKERS = (0xC0, 0xC1, 0xC2)
TOO_BIG = f"the picture is over the limit of {limits.PICTURE_PIXELS // 1_000_000} megapixels"


def _jpeg_size(jpeg: bytes) -> tuple[int, int]:
    """From the frame's header. Not by Pillow, whose import would slow the opening of a campaign."""
    at = 2
    while jpeg.startswith(JPEG_START) and at + 9 <= len(jpeg) and jpeg[at] == 0xFF:
        marker, length, _, height, width = struct.unpack_from(">BHBHH", jpeg, at + 1)
        if marker in FRAME_MARKERS and width and height:
            return width, height
        at += 2 + length
    raise InputError("not a readable picture (JPEG), or damaged")


class Picture(Record, frozen=True, kw_only=True):
    jpeg: bytes

    def __post_init__(self) -> None:
        """A file from a stranger is checked before anything tries to draw it."""
        if math.prod(self.size) > limits.PICTURE_PIXELS:
            raise InputError(TOO_BIG)
        if not self.jpeg.endswith(JPEG_END):
            raise InputError("the picture is cut short")

    @property
    def size(self) -> tuple[int, int]:
        return _jpeg_size(self.jpeg)


Pixels = Annotated[int, Meta(ge=1, le=LONGEST_BACKDROP)]
TilePosition = Annotated[int, Meta(ge=0, le=LONGEST_BACKDROP // TILE_PIXELS)]


class PictureTile(Record, frozen=True, kw_only=True):
    column: TilePosition = 0
    row: TilePosition = 0
    picture: Picture

    def __post_init__(self) -> None:
        if max(self.picture.size) > TILE_PIXELS:
            raise InputError(f"a tile of a map's picture is over {TILE_PIXELS} pixels a side")

    @property
    def left(self) -> int:
        return self.column * TILE_PIXELS

    @property
    def top(self) -> int:
        return self.row * TILE_PIXELS


class Backdrop(Record, frozen=True, kw_only=True):
    """A map's picture, in tiles, so that a part can be drawn or taken out without the rest.

    Where a tile is missing, it is white.
    """

    width: Pixels = 1
    height: Pixels = 1
    square_pixels: Pixels = 1
    """How many of its pixels lie along one of the map's squares."""
    tiles: Annotated[tuple[PictureTile, ...], Meta(max_length=1000)] = ()

    def __post_init__(self) -> None:
        if self.width * self.height > limits.PICTURE_PIXELS:
            raise InputError(TOO_BIG)

    @property
    def bounds(self) -> Bounds:
        return Bounds(0, 0, self.width / self.square_pixels, self.height / self.square_pixels)

    def bounds_of(self, tile: PictureTile) -> Bounds:
        wide, tall = tile.picture.size
        edges = tile.left, tile.top, tile.left + wide, tile.top + tall
        return Bounds(*(edge / self.square_pixels for edge in edges))
