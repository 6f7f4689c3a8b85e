"""The day and the hour in the story."""

from typing import Annotated

from msgspec import Meta

from rustbelt_desktop.model.records import Record

MINUTE, HOUR, DAY, WEEK = 60, 3_600, 86_400, 604_800
"""In seconds."""
LATEST = 99_999 * DAY
FIRST_MORNING = 8 * HOUR


class Clock(Record, frozen=True, kw_only=True):
    seconds: Annotated[int, Meta(ge=0, le=LATEST)] = FIRST_MORNING
    """Since the midnight that began day 1."""

    @property
    def day(self) -> int:
        return self.seconds // DAY + 1

    @property
    def words(self) -> str:
        """Such as "day 3, 21:40"."""
        hour, minute = self.seconds % DAY // HOUR, self.seconds % HOUR // MINUTE
        return f"day {self.day:,}, {hour:02}:{minute:02}"
