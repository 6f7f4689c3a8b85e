"""This game's printed aids."""

from collections.abc import Sequence

from rustbelt_desktop.interface.reference import Topic
from sheets.interface.pieces import PrintedAid


def _topics() -> Sequence[Topic]:
    from rustbelt_desktop.games.c2020.reference import topics_in_play

    return topics_in_play()


AIDS = (PrintedAid("C2020 Redux reference", _topics, "C2020 Redux, by Eero Tuovinen"),)
