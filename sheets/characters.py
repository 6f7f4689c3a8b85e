"""The cast on paper. Each game draws its own characters."""

from collections.abc import Collection, Iterable, Iterator
from contextlib import contextmanager, nullcontext
from dataclasses import replace
from typing import TYPE_CHECKING, Any

from rustbelt_desktop.campaign.character import Character
from rustbelt_desktop.campaign.root import Campaign
from rustbelt_desktop.interface.sheet_form import SheetForm
from sheets.interface.game import GamePaper, PaperRegistry
from sheets.interface.printout import Printout
from sheets.kit.setting import is_dressed, styled

if TYPE_CHECKING:
    from sheets.kit.book import Book


def write_sheets(
    paper: PaperRegistry, book: "Book", campaign: Campaign, characters: Iterable[Character]
) -> None:
    """The briefest come last and share pages, as does what goes with the NPCs' sheets."""
    everyone = list(characters)
    brief = [each for each in everyone if paper.games[each.ruleset].is_brief(each)]
    for character in everyone:
        if not paper.games[character.ruleset].is_brief(character):
            write_sheet(paper, book, campaign, character)
    with book.sharing():
        for character in brief:
            write_sheet(paper, book, campaign, character)
        for character in everyone:
            if not _is_held(character):
                paper.games[character.ruleset].write_after_sheet(book, campaign, character)


def _is_held(character: Character) -> bool:
    return character.is_player_character or bool(character.player)


@contextmanager
def _sheet_of(game: GamePaper[Any], book: "Book", character_id: str) -> Iterator[None]:
    form = (book.options.fillable and game.game.sheet_form(character_id)) or SheetForm()
    with styled(is_dressed() and game.dressed), book.sheet_of(game.game.key, character_id, form):
        yield


def write_sheet(
    paper: PaperRegistry,
    book: "Book",
    campaign: Campaign,
    character: Character,
    leaves_room: bool = False,
) -> None:
    """With `leaves_room`, what comes next may start under what goes with a player's sheet."""
    game = paper.games[character.ruleset]
    book.anchor_next_page(character.id)
    book.sheets.append(character.id)
    with _sheet_of(game, book, character.id):
        game.write_sheet(book, campaign, character)
        if leaves_room or _is_held(character):
            with book.sharing() if leaves_room else nullcontext():
                game.write_after_sheet(book, campaign, character)


def write_cards(
    paper: PaperRegistry, book: "Book", campaign: Campaign, characters: Iterable[Character]
) -> None:
    from sheets.kit.cards import INDEX_CARD, Card, write_deck

    def card(character: Character) -> Card:
        game = paper.games[character.ruleset]
        with styled(is_dressed() and game.dressed):
            made = game.card(campaign, character)
        return replace(made, anchor=character.id, plain=not game.dressed)

    write_deck(book, map(card, characters), INDEX_CARD)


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
    def write(book: "Book", _: Campaign) -> None:
        with _sheet_of(game, book, ""):
            game.write_blank_sheet(book)

    return Printout(label, write, can_fill=True)
