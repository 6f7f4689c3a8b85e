"""The parts of a sheet or a card that every ruleset's characters have."""

from rustbelt_desktop.campaign.character import Character
from rustbelt_desktop.campaign.root import Campaign
from rustbelt_desktop.prose.reading import plain_text
from sheets.kit.blocks import Text, Written, name_topic, section, spare_lines
from sheets.kit.fitting import IfRoom, Rigid
from sheets.kit.layout import Block, Columns, Drawing, Stack
from sheets.kit.options import MM
from sheets.kit.ornament import SMALL_LABEL, draw_emblem
from sheets.kit.pen import Box, Pen
from sheets.kit.prose import paragraphs
from sheets.kit.setting import is_dressed
from sheets.kit.text import CAPTION, HEADING, REMINDER, SMALL, Style, text_width


def field(label: str, value: str, key: str = "") -> Block:
    """A writing line with its label in front."""
    style, words = (SMALL_LABEL, label.upper()) if is_dressed() else (CAPTION, label)

    def caption(pen: Pen, box: Box) -> None:
        name_topic(pen, label)
        pen.text(box.x, box.bottom - 4.6, words, style)

    line = Written(value, key=key)
    return Columns([Drawing(7 * MM, caption), line], [text_width(words, style)], 1.5 * MM)


def name_line(character: Character, style: Style) -> Block:
    """It has a label only while it is empty."""
    if character.name:
        return Written(character.own_name, style=style, key="name")
    label = SMALL_LABEL if is_dressed() else CAPTION
    words = "NAME" if is_dressed() else "Name"
    caption = Drawing(
        0, lambda pen, box: pen.text(box.x, box.bottom - 4.6, words, label), grows=True
    )
    line = Written("", style=style, key="name")
    return Rigid(Columns([caption, line], [text_width(words, label)], 1.5 * MM))


def draw_likeness(pen: Pen, square: Box, character: Character) -> None:
    """A portrait, or else an emblem. A blank sheet keeps an empty frame, to draw in."""
    if character.portrait:
        pen.picture(character.portrait, square.inset(1.5))
    if character.portrait or not character.name:
        pen.box(square.inset(0.45), 0.9, radius=2)
    else:
        draw_emblem(pen, square, character.person, character.name)


def portrait(character: Character, side: float) -> Block:
    return Drawing(
        side, lambda pen, box: draw_likeness(pen, Box(box.x, box.y, side, side), character)
    )


def notes(campaign: Campaign, character: Character, spare: bool = True) -> list[Block]:
    """For the end of a sheet. With `spare`, lines to write on if the page has room for them."""
    blocks: list[Block] = []
    if character.notes:
        written = Written(plain_text(campaign, character.notes), key="notes")
        blocks.append(section("Notes", written, spare_lines(0, key="notes")))
    if character.secret_notes:
        blocks.append(
            section("Secret", paragraphs(campaign, character.secret_notes), aside="for the GM only")
        )
    if spare and not character.notes:
        blocks.append(IfRoom(section("Notes", spare_lines(2, key="notes"))))
    return blocks


def card_head(character: Character) -> Block:
    side = 13 * MM if character.portrait else 9.5 * MM
    about = " · ".join(filter(None, (character.kind_name, character.concept)))
    words = Stack([Text(character.own_name, HEADING.but(size=13)), Text(about, REMINDER)])
    return (
        Columns([words, portrait(character, side)], [None, side], 2 * MM)
        if character.portrait or is_dressed()
        else words
    )


def card_notes(campaign: Campaign, character: Character) -> list[Block | None]:
    return [
        paragraphs(campaign, character.notes, SMALL) if character.notes else None,
        paragraphs(campaign, character.secret_notes, SMALL, "Secret")
        if character.secret_notes
        else None,
    ]
