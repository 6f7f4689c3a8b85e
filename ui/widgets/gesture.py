"""Telling when a run of small changes is one undo step."""

import time

PAUSE_SECONDS = 3


class Gesture:
    """A run of keystrokes in one field is one undo step, until the focus leaves or they pause."""

    def __init__(self) -> None:
        self._key = object()
        self._last = 0.0

    def end(self) -> None:
        self._key = object()

    def key(self) -> object:
        if time.monotonic() - self._last > PAUSE_SECONDS:
            self.end()
        self._last = time.monotonic()
        return self._key
