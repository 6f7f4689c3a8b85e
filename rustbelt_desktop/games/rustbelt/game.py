"""The Rustbelt, as the rest of the core sees it."""

from collections.abc import Collection, Mapping, Sequence
from random import Random
from typing import TYPE_CHECKING

from rustbelt_desktop.campaign.character import Character
from rustbelt_desktop.campaign.root import AnyCharacter, Campaign
from rustbelt_desktop.campaign.rustbelt.character import RustbeltCharacter
from rustbelt_desktop.campaign.scene import Scene
from rustbelt_desktop.campaign.session import SheetFact
from rustbelt_desktop.campaign.yarn import Yarn
from rustbelt_desktop.edits import CAMPAIGN, Edit
from rustbelt_desktop.games.rustbelt.kinds import MAGIC_HOLDINGS
from rustbelt_desktop.interface.built_in_table import BuiltInTable
from rustbelt_desktop.interface.game import Game, Maker, TimeSpent
from rustbelt_desktop.interface.importer import Imported, Importer
from rustbelt_desktop.interface.kinds import Holding
from rustbelt_desktop.interface.reference import Topic
from rustbelt_desktop.interface.registry import GameRules
from rustbelt_desktop.interface.roster import RosterColumns

if TYPE_CHECKING:
    from rustbelt_desktop.files.markdown import MarkdownFile
    from rustbelt_desktop.interface.in_public import Moment, Order, Standing
    from rustbelt_desktop.interface.sheet_form import SheetForm


def _read_spells(campaign: Campaign, data: bytes, file_stem: str) -> Imported:
    from rustbelt_desktop.games.rustbelt.magic.spell_file import import_spells

    return import_spells(campaign, data, file_stem)


class _Play(Holding):
    noun, address, searched = "in play", CAMPAIGN.field(lambda it: it.rustbelt), False


class _Rustbelt(Game[RustbeltCharacter]):
    key, title, character_type = "rustbelt", "The Rustbelt", RustbeltCharacter
    importers = (Importer("Spells", (".json",), _read_spells),)

    def topics(self) -> tuple[Topic, ...]:
        from rustbelt_desktop.games.rustbelt.reference.contents import topics

        return topics()

    def ready_made(self) -> Mapping[str, Maker]:
        from rustbelt_desktop.games.rustbelt.ideas import quick_npc, random_character

        return {"Quick NPC": quick_npc, "Random character": random_character}

    def random_character(self, rng: Random, taken_names: Collection[str]) -> AnyCharacter:
        return self.ready_made()["Random character"](rng, taken_names)

    def blank_npc(self, name: str) -> AnyCharacter:
        return RustbeltCharacter(name=name, kind="npc")

    def write_character(
        self, file: "MarkdownFile", campaign: Campaign, character: RustbeltCharacter
    ) -> None:
        from rustbelt_desktop.games.rustbelt.markdown import write_character

        write_character(file, campaign, character)

    def sheet_form(self, character_id: str) -> "SheetForm":
        from rustbelt_desktop.games.rustbelt.sheet_form import sheet_form

        return sheet_form(character_id)

    def roster(self) -> RosterColumns[RustbeltCharacter]:
        from rustbelt_desktop.games.rustbelt.roster import RustbeltRoster

        return RustbeltRoster()

    def built_in_tables(self) -> Sequence[BuiltInTable]:
        from rustbelt_desktop.games.rustbelt.generators.library import built_ins

        return list(built_ins().values())

    def prepares(self, scene: Scene) -> bool:
        return bool(scene.obstacles or scene.prices)

    def write_scene(self, file: "MarkdownFile", campaign: Campaign, scene: Scene) -> None:
        from rustbelt_desktop.games.rustbelt.markdown import write_scene

        write_scene(file, campaign, scene)

    def start_scene(self, scene: Scene) -> Edit:
        from rustbelt_desktop.games.rustbelt.scene import lay_out_stakes

        return lay_out_stakes(scene)

    def standing(self, campaign: Campaign, character: RustbeltCharacter) -> "Standing":
        from rustbelt_desktop.games.rustbelt.in_public import standing

        return standing(campaign, character)

    def order(self, campaign: Campaign) -> "Order | None":
        from rustbelt_desktop.games.rustbelt.in_public import order

        return order(campaign)

    def moment(self, campaign: Campaign) -> "Moment | None":
        from rustbelt_desktop.games.rustbelt.in_public import moment

        return moment(campaign)

    def sheet_facts(self, character: RustbeltCharacter) -> Sequence[SheetFact]:
        from rustbelt_desktop.games.rustbelt.sheet_facts import sheet_facts

        return list(sheet_facts(character))

    def end_scene(self) -> Edit:
        from rustbelt_desktop.games.rustbelt.play.clockwork import end_scene

        return end_scene

    def pass_time(self, seconds: int, spent: TimeSpent) -> Edit:
        from rustbelt_desktop.games.rustbelt.play.clockwork import let_time_pass

        return let_time_pass(seconds, spent)

    def debts(self, campaign: Campaign) -> Sequence[str]:
        from rustbelt_desktop.games.rustbelt.play.telling import everything_owed

        return everything_owed(campaign)

    def add_version(self, old: Character, version: Character) -> Edit:
        from rustbelt_desktop.games.rustbelt.magic.workshop_edits import teach_spells

        return teach_spells(old.id, version.id)

    def place_idea(self, campaign: Campaign, rng: Random) -> tuple[str, str]:
        from rustbelt_desktop.games.rustbelt.place_ideas import place_idea

        return place_idea(campaign, rng)

    def situation_idea(self, campaign: Campaign, rng: Random) -> Yarn:
        from rustbelt_desktop.games.rustbelt.generators.generating import generate
        from rustbelt_desktop.games.rustbelt.generators.into_play import as_yarn
        from rustbelt_desktop.games.rustbelt.generators.library import Library

        return as_yarn(generate(Library(campaign.tables), "situation", 0, rng))

    def question_ideas(self) -> Sequence[tuple[str, str]]:
        from rustbelt_desktop.games.rustbelt.guides import psyche_guides

        return [(guide.name, guide.tough_question) for guide in psyche_guides().values()]


RUSTBELT = _Rustbelt()
RUSTBELT_RULES = GameRules(RUSTBELT, (*MAGIC_HOLDINGS, _Play()))
