"""Hunger, Vice, Faith, Woe and Limits: who a character is."""

from typing import Annotated, Self

from msgspec import Meta
from msgspec.structs import replace

from rustbelt_desktop.model.records import Amount, Item, Link, Text

HIGHEST_GRIP = 20
HIGHEST_DEEPNESS = 20

Deepness = Annotated[int, Meta(ge=0, le=HIGHEST_DEEPNESS)]


class PsycheEntry(Item, frozen=True, kw_only=True):
    text: Text = ""

    @property
    def struck(self) -> bool:
        """Lost, healed or shaken off. It stays on the sheet with a line through it."""
        return False

    @property
    def rating(self) -> int:
        """The number beside it on the sheet: Frustration, Grip, marks or Deepness."""
        return 0


class Hunger(PsycheEntry, frozen=True, kw_only=True):
    frustration: Amount = 0

    @property
    def rating(self) -> int:
        return self.frustration


class Vice(PsycheEntry, frozen=True, kw_only=True):
    grip: Annotated[int, Meta(ge=0, le=HIGHEST_GRIP)] = 1
    withdrawal: bool = False
    """It was resisted, and costs Sweat between scenes until it is indulged."""
    withdrawal_paid: bool = False
    """This scene's Sweat was taken on resisting."""

    @property
    def in_withdrawal(self) -> bool:
        return self.withdrawal and not self.struck

    @property
    def rating(self) -> int:
        return self.grip

    @property
    def struck(self) -> bool:
        return self.grip == 0


class Faith(PsycheEntry, frozen=True, kw_only=True):
    lost: bool = False
    marks: Amount = 0
    against: Link | None = None
    """The Hunger, Vice or Woe that it keeps down until it is Lost."""
    held_tears: Amount = 0
    """What it has kept down of a Woe, which is still to be felt."""

    @property
    def rating(self) -> int:
        return self.marks

    @property
    def struck(self) -> bool:
        return self.lost


class Woe(PsycheEntry, frozen=True, kw_only=True):
    deepness: Deepness = 1
    healed: bool = False
    deepest: Deepness = 0
    """The deepest it has been, if that is deeper than now."""
    regrets: Link | None = None
    """The Vice that it was taken for resisting. Indulging heals it."""

    @property
    def reopening_deepness(self) -> int:
        return min(HIGHEST_DEEPNESS, max(self.deepest, self.deepness) + 1)

    def at_deepness(self, deepness: int) -> Self:
        deepest = max(self.deepest, self.deepness)
        return replace(self, deepness=deepness, deepest=deepest if deepest > deepness else 0)

    @property
    def rating(self) -> int:
        return self.deepness

    @property
    def struck(self) -> bool:
        return self.healed or self.deepness == 0


class Limit(PsycheEntry, frozen=True, kw_only=True):
    lost: bool = False

    @property
    def struck(self) -> bool:
        return self.lost


PSYCHE_TYPES: dict[str, type[PsycheEntry]] = {
    "hungers": Hunger,
    "vices": Vice,
    "faiths": Faith,
    "woes": Woe,
    "limits": Limit,
}
"""By the character's field that holds them."""


def psyche_key(entry: PsycheEntry) -> str:
    return next(key for key, kind in PSYCHE_TYPES.items() if isinstance(entry, kind))
