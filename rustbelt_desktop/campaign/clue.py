"""A clue that the GM has put in a scene, and what the players have come to know."""

from typing import Literal, get_args

from rustbelt_desktop.model.records import Item, Link, Prose

Degree = Literal["critical", "success", "failure", "fumble"]
DEGREES: tuple[Degree, ...] = get_args(Degree)
"""The best first."""


class Clue(Item, frozen=True, kw_only=True):
    text: Prose = ""
    """What is always found."""
    critical: Prose = ""
    success: Prose = ""
    failure: Prose = ""
    fumble: Prose = ""
    found_with: Degree | None = None
    """How its investigation went, once there has been one."""

    def __getitem__(self, degree: Degree) -> str:
        outcome: str = getattr(self, degree)
        return outcome

    @property
    def prepared(self) -> tuple[tuple[str, str], ...]:
        """The outcomes that the GM has written, each with its name."""
        written = ((degree.title(), self[degree]) for degree in DEGREES)
        return tuple((name, text) for name, text in written if text.strip())


class Known(Item, frozen=True, kw_only=True):
    """Something that the players have learned, in the words that they may read."""

    text: Prose = ""
    clue: Link | None = None
    session: Link | None = None
