"""Blood, Sweat, Tears and Effects: what has been done to a character."""

from typing import Annotated, Literal, get_args

from msgspec import Meta

from rustbelt_desktop.campaign.clock import MINUTE
from rustbelt_desktop.model.records import Amount, Item, Link, OwnerLink, Record, Text
from rustbelt_desktop.model.wording import duration

TRACK_LENGTH = 20
MOST_BLOOD = 9999
MOST_BLOOD_LOSS = 99
TrackKey = Literal["blood", "sweat", "tears"]
TRACK_KEYS: tuple[TrackKey, ...] = get_args(TrackKey)

Capped = Annotated[int, Meta(ge=0, le=TRACK_LENGTH)]
Minutes = Annotated[int, Meta(ge=0, le=999_999_999)]
Wound = Literal["", "bleeding", "gangrene"]


class Tracks(Record, frozen=True, kw_only=True):
    """The marks of Blood, Sweat and Tears that a character has taken."""

    blood: Annotated[int, Meta(ge=0, le=MOST_BLOOD)] = 0
    sweat: Capped = 0
    tears: Capped = 0

    def __getitem__(self, key: TrackKey) -> int:
        marks: int = getattr(self, key)
        return marks

    @property
    def in_shock(self) -> bool:
        return self.blood >= TRACK_LENGTH

    @property
    def exhausted(self) -> bool:
        return self.sweat >= TRACK_LENGTH

    @property
    def overwrought(self) -> bool:
        return self.tears >= TRACK_LENGTH

    @property
    def states(self) -> tuple[str, ...]:
        named = {
            "in shock": self.in_shock,
            "exhausted": self.exhausted,
            "overwrought": self.overwrought,
        }
        return tuple(name for name, holds in named.items() if holds)

    def hit(self, *, blood: int = 0, sweat: int = 0, tears: int = 0) -> "Tracks":
        """Tears overflow into Sweat, and Sweat into Blood."""
        tears += self.tears
        sweat += self.sweat + max(0, tears - TRACK_LENGTH)
        blood += self.blood + max(0, sweat - TRACK_LENGTH)
        return Tracks(
            blood=min(blood, MOST_BLOOD),
            sweat=min(sweat, TRACK_LENGTH),
            tears=min(tears, TRACK_LENGTH),
        )

    def healed(self, *, blood: int = 0, sweat: int = 0, tears: int = 0) -> "Tracks":
        return Tracks(
            blood=max(0, self.blood - blood),
            sweat=max(0, self.sweat - sweat),
            tears=max(0, self.tears - tears),
        )


class Mending(Record, frozen=True, kw_only=True):
    """The minutes that have gone toward healing the next point of each track."""

    blood: Minutes = 0
    sweat: Minutes = 0
    tears: Minutes = 0


class Effect(Item, frozen=True, kw_only=True):
    """Anything lasting that has happened to a character: an Injury, a trance, death."""

    text: Text = ""
    challenge: Amount = 0
    """What it takes to overcome; 0 if nothing is rolled against it."""
    injury: bool = False
    bonus: Amount = 0
    """What it adds to Performance when called on, as a trance does."""
    spell: OwnerLink | None = None
    """The trance or kythe that it is, and that a Thorough check keeps up."""
    gear: Link | None = None
    """The gun that it keeps from firing: a jam, or an empty chamber."""
    minutes_left: Minutes = 0
    """0 for an Effect that does not run out by itself."""
    wound: Wound = ""
    """An Injury that goes on costing Blood until it is treated."""
    blood_loss: Annotated[int, Meta(ge=1, le=MOST_BLOOD_LOSS)] = 1
    """What a wound costs next time. Gangrene's grows."""
    death: bool = False
    """The character has died of it: a Last Push, a Killing Blow, lethal damage."""

    @property
    def summary(self) -> str:
        if self.death:
            return f"Dead: {self.text}"
        details = [
            f"{self.wound} ({self.blood_loss} Blood a scene)" if self.wound else "",
            f"+{self.bonus} Performance" if self.bonus else "",
            f"{duration(self.minutes_left * MINUTE)} left" if self.minutes_left else "",
        ]
        text = f"Injury: {self.text}" if self.injury else self.text
        return ", ".join(filter(None, (text, *details)))
