"""C2020 Redux, as the rest of the core sees it."""

from collections.abc import Collection, Mapping, Sequence
from random import Random
from typing import TYPE_CHECKING

from rustbelt_desktop.campaign.c2020.character import C2020Character
from rustbelt_desktop.campaign.c2020.records import Turns
from rustbelt_desktop.campaign.root import AnyCharacter, Campaign
from rustbelt_desktop.campaign.scene import Scene
from rustbelt_desktop.campaign.session import SheetFact
from rustbelt_desktop.edits import CAMPAIGN, Edit
from rustbelt_desktop.interface.game import Game, Maker, TimeSpent
from rustbelt_desktop.interface.kinds import Holding
from rustbelt_desktop.interface.reference import Topic
from rustbelt_desktop.interface.registry import GameRules
from rustbelt_desktop.interface.roster import RosterColumns

if TYPE_CHECKING:
    from rustbelt_desktop.files.markdown import MarkdownFile
    from rustbelt_desktop.interface.in_public import Order, Standing
    from rustbelt_desktop.interface.sheet_form import SheetForm


class _Records(Holding):
    noun, address = "C2020 Redux", CAMPAIGN.field(lambda it: it.c2020)


class _C2020(Game[C2020Character]):
    key, title, character_type = "c2020", "C2020 Redux", C2020Character

    def topics(self) -> tuple[Topic, ...]:
        from rustbelt_desktop.games.c2020.reference import topics

        return topics()

    def ready_made(self) -> Mapping[str, Maker]:
        from rustbelt_desktop.games.c2020.ideas import quick_npc, random_character

        return {"Quick NPC": quick_npc, "Random character": random_character}

    def random_character(self, rng: Random, taken_names: Collection[str]) -> AnyCharacter:
        return self.ready_made()["Random character"](rng, taken_names)

    def blank_npc(self, name: str) -> AnyCharacter:
        return C2020Character(name=name, kind="npc")

    def roster(self) -> RosterColumns[C2020Character]:
        from rustbelt_desktop.games.c2020.roster import C2020Roster

        return C2020Roster()

    def sheet_form(self, character_id: str) -> "SheetForm":
        from rustbelt_desktop.games.c2020.sheet_form import sheet_form

        return sheet_form(character_id)

    def write_character(
        self, file: "MarkdownFile", campaign: Campaign, character: C2020Character
    ) -> None:
        from rustbelt_desktop.games.c2020.markdown import write_character

        write_character(file, campaign, character)

    def sheet_facts(self, character: C2020Character) -> Sequence[SheetFact]:
        from rustbelt_desktop.games.c2020.sheet_facts import sheet_facts

        return list(sheet_facts(character))

    def standing(self, campaign: Campaign, character: C2020Character) -> "Standing":
        from rustbelt_desktop.games.c2020.tasks import public_standing

        return public_standing(campaign, character)

    def order(self, campaign: Campaign) -> "Order | None":
        from rustbelt_desktop.games.c2020.turns import public_order

        return public_order(campaign)

    def prepares(self, scene: Scene) -> bool:
        return bool(scene.c2020.checks)

    def write_scene(self, file: "MarkdownFile", campaign: Campaign, scene: Scene) -> None:
        from rustbelt_desktop.games.c2020.markdown import write_checks

        write_checks(file, campaign, scene)

    def end_scene(self) -> Edit:
        return CAMPAIGN.field(lambda it: it.c2020.turns).set(Turns())

    def pass_time(self, seconds: int, spent: TimeSpent) -> Edit:
        from rustbelt_desktop.games.c2020.tasks import advance_tasks

        return advance_tasks(seconds)


C2020, C2020_HOLDING = _C2020(), _Records()
C2020_RULES = GameRules(C2020, (C2020_HOLDING,))
