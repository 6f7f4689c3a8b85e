"""Acts that are rolled together, and the conflicts that they make."""

from typing import Annotated, Literal

from msgspec import Meta

from rustbelt_desktop.campaign.rustbelt.stakes import CheckKey
from rustbelt_desktop.model.records import (
    MANY,
    Amount,
    Id,
    Item,
    Link,
    OwnerLink,
    Record,
    Text,
    find,
)

MOST_IN_A_ROUND = 40
HIGHEST_TOTAL = 999_999

Total = Annotated[int, Meta(ge=0, le=HIGHEST_TOTAL)]
Faces = Annotated[tuple[Annotated[int, Meta(ge=1, le=9999)], ...], MANY]
Links = Annotated[tuple[Link, ...], MANY]
Ids = Annotated[tuple[Id, ...], MANY]
"""For what may include Effects. They run out by themselves, so nothing links to them."""
Verb = Literal[
    "attacks",
    "dodges",
    "stops",
    "hinders",
    "argues",
    "casts",
    "attempts",
    "helps",
    "readies",
    "waits",
]
ConflictType = Literal[0, 1, 3, 4, 5]
"""0 is unopposed. Type 2, the Deadlock, is a state that Types 1 and 4 fall into."""
PlayKind = Literal["roll", "group", "casting", "counter", "round"]


class Roll(Record, frozen=True, kw_only=True):
    """One Performance, as it fell."""

    total: Total = 0
    faces: Faces = ()
    """Only the highest, or none, if real dice were typed in."""
    hindrance: Total = 0
    """What Injuries add to this character's Challenge."""
    rust_die: Amount = 0
    working: Text = ""
    malfunction_by: Amount = 0
    """How far the gear's own die fell under its Malfunction Rate."""
    fault: Text = ""
    """The row of the malfunction table that was picked for that."""


class Stranger(Record, frozen=True, kw_only=True):
    """A magician who has no sheet."""

    name: Text = ""
    score: Amount = 0
    dice: Amount = 1


class Act(Item, frozen=True, kw_only=True):
    """What one character sets out to do. In a round it stands until it is changed."""

    who: OwnerLink | None = None
    stranger: Stranger | None = None
    does: Verb = "attempts"
    targets: Links = ()
    using: Link | None = None
    """Gear or a spell."""
    counters: Id | None = None
    """The caster, or the lingering magic, that the spell is set against."""
    bare_handed: bool = False
    ability: Text = ""
    """Empty for the one that the deed or the weapon proposes."""
    called_on: Ids = ()
    """The Traits, Psyche entries, gear and Effects that help, and the Injuries that hinder."""
    held_back: Links = ()
    """The Traits whose dice go to the malfunction roll."""
    waived: Annotated[tuple[Text, ...], MANY] = ()
    """The costs of acting that the GM lets off."""
    challenge: Total | None = None
    """The GM's figure, in place of none or of a spell's own. Against the Rust, it is the Rust."""
    power: Amount | None = None
    """Of the spell as it was cast."""
    goal: Text = ""
    danger: Text = ""
    secret_goal: Text = ""
    secret_danger: Text = ""
    overcomes: Id | None = None
    """The Effect that success ends."""
    sustains: Id | None = None
    """The Effect, or the lingering magic, that failure ends."""
    with_players: bool = True
    always_gives: bool = False
    """The GM's standing order for an NPC, who then also takes damage as Blood."""
    last_push: bool = False
    out: Literal["", "fled", "surrendered"] = ""
    typed: Text = ""
    """What real dice showed, until it is used."""
    roll: Roll | None = None


class Side(Record, frozen=True, kw_only=True):
    """Allies whose Performances are pooled. Its figures are public even if its people are not."""

    acts: Links = ()
    total: Total = 0
    hindrance: Total = 0
    challenge: Total = 0
    """Of the task or the spell that it also attempts."""
    may_push: bool = True
    last_push: bool = False
    miscast: bool = False
    """In counter magic: its spell did not come off, so it has no Power to pit."""
    sealed: bool = False
    """It has made its bid in the Deadlock."""
    secret_bid: Amount | None = None


class Choice(Record, frozen=True, kw_only=True):
    """One answer to Give or Push, or a Deadlock's two bids once they are revealed."""

    said: Literal["give", "push", "bids"] = "give"
    first_bid: Amount = 0
    second_bid: Amount = 0


class Clash(Item, frozen=True, kw_only=True):
    """One side against another, or against a Challenge alone, and what has been answered."""

    type: ConflictType = 0
    counter: bool = False
    """It is counter magic, and each side's total is a Power."""
    first: Side = Side()
    second: Side = Side()
    check: CheckKey = "task"
    """It sets the terms on which a Push is paid."""
    choices: Annotated[tuple[Choice, ...], MANY] = ()
    closed: bool = False
    """Its outcome has taken effect, and what it costs is owed."""

    @property
    def sides(self) -> tuple[Side, Side]:
        return self.first, self.second


class Play(Item, frozen=True, kw_only=True):
    """A roll in the tray, a group check, a casting, counter magic or a round."""

    kind: PlayKind = "roll"
    check: CheckKey = "task"
    number: Total = 0
    """How many rounds have been rolled."""
    acts: Annotated[tuple[Act, ...], MANY] = ()
    clashes: Annotated[tuple[Clash, ...], MANY] = ()
    """In the order of acting."""

    def acts_of(self, side: Side) -> list[Act]:
        """Without those of anyone who has been deleted."""
        found = (find(self.acts, each) for each in side.acts)
        return [act for act in found if act and (act.who or act.stranger)]
