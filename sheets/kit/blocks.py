"""The blocks that sheets are made of: paragraphs, headings, writing lines and tables."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from sheets.kit.layout import (
    LINE,
    SLACK,
    Block,
    Columns,
    Draw,
    Drawing,
    Headed,
    Piece,
    Stack,
    Together,
)
from sheets.kit.options import MM
from sheets.kit.pen import RULE_GRAY, Align, Box, Pen
from sheets.kit.text import (
    BODY,
    CAPTION,
    HEADING,
    REMINDER,
    SMALL_BOLD,
    TITLE,
    Line,
    Span,
    Style,
    elided,
    text_width,
    wrap,
)

TABLE_GUTTER = 3 * MM


def gap(millimetres: float) -> Block:
    return Drawing(millimetres * MM)


def _draw_lines(pen: Pen, box: Box, lines: list[Line], style: Style, align: Align = "left") -> None:
    x = {"left": box.x, "center": box.x + box.width / 2, "right": box.right}[align]
    for index, line in enumerate(lines):
        pen.spans(x, box.y + index * style.leading + style.size * 0.93, line, align)


@dataclass(frozen=True)
class Text(Block):
    """A paragraph: plain text in one style, or a list of (text, style)."""

    content: str | Sequence[Span]
    style: Style = BODY
    """With a list of spans, this sets only the distance between lines."""
    align: Align = "left"
    _lines: list[Line] | None = None
    _wrapped: dict[float, list[Line]] = field(default_factory=dict, init=False, compare=False)
    """By width, because balancing columns fits each paragraph many times."""

    def fit(self, width: float, room: float) -> Piece | None:
        if width not in self._wrapped:
            spans = [(self.content, self.style)] if isinstance(self.content, str) else self.content
            self._wrapped[width] = self._lines or wrap(spans, width)
        lines = self._wrapped[width]
        count = min(len(lines), int((room + SLACK) // self.style.leading))
        if count < min(2, len(lines)):
            return None
        return Piece(
            count * self.style.leading,
            lambda pen, box: _draw_lines(pen, box, lines[:count], self.style, self.align),
            replace(self, _lines=lines[count:]) if lines[count:] else None,
        )


def labelled(label: str, text: str, style: Style = BODY) -> Block:
    """A paragraph that opens with a bold word or two."""
    return Text([(f"{label} ", replace(style, face="bold", gray=0)), (text, style)], style)


@dataclass(frozen=True)
class Tail:
    """What stands at the right-hand end of a writing line, such as tick boxes."""

    width: float
    draw: Draw


NO_TAIL = Tail(0, lambda pen, box: None)


@dataclass(frozen=True)
class Written(Block):
    """Text on a writing line. It takes more height when it needs more than one line."""

    text: str
    tail: Tail = NO_TAIL
    style: Style = BODY
    _lines: list[Line] | None = None

    def fit(self, width: float, room: float) -> Piece | None:
        text_room = width - self.tail.width - (2 * MM if self.tail.width else 0)
        lines = self._lines or wrap([(self.text, self.style)], text_room)
        foot = 1.2 * MM
        count = min(len(lines), int((room - 2 * foot) // self.style.leading))
        if count < 1 or room + SLACK < LINE:
            return None
        shown, rest = lines[:count], lines[count:]
        text_height = count * self.style.leading
        whole = not rest and not self._lines
        value = self.text if whole else "\n".join(line[0][0] if line else "" for line in shown)

        def draw_text(pen: Pen, box: Box) -> None:
            _draw_lines(pen, replace(box, y=box.bottom - text_height - foot / 2), shown, self.style)

        def draw(pen: Pen, box: Box) -> None:
            pen.entry(replace(box, width=text_room), value, draw_text, self.style.size)
            pen.rule(box.x, box.bottom, text_room)
            if not self._lines:
                self.tail.draw(
                    pen, Box(box.right - self.tail.width, box.bottom - LINE, self.tail.width, LINE)
                )

        height = max(LINE, text_height + 2 * foot)
        return Piece(height, draw, replace(self, _lines=rest) if rest else None)


def spare_lines(least: int = 1, tail: Tail = NO_TAIL) -> Block:
    """Empty writing lines, and as many more as the page has room for."""

    def draw(pen: Pen, box: Box) -> None:
        line = Written("", tail).fit(box.width, LINE)
        assert line is not None
        for index in range(int((box.height + SLACK) // LINE)):
            line.draw(pen, Box(box.x, box.y + index * LINE, box.width, LINE))

    return Drawing(least * LINE, draw, grows=True)


def heading(title: str, aside: str = "") -> Block:
    """Capitals with a heavy rule running on from them. For the app's words, not for users' text."""

    def draw(pen: Pen, box: Box) -> None:
        baseline = box.y + HEADING.size * 0.85
        pen.text(box.x, baseline, title.upper(), HEADING)
        start = box.x + text_width(title.upper(), HEADING) + 2 * MM
        end = box.right - (text_width(aside, CAPTION) + 2 * MM if aside else 0)
        if end > start:
            pen.line(start, baseline - 3.4, end, baseline - 3.4, 1.2)
        pen.text(box.right, baseline - 0.5, aside, CAPTION, "right")

    return Drawing(4.4 * MM, draw)


def section(
    title: str, *body: Block | None, aside: str = "", reminder: str = "", spacing: float = 0
) -> Block:
    head = Stack([heading(title, aside), Text(reminder, REMINDER) if reminder else None])
    return Headed(head, Stack(body, spacing), again=heading(f"{title}, continued", aside))


def page_title(title: str, subtitle: str = "") -> Block:
    rule = Drawing(3 * MM, lambda pen, box: pen.line(box.x, box.y + MM, box.right, box.y + MM, 1.8))
    return Stack([Text(title, TITLE), Text(subtitle, CAPTION) if subtitle else None, rule])


def running_head(title: str) -> Block:
    """Says whose page or card this is, after the first."""

    def draw(pen: Pen, box: Box) -> None:
        shown = elided(title, HEADING, box.width - text_width("  continued", CAPTION))
        pen.spans(box.x, box.y + HEADING.size, [(shown, HEADING), ("  continued", CAPTION)])

    return Drawing(7 * MM, draw)


def table(
    headings: Sequence[str],
    rows: Sequence[Sequence[str | Block]],
    widths: Sequence[float | None] = (),
    style: Style = BODY,
) -> Block:
    """Ruled rows. The headings, if any, are repeated on each page."""

    def row(cells: Sequence[str | Block], style: Style, weight: float) -> Block:
        blocks = [Text(cell, style) if isinstance(cell, str) else cell for cell in cells]
        rule = Drawing(
            1.4 * MM,
            lambda pen, box: pen.line(
                box.x, box.y + 0.7 * MM, box.right, box.y + 0.7 * MM, weight, RULE_GRAY
            ),
        )
        return Together(Stack([Columns(blocks, widths, TABLE_GUTTER), rule]), 25 * MM)

    body = Stack([row(cells, style, 0.3) for cells in rows])
    head = row(headings, SMALL_BOLD, 0.8)
    return Headed(head, body, again=head) if headings else body
