"""A long text as Qt's rich text. Every word is escaped, and no address leads out of the app."""

from collections.abc import Iterable
from html import escape

from msgspec import Struct

from rustbelt_desktop.campaign.root import Campaign
from rustbelt_desktop.prose.reading import Paragraph, ProseTable, Run, Runs, read_prose
from ui.theme import GRID, colours

ENTRY, MISSING = "entry", "missing"


class Anchor(Struct, frozen=True):
    """Where a link leads: to an entry, or to a name that nothing has yet."""

    entry_id: str = ""
    missing: str = ""

    @property
    def address(self) -> str:
        sort, text = (ENTRY, self.entry_id) if self.entry_id else (MISSING, self.missing)
        return f"{sort}-{text.encode().hex()}"


def anchor_at(address: str) -> Anchor | None:
    sort, _, coded = address.partition("-")
    text = bytes.fromhex(coded).decode()
    return (Anchor(text) if sort == ENTRY else Anchor(missing=text)) if text else None


def prose_html(campaign: Campaign, text: str) -> str:
    return blocks_html(read_prose(campaign, text))


def blocks_html(blocks: Iterable[Paragraph | ProseTable]) -> str:
    return "".join(_block(block, at == 0) for at, block in enumerate(blocks))


def _block(block: Paragraph | ProseTable, first: bool) -> str:
    if isinstance(block, ProseTable):
        return _table(block)
    words = _runs(block.runs)
    words = f"<b>{words}</b>" if block.heading else words
    above = 0 if first else 2 if block.marker else GRID
    style = f"white-space: pre-wrap; margin: {above}px 0 0 {block.depth * 2 * GRID}px"
    if block.marker:
        words, style = f"{escape(block.marker)} {words}", f"{style}; text-indent: -{GRID + 2}px"
    return f'<p style="{style}">{words}</p>'


def _table(table: ProseTable) -> str:
    style = f"border-bottom: 1px solid {colours().line.name()}; padding: 2px 16px 2px 0"
    rows = (
        "".join(f'<{tag} align="left" style="{style}">{_runs(cell)}</{tag}>' for cell in row)
        for at, row in enumerate(table.rows)
        for tag in ["td" if at else "th"]
    )
    body = "</tr><tr>".join(rows)
    return f'<table style="border-collapse: collapse; margin-top: 4px"><tr>{body}</tr></table>'


def _runs(runs: Runs) -> str:
    return "".join(map(_run, runs))


def _run(run: Run) -> str:
    words = escape(run.text).replace("\n", "<br>")
    for tag, on in (("b", run.bold), ("i", run.italic), ("s", run.struck), ("code", run.code)):
        words = f"<{tag}>{words}</{tag}>" if on else words
    if not run.link and not run.missing:
        return words
    colour = colours().accent if run.link else colours().quiet
    address = Anchor(run.link or "", run.missing).address
    return f'<a href="{address}" style="color: {colour.name()}">{words}</a>'
