"""The web of relationships: the drawing, and under it every tie in full."""

from collections.abc import Sequence

from rustbelt_desktop.campaign.root import Campaign
from rustbelt_desktop.campaign.yarn import Yarn
from rustbelt_desktop.model.limits import NAME_LIMIT
from rustbelt_desktop.model.wording import shorten
from rustbelt_desktop.yarns.web_diagram import Diagram, Figure, Tie, web_of
from rustbelt_desktop.yarns.web_geometry import Area, Arrow, Size, WebFrame, membership_lines
from sheets.kit.blocks import Text, gap, page_title, section
from sheets.kit.book import Book
from sheets.kit.fitting import IfRoom
from sheets.kit.layout import Block, Columns, Drawing, Headed, Newspaper, Stack
from sheets.kit.options import MM
from sheets.kit.pen import Box, Pen
from sheets.kit.text import BOLD, SMALL, SMALL_BOLD, Line, Style, elided, text_width, wrap

HEIGHT, LEAST_HEIGHT, HEIGHT_EACH = 155 * MM, 45 * MM, 15 * MM
NAME_BOX = (30 * MM, 10.5 * MM)
NAME_ROOM = NAME_BOX[0] - 2 * MM
CAPTION_WIDTH = 26 * MM
PADDING = 1.5
FACTION_GRAY = 0.88


def write_web(book: Book, campaign: Campaign, yarn: Yarn | None) -> None:
    """With no Yarn, the web of the whole campaign."""
    diagram = web_of(campaign, yarn.id if yarn else None)
    whose = yarn.title if yarn else campaign.title or "The campaign"
    notes = [
        "Players' characters have a heavy edge.",
        "Factions have a double edge, and a hatched band to each member."
        if any(it.is_faction for it in diagram.figures)
        else "",
        "A dashed line is a secret."
        if any(tie.relationship.secret for tie in diagram.ties)
        else "",
        f"{diagram.left_out:,} with the fewest ties are not drawn." if diagram.left_out else "",
    ]
    title = page_title("Relationships", " ".join([f"{whose}.", *filter(None, notes)]))
    key = section("Every tie", Newspaper(Stack(list(map(_key_line, diagram.ties)), 0.8 * MM)))
    height = min(HEIGHT, max(LEAST_HEIGHT, len(diagram.nodes) * HEIGHT_EACH))
    room = Box(0, 0, book.frame().width, height).inset(1)
    frame = WebFrame((room.width, room.height), NAME_BOX)
    boxes = frame.boxes_apart(diagram)
    arrows = frame.arrows(diagram, boxes, _caption_size)
    drawing = Drawing(height, lambda pen, box: _draw(pen, box.inset(1), diagram, boxes, arrows))
    listing = IfRoom(key) if _says_everything(diagram, arrows) else key
    parts = [Headed(title, Stack([gap(3), drawing])), listing if diagram.ties else None]
    book.flow(f"{whose}: relationships", Stack(parts, 3 * MM))


def _says_everything(diagram: Diagram, arrows: Sequence[Arrow]) -> bool:
    """Whether every tie is drawn with all of its words, between names that are whole."""
    return (
        len(arrows) == len(diagram.ties)
        and all(it.caption == it.tie.relationship.caption for it in arrows)
        and all(len(wrap([(it.name, BOLD)], NAME_ROOM)) <= 2 for it in diagram.figures)
    )


def _key_line(tie: Tie) -> Block:
    words = Text(tie.sentence + (" (secret)" if tie.relationship.secret else ""), SMALL)
    return Columns([Text(str(tie.number), SMALL_BOLD, "right"), words], [9 * MM], 1.5 * MM)


def _caption_size(caption: str) -> Size:
    lines = wrap([(caption, SMALL)], CAPTION_WIDTH)
    widest = max(sum(text_width(*span) for span in line) for line in lines)
    return widest + 2 * PADDING, len(lines) * SMALL.leading + 2 * PADDING


def _name_lines(figure: Figure) -> list[Line]:
    """Two at most: the key has the name in full."""
    first, *rest = wrap([(shorten(figure.name, NAME_LIMIT), BOLD)], NAME_ROOM)
    more = " ".join(text for line in rest for text, _ in line)
    return [first, [(elided(more, BOLD, NAME_ROOM), BOLD)]] if more else [first]


def _draw(
    pen: Pen, box: Box, diagram: Diagram, boxes: dict[str, Area], arrows: Sequence[Arrow]
) -> None:
    def write(area: Area, lines: list[Line], style: Style, edge: float, fill: float = 1) -> None:
        x, y = area.corner
        pen.box(Box(box.x + x, box.y + y, area.width, area.height), edge, fill=fill, radius=4)
        if fill != 1:
            pen.box(Box(box.x + x, box.y + y, area.width, area.height).inset(1.6), edge, radius=3)
        top = box.y + area.y - len(lines) * style.leading / 2
        for at, line in enumerate(lines):
            pen.spans(box.x + area.x, top + at * style.leading + style.size * 0.95, line, "center")

    for (x1, y1), (x2, y2) in membership_lines(diagram, boxes):
        with pen.dashed(0.5, 2):
            pen.line(box.x + x1, box.y + y1, box.x + x2, box.y + y2, 3)
    for arrow in arrows:
        _draw_arrow(pen, box, arrow)
    for arrow in arrows:
        if arrow.label:
            write(arrow.label, wrap([(arrow.caption, SMALL)], CAPTION_WIDTH), SMALL, 0)
    for node in diagram.nodes:
        if area := boxes.get(node.figure.id):
            edge = 1.8 if node.figure.is_player else 0.6
            write(
                area,
                _name_lines(node.figure),
                BOLD,
                edge,
                FACTION_GRAY if node.figure.is_faction else 1,
            )


def _draw_arrow(pen: Pen, box: Box, arrow: Arrow) -> None:
    start, *head = [(box.x + x, box.y + y) for x, y in (arrow.start, *arrow.head(6.5))]
    with pen.dashed(*((3, 2.5) if arrow.tie.relationship.secret else ())):
        pen.path([start, head[0]], 0.7)
    pen.path(head, 0, fill=0, closed=True)
