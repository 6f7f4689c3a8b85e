"""The book's guides to how much Power an effect takes."""

from functools import cache
from math import ceil

from msgspec import Struct

from rustbelt_desktop.model.rule_tables import read_table

HIGH_MAGIC = 20
MOST_POWER = 9999


class PowerGuide(Struct, frozen=True):
    name: str
    rule: str
    measure: str
    """What the number that it starts from is called."""
    start: int
    least: int = 1
    most: int = MOST_POWER
    times: int = 1
    times_if_specific: int = 0
    over: int = 1

    def power(self, measure: int, *, specific: bool = False, bound_spirit: bool = False) -> int:
        """Evoking a spirit that the magician has bound takes half."""
        times = (self.times_if_specific if specific else 0) or self.times
        power = ceil(measure * times / self.over)
        return min(MOST_POWER, max(1, power // 2) if bound_spirit else power)

    def hint(self, power: int) -> str:
        if power > self.most:
            return f"{self.name} magic usually stops at Power {self.most}."
        if power < self.least // 2:
            return f"{self.name} takes Power {self.least} or more, or half through a bound spirit."
        return ""


@cache
def power_guides() -> dict[str, PowerGuide]:
    return read_table("rustbelt/magic/power.toml", PowerGuide)
