"""The choices for a map on paper or in a file. Importing this does not load ReportLab."""

from dataclasses import dataclass

POSTER_MM = range(8, 101)
OVERLAP_MM = range(31)
HEX_PIXELS = range(4, 1001)
MOST_POSTER_PAGES = 400


@dataclass(frozen=True, slots=True)
class MapOptions:
    colour: bool = True
    grid: bool = True
    hex_pixels: int | None = None
    """A cell's height in a PNG, an SVG or a tile set. None picks one to suit the map."""
    poster_mm: float | None = None
    """A hex's height on a PDF tiled over several pages. None fits the map on one."""
    overlap_mm: int = 10
