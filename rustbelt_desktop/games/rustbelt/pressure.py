"""The pressure board: every Psyche entry of a cast, and what has leant on it."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cache
from itertools import chain
from random import Random

from msgspec import Struct

from rustbelt_desktop.campaign.character import Character
from rustbelt_desktop.campaign.root import Campaign
from rustbelt_desktop.campaign.rustbelt.character import RustbeltCharacter
from rustbelt_desktop.campaign.rustbelt.psyche import PsycheEntry
from rustbelt_desktop.campaign.rustbelt.stakes import Pressure
from rustbelt_desktop.campaign.scene import Scene
from rustbelt_desktop.campaign.yarn import HardChoice, Yarn
from rustbelt_desktop.edits import Edit
from rustbelt_desktop.games.rustbelt.guides import psyche_guides
from rustbelt_desktop.games.rustbelt.psyche import RATINGS
from rustbelt_desktop.log.lines import log_entries
from rustbelt_desktop.model import limits
from rustbelt_desktop.model.rule_tables import read_table
from rustbelt_desktop.model.wording import counted
from rustbelt_desktop.yarns.cast import YARNS, everyone_in
from rustbelt_desktop.yarns.plot import running_order


@dataclass(frozen=True, slots=True)
class PressurePoint:
    """A Psyche entry that a scene could lean on, with its character."""

    character: Character
    kind: str
    """The character's field that holds the entry."""
    entry: PsycheEntry

    @property
    def kind_name(self) -> str:
        lost = self.kind == "faiths" and self.entry.struck
        return "Lost Faith" if lost else psyche_guides()[self.kind].name

    @property
    def spent(self) -> bool:
        """Past pressing on. A Lost Faith is not: it can still be Triggered."""
        return self.entry.struck and self.kind != "faiths"

    @property
    def text(self) -> str:
        words = " ".join(self.entry.text.split()) or "Unwritten"
        rating = self.entry.rating
        return f"{words} ({RATINGS[self.kind][1]} {rating})" if rating else words

    @property
    def title(self) -> str:
        return f"{self.character.title}, {self.kind_name}: {self.text}"


@dataclass(frozen=True, slots=True)
class BoardRow:
    """A pressure point, and how often it has been leant on."""

    point: PressurePoint
    scenes: tuple[int, ...]
    """The numbers of the scenes that press on it."""
    times_logged: int

    @property
    def untouched(self) -> bool:
        return not (self.scenes or self.times_logged or self.point.spent)


def pressure_points(characters: Iterable[Character]) -> Iterator[PressurePoint]:
    for character in characters:
        if isinstance(character, RustbeltCharacter):
            for kind, entry in character.psyche():
                yield PressurePoint(character, kind, entry)


def pressure_board(campaign: Campaign, yarn: Yarn) -> list[BoardRow]:
    pressed: dict[str, dict[int, None]] = defaultdict(dict)
    for number, scene in running_order(yarn):
        for pressure in scene.pressures:
            pressed[pressure.entry][number] = None
    logged = Counter(chain.from_iterable(entry.about for entry in log_entries(campaign.log)))
    return [
        BoardRow(point, tuple(pressed.get(point.entry.id, ())), logged[point.entry.id])
        for point in pressure_points(everyone_in(campaign, yarn))
    ]


def most_neglected(rows: Iterable[BoardRow]) -> list[BoardRow]:
    return sorted(rows, key=lambda row: (row.point.spent, len(row.scenes) + row.times_logged))


def next_pressure(rows: Iterable[BoardRow], scene: Scene) -> Pressure | None:
    """On whatever has been left alone the most, of those who are in the scene."""
    pressed = {each.entry for each in scene.pressures}

    def unsuited(point: PressurePoint) -> tuple[bool, bool]:
        return point.entry.id in pressed or point.spent, point.character.id not in scene.present

    point = min((row.point for row in most_neglected(rows)), key=unsuited, default=None)
    return Pressure(entry=point.entry.id) if point else None


def board_summary(rows: list[BoardRow]) -> str:
    untouched = sum(row.untouched for row in rows)
    if not untouched:
        return "A scene or the log has touched every entry."
    return f"Untouched so far: {untouched:,} of {counted(len(rows), 'entry', 'entries')}."


def set_pressure(yarn_id: str, scene_id: str, entry_id: str, on: bool) -> Edit:
    def change(pressures: tuple[Pressure, ...]) -> tuple[Pressure, ...]:
        others = tuple(each for each in pressures if each.entry != entry_id)
        if not on:
            return others
        return (*others, Pressure(entry=entry_id)) if others == pressures else pressures

    scene = YARNS.item(yarn_id).field(lambda it: it.secret_scenes).item(scene_id)
    return scene.field(lambda it: it.pressures).update(change)


class _Phrases(Struct, frozen=True):
    """The halves of a drafted hard choice, for one kind of Psyche entry."""

    chance: tuple[str, ...]
    cost: tuple[str, ...]


@cache
def _phrases() -> dict[str, _Phrases]:
    return read_table("yarns/hard_choices.toml", _Phrases)


def hard_choice(chance: PressurePoint, cost: PressurePoint, rng: Random) -> HardChoice:
    """A draft, with bad news on both roads and the choices that each forces on the player."""

    def phrase(point: PressurePoint, among: tuple[str, ...]) -> str:
        what = f"“{' '.join(point.entry.text.split())}”"
        return rng.choice(among).format(who=point.character.title, what=what)

    def stake(point: PressurePoint) -> str:
        rules = psyche_guides()[point.kind].reminder
        return f"{point.character.title}'s {point.kind_name} is at stake. {rules}"

    text = (
        f"{phrase(chance, _phrases()[chance.kind].chance)}, "
        f"but only if {phrase(cost, _phrases()[cost.kind].cost)}.\n"
        f"If yes, {stake(cost)}\nIf no, {stake(chance)}"
    )
    return HardChoice(text=text[: limits.TEXT_LENGTH])
