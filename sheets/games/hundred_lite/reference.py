"""This game's printed aids."""

from collections.abc import Sequence

from rustbelt_desktop.interface.reference import Topic
from sheets.interface.pieces import PrintedAid


def _topics() -> Sequence[Topic]:
    from rustbelt_desktop.games.hundred_lite.reference import topics

    return topics()


AIDS = (PrintedAid("Hundred Lite reference", _topics, "Hundred Lite, hundredlite.com"),)
