"""The whole campaign on paper, or the kinds and names picked out of it."""

from collections.abc import Collection, Sequence
from functools import partial
from typing import TYPE_CHECKING, Any

from rustbelt_desktop.campaign.root import Campaign
from rustbelt_desktop.campaign.yarn import Yarn
from rustbelt_desktop.cast.kind import CHARACTER_KIND
from rustbelt_desktop.interface.selection import Selection
from rustbelt_desktop.maps.kinds import MAP_KIND
from rustbelt_desktop.model.records import Entry
from rustbelt_desktop.rules.kind import RulesKind
from rustbelt_desktop.yarns.kinds import YARN_KIND
from rustbelt_desktop.yarns.packet_contents import PacketContents
from sheets.characters import write_sheets
from sheets.interface.game import PaperRegistry
from sheets.interface.pieces import Chapter
from sheets.interface.printout import Printout
from sheets.maps.atlas import write_maps
from sheets.packet.parts import packet_parts
from sheets.sessions.printouts import SESSIONS_CHAPTER
from sheets.world.printouts import NOTES_CHAPTER

if TYPE_CHECKING:
    from sheets.kit.book import Book


def chapters(paper: PaperRegistry) -> list[Chapter[Any]]:
    """One for each kind that can be exported, in the order of the kinds."""

    def write_yarns(book: "Book", campaign: Campaign, yarns: Sequence[Yarn]) -> None:
        for yarn in yarns:
            contents = PacketContents(paper.core.games, campaign, yarn.id, book.options.player)
            for part in packet_parts(paper):
                if part.of_yarn and part.count(contents):
                    for handout in part.handouts(contents):
                        with book.sharing():
                            handout.write(book)
            book.leave_no_room()

    def write_references(book: "Book", campaign: Campaign, games: Sequence[Entry]) -> None:
        from sheets.reference import aids_of, write_aid

        for game in games:
            for aid in aids_of(paper.games[game.id], book.options.player):
                write_aid(aid, book, campaign)

    rules = next(kind for kind in paper.core.kinds if isinstance(kind, RulesKind))
    every: list[Chapter[Any]] = [
        Chapter(CHARACTER_KIND, "Characters", partial(write_sheets, paper)),
        Chapter(MAP_KIND, "Maps", write_maps),
        NOTES_CHAPTER,
        SESSIONS_CHAPTER,
        Chapter(YARN_KIND, "Yarns", write_yarns),
        Chapter(rules, "Rules reference", write_references),
        *(chapter for game in paper.games.values() for chapter in game.chapters),
    ]
    return sorted(every, key=lambda chapter: paper.core.kinds.index(chapter.kind))


def campaign_printout(
    paper: PaperRegistry, title: str, selection: Selection, asked_for: Collection[str] = ()
) -> Printout:
    def write(book: "Book", campaign: Campaign) -> None:
        for chapter in chapters(paper):
            if entries := selection.entries(campaign, chapter.kind):
                book.chapter(chapter.title)
                chapter.write(book, campaign, entries)

    return Printout("The whole campaign", write, title, True, asked_for)
