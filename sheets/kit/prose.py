"""A GM's running text, set so that it can be read at a glance in play."""

from dataclasses import replace

from msgspec.structs import replace as replace_fields

from rustbelt_desktop.campaign.root import Campaign
from rustbelt_desktop.prose.reading import Paragraph, ProseTable, Run, Runs, read_prose, words_of
from sheets.kit.blocks import Text, table
from sheets.kit.fonts import PaperFace
from sheets.kit.layout import Block, Columns, Stack
from sheets.kit.options import MM
from sheets.kit.setting import has_page
from sheets.kit.text import BODY, Style, text_width

INDENT = 4 * MM
LINE_BREAK = 0.25
"""As a share of the size of the type."""
BOLD_FACES: dict[PaperFace, PaperFace] = {
    "typed": "typed bold",
    "serif": "serif bold",
    "hand": "hand",
}
PAGE_ROOM = "((p.00))"
"""Never printed: one unbreakable word, as wide as the page number that follows a link."""


def bulleted(text: str, style: Style = BODY) -> Block:
    return Columns([Text("•", style), Text(text, style)], [2 * MM], 1.5 * MM)


def paragraphs(
    campaign: Campaign, text: str, style: Style = BODY, label: str = "", closing: str = ""
) -> Block:
    """A long text with its Markdown and its links. A `label` opens it and a `closing` ends it,
    both in bold."""
    blocks = read_prose(campaign, text)
    if label:
        lead, first = Run(f"{label} ", bold=True), blocks[0] if blocks else None
        if isinstance(first, Paragraph) and not first.depth:
            blocks[0] = Paragraph((lead, *first.runs), first.heading)
        else:
            blocks.insert(0, Paragraph((lead,)))
    if closing:
        tail, last = Run(f" {closing}", bold=True), blocks[-1] if blocks else None
        if isinstance(last, Paragraph):
            blocks[-1] = replace_fields(last, runs=(*last.runs, tail))
        else:
            blocks.append(Paragraph((tail,)))
    return Stack([_block(each, style) for each in blocks], 1.1 * MM)


def _bold(style: Style) -> PaperFace:
    return BOLD_FACES.get(style.face, "bold")


def _block(block: Paragraph | ProseTable, style: Style) -> Block:
    if isinstance(block, ProseTable):
        headings, *rows = block.rows
        cells = [[_text(cell, style) for cell in row] for row in rows]
        return table(list(map(words_of, headings)), cells, style=style)
    own = replace(style, face=_bold(style)) if block.heading else style
    words = Stack([_text(line, own) for line in _lines(block.runs)], style.size * LINE_BREAK)
    if not block.depth:
        return words
    marker = Text(block.marker, style, "right")
    room = max(INDENT * min(block.depth, 4), text_width(block.marker, style) + 1)
    return Columns([marker, words], [room], 1.5 * MM)


def _lines(runs: Runs) -> list[Runs]:
    """Many a GM ends a paragraph with one line break, so each gets a little air."""
    lines: list[Runs] = [()]
    for run in runs:
        first, *others = (replace_fields(run, text=text) for text in run.text.split("\n"))
        lines[-1] += (first,)
        lines += ((each,) for each in others)
    return lines


def _text(runs: Runs, style: Style) -> Block:
    def styled(run: Run) -> Style:
        slanted: PaperFace = style.face if style.face in BOLD_FACES else "italic"
        face = _bold(style) if run.bold else slanted if run.italic else style.face
        return replace(style, face=face, struck=run.struck)

    spans = []
    for run in runs:
        spans.append((run.text, styled(run)))
        if run.link and has_page(run.link):
            spans.append((PAGE_ROOM, replace(style, face="regular", gray=0.3, page_of=run.link)))
    return Text(spans, style)
