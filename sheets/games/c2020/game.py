"""This game, as printing sees it."""

from collections.abc import Iterable, Iterator, Sequence
from typing import TYPE_CHECKING

from rustbelt_desktop.campaign.c2020.character import C2020Character
from rustbelt_desktop.campaign.c2020.task import Task
from rustbelt_desktop.campaign.root import Campaign
from rustbelt_desktop.campaign.scene import Scene
from rustbelt_desktop.games.c2020.game import C2020
from rustbelt_desktop.model.records import Record
from sheets.interface.game import GamePaper
from sheets.interface.pieces import Handout, PacketPart, PrintedAid

if TYPE_CHECKING:
    from rustbelt_desktop.yarns.packet_contents import PacketContents
    from sheets.kit.book import Book
    from sheets.kit.cards import Card
    from sheets.kit.layout import Block


def _open_tasks(contents: "PacketContents") -> list[Task]:
    cast = {each.id for each in contents.characters}
    return [task for task in contents.campaign.c2020.tasks if task.character in cast]


def _tasks_pages(contents: "PacketContents") -> Iterator[Handout]:
    from sheets.games.c2020.tasks import write_tasks

    yield Handout(lambda book: write_tasks(book, contents.campaign, _open_tasks(contents)))


class _C2020Paper(GamePaper[C2020Character]):
    game = C2020
    packet_parts = (
        PacketPart(
            "tasks",
            "Open tasks",
            38,
            _open_tasks,
            _tasks_pages,
            "task",
            "Keep a check as a task, or plan one on the Table.",
            suits=lambda contents: C2020.key in contents.campaign.rulesets,
        ),
    )

    def write_sheet(self, book: "Book", campaign: Campaign, character: C2020Character) -> None:
        from sheets.games.c2020.character_sheet import write_sheet

        write_sheet(book, campaign, character)

    def shown_beside(self, campaign: Campaign, character: C2020Character) -> Sequence[Record]:
        from rustbelt_desktop.games.c2020.ratings import relationships_of

        return relationships_of(campaign, character.id)

    def write_blank_sheet(self, book: "Book") -> None:
        from sheets.games.c2020.character_sheet import write_blank_sheet

        write_blank_sheet(book)

    def card(self, campaign: Campaign, character: C2020Character) -> "Card":
        from sheets.games.c2020.character_card import card

        return card(campaign, character)

    def aids(self) -> tuple[PrintedAid, ...]:
        from sheets.games.c2020.reference import AIDS

        return AIDS

    def scene_blocks(self, campaign: Campaign, scene: Scene) -> Iterable["Block"]:
        from sheets.games.c2020.tasks import scene_blocks

        return scene_blocks(campaign, scene)


C2020_PAPER = _C2020Paper()
