"""A die that has been thrown."""

from collections.abc import Sequence
from typing import Annotated

from msgspec import Meta

from rustbelt_desktop.model.records import Record

MOST = 1_000_000


class Die(Record, frozen=True):
    """One die, as it is to be drawn."""

    face: Annotated[int, Meta(ge=-MOST, le=MOST)]
    sides: Annotated[int, Meta(ge=0, le=MOST)] = 10
    marked: bool = False
    """The one that counts: it is filled in and underlined."""
    dropped: bool = False


def highest_marked(faces: Sequence[int], sides: int = 10) -> list[Die]:
    best = faces.index(max(faces)) if faces else -1
    return [Die(face, sides, at == best) for at, face in enumerate(faces)]


def most_telling(dice: Sequence[Die], most: int) -> list[Die]:
    """All of them as they fell. Of too many, those that count come first and the dropped last."""
    if len(dice) <= most:
        return list(dice)
    return sorted(dice, key=lambda die: (not die.marked, die.dropped))[:most]
