"""The rules reference, which the Rules page and the printed aids are both made from.

A game builds its topics' tables from the ones that the rules themselves use, so the two cannot
disagree.
"""

from dataclasses import dataclass

from rustbelt_desktop.model.wording import has_words


@dataclass(frozen=True, slots=True)
class Rule:
    """A short paragraph that opens with a bold word or two."""

    lead: str
    text: str


@dataclass(frozen=True, slots=True)
class Ruling(Rule):
    """The app's own reading, where the book is silent. It is always shown marked as that."""


@dataclass(frozen=True, slots=True)
class RuleTable:
    headings: tuple[str, ...]
    rows: tuple[tuple[str, ...], ...]


@dataclass(frozen=True, slots=True)
class Topic:
    """One headed section of the rules reference."""

    key: str
    title: str
    parts: tuple[Rule | RuleTable, ...]

    def mentions(self, words: str) -> bool:
        texts = [self.title]
        for part in self.parts:
            if isinstance(part, RuleTable):
                texts += (cell for row in (part.headings, *part.rows) for cell in row)
            else:
                texts += (part.lead, part.text, RULING_MARK if isinstance(part, Ruling) else "")
        return has_words(" ".join(texts), words)


RULING_MARK = "app's ruling"
