"""The record of play: each roll, choice and change, with its working."""

from datetime import datetime
from typing import Annotated, Literal

import msgspec

from rustbelt_desktop.model import limits
from rustbelt_desktop.model.errors import InputError
from rustbelt_desktop.model.records import Id, Item, Link, Prose, Text
from rustbelt_desktop.model.wording import has_words

PAGE_LENGTH = 200

LineKind = Literal["event", "scene", "paragraph", "price", "oracle"]
"""How the journal and the recap tell a line. A scene's line heads those that follow it, a paragraph
has only its `note`, and an oracle's answer has room beside it for what was made of it."""


def _now() -> str:
    return datetime.now().isoformat(timespec="seconds")


class LogEntry(Item, frozen=True, kw_only=True):
    at: Annotated[str, msgspec.Meta(max_length=40)] = msgspec.field(default_factory=_now)
    text: Text
    """What happened, in a line: who, and with what result."""
    working: Text = ""
    about: tuple[Id, ...] = ()
    """The characters, Psyche entries and so on that it touched. As history, these are not links:
    they stay when their item is deleted. The line is a secret while any of them is."""
    kind: LineKind = "event"
    note: Prose = ""
    """The GM's own words."""
    secret: bool = False
    secret_working: Text = ""

    @property
    def when(self) -> str:
        """Such as "2031-05-17 21:40"."""
        return ":".join(self.at.replace("T", " ").split(":")[:2])

    def mentions(self, words: str) -> bool:
        return has_words(f"{self.when} {self.text} {self.working} {self.note}", words)


class LogPage(Item, frozen=True, kw_only=True):
    """The log is kept in pages so that a new entry copies one page, not the whole history."""

    entries: Annotated[tuple[LogEntry, ...], msgspec.Meta(max_length=PAGE_LENGTH)] = ()
    session: Link | None = None
    """A page is of one session, or of the time between two."""


Log = tuple[LogPage, ...]


def length_of(log: Log) -> int:
    return sum(len(page.entries) for page in log)


def check_length(log: Log) -> None:
    if len(log) * PAGE_LENGTH > limits.LOG_ENTRIES and length_of(log) > limits.LOG_ENTRIES:
        raise InputError(f"the log is over the limit of {limits.LOG_ENTRIES:,} entries")
