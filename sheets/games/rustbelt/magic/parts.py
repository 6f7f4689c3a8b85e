"""What a spell's card and its page have in common."""

from dataclasses import replace

from rustbelt_desktop.campaign.root import Campaign
from rustbelt_desktop.campaign.rustbelt.components import Category
from rustbelt_desktop.campaign.rustbelt.spell import Spell
from rustbelt_desktop.games.rustbelt.magic.arts import (
    ability_for,
    art_of,
    layman_ability,
    leaves_a_bonus,
)
from rustbelt_desktop.games.rustbelt.magic.costing import USUAL_RUSTS, Costing
from rustbelt_desktop.games.rustbelt.magic.group import bringing_lines, group_line
from rustbelt_desktop.games.rustbelt.magic.products import product_line
from rustbelt_desktop.games.rustbelt.magic.sigil.drawing import IN_BLACK, IN_COLOUR, sigil
from rustbelt_desktop.model.wording import signed
from sheets.kit.layout import Block, Columns, Drawing
from sheets.kit.linework import draw_icon
from sheets.kit.options import MM
from sheets.kit.pen import RUST, Box, Pen
from sheets.kit.setting import is_dressed
from sheets.kit.text import CAPTION, NUMERAL, SMALL_BOLD, text_width
from sheets.maps.ink import draw_marks

ICON = 3.4 * MM
DETAILED_SIGIL = 24 * MM


def about(spell: Spell, campaign: Campaign) -> str:
    """Its art, its effect and what it rolls."""
    art = art_of(spell, campaign.workshop)
    roll = f"roll\xa0{ability_for(spell, art).title()}"
    if layman := layman_ability(art):
        roll += f" (layman:\xa0{layman.title()})"
    return " · ".join(filter(None, (art.title, spell.effect, roll)))


def in_play(spell: Spell, campaign: Campaign) -> str:
    notes = (
        spell.guide == "combat" and f"Gamble Damage: one die of {spell.power} sides.",
        leaves_a_bonus(spell) and f"+{spell.power} to Performance while it lasts.",
        art_of(spell, campaign.workshop).sustained and "Thorough checks keep it up.",
    )
    return " ".join(note for note in notes if note)


def who_and_what(spell: Spell, campaign: Campaign, bringing: bool = True) -> list[str]:
    """The group that it needs, what each brings, and what it makes."""
    brought = bringing_lines(campaign, spell) if bringing else ()
    lines = (group_line(campaign, spell), *brought, product_line(spell))
    return [line if line.endswith(".") else f"{line}." for line in lines if line]


def sigil_block(spell: Spell, side: float) -> Block:
    def draw(pen: Pen, box: Box) -> None:
        inks = IN_COLOUR if pen.surface.colour else IN_BLACK
        if side < DETAILED_SIGIL:
            inks = replace(inks, thinnest=0.025)  # its simple form, which does not blot
        middle = (box.middle[0], box.y + side / 2)
        draw_marks(pen, sigil(spell, None, inks), middle, side / 2 - 1)

    return Drawing(side, draw)


def icon_block(key: Category, side: float = ICON) -> Block:
    def draw(pen: Pen, box: Box) -> None:
        with pen.inked(RUST if is_dressed() else (0, 0, 0)):
            draw_icon(pen, f"magic-{key}", box.x, box.y + 0.3, side)

    return Drawing(side, draw)


def with_icon(key: Category, words: Block, side: float = ICON) -> Block:
    """In the dressed style, a category stands behind its icon."""
    return Columns([icon_block(key, side), words], [side], 1.1 * MM) if is_dressed() else words


def power_and_complexity(costing: Costing) -> str:
    return f"Power {costing.power} · Complexity {signed(costing.complexity)}"


def challenge_strip(costing: Costing, size: float = 13, lead: str = "") -> Block:
    """The Challenge at each of the usual Rusts. A `lead` has a cell before them."""
    figures = [str(costing.at_rust(rust).challenge) for rust in USUAL_RUSTS]

    def draw(pen: Pen, box: Box) -> None:
        start = text_width(lead, SMALL_BOLD) + 3 * MM if lead else 0
        cell = (box.width - start) / len(USUAL_RUSTS)
        widest = max(text_width(figure, NUMERAL.but(size=size)) for figure in figures)
        numeral = NUMERAL.but(size=max(CAPTION.size, min(size, size * (cell - 3) / widest)))
        pen.box(box, 0.9, radius=2)
        if lead:
            pen.text(box.x + 1.5 * MM, box.y + size, lead, SMALL_BOLD)
            pen.text(box.x + 1.5 * MM, box.bottom - 3.2, "at Rust", CAPTION)
        for at, (rust, figure) in enumerate(zip(USUAL_RUSTS, figures, strict=True)):
            left = box.x + start + at * cell
            if at or lead:
                pen.line(left, box.y, left, box.bottom)
            pen.text(left + cell / 2, box.y + size + 0.5, figure, numeral, "center")
            pen.text(
                left + cell / 2,
                box.bottom - 3.2,
                str(rust) if lead else f"Rust {rust}",
                CAPTION,
                "center",
            )

    return Drawing(size + 5.2 * MM, draw)
