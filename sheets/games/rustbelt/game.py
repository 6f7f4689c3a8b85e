"""This game, as printing sees it."""

from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING

from rustbelt_desktop.campaign.root import Campaign
from rustbelt_desktop.campaign.rustbelt.character import RustbeltCharacter
from rustbelt_desktop.campaign.scene import Scene
from rustbelt_desktop.games.rustbelt.game import RUSTBELT
from rustbelt_desktop.games.rustbelt.kinds import SPELL_KIND
from rustbelt_desktop.model.records import Record
from sheets.games.rustbelt.magic.printouts import as_grimoire
from sheets.games.rustbelt.packet_parts import PRESSURE_PART, SPELLS_PART
from sheets.interface.game import GamePaper
from sheets.interface.pieces import Chapter, PrintedAid

if TYPE_CHECKING:
    from sheets.kit.book import Book
    from sheets.kit.cards import Card
    from sheets.kit.layout import Block


class _RustbeltPaper(GamePaper[RustbeltCharacter]):
    game, dressed = RUSTBELT, True
    chapters = (Chapter(SPELL_KIND, "Spells", as_grimoire),)
    packet_parts = (PRESSURE_PART, SPELLS_PART)

    def write_sheet(self, book: "Book", campaign: Campaign, character: RustbeltCharacter) -> None:
        from sheets.games.rustbelt.character_sheet import write_sheet

        write_sheet(book, campaign, character)

    def reminders(self) -> Sequence[tuple[str, str]]:
        from sheets.games.rustbelt.character_sheet import reminders

        return reminders()

    def is_brief(self, character: RustbeltCharacter) -> bool:
        return not character.has_stats

    def write_after_sheet(
        self, book: "Book", campaign: Campaign, character: RustbeltCharacter
    ) -> None:
        from sheets.games.rustbelt.magic.grimoire import write_known_spells

        write_known_spells(book, campaign, character)

    def shown_beside(self, campaign: Campaign, character: RustbeltCharacter) -> Sequence[Record]:
        return [spell for spell in campaign.spells if character.id in spell.known_by]

    def write_blank_sheet(self, book: "Book") -> None:
        from sheets.games.rustbelt.character_sheet import write_blank_sheet

        write_blank_sheet(book)

    def card(self, campaign: Campaign, character: RustbeltCharacter) -> "Card":
        from sheets.games.rustbelt.character_card import card

        return card(campaign, character)

    def aids(self) -> tuple[PrintedAid, ...]:
        from sheets.games.rustbelt.reference import AIDS

        return AIDS

    def scene_blocks(self, campaign: Campaign, scene: Scene) -> Iterable["Block"]:
        from sheets.games.rustbelt.scene import scene_blocks

        return scene_blocks(campaign, scene)


RUSTBELT_PAPER = _RustbeltPaper()
