"""A map as PNG, SVG or Tiled's .tmj. Only PNG loads Qt."""

import math
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from rustbelt_desktop.campaign.hex_map import HexMap
from rustbelt_desktop.campaign.root import Campaign
from rustbelt_desktop.files.whole_files import read_file, write_file
from rustbelt_desktop.maps.art.marks import Look
from rustbelt_desktop.maps.art.svg import map_svg
from rustbelt_desktop.maps.legend import length_text
from rustbelt_desktop.maps.whereabouts import party_on
from rustbelt_desktop.model import limits
from rustbelt_desktop.model.errors import InputError, at_place
from rustbelt_desktop.model.hex_grid import HEIGHT, PITCH
from sheets.kit.map_options import HEX_PIXELS, MapOptions

USUAL_HEX_PIXELS = 100
USUAL_PICTURE_PIXELS = 30_000_000
LONGEST_PICTURE_SIDE = 32_000
"""Qt cannot paint further than this."""


def hex_pixels_for(hex_map: HexMap, options: MapOptions) -> int:
    _, _, right, bottom = hex_map.block.bounds
    side = min(
        math.sqrt(USUAL_PICTURE_PIXELS / (right * bottom)),
        LONGEST_PICTURE_SIDE / max(right, bottom),
    )
    return options.hex_pixels or max(HEX_PIXELS[0], min(USUAL_HEX_PIXELS, int(side * HEIGHT)))


def file_look(hex_map: HexMap, options: MapOptions) -> Look:
    side = hex_pixels_for(hex_map, options) / HEIGHT
    return Look(side, max(11, side * 0.22), options.colour, options.grid)


def picture_size(hex_map: HexMap, options: MapOptions) -> tuple[int, int]:
    """Refuses one that is past the limit, before any memory is spent on it."""
    side, (_, _, right, bottom) = file_look(hex_map, options).side, hex_map.block.bounds
    wide, tall = round(right * side), round(bottom * side)
    if wide * tall > limits.PICTURE_PIXELS or max(wide, tall) > LONGEST_PICTURE_SIDE:
        raise InputError(
            f"{wide:,} by {tall:,} pixels is over the limit of "
            f"{limits.PICTURE_PIXELS // 1_000_000} megapixels, or {LONGEST_PICTURE_SIDE:,} pixels "
            "a side; choose smaller hexes"
        )
    return wide, tall


def grid_settings(hex_map: HexMap, options: MapOptions) -> str:
    """What a virtual tabletop asks for, to lay its own grid over the PNG."""
    wide, tall = picture_size(hex_map, options)
    side, size = file_look(hex_map, options).side, hex_pixels_for(hex_map, options)
    return "\n".join(
        (
            "Grid: hex columns (flat-topped), with the second column lower",
            f"Hex size: {size} px flat to flat, {2 * side:.2f} px point to point",
            f"Spacing: columns {PITCH * side:.2f} px apart, rows {size} px",
            f"Centre of the first hex: x {side:.2f}, y {size / 2:g}",
            f"Picture: {wide} by {tall} px, {hex_map.columns} by {hex_map.rows} hexes",
            f"Distance: {length_text(hex_map.scale, hex_map.unit)} a hex",
        )
    )


def map_files(
    campaign: Campaign,
    hex_map: HexMap,
    path: Path,
    options: MapOptions,
    report: Callable[[int], None] = lambda _: None,
) -> dict[Path, bytes]:
    """What to write, by the path's ending."""
    party, look = party_on(campaign, hex_map), file_look(hex_map, options)
    if path.suffix.lower() == ".png":
        picture_size(hex_map, options)
        from ui.maps.png import png_of

        return {path: png_of(hex_map, party, look, report)}
    if path.suffix.lower() == ".svg":
        return {path: map_svg(campaign, hex_map, look)}
    from sheets.maps.tiled import tiled_files

    tiles = path.with_name(f"{path.stem}-tiles.png")
    size = hex_pixels_for(hex_map, options)
    document, picture = tiled_files(hex_map, party, size, options, tiles.name)
    return {tiles: picture, path: document}


def write_together(files: dict[Path, bytes]) -> None:
    """If the last cannot be written, those before it are put back as they were."""
    *companions, (path, data) = files.items()
    written: dict[Path, bytes | None] = {}
    try:
        for companion, content in companions:
            with at_place(companion.name):
                old = read_file(companion) if companion.exists() else None
                write_file(companion, content)
            written[companion] = old
        write_file(path, data)
    except BaseException:
        for companion, old in written.items():
            with suppress(OSError, InputError):
                companion.unlink() if old is None else write_file(companion, old)
        raise


def export_map(campaign: Campaign, hex_map: HexMap, path: Path, options: MapOptions) -> None:
    write_together(map_files(campaign, hex_map, path, options))
