"""What the rest of the core may ask of a game."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Mapping, Sequence
from random import Random
from typing import TYPE_CHECKING, Any, Generic, Literal, TypeVar

from rustbelt_desktop.campaign.character import Character
from rustbelt_desktop.campaign.root import AnyCharacter, Campaign, RulesetKey
from rustbelt_desktop.campaign.scene import Scene
from rustbelt_desktop.campaign.session import SheetFact
from rustbelt_desktop.campaign.yarn import Yarn
from rustbelt_desktop.edits import Edit, no_change
from rustbelt_desktop.interface.built_in_table import BuiltInTable
from rustbelt_desktop.interface.importer import Importer
from rustbelt_desktop.interface.reference import Topic
from rustbelt_desktop.interface.roster import RosterColumns

if TYPE_CHECKING:
    from rustbelt_desktop.files.markdown import MarkdownFile
    from rustbelt_desktop.interface.in_public import Moment, Order, Standing
    from rustbelt_desktop.interface.sheet_form import SheetForm

Played = TypeVar("Played", bound=Character)
Maker = Callable[[Random, Collection[str]], AnyCharacter]
"""Makes a character, given a random source and the names and ideas that are in use."""


TimeSpent = Literal["at work", "resting", "asleep", "lost"]
"""How time passes for those in the story. Time that is lost, as a Price, heals nobody."""


class Game(ABC, Generic[Played]):
    """A game's `game.py` has one of these, which the registry lists.

    That file is read at every start, so each method imports what it needs.
    """

    key: RulesetKey
    title: str
    character_type: type[Played]
    importers: tuple[Importer, ...] = ()

    @abstractmethod
    def topics(self) -> tuple[Topic, ...]:
        """Its part of the rules reference."""

    @abstractmethod
    def ready_made(self) -> Mapping[str, Maker]:
        """One-click characters, by the text of their button."""

    @abstractmethod
    def random_character(self, rng: Random, taken_names: Collection[str]) -> AnyCharacter: ...

    @abstractmethod
    def write_character(self, file: "MarkdownFile", campaign: Campaign, character: Played) -> None:
        """Its own part of a character's Markdown file."""

    @abstractmethod
    def blank_npc(self, name: str) -> AnyCharacter:
        """One of whom only the name is known."""

    def new_character(self) -> Played:
        """A player's, with nothing filled in."""
        return self.character_type()

    def sheet_form(self, character_id: str) -> "SheetForm | None":
        """What the fields of its fillable sheet mean. None if the sheet cannot be read back."""
        return None

    def roster(self) -> RosterColumns[Played] | None:
        return None

    def built_in_tables(self) -> Sequence[BuiltInTable]:
        """The random tables that come with it."""
        return ()

    def prepares(self, scene: Scene) -> bool:
        """Whether the scene holds anything of this game's."""
        return False

    def write_scene(self, file: "MarkdownFile", campaign: Campaign, scene: Scene) -> None:
        """Its own part of a scene, in a Yarn's Markdown file."""
        return

    def start_scene(self, scene: Scene) -> Edit:
        """Put on the Table what the scene holds of this game's."""
        return no_change

    def end_scene(self) -> Edit:
        """What falls due, or is put away, as the scene on the Table gives way to another."""
        return no_change

    def pass_time(self, seconds: int, spent: TimeSpent) -> Edit:
        """What happens as the clock moves on. It has already moved."""
        return no_change

    def debts(self, campaign: Campaign) -> Sequence[str]:
        """A line for each thing that is still owed."""
        return ()

    def standing(self, campaign: Campaign, character: Played) -> "Standing | None":
        """This and the next two are for the players' screen, and get the players' campaign."""
        return None

    def order(self, campaign: Campaign) -> "Order | None":
        """Of the fight that is going on."""
        return None

    def moment(self, campaign: Campaign) -> "Moment | None":
        """A roll that waits for an answer, or has more to show than `log_roll` gave."""
        return None

    def sheet_facts(self, character: Played) -> Sequence[SheetFact]:
        """What its sheet says. Recaps, packets and the tapestry tell how these have changed."""
        return ()

    def add_version(self, old: Character, version: Character) -> Edit:
        """Give a character's new version what the game keeps for it off its sheet."""
        return no_change

    def situation_idea(self, campaign: Campaign, rng: Random) -> Yarn | None:
        """A Yarn with only its name, situation and truth. None if the game has no such ideas."""
        return None

    def place_idea(self, campaign: Campaign, rng: Random) -> tuple[str, str] | None:
        """A line of description for a place, and a secret. None if the game has no such ideas."""
        return None

    def question_ideas(self) -> Sequence[tuple[str, str]]:
        """Questions that a Yarn might ask, each after the name of its subject."""
        return ()


Games = Mapping[str, Game[Any]]
"""Every game, by its key."""


def games_played(games: Games, campaign: Campaign) -> list[Game[Any]]:
    """The main game first."""
    return [games[key] for key in dict.fromkeys(campaign.rulesets)]
