"""The backslashes that keep a mark from counting, kept out of sight while a text is written."""

import re
from itertools import compress, count
from operator import ne

from rustbelt_desktop.prose.syntax import LINK, LITERAL

_PIECES = re.compile(rf"\\(?P<mark>[!-/:-@\[-`{{-~])|{LITERAL}|{LINK.pattern}")
"""An escaped mark. In code and in a link, a backslash escapes nothing and is passed over."""


def _alike(one: str, other: str) -> int:
    """How many letters they share at their start."""
    return next(compress(count(), map(ne, one, other)), min(len(one), len(other)))


class HiddenEscapes:
    """Turns one text into the form that is edited, and back.

    A mark that was escaped stays so for as long as it stands. One that is typed counts.
    """

    def __init__(self) -> None:
        self._shown = ""
        self.places: list[int] = []
        """Where the escaped marks stand in what is shown."""

    def hide(self, text: str) -> str:
        def bare(piece: re.Match[str]) -> str:
            if piece["mark"]:
                self.places.append(piece.start() - len(self.places))
            return piece["mark"] or piece[0]

        self.places = []
        self._shown = _PIECES.sub(bare, text)
        return self._shown

    def restore(self, edited: str) -> str:
        """`edited` is what was last shown, with one stretch of it changed."""
        old, self._shown = self._shown, edited
        if not self.places:
            return edited
        start = _alike(old, edited)
        end = len(old) - _alike(old[start:][::-1], edited[start:][::-1])
        longer = len(edited) - len(old)
        self.places = [
            at if at < start else at + longer for at in self.places if not start <= at < end
        ]
        cuts = zip([0, *self.places], [*self.places, len(edited)], strict=True)
        return "\\".join(edited[first:last] for first, last in cuts)
