"""The blocks that sheets are made of: paragraphs, headings, writing lines and tables."""

from collections.abc import Sequence
from contextlib import nullcontext
from dataclasses import dataclass, field, replace

from rustbelt_desktop.interface.sheet_form import SPARE
from sheets.kit.fitting import Together
from sheets.kit.layout import (
    LINE,
    SLACK,
    Backed,
    Block,
    Columns,
    Draw,
    Drawing,
    Headed,
    Lazily,
    Piece,
    Stack,
)
from sheets.kit.options import MM
from sheets.kit.ornament import (
    SMALL_LABEL,
    TAB_HEIGHT,
    draw_plate,
    draw_seal,
    draw_tab,
    form_number,
)
from sheets.kit.pen import RULE_GRAY, RUST, Align, Box, Pen
from sheets.kit.setting import is_dressed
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
    filled_in,
    runs_backwards,
    text_width,
    wrap,
    wrap_evenly,
)

TABLE_GUTTER = 3 * MM
PLATE_TITLE = Style("poster", 17)
SUBHEADING = HEADING.but(size=12)
LONG_TABLE = 200
"""With more rows than this, each is made only as its page is reached."""


def gap(millimetres: float) -> Block:
    return Drawing(millimetres * MM)


def _draw_lines(pen: Pen, box: Box, lines: list[Line], style: Style, align: Align = "left") -> None:
    edges = {"left": box.x, "center": box.x + box.width / 2, "right": box.right}
    for index, line in enumerate(lines):
        side: Align = "right" if align == "left" and runs_backwards(line) else align
        pen.spans(edges[side], box.y + index * style.leading + style.size * 0.93, line, side)


def name_topic(pen: Pen, words: str) -> None:
    """What the fields that follow are called, unless a game's form names them."""
    if pen.surface.fields:
        pen.surface.fields.topic = words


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
            wrapping = wrap_evenly if self.align == "center" else wrap
            self._wrapped[width] = self._lines or wrapping(spans, width)
        lines = self._wrapped[width]
        count = min(len(lines), int((room + SLACK) // self.style.leading))
        if 2 < count == len(lines) - 1:  # a last line does not go on alone
            count -= 1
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
    key: str = ""
    """What the game's `SheetForm` calls it. The keys in its tail are columns of this line."""
    _lines: list[Line] | None = None

    def fit(self, width: float, room: float) -> Piece | None:
        style, foot = filled_in(self.style), 1.2 * MM
        text_room = width - self.tail.width - (2 * MM if self.tail.width else 0)
        lines = self._lines or wrap([(self.text, style)], text_room)
        count = min(len(lines), int((room - 2 * foot) // style.leading))
        if count < 1 or room + SLACK < LINE:
            return None
        shown, rest = lines[:count], lines[count:]
        text_height = count * style.leading
        cut = _end_of(shown, self.text) if rest else len(self.text)

        def draw_text(pen: Pen, box: Box) -> None:
            _draw_lines(pen, replace(box, y=box.bottom - text_height - foot / 2), shown, style)

        def draw(pen: Pen, box: Box) -> None:
            fields = pen.surface.fields
            with fields.line(self.key) if fields else nullcontext():
                room = Box(box.x, box.y, text_room, box.height)
                pen.entry(room, self.text[:cut], draw_text, style.size)
                pen.rule(box.x, box.bottom, text_room)
                pen.underline_if_changed(self.key, box.x, box.bottom, text_room)
                if not self._lines:
                    end = Box(box.right - self.tail.width, box.bottom - LINE, self.tail.width, LINE)
                    self.tail.draw(pen, end)

        height = max(LINE, text_height + 2 * foot)
        following = replace(self, text=self.text[cut:], _lines=rest) if rest else None
        return Piece(height, draw, following)


def _end_of(lines: list[Line], text: str) -> int:
    """How much of a text its first wrapped lines hold. Wrapping changes only what is unseen."""

    def is_seen(character: str) -> bool:
        return character.isprintable() and character != " "

    left = sum(is_seen(each) for line in lines for words, _ in line for each in words)
    for at, character in enumerate(text):
        left -= is_seen(character)
        if left < 0:
            return at
    return len(text)


def spare_lines(least: int = 1, tail: Tail = NO_TAIL, key: str = "") -> Block:
    """Empty writing lines, and as many more as the page has room for. What is typed on one is
    added to the list, or the text, that `key` names."""

    def draw(pen: Pen, box: Box) -> None:
        line = Written("", tail, key=f"{key}/{SPARE}" if key else "").fit(box.width, LINE)
        assert line is not None
        for index in range(int((box.height + SLACK) // LINE)):
            line.draw(pen, Box(box.x, box.y + index * LINE, box.width, LINE))

    return Drawing(least * LINE, draw, grows=True)


def heading(title: str, aside: str = "", icon: str = "") -> Block:
    """Capitals on a tab, or before a heavy rule. For the app's words, not for users' text."""

    def draw_plain(pen: Pen, box: Box) -> None:
        name_topic(pen, title)
        baseline = box.y + HEADING.size * 0.85
        pen.text(box.x, baseline, title.upper(), HEADING)
        start = box.x + text_width(title.upper(), HEADING) + 2 * MM
        end = box.right - (text_width(aside, CAPTION) + 2 * MM if aside else 0)
        if end > start:
            pen.line(start, baseline - 3.4, end, baseline - 3.4, 1.2)
        pen.text(box.right, baseline - 0.5, aside, CAPTION, "right")

    def draw_dressed(pen: Pen, box: Box) -> None:
        name_topic(pen, title)
        draw_tab(pen, box, title.upper(), icon)
        pen.text(box.right, box.y + TAB_HEIGHT - 3.6, aside, CAPTION, "right")

    if is_dressed():
        return Drawing(TAB_HEIGHT + 0.5 * MM, draw_dressed)
    return Drawing(4.4 * MM, draw_plain)


def section(
    title: str,
    *body: Block | None,
    aside: str = "",
    reminder: str = "",
    spacing: float = 0,
    icon: str = "",
) -> Block:
    head = Stack([heading(title, aside, icon), Text(reminder, REMINDER) if reminder else None])
    return Headed(head, Stack(body, spacing), again=heading(f"{title}, continued", aside, icon))


def plate(words: Block, *labels: str) -> Block:
    """A riveted plate with the County's seal. The labels stand at its right."""
    side = 9.9 * MM

    def seal(pen: Pen, box: Box) -> None:
        draw_seal(pen, box.x + side / 2, box.y + box.height / 2 - 0.7, side / 2 + 0.4 * MM)

    def label(pen: Pen, box: Box) -> None:
        top = box.y + (side - len(labels) * SMALL_LABEL.leading) / 2 + SMALL_LABEL.size * 0.95
        for at, each in enumerate(labels):
            pen.text(box.right, top + at * SMALL_LABEL.leading, each, SMALL_LABEL, "right")

    widest = max(text_width(each, SMALL_LABEL) for each in labels)
    row = Columns([Drawing(side, seal), words, Drawing(side, label)], [side, None, widest], 3 * MM)
    return Backed(row, draw_plate, (4.6 * MM, 1.6 * MM))


def page_title(title: str, subtitle: str = "") -> Block:
    under = Text(subtitle, CAPTION) if subtitle else None
    if is_dressed():
        words = Stack([None if under else gap(1), Text(title, PLATE_TITLE), under])
        return Stack([plate(words, form_number(title)), gap(1.5)])
    rule = Drawing(3 * MM, lambda pen, box: pen.line(box.x, box.y + MM, box.right, box.y + MM, 1.8))
    return Stack([Text(title, TITLE), under, rule])


def subheading(title: str, about: str = "") -> Block:
    """For users' text: the name of a note, a table or a session, over a rule."""

    def rule(pen: Pen, box: Box) -> None:
        with pen.inked(RUST if is_dressed() else (0, 0, 0)):
            pen.line(box.x, box.y + 1.5, box.right, box.y + 1.5, 0.8)

    about = about.replace(" · ", "\xa0·\xa0")
    spans = [(title, SUBHEADING), *([(f"  {about}", CAPTION)] if about else ())]
    return Stack([Text(spans, SUBHEADING), Drawing(1.4 * MM, rule)])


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
            1.1 * MM,
            lambda pen, box: pen.line(
                box.x, box.y + 0.5 * MM, box.right, box.y + 0.5 * MM, weight, RULE_GRAY
            ),
        )
        return Together(Stack([Columns(blocks, widths, TABLE_GUTTER), rule]), 25 * MM)

    made = Lazily(lambda cells: row(cells, style, 0.45), rows)
    body = Stack(made if len(rows) > LONG_TABLE else list(made))
    head = row(headings, SMALL_BOLD, 0.8)
    return Headed(head, body, again=head) if headings else body
