"""This game, as printing sees it."""

from typing import TYPE_CHECKING

from rustbelt_desktop.campaign.c2020.character import C2020Character
from rustbelt_desktop.campaign.root import Campaign
from rustbelt_desktop.games.c2020.game import C2020
from sheets.interface.game import GamePaper
from sheets.interface.pieces import PrintedAid

if TYPE_CHECKING:
    from sheets.kit.book import Book
    from sheets.kit.cards import Card


class _C2020Paper(GamePaper[C2020Character]):
    game = C2020

    def write_sheet(self, book: "Book", campaign: Campaign, character: C2020Character) -> None:
        from sheets.games.c2020.character_sheet import write_sheet

        write_sheet(book, campaign, character)

    def write_blank_sheet(self, book: "Book") -> None:
        from sheets.games.c2020.character_sheet import write_blank_sheet

        write_blank_sheet(book)

    def card(self, campaign: Campaign, character: C2020Character) -> "Card":
        from sheets.games.c2020.character_card import card

        return card(campaign, character)

    def aids(self) -> tuple[PrintedAid, ...]:
        from sheets.games.c2020.reference import AIDS

        return AIDS


C2020_PAPER = _C2020Paper()
