"""Hundred Lite, as the rest of the core sees it."""

from collections.abc import Collection, Mapping
from functools import partial
from random import Random
from typing import TYPE_CHECKING, get_args

from rustbelt_desktop.campaign.hundred_lite.attributes import Attributes
from rustbelt_desktop.campaign.hundred_lite.character import HundredLiteCharacter, LevelKey
from rustbelt_desktop.campaign.root import AnyCharacter, Campaign
from rustbelt_desktop.campaign.scene import Scene
from rustbelt_desktop.edits import CAMPAIGN
from rustbelt_desktop.interface.game import Game, Maker
from rustbelt_desktop.interface.kinds import Holding
from rustbelt_desktop.interface.reference import Topic
from rustbelt_desktop.interface.registry import GameRules

if TYPE_CHECKING:
    from rustbelt_desktop.files.markdown import MarkdownFile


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

        return {f"{key.title()} NPC": partial(random_npc, key) for key in get_args(LevelKey)}

    def random_character(self, rng: Random, taken_names: Collection[str]) -> AnyCharacter:
        return rng.choice(list(self.ready_made().values()))(rng, taken_names)

    def new_character(self) -> HundredLiteCharacter:
        return HundredLiteCharacter(kind="player", attributes=Attributes())

    def blank_npc(self, name: str) -> AnyCharacter:
        return HundredLiteCharacter(name=name)

    def write_character(
        self, file: "MarkdownFile", campaign: Campaign, character: HundredLiteCharacter
    ) -> None:
        from rustbelt_desktop.games.hundred_lite.markdown import write_character

        write_character(file, campaign, character)

    def prepares(self, scene: Scene) -> bool:
        return bool(scene.secret_clues)

    def write_scene(self, file: "MarkdownFile", campaign: Campaign, scene: Scene) -> None:
        from rustbelt_desktop.games.hundred_lite.markdown import write_clues

        write_clues(file, scene)


HUNDRED_LITE, HUNDRED_LITE_HOLDING = _HundredLite(), _Records()
HUNDRED_LITE_RULES = GameRules(HUNDRED_LITE, (HUNDRED_LITE_HOLDING,))
