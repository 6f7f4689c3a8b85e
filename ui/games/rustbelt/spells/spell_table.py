"""Spells set out to be read: one, or two side by side with their differences marked."""

from collections.abc import Iterator, Sequence

from PySide6.QtCore import Qt
from PySide6.QtGui import QPalette
from PySide6.QtWidgets import QGridLayout, QLabel

from rustbelt_desktop.campaign.root import Campaign
from rustbelt_desktop.campaign.rustbelt.components import CATEGORIES
from rustbelt_desktop.campaign.rustbelt.spell import Spell
from rustbelt_desktop.games.rustbelt.magic.arts import ability_for, art_of
from rustbelt_desktop.games.rustbelt.magic.complexity import categories
from rustbelt_desktop.games.rustbelt.magic.costing import at_hand, cost_as_cast
from rustbelt_desktop.games.rustbelt.magic.describing import advance
from rustbelt_desktop.games.rustbelt.magic.group import group_line
from rustbelt_desktop.games.rustbelt.magic.products import product_line
from rustbelt_desktop.games.rustbelt.magic.variants import component_lines
from rustbelt_desktop.model.limits import LABEL_LIMIT, LINE_LIMIT
from rustbelt_desktop.model.wording import capitalised, clip, listed, shorten, signed
from ui.widgets.labels import label

Row = tuple[str, str, str]
"""A caption, a figure and some words."""


def art_line(campaign: Campaign, spell: Spell) -> str:
    art = art_of(spell, campaign.workshop)
    rolls = f"rolls {ability_for(spell, art).title()}"
    return " · ".join(filter(None, (shorten(art.title, LABEL_LIMIT), spell.effect, rolls)))


def working_rows(campaign: Campaign, spell: Spell, rust: int) -> Iterator[Row]:
    costing = cost_as_cast(spell, rust)
    yield "Power", str(costing.power), art_line(campaign, spell)
    for key in CATEGORIES:
        subtotal, lines = costing.subtotals[key], component_lines(spell, key)
        yield categories()[key].name, signed(subtotal.value), "\n".join(lines) or subtotal.why
    yield "Challenge", str(costing.challenge), costing.working
    yield "In advance", "", capitalised(listed(advance(at_hand(spell)).amounts()))
    yield "Group", "", group_line(campaign, spell)
    yield "Leaves", "", product_line(spell)


def row_grid(columns: Sequence[Sequence[Row]], first_row: int = 0) -> QGridLayout:
    """Each spell takes two columns, after one of captions. A row that none fills is left out."""
    grid, top = QGridLayout(), Qt.AlignmentFlag.AlignTop
    grid.setVerticalSpacing(3)
    grid.setHorizontalSpacing(10)
    for at, cells in enumerate(zip(*columns, strict=True), first_row):
        if not any(figure or words for _, figure, words in cells):
            continue
        differs = len(set(cells)) > 1
        grid.addWidget(_marked(label(cells[0][0], quiet=True), differs), at, 0, top)
        for place, (_, figure, words) in enumerate(cells):
            number = _marked(label(figure, "bold"), differs)
            number.setAlignment(Qt.AlignmentFlag.AlignRight | top)
            text = _marked(label(clip(words, LINE_LIMIT), wrap=True), differs)
            text.setAlignment(top)
            grid.addWidget(number, at, 1 + 2 * place)
            grid.addWidget(text, at, 2 + 2 * place)
            grid.setColumnStretch(2 + 2 * place, 1)
    return grid


def _marked(words: QLabel, differs: bool) -> QLabel:
    if differs:
        words.setForegroundRole(QPalette.ColorRole.Link)
        words.setAccessibleDescription("differs")
    return words
