"""Finding words anywhere in a campaign."""

import re
from collections.abc import Iterator, Sequence
from functools import cache, partial
from operator import itemgetter

from msgspec import Struct

from rustbelt_desktop.campaign.relationship import Relationship
from rustbelt_desktop.campaign.root import Campaign
from rustbelt_desktop.interface.kinds import Holding
from rustbelt_desktop.interface.registry import Registry
from rustbelt_desktop.model import limits
from rustbelt_desktop.model.records import Entry, Filed, Item, Record
from rustbelt_desktop.model.remembered import Remembered
from rustbelt_desktop.model.shape import fields_of, nested_fields, per_type, records_at
from rustbelt_desktop.prose.syntax import BOUND, with_links
from rustbelt_desktop.prose.targets import UNKNOWN, link_targets, other_names
from rustbelt_desktop.yarns.kinds import WEB_HOLDING

EXCERPT = 90
BOUND_ID = re.compile(rf"\[\[{BOUND}([^\[\]|\\\n]+)")
ESCAPE = re.compile(r"\\([^\w\s]|_)")


class Findable(Struct, frozen=True, gc=False):
    """An entry, or whatever else one of the campaign's fields holds, with all of its text."""

    holding: Holding
    entry_id: str | None
    title: str
    within: str
    """The title of the entry that holds it, as a map holds a place."""
    text: str
    """As it is stored, with ids in its links."""
    names: str = ""
    """Its title and any aliases, casefolded."""
    words: str = ""
    """Those and its text, casefolded, without escapes or ids."""
    links: frozenset[str] = frozenset()
    """The ids that its text links to."""

    def excerpt(self, campaign: Campaign, words: list[str]) -> str:
        text = with_links(self.text, partial(_link_words, campaign))
        lines = ESCAPE.sub(r"\1", text).splitlines() or [""]
        line = next((it for it in lines if any(word in it.casefold() for word in words)), lines[0])
        start = max(0, *(line.casefold().find(word) - EXCERPT // 3 for word in words))
        return ("…" if start else "") + line[start : start + EXCERPT]


def _link_words(campaign: Campaign, target: str, words: str) -> str:
    entry = link_targets(campaign).find(target)
    return words or (entry.title if entry else UNKNOWN if target.startswith(BOUND) else target)


def ranked(found: Sequence[Findable], words: list[str]) -> list[tuple[int, Findable]]:
    """Those that have every word, the best first. The words are already casefolded.

    Rank 0 is a name that starts so, 1 a name, and 2 a text or the name of what it links to.
    """

    def rank(each: Findable) -> int:
        if all(word in each.names for word in words):
            return 0 if each.names.startswith(words[0]) else 1
        return 2

    matches = found
    for word in words:
        named = {it.entry_id for it in found if word in it.names}
        matches = [it for it in matches if word in it.words or not it.links.isdisjoint(named)]
    return sorted(((rank(each), each) for each in matches), key=itemgetter(0))


def _findable(holding: Holding, item: Item | None, title: str, within: str, text: str) -> Findable:
    tags = item.tags if isinstance(item, Filed) else ()
    names = " ".join((title, *(other_names(item) if isinstance(item, Filed) else ()))).casefold()
    pieces = BOUND_ID.split(text)  # words and ids by turns
    links, plain = frozenset(pieces[1::2]), "".join(pieces[::2])
    plain = ESCAPE.sub(r"\1", plain) if "\\" in plain else plain
    words = " ".join((names, *(f"#{tag}" for tag in tags), plain)).casefold()
    return Findable(holding, item.id if item else None, title, within, text, names, words, links)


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
        yield _findable(holding, entry, entry.title if entry else "", within, "\n".join(texts))
    for inner in entries:
        yield from _findables(holding, inner, entry.title if entry else within)


def _relationships(campaign: Campaign) -> Iterator[Findable]:
    titles = {each.id: each.title for each in (*campaign.characters, *campaign.notes)}
    for tie in campaign.relationships:
        between = f"{titles.get(tie.first, '')} and {titles.get(tie.second, '')}"
        yield _findable(WEB_HOLDING, tie, tie.caption, "", between)


@cache
def _index_of(holding: Holding) -> Remembered[Record, list[Findable]]:
    return Remembered(lambda record: list(_findables(holding, record, "")), 2 * limits.ENTRIES)


def findables(registry: Registry, campaign: Campaign) -> list[Findable]:
    holdings = (it for it in registry.holdings if it.searched and it is not WEB_HOLDING)
    return [*_relationships(campaign)] + [
        each
        for holding in holdings
        for record in records_at(campaign, holding.field_name)
        for each in _index_of(holding)(record)
    ]
