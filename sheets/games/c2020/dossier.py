"""The look of this game's paper: a corporate dossier, with cut corners and index tabs."""

from collections.abc import Sequence

from sheets.kit.blocks import Text, name_topic
from sheets.kit.geometry import Box
from sheets.kit.layout import Block, Drawing, Headed, Stack
from sheets.kit.options import MM
from sheets.kit.pen import Pen
from sheets.kit.text import CAPTION, HEADING, REMINDER, text_width

TAB = 5 * MM
SLANT = 3 * MM
Caption = tuple[str, float]
"""The name of a column at the right, and its width."""


def cut_box(pen: Pen, box: Box, cut: float, weight: float = 0.9) -> None:
    """Its top left and bottom right corners are cut off."""
    corners = [
        (box.x + cut, box.y),
        (box.right, box.y),
        (box.right, box.bottom - cut),
        (box.right - cut, box.bottom),
        (box.x, box.bottom),
        (box.x, box.y + cut),
    ]
    pen.path(corners, weight, closed=True)


def _tab(title: str, captions: Sequence[Caption]) -> Block:
    def draw(pen: Pen, box: Box) -> None:
        name_topic(pen, title)
        top, foot = box.y, box.y + TAB
        end = box.x + 4 * MM + text_width(title.upper(), HEADING)
        outline = [(box.x, foot), (box.x, top), (end, top), (end + SLANT, foot), (box.right, foot)]
        pen.path(outline, 0.9)
        pen.box(Box(box.x, top, 1.2 * MM, TAB), 0, fill=0)
        pen.text(box.x + 2.8 * MM, foot - 3.2, title.upper(), HEADING)
        x = box.right - sum(width for _, width in captions)
        for words, width in captions:
            pen.text(x + width / 2, foot - 3.2, words, CAPTION, "center")
            x += width

    return Drawing(TAB + 0.6 * MM, draw)


def tabbed(
    title: str, *body: Block | None, captions: Sequence[Caption] = (), reminder: str = ""
) -> Block:
    head = Stack([_tab(title, captions), Text(reminder, REMINDER) if reminder else None])
    return Headed(head, Stack(body), again=_tab(title, captions))


def masthead(words: str) -> Block:
    """Hazard stripes, running on from any words."""

    def draw(pen: Pen, box: Box) -> None:
        pen.text(box.x, box.y + 9, words, HEADING)
        x = box.x + text_width(words, HEADING) + (3 * MM if words else 0)
        while x + 2 * MM <= box.right:
            pen.line(x, box.y + 9, x + 2 * MM, box.y + 1.5, 0.7)
            x += 1.8 * MM

    return Drawing(4.5 * MM, draw)
