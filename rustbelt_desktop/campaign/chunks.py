"""The painted layers of a map, kept in squares of hexes so that a stroke copies only a few.

In a chunk a layer is one character for each hex, column by column, or "" while it is blank.
"""

import re
import string
from typing import Annotated, Literal

from msgspec import Meta

from rustbelt_desktop.model.records import Record

SIDE = 16
DIGITS = ".123456789" + string.ascii_letters + "!#$%&()*+,-/:;<=>?@"
"""A hex's value is its character's place here."""
HIGHEST = len(DIGITS) - 1
BLANK = bytes(SIDE * SIDE)

Layer = Literal["terrain", "rust", "derived_rust", "county", "unexplored"]
LAND: tuple[Layer, ...] = ("terrain", "rust", "derived_rust", "county")
LAYERS: tuple[Layer, ...] = (*LAND, "unexplored")
Cells = Annotated[str, Meta(pattern=rf"\A([{re.escape(DIGITS)}]{{{SIDE * SIDE}}})?\Z")]

_VALUES = bytes(range(len(DIGITS)))
_DECODE = bytes.maketrans(DIGITS.encode(), _VALUES)
_ENCODE = bytes.maketrans(_VALUES, DIGITS.encode())


class Chunk(Record, frozen=True, kw_only=True):
    terrain: Cells = ""
    rust: Cells = ""
    """What was painted by hand. It covers what was derived."""
    derived_rust: Cells = ""
    county: Cells = ""
    unexplored: Cells = ""


EMPTY = Chunk()


def decoded(cells: str) -> bytes:
    return cells.encode().translate(_DECODE) if cells else BLANK


def encoded(values: bytes | bytearray) -> str:
    return "" if values == BLANK else values.translate(_ENCODE).decode()


def chunks_along(hexes: int) -> int:
    return -(-hexes // SIDE)
