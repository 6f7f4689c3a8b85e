"""What is owed, and what has been paid."""

from typing import Annotated, Literal

from msgspec import Meta

from rustbelt_desktop.campaign.rustbelt.play import Faces, Total
from rustbelt_desktop.campaign.rustbelt.stakes import CheckKey
from rustbelt_desktop.model.records import MANY, Amount, Id, Item, Link, OwnerLink, Text

DebtKind = Literal["price", "damage", "manaburn", "danger", "death", "blood_toll", "sweat_toll"]


class Debt(Item, frozen=True, kw_only=True):
    """It stands until it is paid, or the GM waives it."""

    debtors: Annotated[tuple[OwnerLink, ...], MANY] = ()
    """Several share it. With none left, it can only be waived."""
    stranger: Text = ""
    """The name of a debtor who has no sheet."""
    kind: DebtKind = "price"
    amount: Total = 0
    reason: Text = ""
    secret_reason: Text = ""
    check: CheckKey = "task"
    """It sets the terms on which a Price is paid."""
    cause: Id | None = None
    """The spell behind Manaburn, or the Vice or the wound that takes a toll."""
    times: Amount = 1
    """How often a toll has fallen due."""
    source: Id | None = None
    """The conflict or the hit that it came of. Correcting that takes it back."""


class Settlement(Item, frozen=True, kw_only=True):
    """A debt that has been paid or waived. It has the id that the debt had."""

    debtors: Annotated[tuple[OwnerLink, ...], MANY] = ()
    kind: DebtKind = "price"
    amount: Total = 0
    waived: bool = False
    source: Id | None = None


class Hit(Item, frozen=True, kw_only=True):
    """A blow that has landed. Its damage is owed once it has been rolled."""

    target: OwnerLink
    attacker: Link | None = None
    using: Link | None = None
    """The attacker's weapon or spell."""
    hazard: Text = ""
    """What hurts, if it is nothing on a sheet."""
    arms_level: Annotated[int, Meta(ge=-99, le=99)] = 0
    armor: Amount = 0
    power: Amount = 0
    """Combat magic rolls one die with this many sides."""
    hard: Amount = 0
    """Built into the weapon."""
    hardened: Annotated[int, Meta(ge=0, le=100)] = 0
    floor: Amount = 0
    """The GM's figure, in place of that percentage."""
    bought: Amount = 0
    faces: Faces = ()
    damage: Total | None = None
    """None until it is rolled. Hard Damage that is bought comes on top."""
    source: Id | None = None
    """The conflict that it came of."""
