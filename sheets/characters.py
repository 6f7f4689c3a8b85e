"""The cast on paper. Each game draws its own characters."""

from collections.abc import Collection, Iterable
from typing import TYPE_CHECKING, Any

from rustbelt_desktop.campaign.character import Character
from rustbelt_desktop.campaign.root import Campaign
from sheets.interface.game import GamePaper, PaperRegistry
from sheets.interface.printout import Printout

if TYPE_CHECKING:
    from sheets.kit.book import Book


def write_sheets(
    paper: PaperRegistry, book: "Book", campaign: Campaign, characters: Iterable[Character]
) -> None:
    for character in characters:
        paper.games[character.ruleset].write_sheet(book, campaign, character)


def write_cards(
    paper: PaperRegistry, book: "Book", campaign: Campaign, characters: Iterable[Character]
) -> None:
    from sheets.kit.cards import INDEX_CARD, write_deck

    cards = [paper.games[each.ruleset].card(campaign, each) for each in characters]
    write_deck(book, cards, INDEX_CARD)


def _chosen(campaign: Campaign, ids: Collection[str]) -> list[Character]:
    return [character for character in campaign.characters if character.id in ids]


def character_sheets(
    paper: PaperRegistry, label: str, ids: Collection[str], title: str = "", picked: bool = False
) -> Printout:
    """Characters that the GM has `picked` are in the players' copy even if they are secret."""

    def write(book: "Book", campaign: Campaign) -> None:
        write_sheets(paper, book, campaign, _chosen(campaign, ids))

    return Printout(label, write, title, can_fill=True, asked_for=ids if picked else ())


def character_cards(
    paper: PaperRegistry, label: str, ids: Collection[str], title: str = "", picked: bool = False
) -> Printout:
    def write(book: "Book", campaign: Campaign) -> None:
        write_cards(paper, book, campaign, _chosen(campaign, ids))

    return Printout(label, write, title, asked_for=ids if picked else ())


def blank_sheet(game: GamePaper[Any], label: str) -> Printout:
    return Printout(label, lambda book, _: game.write_blank_sheet(book), can_fill=True)
