"""How each kind of prop is set. Nothing is on one but the GM's words and its own printed form."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from random import Random

from rustbelt_desktop.campaign.prop import Prop, PropKind
from rustbelt_desktop.campaign.root import Campaign
from rustbelt_desktop.prose.reading import plain_text
from sheets.kit.blocks import Text, gap
from sheets.kit.direction import RIGHT_TO_LEFT, direction_of
from sheets.kit.fitting import FirstThatFits, IfRoom
from sheets.kit.layout import Backed, Block, Columns, Draw, Drawing, Newspaper, Stack
from sheets.kit.options import MM
from sheets.kit.ornament import draw_seal
from sheets.kit.pen import RUST, Align, Box, Pen
from sheets.kit.prose import paragraphs
from sheets.kit.text import BODY, CAPTION, HEADING, Colour, Style, text_width
from sheets.props.forms import (
    STUB,
    office_foot,
    poster_border,
    serial_number,
    telegram_foot,
    ticket_form,
)
from sheets.props.pictures import draw_empty_road, draw_stranger, picture_of
from sheets.props.stock import Edge

TYPED = Style("typed", 10)
PRINTED = Style("condensed", 10)
HAND = Style("hand", 15)
POSTER_PICTURES: dict[float, float] = {19: 134, 18: 126, 17: 116, 16: 100, 15: 80}
PRINT_HEIGHTS: dict[float, float] = {18: 76, 16: 70, 15: 62}
"""By the size of the type, how many millimetres are left for the picture."""
LEDGER_COLUMNS = (17 * MM, None, 22 * MM)
TAPE = Style("typed", 12)


@dataclass(frozen=True, slots=True)
class Design:
    body: Callable[[Campaign, Prop, float], Block]
    """Given the size of its type."""
    sizes: Sequence[float]
    """The largest at which the words go on one piece is used, or else the last."""
    tint: Colour
    padding: float = 9 * MM
    edge: Edge = "cut"
    behind: Draw = lambda pen, box: None
    """Its printed form, on every piece."""

    def set(self, campaign: Campaign, prop: Prop) -> Block:
        return FirstThatFits([self.body(campaign, prop, size) for size in self.sizes])


def _words(text: str, style: Style, align: Align = "left") -> Block | None:
    return Text(text, style, align) if text.strip() else None


def _rule(weight: float = 0.6) -> Block:
    return Drawing(weight, lambda pen, box: pen.line(box.x, box.y, box.right, box.y, weight))


def _entered(label: str, text: str) -> Block | None:
    typed = _words(text, TYPED)
    return typed and Columns([Text(label, PRINTED), typed], [14 * MM], 1 * MM)


def _letter(campaign: Campaign, prop: Prop, size: float) -> Block:
    parts = [
        _words(prop.byline, HAND.but(size=size - 3), "right"),
        _words(prop.name, HAND.but(size=size + 2)),
        paragraphs(campaign, prop.text, HAND.but(size=size)),
        picture_of(prop, 45 * MM),
    ]
    return Stack(parts, 3 * MM)


def _memo(campaign: Campaign, prop: Prop, size: float) -> Block:
    def letterhead(pen: Pen, box: Box) -> None:
        draw_seal(pen, box.x + 8 * MM, box.y + 8 * MM, 8 * MM, 0)
        pen.text(box.right, box.y + 8.5 * MM, "MEMORANDUM", Style("condensed", 24), "right")
        pen.text(box.right, box.y + 13.5 * MM, "NOT TO LEAVE THIS OFFICE", PRINTED, "right")

    parts = [
        Drawing(17 * MM, letterhead),
        _rule(1.6),
        Stack([_entered("ROUTE", prop.byline), _entered("SUBJECT", prop.name)], 1 * MM),
        _rule(),
        paragraphs(campaign, prop.text, TYPED.but(size=size)),
        picture_of(prop, 50 * MM),
        IfRoom(office_foot(prop)),
    ]
    return Stack(parts, 3 * MM)


def _telegram(campaign: Campaign, prop: Prop, size: float) -> Block:
    def masthead(pen: Pen, box: Box) -> None:
        middle = box.middle[0]
        pen.text(middle, box.y + 7.6 * MM, "TELEGRAM", Style("poster", 28), "center")
        pen.text(
            middle, box.y + 14.6 * MM, "BY WIRE, WHERE THE WIRE STILL STANDS", PRINTED, "center"
        )
        for way in (-1, 1):
            bolt = [(0, -9), (34, -2), (30, -8), (74, 1), (36, -2), (40, 5)]
            points = [(middle + way * (100 + x), box.y + 5 * MM + y) for x, y in bolt]
            with pen.inked(RUST):
                pen.path(points, 0.8, fill=0, closed=True)

    def strip(words: str) -> Block:
        def tape(pen: Pen, box: Box) -> None:
            width = min(box.width, text_width(words, TAPE.but(size=size)) + 8)
            left = box.right - width if direction_of(words) == RIGHT_TO_LEFT else box.x
            pen.box(Box(left, box.y, width, box.height), 0.5, 0.2, fill=1)

        return Backed(Text(words, TAPE.but(size=size)), tape, (4, 2))

    lines = plain_text(campaign, prop.text).upper().splitlines()
    strips = [strip(it) for it in lines if it.strip()]
    picture = picture_of(prop, 36 * MM)
    message = Stack(strips, 2 * MM)
    parts = [
        Drawing(15.5 * MM, masthead),
        _rule(1.6),
        Stack([_entered("TO", prop.name.upper()), _entered("FROM", prop.byline.upper())]),
        _rule(),
        Columns([message, picture], [None, 36 * MM]) if picture else message,
        IfRoom(telegram_foot(prop, sum(len(it.split()) for it in lines))),
    ]
    return Stack(parts, 2.2 * MM)


def _cutting(campaign: Campaign, prop: Prop, size: float) -> Block:
    def other_news(pen: Pen, box: Box) -> None:
        """The next story, too rubbed to read."""
        rng, width = Random(prop.id), (box.width - 4 * MM) / 2
        pen.line(box.x, box.y + 2, box.right, box.y + 2, 0.6)
        pen.canvas.setDash([0.4, 0.9, 0.7, 0.8, 0.4, 1.3])
        for left in (box.x, box.right - width):
            for line in range(1, int(box.height // 9)):
                x, y = left, box.y + 2 + line * 9
                while x < left + width - 5:
                    end = min(left + width, x + rng.uniform(6, 26))
                    pen.line(x, y, end, y, 3, 0.4)
                    x = end + 2.5
        pen.canvas.setDash([])

    story = paragraphs(campaign, prop.text, Style("serif", size))
    parts = [
        _words(prop.byline.upper(), Style("serif", 8.5), "center"),
        _rule(1.8),
        _words(prop.name.upper(), Style("condensed", 23 if len(prop.name) < 50 else 15), "center"),
        _rule(),
        picture_of(prop, 38 * MM),
        Newspaper(story),
        IfRoom(Drawing(8 * MM, other_news, grows=True)),
    ]
    return Stack(parts, 1.5 * MM)


def _poster(campaign: Campaign, prop: Prop, size: float) -> Block:
    def shout(pen: Pen, box: Box) -> None:
        pen.text(box.middle[0], box.y + 26 * MM, "WANTED", Style("poster", 80), "center")

    crime = plain_text(campaign, prop.text)
    name = Style("poster", 32 if len(prop.name) < 20 else 22)
    parts = [
        Drawing(31 * MM, shout),
        _rule(3),
        picture_of(prop, POSTER_PICTURES[size] * MM, draw_stranger),
        _words(prop.name.upper(), name, "center"),
        _words(crime, Style("serif bold", size), "center"),
        _rule(1.2) if prop.byline else None,
        _words(prop.byline.upper(), Style("condensed", 34), "center"),
    ]
    return Stack(parts, 3.5 * MM)


def _ticket(campaign: Campaign, prop: Prop, size: float) -> Block:
    def serial(pen: Pen, box: Box) -> None:
        middle, number = box.right - STUB / 2 + 2 * MM, serial_number(prop)
        draw_seal(pen, middle, box.y + 10 * MM, 8.5 * MM, 0)
        with pen.inked(RUST):
            pen.text(middle, box.y + 27 * MM, f"No. {number}", Style("condensed", 12), "center")
        pen.circle(middle, box.y + 37 * MM, 3 * MM, 0.6)

    words = [
        _words(prop.name.upper(), Style("poster", 13)),
        _words(prop.byline.upper(), Style("condensed", 13)),
        _rule(1.2),
        paragraphs(campaign, prop.text, Style("serif", size)),
    ]
    picture = picture_of(prop, 40 * MM)
    face = Stack(words, 1.2 * MM)
    left = Columns([face, picture], [None, 28 * MM], 2 * MM) if picture else face
    return Columns([left, Drawing(42 * MM, serial)], [None, STUB], 4 * MM)


def _ledger(campaign: Campaign, prop: Prop, size: float) -> Block:
    hand = HAND.but(size=size)

    def ruling(pen: Pen, box: Box) -> None:
        pen.line(box.x, box.bottom, box.right, box.bottom, 0.5, 0.3)
        with pen.inked(RUST):
            for x in (box.x + 18 * MM, box.right - 23 * MM, box.right - 22.3 * MM):
                pen.line(x, box.y, x, box.bottom, 0.5)

    def row(line: str, style: Style = hand) -> Block:
        cells = [each.strip() for each in line.split("|")]
        date = cells.pop(0) if len(cells) > 2 else ""
        amount = cells.pop() if len(cells) > 1 else ""
        texts = [Text(date, style), Text(" ".join(cells), style), Text(amount, style, "right")]
        return Backed(Columns(texts, LEDGER_COLUMNS, 2.5 * MM), ruling, (0, 1))

    def empty_rows(pen: Pen, box: Box) -> None:
        pitch = hand.leading + 2
        for at in range(int(box.height // pitch)):
            ruling(pen, Box(box.x, box.y + at * pitch, box.width, pitch))

    title = Text(prop.name, Style("serif bold", 16))
    parts = [
        Columns([title, Text(prop.byline, hand, "right")], [None, 32 * MM]),
        gap(2),
        _rule(1.4),
        row("DATE | PARTICULARS | SUM", PRINTED),
        *map(row, filter(str.strip, plain_text(campaign, prop.text).splitlines())),
        Stack([gap(3), picture_of(prop, 40 * MM), gap(3)]) if prop.picture else None,
        Drawing(0, empty_rows, grows=True),
    ]
    return Stack(parts)


def _photograph(campaign: Campaign, prop: Prop, size: float) -> Block:
    caption = plain_text(campaign, prop.text)
    parts = [
        picture_of(prop, PRINT_HEIGHTS[size] * MM, draw_empty_road),
        gap(2),
        _words(prop.name, HAND.but(size=size), "center"),
        _words(caption, HAND.but(size=12), "center"),
        _words(prop.byline, HAND.but(size=12), "right"),
    ]
    return Stack(parts)


def _card(campaign: Campaign, prop: Prop, size: float) -> Block:
    parts = [
        Text(prop.title, HEADING.but(size=12)),
        _words(prop.byline, CAPTION),
        picture_of(prop, 40 * MM),
        paragraphs(campaign, prop.text, BODY.but(size=size)),
    ]
    return Stack(parts, 3 * MM)


DESIGNS: dict[PropKind, Design] = {
    "letter": Design(_letter, (22, 20, 18.5, 17, 15), (0.98, 0.95, 0.86), 11 * MM),
    "memo": Design(_memo, (12, 11, 10), (0.96, 0.96, 0.92), 11 * MM),
    "telegram": Design(_telegram, (14, 13, 12), (0.99, 0.93, 0.72), 8 * MM),
    "cutting": Design(_cutting, (11, 10.2, 9.5), (0.94, 0.92, 0.85), 6 * MM, "torn"),
    "poster": Design(
        _poster, tuple(POSTER_PICTURES), (0.97, 0.91, 0.78), 13 * MM, behind=poster_border
    ),
    "ticket": Design(_ticket, (13, 12, 10.5), (0.98, 0.87, 0.79), 6 * MM, "notched", ticket_form),
    "ledger": Design(_ledger, (16, 14), (0.93, 0.96, 0.89)),
    "photograph": Design(_photograph, tuple(PRINT_HEIGHTS), (0.98, 0.97, 0.93), 6 * MM, "deckled"),
    "card": Design(_card, (12, 11), (1, 1, 1), 5 * MM),
}
