"""The rules reference, which the Rules page and the printed aids are both made from.

A game builds its topics' tables from the ones that the rules themselves use, so the two cannot
disagree.
"""

from msgspec import Struct

from rustbelt_desktop.model.wording import has_words


class Rule(Struct, frozen=True):
    """A short paragraph that opens with a bold word or two."""

    lead: str
    text: str


class Ruling(Rule, frozen=True):
    """The app's own reading, where the book is silent. It is always shown marked as that."""


class RuleTable(Struct, frozen=True):
    headings: tuple[str, ...]
    rows: tuple[tuple[str, ...], ...]


class Topic(Struct, frozen=True):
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
