"""Reading and painting a map's layers, a few hexes or the whole map at a time."""

from collections.abc import Iterator, Mapping
from itertools import compress, count
from operator import is_not, ne

from msgspec.structs import replace

from rustbelt_desktop.campaign.chunks import (
    BLANK,
    EMPTY,
    LAYERS,
    SIDE,
    Chunk,
    Layer,
    chunks_along,
    decoded,
    encoded,
)
from rustbelt_desktop.campaign.hex_map import HexMap
from rustbelt_desktop.model.hex_grid import Hex, HexBlock

Columns = list[bytes]
"""A layer's values, as `columns[column][row]`, from the corner of the block that was read."""


def read(hex_map: HexMap, layer: Layer, block: HexBlock | None = None) -> Columns:
    columns, rows = block or hex_map.block
    downs = range(rows.start // SIDE, chunks_along(rows.stop))
    first = rows.start % SIDE
    result: Columns = []
    cells: list[bytes] = []
    for column in columns:
        start = column % SIDE * SIDE
        if not start or not result:
            cells = [decoded(getattr(hex_map.chunk(column // SIDE, down), layer)) for down in downs]
        whole = b"".join([each[start : start + SIDE] for each in cells])
        result.append(whole[first : first + len(rows)])
    return result


def read_flat(hex_map: HexMap, layer: Layer) -> bytearray:
    """The hex (column, row) is at `column * rows + row`."""
    return bytearray().join(read(hex_map, layer))


def all_chunks(hex_map: HexMap) -> list[Chunk]:
    wanted = chunks_along(hex_map.columns) * chunks_along(hex_map.rows)
    return [*hex_map.chunks[:wanted], *[EMPTY] * (wanted - len(hex_map.chunks))]


def _with_cells(chunk: Chunk, layer: Layer, values: bytearray) -> Chunk:
    cells = encoded(values)
    return chunk if cells == getattr(chunk, layer) else replace(chunk, **{str(layer): cells})


def with_flat(hex_map: HexMap, layer: Layer, values: bytes | bytearray) -> HexMap:
    """A whole layer, in the order of `read_flat`."""
    chunks, rows = all_chunks(hex_map), hex_map.rows
    for index, chunk in enumerate(chunks):
        across, down = divmod(index, chunks_along(rows))
        cells = bytearray(BLANK)
        tall = min(SIDE, rows - down * SIDE)
        for column in range(min(SIDE, hex_map.columns - across * SIDE)):
            start = (across * SIDE + column) * rows + down * SIDE
            cells[column * SIDE : column * SIDE + tall] = values[start : start + tall]
        chunks[index] = _with_cells(chunk, layer, cells)
    return _with_chunks(hex_map, chunks)


def painted(hex_map: HexMap, layer: Layer, values: Mapping[Hex, int]) -> HexMap:
    """Hexes that are off the map are passed over."""
    chunks, tall = all_chunks(hex_map), chunks_along(hex_map.rows)
    touched: dict[int, bytearray] = {}
    for (column, row), value in values.items():
        if 0 <= column < hex_map.columns and 0 <= row < hex_map.rows:
            index = column // SIDE * tall + row // SIDE
            if index not in touched:
                touched[index] = bytearray(decoded(getattr(chunks[index], layer)))
            touched[index][column % SIDE * SIDE + row % SIDE] = value
    for index, cells in touched.items():
        chunks[index] = _with_cells(chunks[index], layer, cells)
    return _with_chunks(hex_map, chunks)


def _with_chunks(hex_map: HexMap, chunks: list[Chunk]) -> HexMap:
    return hex_map if chunks == all_chunks(hex_map) else replace(hex_map, chunks=tuple(chunks))


def changed_blocks(old: HexMap, new: HexMap) -> Iterator[HexBlock]:
    """Around what differs in each chunk, for two maps of one size."""
    before, after = all_chunks(old), all_chunks(new)
    for index in compress(count(), map(is_not, before, after)):
        differing: list[int] = []
        for layer in LAYERS:
            was, now = getattr(before[index], layer), getattr(after[index], layer)
            if was != now:
                differing += compress(count(), map(ne, decoded(was), decoded(now)))
        if differing:
            left, top = (each * SIDE for each in divmod(index, chunks_along(new.rows)))
            rows = [cell % SIDE for cell in differing]
            yield new.lattice.block(
                range(left + min(differing) // SIDE, left + max(differing) // SIDE + 1),
                range(top + min(rows), top + max(rows) + 1),
            )
