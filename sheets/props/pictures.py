"""A prop's picture, and what is drawn where one that needs a picture has none."""

from collections.abc import Callable

from rustbelt_desktop.campaign.prop import Prop
from sheets.kit.geometry import polar
from sheets.kit.layout import Block, Drawing
from sheets.kit.pen import Box, Pen
from sheets.kit.wear import as_artifact


def picture_of(
    prop: Prop, height: float, stand_in: Callable[[Pen, Box], None] | None = None
) -> Block | None:
    """Whole, in the middle of a space this tall."""
    picture = prop.picture

    def draw(pen: Pen, box: Box) -> None:
        if picture:
            wide, tall = picture.size
            scale = min(box.width / wide, box.height / tall)
            frame = box.inset((box.width - wide * scale) / 2, (box.height - tall * scale) / 2)
            pen.picture(picture, frame)
            pen.box(frame, 0.6)
        elif stand_in:
            stand_in(pen, box)

    return Drawing(height, draw) if picture or stand_in else None


def draw_stranger(pen: Pen, box: Box) -> None:
    """A hat and shoulders, in outline and hatching."""
    frame = box.inset((box.width - box.height * 0.9) / 2, 0)
    unit, middle = box.height / 100, box.middle[0]
    half = [(0, 14), (8, 11), (15, 14), (18, 31), (33, 33), (35, 36), (17, 41), (17, 52)]
    half += [(14, 62), (9, 68), (10, 72), (17, 69), (21, 77), (36, 83), (41, 91), (42, 100)]
    whole = [*half, *((-x, y) for x, y in reversed(half))]
    figure = [(middle + x * unit, box.y + y * unit) for x, y in whole]
    pen.canvas.saveState()
    pen.clip(figure)
    with as_artifact(pen):
        for at in range(-30, 45):
            x = frame.x + at * 2.2 * unit
            pen.line(x, box.bottom, x + 60 * unit, box.y, 1.3)
    pen.canvas.restoreState()
    pen.path(figure, 1.8, closed=True)
    pen.line(middle - 17 * unit, box.y + 41 * unit, middle + 17 * unit, box.y + 41 * unit, 1.8)
    pen.box(frame, 1.4)


def draw_empty_road(pen: Pen, box: Box) -> None:
    """A print that has faded to a road and its poles."""
    horizon, end = box.y + box.height * 0.58, box.x + box.width * 0.62
    pen.box(box, 0, fill=0.9)
    sun = (box.x + box.width * 0.8, box.y + box.height * 0.25)
    pen.path([polar(box.width * 0.07, at * 10, sun) for at in range(36)], 0, fill=0.98)
    pen.box(Box(box.x, horizon, box.width, box.bottom - horizon), 0, fill=0.66)
    near = [(box.x + box.width * share, box.bottom) for share in (0.88, 0.22)]
    pen.path([(end - 1, horizon), (end + 1, horizon), *near], 0, fill=0.84, closed=True)
    for nearness in (0.95, 0.52, 0.3, 0.17, 0.09):
        x = end - box.width * 0.52 * nearness
        foot, top = horizon + box.height * 0.3 * nearness, horizon - box.height * 0.5 * nearness
        arm, wires = box.width * 0.07 * nearness, top + 9 * nearness
        pen.line(x, foot, x, top, 2.4 * nearness, 0.25)
        pen.line(x - arm, wires, x + arm, wires, 1.6 * nearness, 0.25)
    pen.box(box, 0.6)
