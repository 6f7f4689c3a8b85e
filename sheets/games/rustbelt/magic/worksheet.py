"""A blank page on which to cost a spell with a pencil."""

from dataclasses import replace

from rustbelt_desktop.games.rustbelt.magic.complexity import CategoryGuide, categories
from rustbelt_desktop.games.rustbelt.magic.costing import BASE
from rustbelt_desktop.games.rustbelt.magic.power import power_guides
from rustbelt_desktop.model.wording import signed
from sheets.kit.blocks import Tail, Text, Written, page_title, section, spare_lines
from sheets.kit.book import Book
from sheets.kit.identity import field
from sheets.kit.layout import LINE, Block, Columns, Drawing, Stack
from sheets.kit.options import MM
from sheets.kit.pen import Box, Pen
from sheets.kit.text import NUMERAL, SMALL, SMALL_BOLD

TERMS = (("+", "Power"), ("−", "Complexity"), ("−", "Rust"), ("=", "Challenge"))


def write_worksheet(book: Book) -> None:
    trays = [_tray(key, guide) for key, guide in categories().items()]
    guides = [
        span
        for guide in power_guides().values()
        for span in ((f"{guide.name} ", SMALL_BOLD), (f"{guide.rule}  ", SMALL))
    ]
    head = [
        page_title("Spell worksheet"),
        Columns([field("Spell", ""), field("Magician", "")], [None, 60 * MM], 3 * MM),
        Columns([field("Art", ""), field("Effect", ""), field("Ability", "")], gutter=3 * MM),
        field("What it does", ""),
    ]
    parts = [
        Stack(head),
        *(Columns(trays[at : at + 2]) for at in range(0, len(trays), 2)),
        section("Power", Text([*guides, ("Evoking a bound spirit halves it.", SMALL)], SMALL)),
        Drawing(17 * MM, _sum),
    ]
    book.flow("Spell worksheet", Stack(parts, 3 * MM, spread=True), note="The Rustbelt")


def _tray(key: str, guide: CategoryGuide) -> Block:
    def subtotal(pen: Pen, box: Box) -> None:
        pen.number(replace(box, y=box.y + 1.2 * MM, height=LINE - 1.2 * MM), None, weight=0.9)

    return section(
        guide.name,
        spare_lines(1),
        Written("", Tail(14 * MM, subtotal)),
        aside=f"with none, {signed(guide.empty)}",
        reminder=guide.rule_in_words,
        icon=f"magic-{key}",
    )


def _sum(pen: Pen, box: Box) -> None:
    sign, height = 12 * MM, 12 * MM
    width = (box.width - sign * (len(TERMS) + 1)) / len(TERMS)
    baseline = box.y + height / 2 + NUMERAL.size * 0.35
    pen.text(box.x + sign / 2, baseline, str(BASE), NUMERAL, "center")
    for at, (operator, name) in enumerate(TERMS):
        left = box.x + 2 * sign + at * (width + sign)
        pen.text(left - sign / 2, baseline, operator, NUMERAL, "center")
        pen.number(
            Box(left, box.y, width - 1, height), None, NUMERAL, 1.6 if operator == "=" else 0.9
        )
        pen.text(left + width / 2, box.bottom - 3, name, SMALL_BOLD, "center")
