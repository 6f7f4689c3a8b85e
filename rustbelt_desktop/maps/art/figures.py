"""Hex numbers and the Rust in figures, which take what room the names leave."""

import math
from collections.abc import Iterator
from itertools import count

from rustbelt_desktop.campaign.hex_map import HexMap
from rustbelt_desktop.maps.art.land import rust_looks
from rustbelt_desktop.maps.art.marks import Caption
from rustbelt_desktop.maps.art.spacing import Spacing, box_around
from rustbelt_desktop.maps.rust import rust_shown
from rustbelt_desktop.model.hex_grid import HEIGHT, PITCH, HexBlock, centre

RUST_INK = "#8A2A08"
NUMBER_INK = "#514840"
SIGNPOST_STEP = 5


def numbers_fit(spacing: Spacing, hex_map: HexMap) -> bool:
    return spacing.measure("0" * len(hex_map.number((0, 0))), "regular") * spacing.look.small < 0.92


def hex_numbers(spacing: Spacing, hex_map: HexMap, block: HexBlock) -> Iterator[Caption]:
    """At the top of every hex, if they fit there."""
    size, colour = spacing.look.small, NUMBER_INK if spacing.look.colour else "#555555"
    wide, tall = spacing.extent(hex_map.number((0, 0)), size, "regular")
    for at in block.hexes() if numbers_fit(spacing, hex_map) else ():
        (x, y), text = centre(at), hex_map.number(at)
        width = spacing.measure(text, "regular") * size
        box = box_around((x, y - HEIGHT / 2 + tall / 2), wide, tall * 0.98)
        if spacing.is_free(box):
            yield Caption(text, x - width / 2, box.top + size, width, size, colour=colour)


def put_signposts(spacing: Spacing, hex_map: HexMap) -> None:
    """Where not every hex has room for its number, every fifth or tenth has one to count from."""
    size = spacing.look.small
    wide, tall = spacing.extent(hex_map.number((0, 0)), size, "regular")
    step = next(n for n in count(SIGNPOST_STEP, SIGNPOST_STEP) if n * PITCH >= 3.5 * wide)
    for at in HexBlock(*(span[step - 1 :: step] for span in hex_map.block)).hexes():
        if spacing.is_free(box := box_around(centre(at), wide, tall)):
            spacing.put(
                box, spacing.caption(hex_map.number(at), box, size, "regular", NUMBER_INK), ""
            )


def rust_figures(spacing: Spacing, hex_map: HexMap, block: HexBlock) -> Iterator[Caption]:
    """In every hex that they fit, or in a few to go with the contours."""
    size, looks = spacing.look.small, rust_looks(hex_map, spacing.look)
    if not looks & {"numbers", "contours"}:
        return
    apart, fewest = (size * 1.6, 1) if "numbers" in looks else (size * 8, 3)
    across, down = (max(fewest, math.ceil(apart / pitch)) for pitch in (PITCH, HEIGHT))
    for column, values in zip(block.columns, rust_shown(hex_map, block), strict=True):
        if column % across != across // 2:
            continue
        for row, rust in zip(block.rows, values, strict=True):
            if rust and row % down == column // across % 2 * (down // 2):
                x, y = centre((column, row))
                wide, tall = spacing.extent(str(rust), size, "italic")
                below = (HEIGHT - tall) / 2 - 0.1 if size < 0.45 else 0
                if spacing.is_free(box := box_around((x, y + below), wide, tall)):
                    yield spacing.caption(str(rust), box, size, "italic", RUST_INK)
