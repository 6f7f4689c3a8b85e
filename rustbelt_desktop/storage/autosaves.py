"""Unsaved work, kept aside so that a crash does not take it.

Each running app has one slot and holds its lock. A slot whose lock is free was left by a crash.
"""

import threading
from collections.abc import Iterator
from contextlib import suppress
from datetime import datetime
from pathlib import Path

import msgspec

from rustbelt_desktop.campaign.root import Campaign
from rustbelt_desktop.files.whole_files import clear_leftovers, read_file, write_file
from rustbelt_desktop.model.errors import at_place
from rustbelt_desktop.model.records import new_id
from rustbelt_desktop.storage.campaign_file import ENDING, read_campaign
from rustbelt_desktop.storage.folders import user_folder
from rustbelt_desktop.storage.locks import InUseError, Lock


class Origin(msgspec.Struct, frozen=True):
    """The file that the work belongs in, if it has one, and what that file held."""

    path: str = ""
    digest: str = ""


class AutosaveSlot:
    """One running app's autosave file, and the lock that shows it to be in use."""

    def __init__(self, name: str | None = None) -> None:
        self._name = name or f"autosave-{new_id()}"
        self.path = user_folder("autosaves") / f"{self._name}{ENDING}"
        self._lock = Lock(self._name) if name else None
        self._writing = threading.Lock()
        self.era = 0
        """Goes up at each `clear`, so that a write that was already on its way comes to nothing."""

    @property
    def made(self) -> datetime:
        return datetime.fromtimestamp(self.path.stat().st_mtime)

    def write(self, campaign: Campaign, origin: Origin, era: int) -> None:
        """Safe on any thread."""
        data = msgspec.json.encode(campaign)
        with self._writing:
            if era == self.era:
                self._lock = self._lock or Lock(self._name)
                self.path.parent.mkdir(parents=True, exist_ok=True)
                with suppress(UnicodeError):  # a path that is not text: it comes back untitled
                    write_file(self.path.with_suffix(".json"), msgspec.json.encode(origin))
                write_file(self.path, data)

    def read(self) -> tuple[Campaign, Origin]:
        origin = Origin()
        with suppress(OSError, ValueError), at_place(self.path):
            origin = msgspec.json.decode(read_file(self.path.with_suffix(".json")), type=Origin)
        return read_campaign(self.path), origin

    def clear(self) -> None:
        with self._writing, suppress(OSError):
            self.era += 1
            if self._lock:
                self.path.unlink(missing_ok=True)
                self.path.with_suffix(".json").unlink(missing_ok=True)
                self.release()
                Path(user_folder("locks"), self._name).unlink(missing_ok=True)

    def release(self) -> None:
        if self._lock:
            self._lock.release()
            self._lock = None


def left_by_crashes() -> Iterator[AutosaveSlot]:
    """Each is locked by this process until it is cleared or released."""
    clear_leftovers(user_folder("autosaves"))
    for path in sorted(user_folder("autosaves").glob(f"autosave-*{ENDING}")):
        with suppress(InUseError):
            yield AutosaveSlot(path.stem)
