"""Whole-file reads that are bounded, and whole-file writes that are atomic."""

import hashlib
import os
import re
import stat
import sys
import time
from collections.abc import Iterator
from contextlib import ExitStack, suppress
from pathlib import Path
from typing import BinaryIO

from rustbelt_desktop.files.system_lock import take_lock
from rustbelt_desktop.model import limits
from rustbelt_desktop.model.errors import InputError, at_place

TEMPORARY_STEM = 40
"""How much of a name its temporary file keeps, so that a long one stays legal."""
TOO_BIG = f"over the limit of {limits.FILE_BYTES // 1_000_000} MB for one file"
RETRY_SECONDS = (0.05, 0.1, 0.2, 0.4)


def digest_of(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()


def read_file(path: Path) -> bytes:
    status = path.stat()
    if not stat.S_ISREG(status.st_mode):
        raise InputError("this is a folder or a device, not a file")
    if status.st_size > limits.FILE_BYTES:
        raise InputError(TOO_BIG)
    return path.read_bytes()


def visible_files(folder: Path) -> Iterator[Path]:
    """At any depth, by name, without hidden ones or those in hidden folders such as `.obsidian`."""
    for parent, folders, names in os.walk(folder):
        folders[:] = sorted(name for name in folders if not name.startswith("."))
        yield from (Path(parent, name) for name in sorted(names) if not name.startswith("."))


def write_file(path: Path, data: bytes) -> None:
    """Whatever happens, the file is afterwards the old one or the new one, whole.

    A symlink stays a symlink, and the file keeps its permissions.
    """
    target = Path(os.path.realpath(path))
    old = target.stat() if target.exists() else None
    if old and not stat.S_ISREG(old.st_mode):
        raise InputError("this is a folder or a device, not a file")
    if old and not os.access(target, os.W_OK):
        raise InputError("the file is read-only")
    temporary = target.with_name(f".{target.name[:TEMPORARY_STEM]}.{os.urandom(4).hex()}.tmp")
    try:
        with ExitStack() as until_renamed:
            with temporary.open("xb") as file:
                _mark_in_use(file, until_renamed)
                if old:
                    with suppress(PermissionError):  # some drives have no permissions to keep
                        temporary.chmod(stat.S_IMODE(old.st_mode))
                file.write(data)
                file.flush()
                os.fsync(file.fileno())
            _replace(temporary, target)
    except BaseException:
        with suppress(OSError):
            temporary.unlink()
        raise
    _sync_folder(target.parent)


def write_together(files: dict[Path, bytes]) -> None:
    """If the last cannot be written, those before it are put back as they were."""
    *companions, (path, data) = files.items()
    written: dict[Path, bytes | None] = {}
    try:
        for companion, content in companions:
            with at_place(companion.name):
                old = read_file(companion) if companion.exists() else None
                write_file(companion, content)
            written[companion] = old
        write_file(path, data)
    except BaseException:
        for companion, old in written.items():
            with suppress(OSError, InputError):
                companion.unlink() if old is None else write_file(companion, old)
        raise


def clear_leftovers(folder: Path, name: str | None = None) -> None:
    """Delete the temporary files that killed writes left, of one file or of any in the folder."""
    stem = ".+" if name is None else re.escape(name[:TEMPORARY_STEM])
    with suppress(OSError):
        for path in folder.iterdir():
            if re.fullmatch(rf"\.{stem}\.[0-9a-f]{{8}}\.tmp", path.name) and path.is_file():
                with suppress(OSError):
                    with path.open("rb") as file:
                        take_lock(file.fileno())
                    path.unlink()


def _mark_in_use(file: BinaryIO, until: ExitStack) -> None:
    """Windows deletes no open file, and renames none, so it needs no lock and could keep none."""
    if sys.platform != "win32":
        with suppress(OSError):
            descriptor = os.dup(file.fileno())
            until.callback(os.close, descriptor)
            take_lock(descriptor)


def _replace(temporary: Path, target: Path) -> None:
    """On Windows a sync program or a virus scanner holds a file for a moment at a time."""
    for pause in RETRY_SECONDS:
        try:
            temporary.replace(target)
        except PermissionError:
            time.sleep(pause)
        else:
            return
    try:
        temporary.replace(target)
    except PermissionError as error:
        raise InputError(
            "it cannot be replaced; if it is open in another program, close it there"
        ) from error


def _sync_folder(folder: Path) -> None:
    """Make the rename itself survive a power cut, where the system lets a folder be synced."""
    with suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)
