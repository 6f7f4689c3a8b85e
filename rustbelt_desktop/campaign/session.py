"""The evenings on which a campaign was played."""

from typing import Annotated

from msgspec import Meta

from rustbelt_desktop.model import limits
from rustbelt_desktop.model.records import MANY, Filed, Link, Prose, Record
from rustbelt_desktop.model.wording import shorten

Line = Annotated[str, Meta(max_length=limits.LINE_LIMIT)]


class SheetFact(Record, frozen=True, kw_only=True):
    """One thing that a character sheet says, such as `Vice "Gin"`: "Grip 3"."""

    key: Line
    """The id of the item on the sheet, or the name of the field, such as "blood"."""
    label: Line
    value: Line = ""
    psyche: bool = False
    """It is of who the character is, and not of their state or their goods."""


def fact(key: str, label: str, value: str | int = "", psyche: bool = False) -> SheetFact:
    """Cut short enough that a label and two values make one line."""
    label, value = (shorten(str(text), limits.LINE_LIMIT // 4) for text in (label, value))
    return SheetFact(key=key, label=label, value=value, psyche=psyche)


class SheetFacts(Record, frozen=True, kw_only=True):
    character: Link
    facts: Annotated[tuple[SheetFact, ...], MANY] = ()


class PsycheChange(Record, frozen=True, kw_only=True):
    character: Link
    words: Line


class Session(Filed, frozen=True, kw_only=True):
    """One evening of play. Its journal is the pages of the log that link to it."""

    date: Line = ""
    yarn: Link | None = None
    running: bool = False
    """Only the campaign's last session can be."""
    recap: Prose = ""
    secret_recap: Prose = ""
    """What the GM's own "Previously" adds."""
    sheets: Annotated[tuple[SheetFacts, ...], MANY] = ()
    """The players' sheets as it began. They are let go when a later session ends."""
    psyche_changes: Annotated[tuple[PsycheChange, ...], MANY] = ()
