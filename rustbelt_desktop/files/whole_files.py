"""Whole-file reads that are bounded, and whole-file writes that are atomic."""

import hashlib
import os
import stat
import time
from contextlib import suppress
from pathlib import Path

from rustbelt_desktop.model import limits
from rustbelt_desktop.model.errors import InputError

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
        with temporary.open("xb") as file:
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


def _replace(temporary: Path, target: Path) -> None:
    """On Windows a sync program or a virus scanner holds a file for a moment at a time."""
    for pause in RETRY_SECONDS:
        try:
            temporary.replace(target)
        except PermissionError:
            time.sleep(pause)
        else:
            return
    temporary.replace(target)


def _sync_folder(folder: Path) -> None:
    """Make the rename itself survive a power cut, where the system lets a folder be synced."""
    with suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)
