"""Pictures, scaled down and kept inside the campaign."""

import math
import struct

from rustbelt_desktop.model import limits
from rustbelt_desktop.model.errors import InputError
from rustbelt_desktop.model.records import Record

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
