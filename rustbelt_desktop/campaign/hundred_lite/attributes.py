"""Body, Mind and Will: each is both a target to roll under and a pool that damage lowers."""

from typing import Annotated, Literal, get_args

from msgspec import Meta
from msgspec.structs import replace

from rustbelt_desktop.model.records import Record

HIGHEST_RATING = 999
UNBREAKABLE = 100

Rating = Annotated[int, Meta(ge=0, le=HIGHEST_RATING)]
AttributeKey = Literal["body", "mind", "will"]
ATTRIBUTE_KEYS: tuple[AttributeKey, ...] = get_args(AttributeKey)
AT_ZERO: dict[AttributeKey, str] = {"body": "unconscious", "mind": "insane", "will": "panicked"}


class Attribute(Record, frozen=True, kw_only=True):
    """One of Body, Mind and Will: its full rating, and the damage that it has taken."""

    rating: Rating = 50
    damage: Rating = 0
    felled: bool = False
    """A lethal blow took it to 0, which leaves its owner unconscious whichever it is."""

    @property
    def current(self) -> int:
        return max(0, self.rating - self.damage)

    def lowered(self, amount: int) -> "Attribute":
        """It stops at 0. A negative amount heals, as far as the rating."""
        return self.at(self.current - amount)

    def at(self, current: int) -> "Attribute":
        damage = self.rating - min(self.rating, max(0, current))
        return replace(self, damage=damage, felled=self.felled and current <= 0)

    def state(self, key: AttributeKey) -> str:
        return "" if self.current else AT_ZERO["body" if self.felled else key]


class Attributes(Record, frozen=True, kw_only=True):
    body: Attribute = Attribute()
    mind: Attribute = Attribute()
    will: Attribute = Attribute()
    broken: bool = False
    shaken: bool = False

    def __getitem__(self, key: AttributeKey) -> Attribute:
        return self.body if key == "body" else self.mind if key == "mind" else self.will

    @property
    def total(self) -> int:
        return sum(self[key].rating for key in ATTRIBUTE_KEYS)

    @property
    def down(self) -> tuple[str, ...]:
        """What each attribute at 0 has done to them."""
        return tuple(dict.fromkeys(filter(None, (self[key].state(key) for key in ATTRIBUTE_KEYS))))

    @property
    def states(self) -> tuple[str, ...]:
        marks = {"broken": self.broken, "shaken": self.shaken}
        return (*self.down, *(name for name, marked in marks.items() if marked))

    @property
    def hint(self) -> str:
        """The GM marks broken and shaken, since the rules at hand do not say what causes them."""
        high = [key.title() for key in ATTRIBUTE_KEYS if self[key].current >= UNBREAKABLE]
        if not high:
            return ""
        return f"Not broken or shaken through {' or '.join(high)} until it is under {UNBREAKABLE}."

    def unhurt(self) -> "Attributes":
        return rated(self.body.rating, self.mind.rating, self.will.rating)


def rated(body: int, mind: int, will: int) -> Attributes:
    return Attributes(
        body=Attribute(rating=body), mind=Attribute(rating=mind), will=Attribute(rating=will)
    )
