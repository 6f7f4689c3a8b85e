"""Finding words anywhere in a campaign."""

from collections.abc import Iterator
from dataclasses import dataclass

from rustbelt_desktop.campaign.relationship import Relationship
from rustbelt_desktop.campaign.root import Campaign
from rustbelt_desktop.interface.kinds import Holding
from rustbelt_desktop.interface.registry import Registry
from rustbelt_desktop.model import limits
from rustbelt_desktop.model.records import Entry, Record
from rustbelt_desktop.model.shape import fields_of, nested_fields, per_type, records_at
from rustbelt_desktop.yarns.kinds import WEB_HOLDING

EXCERPT = 90


@dataclass(frozen=True, slots=True)
class Findable:
    """An entry, or whatever else one of the campaign's fields holds, with all of its text."""

    holding: Holding
    entry_id: str | None
    title: str
    within: str
    """The title of the entry that holds it, as a map holds a place."""
    text: str

    def rank(self, words: list[str]) -> int | None:
        """Lower is better; None if a word is missing. The words are already casefolded."""
        title = self.title.casefold()
        if all(word in title for word in words):
            return 0 if title.startswith(words[0]) else 1
        everything = f"{title} {self.text.casefold()}"
        return 2 if all(word in everything for word in words) else None

    def excerpt(self, words: list[str]) -> str:
        lines = self.text.splitlines() or [""]
        line = next(
            (line for line in lines if any(word in line.casefold() for word in words)), lines[0]
        )
        start = max(0, *(line.casefold().find(word) - EXCERPT // 3 for word in words))
        return ("…" if start else "") + line[start : start + EXCERPT]


@per_type
def _text_fields(kind: type[Record]) -> tuple[str, ...]:
    fields = fields_of(kind).values()
    return tuple(each.name for each in fields if each.longest == limits.TEXT_LENGTH)


def _gather(record: Record, texts: list[str], entries: list[Entry]) -> None:
    for name in _text_fields(type(record)):
        text = getattr(record, name)
        if text and isinstance(text, str) and not (isinstance(record, Entry) and name == "name"):
            texts.append(text)
    for name in nested_fields(type(record)):
        for inner in records_at(record, name):
            if isinstance(inner, Entry):
                entries.append(inner)
            elif not isinstance(inner, Relationship):  # those are found on the web
                _gather(inner, texts, entries)


def _findables(holding: Holding, record: Record, within: str) -> Iterator[Findable]:
    texts: list[str] = []
    entries: list[Entry] = []
    _gather(record, texts, entries)
    entry = record if isinstance(record, Entry) else None
    if (entry and (entry.name or not within)) or texts:
        yield Findable(
            holding,
            entry.id if entry else None,
            entry.title if entry else "",
            within,
            "\n".join(texts),
        )
    for inner in entries:
        yield from _findables(holding, inner, entry.title if entry else within)


def _relationships(campaign: Campaign) -> Iterator[Findable]:
    titles = {each.id: each.title for each in campaign.characters}
    for tie in campaign.relationships:
        between = f"{titles.get(tie.first, '')} and {titles.get(tie.second, '')}"
        yield Findable(WEB_HOLDING, tie.id, tie.caption, "", between)


def findables(registry: Registry, campaign: Campaign) -> list[Findable]:
    holdings = (it for it in registry.holdings if it.searched and it is not WEB_HOLDING)
    return [*_relationships(campaign)] + [
        each
        for holding in holdings
        for record in records_at(campaign, holding.field_name)
        for each in _findables(holding, record, "")
    ]
