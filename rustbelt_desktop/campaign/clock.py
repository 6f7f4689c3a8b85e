"""The day and the hour in the story."""

from typing import Annotated

from msgspec import Meta

from rustbelt_desktop.model.records import Record

SECONDS_A_DAY = 86_400
LATEST = 99_999 * SECONDS_A_DAY
FIRST_MORNING = 8 * 3_600


class Clock(Record, frozen=True, kw_only=True):
    seconds: Annotated[int, Meta(ge=0, le=LATEST)] = FIRST_MORNING
    """Since the midnight that began day 1."""

    @property
    def day(self) -> int:
        return self.seconds // SECONDS_A_DAY + 1

    @property
    def words(self) -> str:
        """Such as "day 3, 21:40"."""
        hour, minute = divmod(self.seconds % SECONDS_A_DAY // 60, 60)
        return f"day {self.day:,}, {hour:02}:{minute:02}"
