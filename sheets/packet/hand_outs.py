"""A sheet, or a whole bundle, for each player. Importing this does not load ReportLab."""

from collections.abc import Iterator
from functools import partial
from typing import TYPE_CHECKING

from msgspec.structs import replace

from rustbelt_desktop.campaign.character import Character
from rustbelt_desktop.interface.sheet_form import SheetForm
from rustbelt_desktop.model.records import find
from rustbelt_desktop.yarns.packet_contents import PacketContents
from sheets.characters import write_sheet, write_sheets
from sheets.interface.game import PaperRegistry
from sheets.interface.pieces import Handout
from sheets.interface.printed import changed_sheets
from sheets.kit.setting import marking, paging
from sheets.sessions.printouts import PREVIOUSLY_PART

if TYPE_CHECKING:
    from sheets.kit.book import Book


def sheets_due(paper: PaperRegistry, contents: PacketContents) -> list[Character]:
    held = contents.players_characters
    if not (contents.choice and contents.choice.changed_only):
        return held
    changed = changed_sheets(paper, (contents.gms or contents).campaign, [it.id for it in held])
    return [each for each in held if each.id in changed]


def sheets(paper: PaperRegistry, contents: PacketContents) -> Iterator[Handout]:
    for character in sheets_due(paper, contents):
        yield Handout(partial(_write_sheet, paper, contents, character), character.title)


def bundles(paper: PaperRegistry, contents: PacketContents) -> Iterator[Handout]:
    for character in sheets_due(paper, contents):
        title = f"{character.title} ({character.player})" if character.player else character.title
        yield Handout(partial(_write_bundle, paper, contents, character), title)


def _write_sheet(
    paper: PaperRegistry,
    contents: PacketContents,
    held: Character,
    book: "Book",
    leaves_room: bool = False,
) -> None:
    """It is handed out even from the GM's packet, so it is always the players' copy."""
    from rustbelt_desktop.sessions.sheet_changes import changes_on_sheet
    from sheets.kit.blocks import labelled
    from sheets.kit.text import SMALL

    tonight = contents.handed_out
    character = replace(find(tonight.characters, held.id) or held, player=held.player)
    changes = changes_on_sheet(contents.games, tonight, character)
    if changes:
        words = "; ".join(each.words for each in changes)
        book.postscript = labelled("Changed last session, and underlined:", words, SMALL)
    with paging(()), marking({each.key for each in changes}):
        if leaves_room:
            write_sheet(paper, book, tonight, character, leaves_room)
        else:
            write_sheets(paper, book, tonight, [character])


def _write_bundle(
    paper: PaperRegistry, contents: PacketContents, held: Character, book: "Book"
) -> None:
    from sheets.props.pages import write_props
    from sheets.reference import aids_of, write_aid
    from sheets.world.notes import write_notes
    from sheets.yarns.story import write_story

    _write_sheet(paper, contents, held, book, leaves_room=True)
    theirs = contents.players_copy(contents.handed_out)
    with paging(()):
        with book.sharing():
            for handout in PREVIOUSLY_PART.handouts(theirs):
                handout.write(book)
            if theirs.yarn:
                write_story(book, theirs.campaign, theirs.yarn, for_gm=False)
            if theirs.notes:
                write_notes(book, theirs.campaign, theirs.notes)
            _fill_with_lines(book, held)
        book.leave_no_room()
        for aid in aids_of(paper.games[held.ruleset], for_players=True):
            write_aid(aid, book, theirs.campaign)
        own = [it for it in contents.every_prop if it.holder == held.id]
        with book.leaves(blank_backs=True):
            write_props(book, theirs.campaign, own)


def _fill_with_lines(book: "Book", held: Character) -> None:
    """What is left of the page is for the player's notes."""
    from sheets.kit.blocks import section, spare_lines

    if room := book.shared_room():
        pen, free = room
        if piece := section("Notes", spare_lines(3, key="notes")).fit(free.width, free.height):
            with book.sheet_of(held.ruleset, held.id, SheetForm()):
                piece.draw(pen, free)
