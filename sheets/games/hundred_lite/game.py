"""This game, as printing sees it."""

from collections.abc import Iterable
from typing import TYPE_CHECKING

from rustbelt_desktop.campaign.hundred_lite.character import HundredLiteCharacter
from rustbelt_desktop.campaign.root import Campaign
from rustbelt_desktop.campaign.scene import Scene
from rustbelt_desktop.games.hundred_lite.game import HUNDRED_LITE
from sheets.interface.game import GamePaper
from sheets.interface.pieces import PrintedAid

if TYPE_CHECKING:
    from sheets.kit.book import Book
    from sheets.kit.cards import Card
    from sheets.kit.layout import Block


class _HundredLitePaper(GamePaper[HundredLiteCharacter]):
    game = HUNDRED_LITE

    def write_sheet(
        self, book: "Book", campaign: Campaign, character: HundredLiteCharacter
    ) -> None:
        from sheets.games.hundred_lite.character import write_sheet

        write_sheet(book, campaign, character)

    def write_blank_sheet(self, book: "Book") -> None:
        from sheets.games.hundred_lite.character import write_blank_sheet

        write_blank_sheet(book)

    def card(self, campaign: Campaign, character: HundredLiteCharacter) -> "Card":
        from sheets.games.hundred_lite.character import card

        return card(campaign, character)

    def aids(self) -> tuple[PrintedAid, ...]:
        from sheets.games.hundred_lite.reference import AIDS

        return AIDS

    def scene_blocks(self, campaign: Campaign, scene: Scene) -> Iterable["Block"]:
        from sheets.games.hundred_lite.scene import scene_blocks

        return scene_blocks(campaign, scene)


HUNDRED_LITE_PAPER = _HundredLitePaper()
