"""Making a picture into a map, and giving it a scale."""

import math
from typing import TYPE_CHECKING

from msgspec.structs import replace

from rustbelt_desktop.campaign.chunks import LAYERS
from rustbelt_desktop.campaign.hex_map import HexMap, Unit, Way
from rustbelt_desktop.campaign.site_plan import FINE, GridShape, PictureGrid
from rustbelt_desktop.maps.art.ways import eased
from rustbelt_desktop.maps.layers import read_flat, with_flat
from rustbelt_desktop.model import limits
from rustbelt_desktop.model.errors import InputError
from rustbelt_desktop.model.hex_grid import HEIGHT, Bounds, Hex, Point, centre, hex_at
from rustbelt_desktop.model.lattice import SQUARES
from rustbelt_desktop.model.picture import LONGEST_BACKDROP

if TYPE_CHECKING:
    from PIL.Image import Image

SQUARES_ALONG = 200
"""The longer side of a picture, in the unseen squares that hold its fog, Rust and places."""
USUAL_CELLS = 20
LARGEST_TRACED = 6000


def picture_map(image: "Image", name: str) -> HexMap:
    """Uncovered, with no grid and as yet no scale."""
    from rustbelt_desktop.files.backdrops import backdrop_of

    if max(image.size) > LONGEST_BACKDROP:
        raise InputError(f"the picture is over the limit of {LONGEST_BACKDROP:,} pixels a side")
    each = math.ceil(max(image.size) / SQUARES_ALONG)
    columns, rows = (math.ceil(side / each) for side in image.size)
    return HexMap(
        name=name,
        sort="picture",
        columns=columns,
        rows=rows,
        scale=10,
        unit="yards",
        backdrop=backdrop_of(image, each),
        grid=PictureGrid(span=max(FINE, max(columns, rows) * FINE // USUAL_CELLS)),
    )


def _checked_span(squares: float) -> int:
    if squares < 1:
        raise InputError("A grid of that size is too fine to see. Choose larger cells.")
    if squares > limits.MAP_SIDE:
        raise InputError("One cell of that size is larger than the picture. Choose smaller cells.")
    return round(squares * FINE)


def usual_cell(hex_map: HexMap, marked: float, length: int) -> int:
    """A round size for a cell of the grid, when `marked` squares are `length` long."""
    wanted = max(hex_map.columns, hex_map.rows) / USUAL_CELLS * length / marked
    sizes: list[int] = [digit * 10**power for power in range(4) for digit in (1, 2, 5)]
    return min(sizes, key=lambda size: abs(math.log(size / wanted)))


def scaled(
    hex_map: HexMap, start: Point, end: Point, length: int, unit: Unit, cell: int, shape: GridShape
) -> HexMap:
    """From `start` to `end` is `length`. A cell is `cell` wide, and one has its corner at start."""
    span = _checked_span(math.dist(start, end) * cell / length)
    left, top = (max(0, round(each * FINE)) for each in start)
    grid = PictureGrid(shape=shape, span=span, left=left, top=top, measured=True)
    return replace(hex_map, scale=cell, unit=unit, grid=grid)


def with_cell_size(hex_map: HexMap, cell: int) -> HexMap:
    """The grid changes, and distances on the picture stay as they are."""
    span = _checked_span(hex_map.span * cell / hex_map.scale)
    return replace(hex_map, scale=cell, grid=replace(hex_map.grid, span=span))


def tracing_bounds(hex_map: HexMap, size: tuple[int, int]) -> Bounds:
    """Where a tracing picture of this size lies."""
    _, _, wide, tall = hex_map.bounds
    scale = min(wide / size[0], tall / size[1]) * hex_map.tracing_size / 100
    x = (wide - size[0] * scale) / 2 + wide * hex_map.tracing_right / 100
    y = (tall - size[1] * scale) / 2 + tall * hex_map.tracing_down / 100
    return Bounds(x, y, x + size[0] * scale, y + size[1] * scale)


def _as_on_screen(hex_map: HexMap) -> tuple["Image", int]:
    """The tracing picture on a sheet of the map's own shape, and its pixels to a unit."""
    from PIL import Image

    from rustbelt_desktop.files.backdrops import image_of

    assert hex_map.secret_tracing
    tracing = image_of(hex_map.secret_tracing)
    left, top, right, _ = tracing_bounds(hex_map, tracing.size)
    _, _, wide, tall = hex_map.bounds
    own = tracing.width / (right - left)
    each = max(1, min(math.ceil(own), int(LARGEST_TRACED / max(wide, tall))))
    sheet = tracing.transform(
        (math.ceil(wide * each), math.ceil(tall * each)),
        Image.Transform.EXTENT,
        (-left * own, -top * own, (wide - left) * own, (tall - top) * own),
        Image.Resampling.BICUBIC,
        fillcolor="white",
    )
    return sheet, each


def with_tracing_as_map(hex_map: HexMap) -> tuple[HexMap, float]:
    """Everything stays where it lay on the picture. Also gives how many squares a unit became."""
    from rustbelt_desktop.files.backdrops import backdrop_of

    sheet, each = _as_on_screen(hex_map)
    bare = replace(hex_map, secret_tracing=None, tracing_size=100, tracing_right=0, tracing_down=0)
    if hex_map.lattice is SQUARES:
        return replace(bare, backdrop=backdrop_of(sheet, each)), 1
    made = picture_map(sheet, hex_map.name)
    zoom = made.bounds.right / hex_map.bounds.right

    def square(at: Hex) -> Hex:
        return square_of_hex(made, at, zoom)

    def redrawn(way: Way) -> Way:
        stops = [_square_of(made, point, zoom) for point in eased(way.hexes)]
        return way.along(SQUARES.line_through(stops), SQUARES)

    hexes = (hex_at(((x + 0.5) / zoom, (y + 0.5) / zoom)) for x, y in made.block.hexes())
    cells = [column * hex_map.rows + row for column, row in map(hex_map.block.nearest, hexes)]
    for layer in LAYERS:
        made = with_flat(made, layer, bytes(map(read_flat(hex_map, layer).__getitem__, cells)))
    span = min(max(FINE, round(HEIGHT * zoom * FINE)), limits.MAP_SIDE * FINE)
    return replace(
        bare,
        sort="picture",
        columns=made.columns,
        rows=made.rows,
        backdrop=made.backdrop,
        chunks=made.chunks,
        grid=PictureGrid(shape="hexes", span=span, measured=True),
        places=tuple(each.moved_to(square(each.at)) for each in hex_map.places),
        labels=tuple(each.moved_to(square(each.at)) for each in hex_map.labels),
        ways=tuple(map(redrawn, hex_map.ways)),
    ), zoom


def square_of_hex(picture: HexMap, at: Hex, zoom: float) -> Hex:
    return _square_of(picture, centre(at), zoom)


def _square_of(picture: HexMap, point: Point, zoom: float) -> Hex:
    x, y = point
    return picture.block.nearest(SQUARES.cell_at((x * zoom, y * zoom)))
