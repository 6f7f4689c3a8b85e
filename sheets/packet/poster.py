"""The dressed cover's poster: the title, the map's own linework and the Tough Question."""

from rustbelt_desktop.campaign.hex_map import HexMap
from rustbelt_desktop.maps.art.land import land_marks
from rustbelt_desktop.maps.art.marks import Look
from rustbelt_desktop.model.hex_grid import Bounds, centre
from rustbelt_desktop.yarns.packet_contents import PacketContents
from sheets.kit.blocks import Text, gap
from sheets.kit.geometry import polar
from sheets.kit.layout import Backed, Block, Drawing, Stack
from sheets.kit.options import MM
from sheets.kit.ornament import cog, draw_plate, draw_seal
from sheets.kit.pen import RUST, Box, Pen
from sheets.kit.text import SMALL, Style, text_width
from sheets.kit.wear import as_artifact
from sheets.maps.ink import draw_marks

HEX_SIDE = 5.2 * MM
LEAST_VIEW = 45 * MM
LARGEST_TITLE, SMALLEST_TITLE = 64, 24


def poster(contents: PacketContents, title: str, whose: str, width: float) -> Block:
    """Its picture takes whatever room the page has to spare."""
    shout = title.upper()
    fitting = (width - 20 * MM) / text_width(shout, Style("poster", 1))
    size = min(LARGEST_TITLE, max(SMALLEST_TITLE, fitting - 0.1))
    words = [
        Text(whose.upper(), Style("condensed", 15), "center"),
        Text(shout, Style("poster", size), "center"),
    ]
    asked = (it.text for it in contents.yarn.questions) if contents.yarn else ()
    question = next(filter(str.strip, asked), "")
    return Stack(
        [
            Backed(Stack(words), draw_plate, (8 * MM, 4 * MM)),
            gap(3),
            Drawing(LEAST_VIEW, lambda pen, box: _draw_view(pen, box, contents), grows=True),
            gap(3),
            Text(question, Style("slab", 20 if len(question) < 120 else 13), "center")
            if question
            else None,
        ]
    )


def _draw_view(pen: Pen, box: Box, contents: PacketContents) -> None:
    view = box.inset(1)
    with as_artifact(pen):
        if maps := [each for each in contents.maps if each.sort == "hexes"]:
            _draw_land(pen, view, maps[0], contents)
        else:
            _draw_works(pen, view)
    pen.box(view, 1.8)
    x, y = view.right - 18 * MM, view.bottom - 18 * MM
    pen.circle(x, y, 15.5 * MM, 0, fill=1)
    draw_seal(pen, x, y, 14.5 * MM, 12)


def _draw_land(pen: Pen, view: Box, hex_map: HexMap, contents: PacketContents) -> None:
    """Around where the story starts, and without names, which would give it away."""
    _, _, right, bottom = hex_map.block.bounds
    side = max(HEX_SIDE, view.width / (right - 2), view.height / (bottom - 2))
    wide, tall = view.width / side, view.height / side
    places, party = {it.id: it.at for it in hex_map.places}, contents.campaign.party
    starts = [places[it.place] for _, it in contents.scenes if it.place and it.place in places]
    starts += [party.at] if party and party.map == hex_map.id else []
    x, y = centre(starts[0]) if starts else (right / 2, bottom / 2)
    left, top = (
        max(1, min(x - wide / 2, right - wide - 1)),
        max(1, min(y - tall / 2, bottom - tall - 1)),
    )
    look = Look(side, SMALL.size, colour=False, grid=False, hairline=0.5)
    marks = land_marks(hex_map, Bounds(left, top, left + wide, top + tall), look)
    draw_marks(pen, marks, (view.x - left * side, view.y - top * side), side, view)


def _draw_works(pen: Pen, view: Box) -> None:
    """For a story that has no map: a cog, setting like a sun."""
    hub, radius = (view.middle[0], view.bottom), min(view.width * 0.3, view.height * 0.7)
    pen.canvas.saveState()
    pen.clip(view.corners)
    with pen.inked(RUST):
        for angle in range(-90, 91, 4):
            pen.line(*polar(radius * 1.1, angle, hub), *polar(2 * view.width, angle, hub), 0.6)
    pen.path(cog(radius, 20, radius * 0.12, hub), 2.2, closed=True)
    for share in (0.7, 0.62, 0.2):
        pen.circle(*hub, radius * share, 1.6)
    pen.canvas.restoreState()
