"""The modes that a check can be made in."""

from typing import Annotated, Literal, get_args

from msgspec import Meta
from msgspec.structs import replace

from rustbelt_desktop.model.records import Record

Mode = Literal["defaulting", "routine", "careful", "inspired", "panicked", "ascended"]
MODES: tuple[Mode, ...] = get_args(Mode)
CAREFUL_BONUS = 3
CIRCUMSTANCE_CAP = 2
MOST_EXTRA_DICE = 9

ExtraDice = Annotated[int, Meta(ge=1, le=MOST_EXTRA_DICE)]


class Modes(Record, frozen=True):
    """The modes that are on for a check, such as Careful, and the dice that they bring."""

    on: Annotated[tuple[Mode, ...], Meta(max_length=len(MODES))] = ()
    penalty_dice: ExtraDice = 1
    """While Defaulting or Panicked."""
    bonus_dice: ExtraDice = 1
    """While Inspired."""
    theme_song: bool = False

    def switched(self, mode: Mode, on: bool) -> "Modes":
        """Turning a mode on turns off those that it cannot be combined with."""
        if not on:
            return replace(self, on=tuple(each for each in self.on if each != mode))
        clash = {"careful": "panicked", "panicked": "careful"}.get(mode)
        kept = [] if mode == "routine" else [it for it in self.on if it not in ("routine", clash)]
        return replace(self, on=tuple(each for each in MODES if each == mode or each in kept))

    @property
    def defaults(self) -> bool:
        return "defaulting" in self.on or "panicked" in self.on

    @property
    def net_dice(self) -> int:
        """Bonus dice less penalty dice."""
        bonus = self.bonus_dice if "inspired" in self.on else 0
        return bonus - self.penalty_dice if self.defaults else bonus

    @property
    def dice(self) -> int:
        return 0 if "routine" in self.on else 1 + abs(self.net_dice)

    @property
    def sides(self) -> int:
        return 20 if "ascended" in self.on else 10

    @property
    def exploding(self) -> tuple[int, ...]:
        return () if "careful" in self.on else tuple(range(10, self.sides + 1, 10))

    @property
    def circumstance_cap(self) -> int:
        return CIRCUMSTANCE_CAP * (2 if "ascended" in self.on else 1)

    @property
    def uncapped(self) -> bool:
        return self.theme_song and "ascended" in self.on

    @property
    def names(self) -> list[str]:
        names = [mode.title() for mode in MODES if mode in self.on]
        return [*names, "theme song"] if self.uncapped else names

    @property
    def dice_words(self) -> str:
        if self.dice < 2:
            return f"d{self.sides}" if self.dice else ""
        return f"{'best' if self.net_dice > 0 else 'worst'} of {self.dice}d{self.sides}"
