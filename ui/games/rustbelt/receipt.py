"""Steps of play that a panel remembers for only as long as they have not been undone."""

from dataclasses import dataclass
from itertools import islice

from rustbelt_desktop.campaign.log import LogEntry
from rustbelt_desktop.edits import Edit, in_one_step
from rustbelt_desktop.log.lines import add_to_log, newest_first
from ui.state.document import Document

RECENT = 400
"""Entries. A roll that is further back in the log than this is no longer in play."""


@dataclass(frozen=True, slots=True)
class Receipt:
    """True while its entry is in the log, so a panel that asks it follows undo and redo."""

    document: Document | None = None
    entry: LogEntry | None = None

    def __bool__(self) -> bool:
        if not self.document or not self.entry:
            return False
        recent = islice(newest_first(self.document.shown.log), RECENT)
        return any(each.id == self.entry.id for each in recent)

    @property
    def words(self) -> str:
        return f"{self.entry.text}.\n{self.entry.working}".strip() if self.entry and self else ""


def commit(document: Document, label: str, entry: LogEntry, *edits: Edit) -> Receipt:
    """One undo step, with its entry in the log."""
    document.apply(label, in_one_step(*edits, add_to_log(entry)))
    return Receipt(document, entry)
