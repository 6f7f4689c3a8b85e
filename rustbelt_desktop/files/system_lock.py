"""A lock on an open file, which the system lets go of when its process dies."""

import sys


def take_lock(descriptor: int) -> None:
    """Raises BlockingIOError or PermissionError if it is held, and OSError if there are none."""
    if sys.platform == "win32":
        import msvcrt

        msvcrt.locking(descriptor, msvcrt.LK_NBLCK, 1)
    else:
        import fcntl

        fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
