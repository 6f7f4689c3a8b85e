"""Writing a PNG strip by strip, so that one is squeezed while the next is drawn.

Qt and Pillow take only a whole picture, and try filters on each row that a map's flat colours
gain nothing from.
"""

import struct
import zlib
from collections.abc import Iterable
from concurrent.futures import ThreadPoolExecutor

SIGNATURE = b"\x89PNG\r\n\x1a\n"
EIGHT_BIT_RGB = (8, 2, 0, 0, 0)
NO_FILTER = b"\0"


def _chunk(kind: bytes, data: bytes) -> bytes:
    return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))


def png_from(width: int, height: int, strips: Iterable[list[memoryview]]) -> bytes:
    """Each strip is some rows of RGB, from the top."""
    squeezer = zlib.compressobj(level=2)
    with ThreadPoolExecutor(max_workers=1) as thread:
        parts = [thread.submit(squeezer.compress, NO_FILTER + NO_FILTER.join(it)) for it in strips]
    data = b"".join(part.result() for part in parts) + squeezer.flush()
    head = struct.pack(">II5B", width, height, *EIGHT_BIT_RGB)
    return SIGNATURE + _chunk(b"IHDR", head) + _chunk(b"IDAT", data) + _chunk(b"IEND", b"")
