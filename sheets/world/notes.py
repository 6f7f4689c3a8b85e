"""Notes on paper, in two columns, kind by kind."""

from collections.abc import Sequence

from rustbelt_desktop.campaign.note import FactionClock, Note
from rustbelt_desktop.campaign.root import Campaign
from rustbelt_desktop.model.picture import Picture
from rustbelt_desktop.model.records import name_key
from rustbelt_desktop.model.wording import capitalised
from rustbelt_desktop.prose.syntax import BOUND, link_to
from sheets.kit.blocks import Text, page_title, subheading
from sheets.kit.book import Book
from sheets.kit.fitting import Together
from sheets.kit.layout import Block, Columns, Drawing, Headed, Newspaper, Stack, anchored
from sheets.kit.options import MM
from sheets.kit.pen import Box, Pen
from sheets.kit.prose import paragraphs

TITLE = "The World"
SEGMENT, SEGMENT_GAP = 4 * MM, 0.8 * MM
PICTURE_HEIGHT, ALONE_PICTURE_HEIGHT = 45 * MM, 110 * MM
KEPT_WHOLE = 80 * MM


def write_notes(book: Book, campaign: Campaign, notes: Sequence[Note]) -> None:
    """One alone has the whole page, as a handout."""
    if len(notes) == 1:
        (note,) = notes
        head = anchored(page_title(note.title, _about(note)), note.id)
        book.flow(note.title, Headed(head, _body(campaign, note, ALONE_PICTURE_HEIGHT)))
    elif notes:
        ordered = sorted(notes, key=lambda it: (name_key(it.kind), name_key(it.title)))
        blocks = [Together(_note(campaign, note), KEPT_WHOLE) for note in ordered]
        book.flow(TITLE, Headed(page_title(TITLE), Newspaper(Stack(blocks, 5 * MM), 2)))


def _note(campaign: Campaign, note: Note) -> Block:
    head = anchored(subheading(note.title, _about(note)), note.id)
    return Headed(head, _body(campaign, note, PICTURE_HEIGHT))


def _about(note: Note) -> str:
    state = ("closed" if note.closed else "open") if note.is_thread else ""
    also = f"also called {', '.join(note.aliases)}" if note.aliases else ""
    words = (capitalised(note.kind), state, "secret" if note.secret else "", also)
    return " · ".join(filter(None, words))


def _body(campaign: Campaign, note: Note, picture_height: float) -> Block:
    def prose(text: str, label: str = "") -> Block | None:
        return paragraphs(campaign, text, label=label) if text.strip() else None

    members = ", ".join(link_to(BOUND + member) for member in note.members)
    faction = (prose(note.secret_wants, "Wants:"), prose(members, "Members:"))
    return Stack(
        [
            _picture(note.picture, picture_height) if note.picture else None,
            prose(note.text),
            *((*faction, *map(_clock, note.clocks)) if note.is_faction else ()),
            prose(note.secret_text, "Secret:"),
        ],
        1.5 * MM,
    )


def _picture(picture: Picture, height: float) -> Block:
    return Drawing(height, lambda pen, box: pen.picture(picture, box))


def _clock(clock: FactionClock) -> Block:
    def draw(pen: Pen, box: Box) -> None:
        for at in range(clock.segments):
            square = Box(box.x + at * (SEGMENT + SEGMENT_GAP), box.y, SEGMENT, SEGMENT)
            pen.box(square, 0.7)
            if at < clock.ticked:
                pen.line(square.x, square.bottom, square.right, square.y, 1.2)
                pen.line(square.x, square.y, square.right, square.bottom, 1.2)

    words = Text(f"{clock.text} ({clock.progress}{', secret' if clock.secret else ''})".strip())
    width = clock.segments * (SEGMENT + SEGMENT_GAP)
    return Columns([Drawing(SEGMENT, draw), words], [width], 1.5 * MM)
