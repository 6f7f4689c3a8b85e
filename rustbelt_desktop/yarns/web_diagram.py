"""Who stands on the web, where, and what ties them. Versions of one character count as one."""

import math
from collections.abc import Iterable
from dataclasses import dataclass

from rustbelt_desktop.campaign.character import Character
from rustbelt_desktop.campaign.relationship import Relationship
from rustbelt_desktop.campaign.root import Campaign
from rustbelt_desktop.campaign.web import SPAN, Pin
from rustbelt_desktop.edits import CAMPAIGN, Edit, in_one_step
from rustbelt_desktop.model.records import find
from rustbelt_desktop.yarns.cast import cast_of

MOST_DRAWN = 40
PINS = CAMPAIGN.field(lambda it: it.web.pins)


@dataclass(frozen=True, slots=True)
class Node:
    """A character at its place on the web."""

    character: Character
    x: int
    y: int


@dataclass(frozen=True, slots=True)
class Tie:
    """A relationship as the web numbers it, with the characters at its ends."""

    number: int
    relationship: Relationship
    first: Character
    second: Character

    @property
    def sentence(self) -> str:
        caption = " ".join(self.relationship.caption.split()) or "is tied to"
        return f"{self.first.own_name} → {caption} → {self.second.own_name}"


@dataclass(frozen=True, slots=True)
class Diagram:
    """Everything that one web shows."""

    nodes: tuple[Node, ...] = ()
    ties: tuple[Tie, ...] = ()
    """Also those of people who are left out."""
    people: tuple[Character, ...] = ()

    @property
    def left_out(self) -> int:
        """Past `MOST_DRAWN`, those with the fewest ties are not drawn."""
        return len(self.people) - len(self.nodes)


def _persons(campaign: Campaign) -> dict[str, str]:
    return {each.id: each.person for each in campaign.characters}


def web_of(campaign: Campaign, yarn_id: str | None = None) -> Diagram:
    """Of a Yarn's cast, or with no such Yarn, of everyone."""
    yarn = find(campaign.yarns, yarn_id)
    shown: dict[str, Character] = {}
    cast = (each.character for each in cast_of(campaign, yarn)) if yarn else campaign.characters
    for character in cast:
        shown.setdefault(character.person, character)
    persons = _persons(campaign)
    ties: list[Tie] = []
    degree = dict.fromkeys(shown, 0)
    for each in campaign.relationships:
        first, second = persons.get(each.first, ""), persons.get(each.second, "")
        if first in shown and second in shown and first != second:
            ties.append(Tie(len(ties) + 1, each, shown[first], shown[second]))
            degree[first] += 1
            degree[second] += 1
    kept = set(sorted(shown, key=lambda person: -degree[person])[:MOST_DRAWN])
    drawn = [character for person, character in shown.items() if person in kept]
    pins = {persons.get(pin.character): (pin.x, pin.y) for pin in campaign.web.pins}
    nodes = (
        Node(each, *pins.get(each.person, _on_ring(at / len(drawn))))
        for at, each in enumerate(drawn)
    )
    return Diagram(tuple(nodes), tuple(ties), tuple(shown.values()))


def _on_ring(turn: float) -> tuple[int, int]:
    angle = math.tau * turn
    return round(SPAN / 2 * (1 + math.sin(angle))), round(SPAN / 2 * (1 - math.cos(angle)))


def unpin(characters: Iterable[Character]) -> Edit:
    """They go back to their places in a ring."""
    freed = {each.person for each in characters}

    def edit(campaign: Campaign) -> Campaign:
        persons = _persons(campaign)
        pins = tuple(pin for pin in campaign.web.pins if persons.get(pin.character) not in freed)
        return PINS.set(pins)(campaign)

    return edit


def pin_in_place(node: Node) -> Edit:
    pin = Pin(character=node.character.id, x=node.x, y=node.y)
    return in_one_step(unpin([node.character]), PINS.add(pin))
