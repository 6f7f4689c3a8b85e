"""A long text as paragraphs and tables, which both the screen and paper draw from."""

import re
from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

from msgspec import Struct
from msgspec.structs import replace

from rustbelt_desktop.campaign.root import Campaign
from rustbelt_desktop.prose.syntax import BOUND, LINK_TOKEN, as_words, parser, with_links
from rustbelt_desktop.prose.targets import UNKNOWN, LinkTargets, link_targets

if TYPE_CHECKING:
    from markdown_it.token import Token

STYLES = {"strong": "bold", "em": "italic", "s": "struck"}


class Run(Struct, frozen=True):
    """A stretch of words in one style."""

    text: str
    bold: bool = False
    italic: bool = False
    struck: bool = False
    code: bool = False
    link: str | None = None
    """The id of the entry that it leads to; empty for a link to nothing."""
    missing: str = ""
    """The name in a link to nothing, which an entry could yet be given."""


Runs = tuple[Run, ...]


class Paragraph(Struct, frozen=True):
    runs: Runs
    heading: bool = False
    depth: int = 0
    """How many lists and quotations it stands in."""
    marker: str = ""
    """The bullet or the number, if it opens an item of a list."""


class ProseTable(Struct, frozen=True):
    rows: tuple[tuple[Runs, ...], ...]
    """The first has the headings."""


def read_prose(campaign: Campaign, text: str) -> list[Paragraph | ProseTable]:
    """Links are looked up in this campaign, so the players' gives nothing away."""
    if (words := as_words(text)) is not None:
        parts = re.split(r"\n\s*\n", words.strip())
        return [Paragraph((Run(part),)) for part in parts if part]
    # A link's own bar must not end the cell of a table.
    text = with_links(text, lambda target, words: f"[[{target}\\|{words}]]" if words else None)
    return list(_blocks(parser().parse(text), link_targets(campaign)))


def plain_text(campaign: Campaign, text: str) -> str:
    """The words alone, for where nothing can be styled."""
    if (whole := as_words(text)) is not None:
        return whole
    parts: list[str] = []
    for block in read_prose(campaign, text):
        if isinstance(block, ProseTable):
            parts += ("\n\n", "\n".join(" | ".join(map(words_of, row)) for row in block.rows))
        else:
            words = (
                f"{block.marker} {words_of(block.runs)}" if block.marker else words_of(block.runs)
            )
            parts += ("\n" if block.marker else "\n\n", words)
    return "".join(parts[1:])


def words_of(runs: Runs) -> str:
    return "".join(run.text for run in runs)


def _blocks(tokens: Sequence["Token"], targets: LinkTargets) -> Iterator[Paragraph | ProseTable]:
    depth, marker, heading = 0, "", False
    rows: list[list[Runs]] | None = None
    for token in tokens:
        match token.type:
            case "list_item_open":
                depth, marker = depth + 1, f"{token.info}." if token.info else "•"
            case "list_item_close" | "blockquote_open" | "blockquote_close":
                depth += token.nesting
            case "heading_open" | "heading_close":
                heading = token.nesting > 0
            case "tr_open":
                rows = [*(rows or ()), []]
            case "table_close":
                yield ProseTable(tuple(map(tuple, rows or ())))
                rows = None
            case "inline" if rows:
                rows[-1].append(tuple(_runs(token, targets)))
            case "inline":
                yield Paragraph(tuple(_runs(token, targets)), heading, depth, marker)
                marker = ""
            case "fence":
                yield Paragraph((Run(token.content.rstrip(), code=True),), depth=depth)


def _runs(inline: "Token", targets: LinkTargets) -> Iterator[Run]:
    style = Run("")
    for token in inline.children or ():
        if token.tag in STYLES:
            style = replace(style, **{STYLES[token.tag]: token.nesting > 0})
        elif token.type in ("softbreak", "hardbreak"):
            yield replace(style, text="\n")
        elif token.type == LINK_TOKEN:
            entry = targets.find(token.info)
            if entry:
                yield replace(style, text=token.content or entry.title, link=entry.id)
            else:
                name = "" if token.info.startswith(BOUND) else token.info
                yield replace(style, text=token.content or name or UNKNOWN, link="", missing=name)
        elif token.content:
            yield replace(style, text=token.content, code=token.type == "code_inline")
