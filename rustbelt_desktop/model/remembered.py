"""Working something out once for each record, for as long as the campaign keeps that record."""

from collections.abc import Callable
from typing import Generic, TypeVar

Given = TypeVar("Given")
Result = TypeVar("Result")
FEW = 12


class Remembered(Generic[Given, Result]):
    """A cache that goes by identity, since comparing two records would read all of both.

    It keeps at least the last `most` that were asked for, and at most twice as many.
    """

    def __init__(self, work_out: Callable[[Given], Result], most: int) -> None:
        self._work_out, self._most = work_out, most
        # Each keeps the object beside its result, so that its id is not used again.
        self._recent: dict[int, tuple[Given, Result]] = {}
        self._older: dict[int, tuple[Given, Result]] = {}

    def __contains__(self, given: Given) -> bool:
        return id(given) in self._recent or id(given) in self._older

    def __call__(self, given: Given) -> Result:
        known = self._recent.get(id(given))
        if known is None:
            known = self._older.get(id(given)) or (given, self._work_out(given))
            if len(self._recent) >= self._most:
                self._older, self._recent = self._recent, {}
            self._recent[id(given)] = known
        return known[1]


def by_identity(work_out: Callable[[Given], Result]) -> Remembered[Given, Result]:
    """A decorator that remembers the last few answers."""
    return Remembered(work_out, FEW)
