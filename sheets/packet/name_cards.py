"""Cards that fold to stand on the table: the name faces the others, and the aid its player."""

from collections.abc import Sequence
from dataclasses import replace

from rustbelt_desktop.campaign.character import Character
from rustbelt_desktop.interface.reference import Rule
from sheets.interface.game import GamePaper, PaperRegistry
from sheets.kit.blocks import labelled
from sheets.kit.book import Book
from sheets.kit.cards import cut_marks
from sheets.kit.fitting import FirstThatFits
from sheets.kit.identity import draw_likeness
from sheets.kit.layout import Newspaper, Stack
from sheets.kit.options import MM
from sheets.kit.ornament import draw_plate
from sheets.kit.pen import Box, Pen
from sheets.kit.setting import is_dressed, styled
from sheets.kit.text import HEADING, SMALL, Style, elided, text_width
from sheets.reference import aids_of

WIDTH, FACE = 180 * MM, 62 * MM
PADDING = 5 * MM
LIKENESS = 36 * MM
LARGEST_NAME, SMALLEST_NAME = 46, 20
RULES_TRIED = 12
AID_SIZES = (10.5, 9.5, 8.5)


def write_name_cards(paper: PaperRegistry, book: Book, characters: Sequence[Character]) -> None:
    frame = book.frame(footer=False)
    for first in range(0, len(characters), 2):
        pen = book.new_page(None)
        for at, character in enumerate(characters[first : first + 2]):
            card = Box(frame.middle[0] - WIDTH / 2, frame.y + at * 2 * FACE, WIDTH, 2 * FACE)
            game, fold = paper.games[character.ruleset], card.y + FACE
            cut_marks(pen, card, frame)
            with pen.dashed(4, 4):
                pen.line(card.x, fold, card.right, fold)
            with styled(is_dressed() and game.dressed):
                _draw_aid(pen, Box(card.x, fold, WIDTH, FACE).inset(PADDING), game)
                pen.canvas.saveState()
                x, y = card.middle[0], pen.page_height - card.y - FACE / 2
                pen.canvas.transform(-1, 0, 0, -1, 2 * x, 2 * y)
                _draw_name(pen, replace(card, height=FACE).inset(PADDING), character)
                pen.canvas.restoreState()


def _draw_name(pen: Pen, face: Box, character: Character) -> None:
    if is_dressed():
        draw_plate(pen, face)
    square = Box(face.x + 6 * MM, face.middle[1] - LIKENESS / 2, LIKENESS, LIKENESS)
    draw_likeness(pen, square, character)
    left = square.right + 5 * MM
    room, lettering = face.right - left - 6 * MM, Style("poster" if is_dressed() else "heading", 1)
    size = min(LARGEST_NAME, max(SMALLEST_NAME, room / text_width(character.own_name, lettering)))
    lines = (
        (character.own_name, lettering.but(size=size - 0.1), -2),
        (character.concept, Style("italic", 13), 7.5),
        (character.player, HEADING.but(size=13), 15),
    )
    for words, style, below in lines:
        pen.text(left, face.middle[1] + below * MM, elided(words, style, room), style)


def _draw_aid(pen: Pen, face: Box, game: GamePaper[Character]) -> None:
    """As many of the first rules on the players' aid as the card holds, as large as they go."""
    topics = game.reminders() or [
        (part.lead, part.text)
        for aid in aids_of(game, for_players=True)
        for topic in aid.topics()
        for part in topic.parts
        if isinstance(part, Rule)
    ]
    settings = [
        Newspaper(
            Stack([labelled(*it, SMALL.but(size=size)) for it in topics[:count]], 1.4 * MM), 3
        )
        for count in range(min(RULES_TRIED, len(topics)), 0, -1)
        for size in AID_SIZES
    ]
    if piece := FirstThatFits(settings).fit(face.width, face.height):
        piece.draw(pen, face)
