"""A map as PNG, SVG, Universal VTT or Tiled's .tmj. Only those with a PNG load Qt."""

import math
from collections.abc import Callable, Iterator
from pathlib import Path

from rustbelt_desktop.campaign.hex_map import HexMap
from rustbelt_desktop.campaign.root import Campaign
from rustbelt_desktop.files.whole_files import write_together
from rustbelt_desktop.maps.art.marks import Look
from rustbelt_desktop.maps.art.squares import grid_corner
from rustbelt_desktop.maps.art.svg import map_svg
from rustbelt_desktop.maps.describe import cell_noun
from rustbelt_desktop.maps.legend import length_text
from rustbelt_desktop.maps.setting import situated
from rustbelt_desktop.maps.whereabouts import party_on
from rustbelt_desktop.model import limits
from rustbelt_desktop.model.errors import InputError
from rustbelt_desktop.model.hex_grid import PITCH
from sheets.kit.map_options import HEX_PIXELS, MapOptions
from ui.qt_loading import load_qt

USUAL_HEX_PIXELS = 100
LEAST_PICTURE_SIDE = 1000
HEX_GRID = (
    "Grid: hex columns (flat-topped), with the second column lower "
    '(in Foundry, "Hexagonal Columns, Even")'
)
USUAL_PICTURE_PIXELS = 30_000_000
LONGEST_PICTURE_SIDE = 32_000
"""Qt cannot paint further than this."""


def hex_pixels_for(hex_map: HexMap, options: MapOptions) -> int:
    """Across a cell of the grid that is seen. A picture keeps near its own resolution."""
    _, _, right, bottom = hex_map.bounds
    side = min(
        math.sqrt(USUAL_PICTURE_PIXELS / (right * bottom)),
        LONGEST_PICTURE_SIDE / max(right, bottom),
    )
    usual, picture = USUAL_HEX_PIXELS, hex_map.backdrop
    if picture:
        usual = round(
            max(picture.square_pixels, LEAST_PICTURE_SIDE / max(right, bottom)) * hex_map.span
        )
    fitting = min(usual, int(side * hex_map.span), HEX_PIXELS[-1])
    return options.hex_pixels or max(HEX_PIXELS[0], fitting)


def file_look(hex_map: HexMap, options: MapOptions) -> Look:
    side = hex_pixels_for(hex_map, options) / hex_map.span
    if hex_map.sort == "hexes":
        return Look(side, max(11, side * 0.22), options.colour, options.grid)
    text = max(11, side * max(hex_map.bounds) / 110)
    return Look(side, text, options.colour, options.grid, max(1, text / 20))


def picture_size(hex_map: HexMap, options: MapOptions) -> tuple[int, int]:
    """Refuses one that is past the limit, before any memory is spent on it."""
    side, (_, _, right, bottom) = file_look(hex_map, options).side, hex_map.bounds
    wide, tall = round(right * side), round(bottom * side)
    if wide * tall > limits.PICTURE_PIXELS or max(wide, tall) > LONGEST_PICTURE_SIDE:
        raise InputError(
            f"{wide:,} by {tall:,} pixels is over the limit of "
            f"{limits.PICTURE_PIXELS // 1_000_000} megapixels, or {LONGEST_PICTURE_SIDE:,} pixels "
            "a side; choose a smaller size"
        )
    return wide, tall


def _picture_grid(hex_map: HexMap, side: float, size: int) -> Iterator[str]:
    noun = cell_noun(hex_map)
    if noun == "cell":
        yield "Grid: none (in Foundry, Gridless)"
    else:
        yield HEX_GRID if noun == "hex" else "Grid: squares (in Foundry, Square)"
        yield f"{noun.capitalize()} size: {size} px"
        x, y = (round(edge * side) for edge in grid_corner(hex_map))
        yield f"Corner of the first {noun}: x {x}, y {y}"
    if hex_map.sort == "plan" or hex_map.grid.measured:
        yield f"Distance: {length_text(hex_map.scale, hex_map.unit)} to {size} px"


def grid_settings(hex_map: HexMap, options: MapOptions) -> str:
    """What a virtual tabletop asks for, to lay its own grid over the PNG."""
    wide, tall = picture_size(hex_map, options)
    side, size = file_look(hex_map, options).side, hex_pixels_for(hex_map, options)
    if hex_map.sort != "hexes":
        return "\n".join((*_picture_grid(hex_map, side, size), f"Picture: {wide} by {tall} px"))
    return "\n".join(
        (
            HEX_GRID,
            f"Hex size: {size} px flat to flat, {2 * side:.2f} px point to point",
            f"Spacing: columns {PITCH * side:.2f} px apart, rows {size} px",
            f"Centre of the first hex: x {side:.2f}, y {size / 2:g}",
            f"Picture: {wide} by {tall} px, {hex_map.columns} by {hex_map.rows} hexes",
            f"Distance: {length_text(hex_map.scale, hex_map.unit)} a hex",
        )
    )


def endings_for(hex_map: HexMap) -> tuple[str, ...]:
    own = {"hexes": (".tmj",), "plan": (".dd2vtt",), "picture": ()}
    return ".png", ".svg", *own[hex_map.sort]


def map_files(
    campaign: Campaign,
    hex_map: HexMap,
    path: Path,
    options: MapOptions,
    report: Callable[[int], None] = lambda _: None,
) -> dict[Path, bytes]:
    """What to write, by the path's ending."""
    ending, party, look = (
        path.suffix.lower(),
        party_on(campaign, hex_map),
        file_look(hex_map, options),
    )
    if ending == ".svg":
        return {path: map_svg(campaign, hex_map, look)}
    if ending not in endings_for(hex_map):
        holds = "a site plan" if ending == ".dd2vtt" else "a hex map"
        raise InputError(f"a {ending} file holds {holds}, and {hex_map.title} is not one")
    hex_map = situated(campaign, hex_map)
    if ending in (".png", ".dd2vtt"):
        picture_size(hex_map, options)
        load_qt()
        from ui.maps.png import png_of

        if ending == ".png":
            return {path: png_of(hex_map, party, look, report)}
        from rustbelt_desktop.maps.universal_vtt import as_scenery, write_vtt

        png = png_of(as_scenery(hex_map), None, look, report)
        return {path: write_vtt(hex_map, png, hex_pixels_for(hex_map, options))}
    from sheets.maps.tiled import tiled_files

    tiles = path.with_name(f"{path.stem}-tiles.png")
    size = hex_pixels_for(hex_map, options)
    document, picture = tiled_files(hex_map, party, size, options, tiles.name, campaign.has_rust)
    return {tiles: picture, path: document}


def export_map(campaign: Campaign, hex_map: HexMap, path: Path, options: MapOptions) -> None:
    write_together(map_files(campaign, hex_map, path, options))
