"""The characters, and their order of acting."""

from collections.abc import Sequence
from functools import lru_cache

from PySide6.QtCore import QRectF, QSizeF
from PySide6.QtGui import QImage

from rustbelt_desktop.interface.in_public import SOMEONE, Gauge, Order
from rustbelt_desktop.model.picture import Picture
from rustbelt_desktop.model.wording import capitalised, listed
from rustbelt_desktop.screen.view import Card
from ui.screen.slate import (
    CENTRE,
    GAP,
    RIGHT,
    Slate,
    columns,
    cut_bottom,
    cut_left,
    cut_right,
    cut_top,
    fitted,
    inset,
)
from ui.theme import DARK

INKS = {"blood": DARK.blood, "sweat": DARK.sweat, "tears": DARK.tears}
IN_A_ROW = 4
MOST_GAUGES = 3
INITIALS = 2
HERO_HEIGHT, SHORT_HERO_HEIGHT, NAME_HEIGHT = 216, 164, 104
LINE = 56


@lru_cache(maxsize=32)
def image_of(picture: Picture) -> QImage:
    return QImage.fromData(picture.jpeg)


def draw_heroes(slate: Slate, area: QRectF, heroes: Sequence[Card]) -> None:
    """Along the foot of the area, which shrinks."""
    half = -(-len(heroes) // 2)
    rows = [heroes] if len(heroes) <= IN_A_ROW else [heroes[:half], heroes[half:]]
    height = HERO_HEIGHT if len(rows) == 1 else SHORT_HERO_HEIGHT
    if not any(card.standing.gauges for card in heroes):
        height = NAME_HEIGHT
    widest = min(720, (area.width() + GAP) / max(1, len(rows[0])) - GAP)
    for cards in filter(None, reversed(rows)):
        strip = cut_bottom(area, height, GAP * 2 / 3)
        for card, box in zip(cards, columns(strip, len(cards), widest), strict=True):
            _draw_hero(slate, box, card)


def _draw_hero(slate: Slate, box: QRectF, card: Card) -> None:
    standing, roomy = card.standing, box.height() >= HERO_HEIGHT
    slate.plate(box, edge=DARK.accent if standing.owes else DARK.line)
    box = box.adjusted(18, 8, -18, -8)
    if card.portrait and box.width() > 520:
        slate.picture(cut_left(box, box.height() * 0.8, GAP), image_of(card.portrait))
    slate.write(cut_top(box, 58 if roomy else 44), card.name, 44 if roomy else 36, "bold")
    owes = f"Owes {listed(standing.owes)}" if standing.owes else ""
    news = " · ".join(filter(None, (owes, capitalised(standing.state))))
    slate.write(cut_bottom(box, 48 if roomy else 38), news, 34, "bold", DARK.accent)
    gauges = standing.gauges[:MOST_GAUGES]
    for gauge, cell in zip(gauges, columns(box, len(gauges), gap=16), strict=True):
        _draw_gauge(slate, cell, gauge)


def _draw_gauge(slate: Slate, cell: QRectF, gauge: Gauge) -> None:
    ink, bar = INKS[gauge.colour], cut_bottom(cell, 12, 2)
    slate.painter.fillRect(bar, DARK.line)
    bar.setWidth(bar.width() * min(1, max(0, gauge.value / max(1, gauge.most))))
    slate.painter.fillRect(bar, ink)
    figure = str(gauge.value)
    slate.write(cut_left(cell, 28 * len(figure), 8), figure, 46, "bold", ink)
    slate.write(cell, gauge.name if cell.width() > 88 else gauge.name[:1], 30, ink=ink)


def draw_line_up(slate: Slate, area: QRectF, others: Sequence[Card]) -> None:
    """Side by side and large, for when nothing else needs the room."""
    strip = QRectF(area)
    strip.setHeight(min(area.height(), 460))
    strip.moveCenter(area.center())
    for card, box in zip(others, columns(strip, len(others), 380), strict=True):
        slate.plate(box)
        box = inset(box, 20)
        state = capitalised(card.standing.state)
        slate.write(cut_bottom(box, 44), state, 34, "bold", DARK.accent, CENTRE)
        slate.write(cut_bottom(box, 100, 8), card.name, 42, "bold", align=CENTRE)
        draw_likeness(slate, box, card.name, card.portrait)


def draw_likeness(slate: Slate, area: QRectF, name: str, portrait: Picture | None) -> None:
    """Initials stand in for a portrait."""
    if portrait:
        slate.picture(area, image_of(portrait))
        return
    square = fitted(QSizeF(1, 1), area)
    slate.plate(square, DARK.ground)
    initials = "?" if name == SOMEONE else "".join(word[0] for word in name.split()[:INITIALS])
    slate.write(square, initials, round(square.height() * 0.42), "title", DARK.quiet, CENTRE)


def draw_order(slate: Slate, area: QRectF, order: Order) -> None:
    """Of a long one, the part around whoever is acting."""
    slate.plate(area)
    area = area.adjusted(12, 10, -12, -10)
    heading = cut_top(area, LINE).adjusted(12, 0, -12, 0)
    slate.write(heading, order.title.upper(), 36, "heading", DARK.accent)
    room = max(1, int(area.height() // 44))
    now = next((at for at, turn in enumerate(order.turns) if turn.when == "now"), 0)
    first = max(0, min(now - 1, len(order.turns) - room))
    turns = order.turns[first : first + room]
    if more := len(order.turns) - len(turns):
        slate.write(heading, f"+{more}", 30, ink=DARK.quiet, align=RIGHT)
    height = min(LINE + 8, area.height() / max(1, len(turns)))
    for turn in turns:
        line = cut_top(area, height)
        if turn.when == "now":
            slate.plate(line, DARK.wash, DARK.accent)
        line.adjust(12, 0, -12, 0)
        if turn.words:
            words = cut_right(line, line.width() * 0.34, 8)
            slate.write(words, turn.words, 30, ink=DARK.quiet, align=RIGHT)
        ink = DARK.quiet if turn.when == "done" else DARK.text
        slate.write(line, turn.who, 34, "bold" if turn.when == "now" else "body", ink)
