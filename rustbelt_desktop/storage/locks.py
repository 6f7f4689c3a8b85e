"""Locks that the system holds for a process, and so lets go of when that process dies."""

import os
from pathlib import Path
from typing import BinaryIO, Self

from rustbelt_desktop.files.system_lock import take_lock
from rustbelt_desktop.files.whole_files import digest_of
from rustbelt_desktop.model.errors import InputError
from rustbelt_desktop.storage.folders import user_folder

HASH_DIGITS = 16


class InUseError(InputError):
    """Another process holds the lock."""


def short_hash(text: str) -> str:
    return digest_of(text.encode(errors="backslashreplace"))[:HASH_DIGITS]


def path_key(path: Path) -> str:
    """The same for every spelling of a path, and through any symlink."""
    if "\0" in str(path):
        raise InputError("not a possible name for a file")
    return short_hash(os.path.normcase(os.path.realpath(path)))


class Lock:
    """Kept in the user's own folder, so that no sync program carries it to another machine.

    Where that folder cannot be written or locked, the work goes ahead unlocked: a change from
    outside is still noticed before a save.
    """

    def __init__(self, key: str) -> None:
        self._file: BinaryIO | None = None
        try:
            user_folder("locks").mkdir(parents=True, exist_ok=True)
            self._file = (user_folder("locks") / key).open("wb")
        except OSError:
            return
        try:
            take_lock(self._file.fileno())
        except (BlockingIOError, PermissionError):
            self.release()
            raise InUseError("it is open in another window; close it there first") from None
        except OSError:
            self.release()

    def release(self) -> None:
        if self._file:
            self._file.close()
            self._file = None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.release()
