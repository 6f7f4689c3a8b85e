"""Hundred Lite, as the rest of the core sees it."""

from collections.abc import Collection, Mapping, Sequence
from functools import partial
from random import Random
from typing import TYPE_CHECKING

from rustbelt_desktop.campaign.hundred_lite.attributes import Attributes
from rustbelt_desktop.campaign.hundred_lite.character import LEVELS, HundredLiteCharacter
from rustbelt_desktop.campaign.root import AnyCharacter, Campaign
from rustbelt_desktop.campaign.scene import Scene
from rustbelt_desktop.campaign.session import SheetFact
from rustbelt_desktop.edits import CAMPAIGN
from rustbelt_desktop.interface.built_in_table import BuiltInTable
from rustbelt_desktop.interface.game import Game, Maker
from rustbelt_desktop.interface.kinds import Holding
from rustbelt_desktop.interface.reference import Topic
from rustbelt_desktop.interface.registry import GameRules
from rustbelt_desktop.interface.roster import RosterColumns

if TYPE_CHECKING:
    from rustbelt_desktop.files.markdown import MarkdownFile
    from rustbelt_desktop.interface.in_public import Order, Standing
    from rustbelt_desktop.interface.sheet_form import SheetForm


class _Records(Holding):
    noun, address, markdown_title = "oracle", CAMPAIGN.field(lambda it: it.hundred_lite), "Oracle"

    def write_all(self, file: "MarkdownFile", campaign: Campaign) -> None:
        from rustbelt_desktop.games.hundred_lite.markdown import write_oracle

        write_oracle(file, campaign)


class _HundredLite(Game[HundredLiteCharacter]):
    key, title, character_type = "hundred_lite", "Hundred Lite", HundredLiteCharacter

    def topics(self) -> tuple[Topic, ...]:
        from rustbelt_desktop.games.hundred_lite.reference import topics

        return topics()

    def ready_made(self) -> Mapping[str, Maker]:
        from rustbelt_desktop.games.hundred_lite.generator import random_npc

        return {f"{key.title()} NPC": partial(random_npc, key) for key in LEVELS}

    def random_character(self, rng: Random, taken_names: Collection[str]) -> AnyCharacter:
        return rng.choice(list(self.ready_made().values()))(rng, taken_names)

    def new_character(self) -> HundredLiteCharacter:
        return HundredLiteCharacter(kind="player", attributes=Attributes())

    def blank_npc(self, name: str) -> AnyCharacter:
        return HundredLiteCharacter(name=name)

    def roster(self) -> RosterColumns[HundredLiteCharacter]:
        from rustbelt_desktop.games.hundred_lite.roster import HundredLiteRoster

        return HundredLiteRoster()

    def sheet_form(self, character_id: str) -> "SheetForm":
        from rustbelt_desktop.games.hundred_lite.sheet_form import sheet_form

        return sheet_form(character_id)

    def write_character(
        self, file: "MarkdownFile", campaign: Campaign, character: HundredLiteCharacter
    ) -> None:
        from rustbelt_desktop.games.hundred_lite.markdown import write_character

        write_character(file, campaign, character)

    def sheet_facts(self, character: HundredLiteCharacter) -> Sequence[SheetFact]:
        from rustbelt_desktop.games.hundred_lite.sheet_facts import sheet_facts

        return list(sheet_facts(character))

    def standing(self, campaign: Campaign, character: HundredLiteCharacter) -> "Standing":
        from rustbelt_desktop.games.hundred_lite.in_public import standing

        return standing(character)

    def order(self, campaign: Campaign) -> "Order | None":
        from rustbelt_desktop.games.hundred_lite.in_public import order

        return order(campaign)

    def debts(self, campaign: Campaign) -> Sequence[str]:
        from rustbelt_desktop.games.hundred_lite.hits import damage_owed

        return damage_owed(campaign)

    def built_in_tables(self) -> Sequence[BuiltInTable]:
        from rustbelt_desktop.games.hundred_lite.prompts import prompt_tables

        return list(prompt_tables().values())

    def prepares(self, scene: Scene) -> bool:
        return bool(scene.hundred_lite.checks) or any(it.prepared for it in scene.secret_clues)

    def write_scene(self, file: "MarkdownFile", campaign: Campaign, scene: Scene) -> None:
        from rustbelt_desktop.games.hundred_lite.markdown import write_scene

        write_scene(file, campaign, scene)


HUNDRED_LITE, HUNDRED_LITE_HOLDING = _HundredLite(), _Records()
HUNDRED_LITE_RULES = GameRules(HUNDRED_LITE, (HUNDRED_LITE_HOLDING,))
