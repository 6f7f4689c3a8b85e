"""The parts of a sheet or a card that every ruleset's characters have."""

from rustbelt_desktop.campaign.character import Character
from rustbelt_desktop.campaign.root import Campaign
from rustbelt_desktop.prose.reading import plain_text
from sheets.kit.blocks import Text, Written, section, spare_lines
from sheets.kit.layout import Block, Columns, Drawing, IfRoom, Stack
from sheets.kit.options import MM
from sheets.kit.pen import Box, Pen
from sheets.kit.prose import paragraphs
from sheets.kit.text import BODY, CAPTION, HEADING, REMINDER, SMALL, text_width


def field(label: str, value: str) -> Block:
    """A writing line with its label in front."""
    caption = Drawing(7 * MM, lambda pen, box: pen.text(box.x, box.bottom - 4.6, label, CAPTION))
    return Columns([caption, Written(value, style=BODY)], [text_width(label, CAPTION)], 1.5 * MM)


def portrait(character: Character, side: float) -> Block:
    """An empty frame invites a drawing."""

    def draw(pen: Pen, box: Box) -> None:
        square = Box(box.x, box.y, side, side)
        if character.portrait:
            pen.picture(character.portrait, square.inset(1.5))
        pen.box(square, 0.9, radius=2)

    return Drawing(side, draw)


def notes(campaign: Campaign, character: Character, spare: bool = True) -> list[Block]:
    """For the end of a sheet. With `spare`, lines to write on if the page has room for them."""
    blocks: list[Block] = []
    if character.notes:
        blocks.append(
            section("Notes", Written(plain_text(campaign, character.notes)), spare_lines(0))
        )
    if character.secret_notes:
        blocks.append(
            section("Secret", paragraphs(campaign, character.secret_notes), aside="for the GM only")
        )
    if spare and not character.notes:
        blocks.append(IfRoom(section("Notes", spare_lines(2))))
    return blocks


def card_head(character: Character) -> Block:
    side = 13 * MM
    about = " · ".join(filter(None, (character.kind_name, character.concept)))
    words = Stack([Text(character.title, HEADING.but(size=13)), Text(about, REMINDER)])
    return (
        Columns([words, portrait(character, side)], [None, side], 2 * MM)
        if character.portrait
        else words
    )


def card_notes(campaign: Campaign, character: Character) -> list[Block | None]:
    return [
        paragraphs(campaign, character.notes, SMALL) if character.notes else None,
        paragraphs(campaign, character.secret_notes, SMALL, "Secret")
        if character.secret_notes
        else None,
    ]
