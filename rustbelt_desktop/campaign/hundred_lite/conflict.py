"""A conflict: who is in it, and whose turn it is under either kind of initiative."""

from typing import Annotated, Literal

from msgspec import Meta

from rustbelt_desktop.campaign.clue import Degree
from rustbelt_desktop.campaign.hundred_lite.attributes import AttributeKey, Attributes, Rating
from rustbelt_desktop.campaign.hundred_lite.character import DamageDice
from rustbelt_desktop.model.records import MANY, Entry, Item, Link, OwnerLink, Record, find

MOST_COMBATANTS = 200
LAST_ROUND = 9999

Initiative = Literal["picked", "checked"]
Strike = Literal["misses", "hits", "deadly"]
TURN_ORDER = ("critical", "success", "npc", "failure", "fumble", None)
"""Under initiative by check. None is a player character who has yet to roll."""


class Lingering(Item, frozen=True, kw_only=True):
    """Persistent damage on a combatant, which is offered again each round."""

    attacker: Link | None = None
    attack: Link | None = None
    dice: DamageDice = 1
    harms: AttributeKey = "body"
    settled_in: Annotated[int, Meta(ge=0, le=LAST_ROUND)] = 0
    """The last round in which it was rolled or skipped."""


class Combatant(Entry, frozen=True, kw_only=True):
    """Someone in a conflict: a character of the cast, or just a name."""

    character: OwnerLink | None = None
    double: bool = False
    """A second or later of the same character, with a name and wounds of its own."""
    player: bool = False
    attributes: Attributes = Attributes()
    """Not used while it stands for a character of this game, who keeps its own."""
    skill: Rating = 50
    """The target of a check, for one who has no sheet of this game's to take it from."""
    rolls: Annotated[str, Meta(max_length=64)] = ""
    """What they last attacked with, as an attribute's key or a skill's id."""
    defends: Annotated[str, Meta(max_length=64)] = ""
    leads_with: Annotated[str, Meta(max_length=64)] = ""
    """The same, for a defense and for initiative."""
    target: Link | None = None
    attack: Link | None = None
    """These two are kept from turn to turn, since most turns repeat."""
    dice: DamageDice = 1
    """The damage of an attack that is on no sheet."""
    lingering: Annotated[tuple[Lingering, ...], MANY] = ()
    initiative: Degree | None = None
    acted: bool = False
    waiting: bool = False

    @property
    def place(self) -> int:
        return TURN_ORDER.index(self.initiative if self.player else "npc")

    @property
    def is_due(self) -> bool:
        return not self.acted and not self.attributes.down


class Conflict(Record, frozen=True, kw_only=True):
    """Its rules read each combatant's attributes, so ask them of `combatants.as_it_stands`."""

    initiative: Initiative = "picked"
    round: Annotated[int, Meta(ge=1, le=LAST_ROUND)] = 1
    combatants: Annotated[tuple[Combatant, ...], Meta(max_length=MOST_COMBATANTS)] = ()
    acting: Link | None = None
    begun: bool = False
    """Its start has been logged."""
    strike: Strike | None = None
    """How this turn's attack went, from its check until its damage is rolled."""

    @property
    def under_way(self) -> bool:
        return self.begun or self.round > 1 or self.acting is not None

    @property
    def by_check(self) -> bool:
        return self.initiative == "checked"

    @property
    def order(self) -> list[Combatant]:
        if self.by_check:
            return sorted(self.combatants, key=lambda each: each.place)
        return list(self.combatants)

    @property
    def actor(self) -> Combatant | None:
        return find(self.combatants, self.acting)

    @property
    def to_roll(self) -> list[Combatant]:
        players = (each for each in self.combatants if each.player and each.is_due)
        return [each for each in players if self.by_check and each.initiative is None]

    @property
    def to_come(self) -> list[Combatant]:
        """Who has a turn left, besides whoever is acting. Those who wait come last."""
        due = (each for each in self.order if each.is_due and each.id != self.acting)
        return sorted(due, key=lambda each: each.waiting)

    @property
    def can_wait(self) -> bool:
        someone_else = any(not each.waiting for each in self.to_come)
        return self.by_check and self.actor is not None and someone_else

    def status(self, combatant: Combatant) -> str:
        if combatant.id == self.acting:
            return "acting"
        return "acted" if combatant.acted else "waiting" if combatant.waiting else ""
