"""A text as its headings, each with the grids and the other lines under it."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cache
from typing import TYPE_CHECKING

from rustbelt_desktop.tables.found import Line
from rustbelt_desktop.tables.grid_columns import GridRow
from rustbelt_desktop.tables.lists import cells_of, unbulleted
from rustbelt_desktop.tables.markup import html_tables, plain_words

if TYPE_CHECKING:
    from markdown_it import MarkdownIt
    from markdown_it.token import Token

CONTROL = re.compile(r"\x1b\[[\d;]*m|[\x00-\x08\x0b-\x1f\x7f\ufeff]")
DECORATION = re.compile(r"[-=*_]{3,}|(?:```|~~~)[\w-]*|<!--.*-->")
DIVIDER = re.compile(r"(?=.*\|)(?=.*-)[\s|:-]+")
HAS_STRUCTURE = re.compile(r"[#|<]|^\s*[-=]{3}", re.MULTILINE)
QUOTED = re.compile(r"\s*(?:>\s?)+(?:\[![\w-]+\][-+]?\s*)?")
PIPES_WITHIN = re.compile(r"\[\[[^\[\]]{1,400}\]\]|`dice[^`]{1,400}`")
HTML_TABLE = re.compile(r"\s*(?:<[a-z][^<>]*>\s*)*<table[\s>]", re.IGNORECASE)
ANCHOR = re.compile(r"\^([\w-]+)")
"""Obsidian's name for the block above."""
PLAIN_FENCES = ("", "text", "txt", "plain", "md", "markdown")
WIDEST = 100


@dataclass(slots=True)
class Grid:
    rows: list[GridRow]
    is_headed: bool = True
    caption: str = ""


@dataclass(slots=True)
class Section:
    """What stands between one heading and the next."""

    titles: list[str] = field(default_factory=list)
    """Its heading, after those that it stands under."""
    parts: list[Line | Grid] = field(default_factory=list)


def source_lines(text: str) -> list[str]:
    return [CONTROL.sub("", line) for line in re.split(r"\r\n|[\r\n]", text)]


def is_filled(line: str) -> bool:
    bare = line.strip()
    return bool(unbulleted(bare).strip("|,;\t ")) and not DECORATION.fullmatch(bare)


@cache
def _block_parser() -> "MarkdownIt":
    from markdown_it import MarkdownIt

    # People indent tables, and set them straight under a list or a line of HTML.
    parser = MarkdownIt("commonmark").enable("table")
    return parser.disable(["inline", "code", "reference", "html_block", "list", "blockquote"])


def outline(lines: Sequence[str], is_markdown: bool) -> list[Section]:
    """In a plain text, a fence hides nothing and only the cells of a ruled table have markup."""
    if not HAS_STRUCTURE.search("\n".join(lines)) and not is_markdown:
        return [Section([], [line for line in enumerate(lines, 1) if is_filled(line[1])])]
    lines = list(map(_unquoted if is_markdown else _unfenced, lines))
    sections, done = [Section()], 0
    above: list[tuple[int, str]] = []
    tokens = _block_parser().parse("\n".join(_evened(lines)))
    for at, token in enumerate(tokens):
        if (
            token.level
            or not token.map
            or token.type not in ("heading_open", "table_open", "fence")
        ):
            continue
        start, end = token.map
        parts = sections[-1].parts
        parts += _loose(lines, done, start)
        done = end
        if token.type == "table_open":
            parts += _ruled(tokens, at, lines)
        elif token.type == "fence":
            if token.info.strip() in PLAIN_FENCES:  # any other is some program's code
                parts += _loose(lines, start, end)
        elif _is_heading(token, lines, is_markdown or not parts):
            words = tokens[at + 1].content
            level = int(token.tag[1])
            above = [it for it in above if it[0] < level]
            above.append((level, _title(words)))
            sections.append(Section([title for _, title in above if title]))
        else:
            done = start
    sections[-1].parts += _loose(lines, done, len(lines))
    return sections


def _unfenced(line: str) -> str:
    return "" if re.fullmatch(r"\s*(?:```|~~~)\w*\s*", line) else line


def _unquoted(line: str) -> str:
    """A table may stand in a quotation or a callout; `>10` is a roll."""
    quote = QUOTED.match(line)
    return line[quote.end() :] if quote and not re.match(r"\s*>[=\d]", line) else line


def _title(heading: str) -> str:
    return " ".join(re.sub(r"\{[#.:][^{}]*\}", "", plain_words(heading)).strip("#*_ ").split())


def _is_heading(token: "Token", lines: Sequence[str], may_be_underlined: bool) -> bool:
    """Not `# | Find`, nor the end of a list that has a rule under it."""
    assert token.map
    start, end = token.map
    if token.markup.startswith("#"):
        return "\t" not in lines[start].strip() and "|" not in PIPES_WITHIN.sub("", lines[start])
    is_entry = re.match(r"\s*(?:[-*+•]|\d+[.)])\s", lines[start])
    underline = lines[end - 1].strip()
    return may_be_underlined and end - start == 2 and len(underline) > 2 and not is_entry


def _evened(lines: Sequence[str]) -> list[str]:
    """With each ruled table's top as wide as its widest row, since Markdown drops further cells
    without a word, and sees no table where the headings and the rule differ in width."""
    even = [
        PIPES_WITHIN.sub(lambda it: re.sub(r"\\?\|", r"\\|", it[0]), line).strip()
        if "|" in line
        else line
        for line in lines
    ]
    rules = [at for at, line in enumerate(even) if at and DIVIDER.fullmatch(line)]
    for at, following in zip(rules, [*rules[1:], len(even) + 1], strict=False):
        is_second_rule = at > 1 and "|" in even[at - 2] and "|" in even[at - 1]
        if is_second_rule or (even[at - 1].strip() and "|" not in even[at - 1]):
            continue
        end = next((it for it in range(at, following - 1) if "|" not in even[it]), following - 1)
        top = cells_of(even[at - 1])
        width = min(WIDEST, max(len(cells_of(line)) for line in even[at - 1 : max(end, at + 1)]))
        cells = [cell.replace("|", "\\|") for cell in top] + [""] * (width - len(top))
        even[at - 1], even[at] = f"| {' | '.join(cells)} |", "|-" * len(cells) + "|"
    return even


def _ruled(tokens: Sequence["Token"], start: int, lines: Sequence[str]) -> Iterator[Line | Grid]:
    """Markdown takes whatever touches a table for more rows, even the next table."""
    rows: list[GridRow] = []
    for at in range(start, len(tokens)):
        token = tokens[at]
        if token.type == "table_close":
            break
        if token.type == "tr_open" and token.map:
            rows.append((token.map[0] + 1, []))
        elif token.type == "inline":
            rows[-1][1].append(plain_words(token.content))
    grid: Grid | None = Grid(rows[:1])
    for row, following in zip(rows[1:], [*rows[2:], None], strict=False):
        line = lines[row[0] - 1]
        is_top = following and DIVIDER.fullmatch(lines[following[0] - 1].strip())
        if grid and ("|" not in line or (is_top and not _goes_on(row))):
            yield grid
            grid = None
        if "|" not in line:
            yield row[0], line
        elif not DIVIDER.fullmatch(line.strip()):
            grid = grid or Grid([])
            grid.rows.append(row)
    if grid:
        yield grid


def _goes_on(row: GridRow) -> bool:
    """Some people rule off every row."""
    return row[1][0][:1].isdigit() and "d" not in row[1][0].lower()


def _loose(lines: Sequence[str], start: int, end: int) -> Iterator[Line | Grid]:
    """The lines that are in no ruled table, with any tables in HTML among them."""
    at = start
    while at < end:
        if HTML_TABLE.match(lines[at]):
            last = next((it for it in range(at, end) if "</table" in lines[it].lower()), end - 1)
            for caption, is_headed, rows in html_tables("\n".join(lines[at : last + 1]), at + 1):
                yield Grid(rows, is_headed, caption)
            at = last
        elif is_filled(lines[at]):
            yield at + 1, lines[at].rstrip()
        at += 1
