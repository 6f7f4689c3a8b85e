"""What rolls leave behind: the last one, damage that is still to be dealt, and findings.

They name people by a link to a character or a combatant, so that no secret name is copied.
"""

from typing import Annotated

from msgspec import Meta

from rustbelt_desktop.campaign.clue import Degree
from rustbelt_desktop.campaign.die import Die
from rustbelt_desktop.campaign.hundred_lite.attributes import HIGHEST_RATING, AttributeKey
from rustbelt_desktop.campaign.hundred_lite.character import MOST_DAMAGE_DICE, DamageDice
from rustbelt_desktop.model.records import Item, Link, OwnerLink, Text

Harm = Annotated[int, Meta(ge=0, le=HIGHEST_RATING)]


class ShownRoll(Item, frozen=True, kw_only=True):
    """A check or a damage roll, as the table saw it."""

    roller: OwnerLink | None = None
    against: Link | None = None
    what: Text = ""
    dice: Annotated[tuple[Die, ...], Meta(max_length=MOST_DAMAGE_DICE + 1)] = ()
    outcome: Text = ""
    working: Text = ""
    secret_meaning: Text = ""
    """What the GM had prepared for this outcome."""
    secret: bool = False


class Hit(Item, frozen=True, kw_only=True):
    """Damage that has been rolled, and waits until the GM deals it or waives it."""

    victim: OwnerLink | None = None
    attacker: Link | None = None
    attack: Link | None = None
    dice: DamageDice = 1
    harms: AttributeKey = "body"
    amount: Harm = 0
    resisted: Harm = 0
    lethal: bool = False
    persists: bool = False
    """Dealing it also leaves it on the victim, to come again each round."""


class Finding(Item, frozen=True, kw_only=True):
    """An investigation that nobody had prepared."""

    investigator: OwnerLink | None = None
    sought: Text = ""
    degree: Degree = "success"
    secret_found: Text = ""
    """What the GM will tell the players."""
