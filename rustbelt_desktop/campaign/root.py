"""The campaign: one immutable value that holds everything a GM has made."""

from collections.abc import Collection
from typing import Annotated, Literal

import msgspec

from rustbelt_desktop.campaign.board import Idea
from rustbelt_desktop.campaign.c2020.character import C2020Character
from rustbelt_desktop.campaign.c2020.records import C2020Records
from rustbelt_desktop.campaign.clock import Clock
from rustbelt_desktop.campaign.clue import Known
from rustbelt_desktop.campaign.hex_map import HexMap, Party
from rustbelt_desktop.campaign.house_rule import HouseRule
from rustbelt_desktop.campaign.hundred_lite.character import HundredLiteCharacter
from rustbelt_desktop.campaign.hundred_lite.records import HundredLiteRecords
from rustbelt_desktop.campaign.log import Log, check_length
from rustbelt_desktop.campaign.note import Note
from rustbelt_desktop.campaign.packet import PrintedSheet
from rustbelt_desktop.campaign.random_table import KeptResult, RandomTable
from rustbelt_desktop.campaign.relationship import Relationship
from rustbelt_desktop.campaign.rustbelt.character import RustbeltCharacter
from rustbelt_desktop.campaign.rustbelt.records import RustbeltRecords
from rustbelt_desktop.campaign.rustbelt.spell import Spell
from rustbelt_desktop.campaign.rustbelt.workshop import Workshop
from rustbelt_desktop.campaign.saved_roll import SavedRoll
from rustbelt_desktop.campaign.screen import Screen
from rustbelt_desktop.campaign.session import Session
from rustbelt_desktop.campaign.stage import Stage
from rustbelt_desktop.campaign.web import Web
from rustbelt_desktop.campaign.yarn import Yarn
from rustbelt_desktop.model.records import MANY, Id, Record, Text, new_id

FORMAT_VERSION = 2

RulesetKey = Literal["rustbelt", "hundred_lite", "c2020"]
AnyCharacter = RustbeltCharacter | HundredLiteCharacter | C2020Character
Cast = tuple[AnyCharacter, ...]
USUAL_GAMES: tuple[RulesetKey, ...] = ("rustbelt", "hundred_lite")


def any_has_rust(rulesets: Collection[str]) -> bool:
    return "rustbelt" in rulesets


class Campaign(Record, frozen=True, kw_only=True):
    # Made by factories, because a field that equals a plain default is left out of the file.
    version: int = msgspec.field(default_factory=lambda: FORMAT_VERSION)
    id: Id = msgspec.field(default_factory=new_id)
    title: Text = ""
    rulesets: Annotated[tuple[RulesetKey, ...], msgspec.Meta(min_length=1)] = USUAL_GAMES
    """The games whose controls the window offers, the main one first."""
    characters: Annotated[Cast, MANY] = ()
    spells: Annotated[tuple[Spell, ...], MANY] = ()
    workshop: Workshop = Workshop()
    maps: Annotated[tuple[HexMap, ...], MANY] = ()
    party: Party | None = None
    notes: Annotated[tuple[Note, ...], MANY] = ()
    board: Annotated[tuple[Idea, ...], MANY] = ()
    house_rules: Annotated[tuple[HouseRule, ...], MANY] = ()
    yarns: Annotated[tuple[Yarn, ...], MANY] = ()
    web: Web = Web()
    tables: Annotated[tuple[RandomTable, ...], MANY] = ()
    secret_results: Annotated[tuple[KeptResult, ...], MANY] = ()
    """What the GM has kept from the generators."""
    stage: Stage = Stage()
    clock: Clock = Clock()
    screen: Screen = Screen()
    saved_rolls: Annotated[tuple[SavedRoll, ...], MANY] = ()
    rustbelt: RustbeltRecords = RustbeltRecords()
    hundred_lite: HundredLiteRecords = HundredLiteRecords()
    c2020: C2020Records = C2020Records()
    sessions: Annotated[tuple[Session, ...], MANY] = ()
    known: Annotated[tuple[Known, ...], MANY] = ()
    """What the players have learned."""
    secret_printed: Annotated[tuple[PrintedSheet, ...], MANY] = ()
    """Each character's sheet as it was last printed."""
    log: Log = ()

    def __post_init__(self) -> None:
        check_length(self.log)

    @property
    def has_rust(self) -> bool:
        """Its maps and scenes have a level of Rust."""
        return any_has_rust(self.rulesets)

    @property
    def relationships(self) -> tuple[Relationship, ...]:
        """Those drawn on the web, and those that a ruleset keeps with a rating."""
        return (*self.web.relationships, *self.c2020.relationships)
