"""Who stands on the web, where, and what ties them. Versions of one character count as one."""

import math
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import product

from rustbelt_desktop.campaign.relationship import Relationship
from rustbelt_desktop.campaign.root import Campaign
from rustbelt_desktop.campaign.web import SPAN, Pin
from rustbelt_desktop.campaign.yarn import Yarn
from rustbelt_desktop.edits import CAMPAIGN, Edit, in_one_step
from rustbelt_desktop.model.records import find
from rustbelt_desktop.yarns.cast import cast_of

Place = tuple[int, int]
MOST_DRAWN = 40
ELBOW_ROOM = SPAN // 5
_STEPS = range(0, SPAN + 1, SPAN // 8)
GRID = tuple(product(_STEPS, _STEPS))
"""Where a faction may be put."""
PINS = CAMPAIGN.field(lambda it: it.web.pins)


@dataclass(frozen=True, slots=True)
class Figure:
    """A character or a faction."""

    id: str
    person: str
    """What every version of it has in common."""
    name: str
    is_player: bool = False
    is_faction: bool = False


@dataclass(frozen=True, slots=True)
class Node:
    """A figure at its place on the web."""

    figure: Figure
    x: int
    y: int


@dataclass(frozen=True, slots=True)
class Tie:
    """A relationship as the web numbers it, with the figures at its ends."""

    number: int
    relationship: Relationship
    first: Figure
    second: Figure

    @property
    def sentence(self) -> str:
        caption = " ".join(self.relationship.caption.split()) or "is tied to"
        return f"{self.first.name} → {caption} → {self.second.name}"


@dataclass(frozen=True, slots=True)
class Diagram:
    """Everything that one web shows."""

    nodes: tuple[Node, ...] = ()
    ties: tuple[Tie, ...] = ()
    """Also those of figures that are left out."""
    figures: tuple[Figure, ...] = ()
    memberships: tuple[tuple[Figure, Figure], ...] = ()
    """Each is a faction and one of its members."""

    @property
    def left_out(self) -> int:
        """Past `MOST_DRAWN`, those with the fewest ties are not drawn."""
        return len(self.figures) - len(self.nodes)


def _persons(campaign: Campaign) -> dict[str, str]:
    return {it.id: it.person for it in campaign.characters} | {
        it.id: it.id for it in campaign.notes if it.is_faction
    }


def _figures(campaign: Campaign, yarn: Yarn | None, persons: dict[str, str]) -> dict[str, Figure]:
    """By person. A Yarn has the factions that its cast belong to, or are tied to."""
    shown: dict[str, Figure] = {}
    cast = (each.character for each in cast_of(campaign, yarn)) if yarn else campaign.characters
    for it in cast:
        shown.setdefault(it.person, Figure(it.id, it.person, it.own_name, it.is_player_character))
    ends = [(it.first, it.second) for it in campaign.relationships]
    tied = {key for pair in ends if any(persons.get(it) in shown for it in pair) for key in pair}
    for note in campaign.notes:
        if note.is_faction and not note.archived:
            has_member = any(persons.get(key) in shown for key in note.members)
            if yarn is None or has_member or note.id in tied:
                shown[note.id] = Figure(note.id, note.id, note.title, is_faction=True)
    return shown


def web_of(campaign: Campaign, yarn_id: str | None = None) -> Diagram:
    """Of a Yarn's cast, or with no such Yarn, of everyone."""
    persons = _persons(campaign)
    shown = _figures(campaign, find(campaign.yarns, yarn_id), persons)
    ties: list[Tie] = []
    for each in campaign.relationships:
        first, second = persons.get(each.first, ""), persons.get(each.second, "")
        if first in shown and second in shown and first != second:
            ties.append(Tie(len(ties) + 1, each, shown[first], shown[second]))
    memberships = [
        (shown[note.id], shown[person])
        for note in campaign.notes
        if note.id in shown
        for person in dict.fromkeys(persons.get(key, "") for key in note.members)
        if person in shown
    ]
    pairs = (*((it.first, it.second) for it in ties), *memberships)
    degree = Counter(figure.person for pair in pairs for figure in pair)
    kept = set(sorted(shown, key=lambda person: -degree[person])[:MOST_DRAWN])
    drawn = [figure for person, figure in shown.items() if person in kept]
    pins = {persons.get(pin.character): (pin.x, pin.y) for pin in campaign.web.pins}
    people = [it for it in drawn if not it.is_faction]
    places = {it.person: _on_ring(at / len(people)) for at, it in enumerate(people)}
    places |= {it.person: pins[it.person] for it in drawn if it.person in pins}
    crowding = _crowding(places.values())
    for faction in (it for it in drawn if it.person not in places):
        members = [places[m.person] for f, m in memberships if f is faction and m.person in places]
        places[faction.person] = _room_near(members, crowding)
        crowding.update(_crowding([places[faction.person]]))
    nodes = (Node(each, *places[each.person]) for each in drawn)
    return Diagram(tuple(nodes), tuple(ties), tuple(shown.values()), tuple(memberships))


def _crowding(taken: Iterable[Place]) -> Counter[Place]:
    """How many figures stand too near each place on the grid."""
    return Counter(place for it in taken for place in GRID if math.dist(place, it) < ELBOW_ROOM)


def _room_near(members: list[Place], crowding: Counter[Place]) -> Place:
    """For a faction that has no pin: the free place that is nearest to its members."""
    least = min(crowding[place] for place in GRID)
    free = (place for place in GRID if crowding[place] == least)
    return min(free, key=lambda place: sum(math.dist(place, it) for it in members))


def _on_ring(turn: float) -> Place:
    angle = math.tau * turn
    return round(SPAN / 2 * (1 + math.sin(angle))), round(SPAN / 2 * (1 - math.cos(angle)))


def unpin(figures: Iterable[Figure]) -> Edit:
    """They go back to their places in a ring."""
    freed = {each.person for each in figures}

    def edit(campaign: Campaign) -> Campaign:
        persons = _persons(campaign)
        pins = tuple(pin for pin in campaign.web.pins if persons.get(pin.character) not in freed)
        return PINS.set(pins)(campaign)

    return edit


def pin_in_place(node: Node) -> Edit:
    pin = Pin(character=node.figure.id, x=node.x, y=node.y)
    return in_one_step(unpin([node.figure]), PINS.add(pin))
