"""What a campaign keeps of the oracle: the questions asked, and the chaos offset."""

from typing import Annotated, Literal

from msgspec import Meta

from rustbelt_desktop.campaign.hundred_lite.degrees import SIDES, degree_of
from rustbelt_desktop.model.records import MANY, Item, Link, Record, Text
from rustbelt_desktop.model.wording import has_words

MOST_CHAOS = 990

Likelihood = Literal["definitely", "likely", "unknown", "unlikely", "infeasible"]
Offset = Annotated[int, Meta(ge=-MOST_CHAOS, le=MOST_CHAOS)]


class Question(Item, frozen=True, kw_only=True):
    """A question that was put to the oracle, with the roll that answered it."""

    text: Text = ""
    likelihood: Likelihood = "unknown"
    offset: Offset = 0
    """The chaos when it was asked."""
    target: Annotated[int, Meta(ge=0, le=SIDES)] = 50
    face: Annotated[int, Meta(ge=1, le=SIDES)] | None = None
    """None for an open question, which has no yes or no."""
    words: Text = ""
    event: Text = ""
    points_at: Link | None = None
    """These three are the prompt that a twist or an open question drew. The event may point at a
    thread or a person."""
    note: Text = ""
    secret: bool = False

    @property
    def yes(self) -> bool:
        return self.face is not None and self.face <= self.target

    @property
    def twist(self) -> bool:
        if self.face is None:
            return False
        return degree_of(self.face, self.target) in ("critical", "fumble")

    @property
    def answer(self) -> str:
        if self.face is None:
            return self.words
        return ("Yes" if self.yes else "No") + (", with a twist" if self.twist else "")


class Chaos(Record, frozen=True, kw_only=True):
    """The offset that twists leave on the chance of a yes."""

    used: bool = True
    offset: Offset = 0
    clamped: bool = True

    @property
    def in_force(self) -> int:
        return self.offset if self.used else 0


class Oracle(Record, frozen=True, kw_only=True):
    chaos: Chaos = Chaos()
    questions: Annotated[tuple[Question, ...], MANY] = ()
    """Oldest first."""

    def history(self, words: str = "") -> list[Question]:
        """Newest first: those whose question or note has these words."""
        shown = reversed(self.questions)
        return [
            it for it in shown if not words or has_words(f"{it.text} {it.words} {it.note}", words)
        ]
