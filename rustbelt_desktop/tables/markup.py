"""The words of a line of Markdown or a piece of HTML, and the tables in HTML."""

import re
from functools import cache
from html.parser import HTMLParser
from typing import TYPE_CHECKING

from rustbelt_desktop.tables.found import link_to
from rustbelt_desktop.tables.grid_columns import GridRow

if TYPE_CHECKING:
    from markdown_it import MarkdownIt

MAY_HAVE_MARKUP = re.compile(r"[\\`*_\[<&~^=%]")
WIKI_LINK = re.compile(r"(!?)\[\[([^\[\]|]{1,400})(?:\|([^\[\]]{0,400}))?\]\]")
ROLLER = re.compile(r"dice[-+]?(?:mod)?:\s*(.*)", re.IGNORECASE)
"""Obsidian's Dice Roller, in a span of code."""
ROLLED_NOTE = re.compile(r"\[\[([^\[\]|]+)[^\[\]]*\]\]|\[[^\[\]]*\]\(([^()]+)\)")
OBSIDIANS_OWN = re.compile(r"%%.*?%%|\s\^[\w-]+$|\[\^\w{1,20}\]")
HIGHLIGHT = re.compile(r"==(\S[^=]*)==")
BREAKS = frozenset({"br", "p", "div", "li", "tr", "td", "th", "hr"})
TAGS = BREAKS | {
    *("a", "b", "i", "u", "s", "em", "strong", "span", "small", "big", "sub", "sup", "font", "img"),
    *("center", "mark", "code", "kbd", "del", "ins", "ul", "ol", "abbr", "nobr", "summary"),
    *("details", "h1", "h2", "h3", "h4", "h5", "h6", "table", "thead", "tbody", "section"),
}
"""Anything else in angle brackets, such as `<name>`, is the writer's own."""
WIDEST_SPAN = 50


@cache
def _inline_parser() -> "MarkdownIt":
    from markdown_it import MarkdownIt

    return MarkdownIt("commonmark").enable("strikethrough").disable("autolink")


def plain_words(markdown: str) -> str:
    """A roll on another table becomes a link to it."""
    if not MAY_HAVE_MARKUP.search(markdown):
        return markdown
    # Between digits, an asterisk multiplies.
    source = re.sub(r"(?<=\d)\*(?=\d)", r"\\*", OBSIDIANS_OWN.sub("", markdown))
    words = []
    for token in _inline_parser().parseInline(source)[0].children or ():
        if token.type == "code_inline":
            words.append(_code(token.content))
        elif token.type == "html_inline":
            words.append(_tag(token.content))
        else:
            words.append(" " if token.type.endswith("break") else token.content)
    return HIGHLIGHT.sub(r"\1", WIKI_LINK.sub(_shown, "".join(words))).strip(" ")


def _shown(link: re.Match[str]) -> str:
    note, _, part = link[2].partition("#")
    is_picture = link[1] and re.search(r"\.\w{3,4}$", note)
    name = note.rpartition("/")[2] if part.startswith("^") or not part else part
    return "" if is_picture else link[3] or name or part.lstrip("^")


def _code(code: str) -> str:
    roller = ROLLER.fullmatch(code.strip())
    if not roller:
        return code
    if note := ROLLED_NOTE.search(roller[1]):
        from urllib.parse import unquote

        target = unquote(note[1] or note[2]).rpartition("/")[2]
        return link_to(re.sub(r"(?:\.md)?#?\^", "#", target).removesuffix(".md"))
    return roller[1].partition("|")[0].strip()


def _tag(html: str) -> str:
    name = re.match(r"</?(\w+)", html)
    if name is None:
        return ""  # a comment
    return " " if name[1].lower() in BREAKS else "" if name[1].lower() in TAGS else html


class _Html(HTMLParser):
    """Gathers the words, and each table as its caption and its rows."""

    def __init__(self, first_line: int) -> None:
        super().__init__()
        self.words: list[str] = []
        self.tables: list[tuple[str, bool, list[GridRow]]] = []
        self._first_line = first_line
        self._caption, self._is_headed = "", False
        self._rows: list[GridRow] = []
        self._in: str | None = None
        self._spanning: dict[int, tuple[int, str]] = {}
        """For a column: how many more rows a cell above runs down, and its words."""
        self._span = (1, 1)

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        if tag in ("table", "tr", "td", "th", "caption"):
            self._end_cell()
        if tag == "table":
            self._end_table()
        elif tag == "tr" or (tag in ("td", "th") and not self._rows):
            self._rows.append((self._first_line + self.getpos()[0] - 1, []))
            self._fill_from_above()
        if tag in ("td", "th", "caption"):
            self._in, self.words = tag, []
            self._is_headed = self._is_headed or (tag == "th" and len(self._rows) == 1)
            across, down = (dict(attrs).get(name) or "1" for name in ("colspan", "rowspan"))
            self._span = _span(across), _span(down)
        elif tag in BREAKS:
            self.words.append(" ")

    def handle_endtag(self, tag: str) -> None:
        if tag in ("table", "tr", "td", "th", "caption"):
            self._end_cell()
        if tag == "table":
            self._end_table()
        elif tag in BREAKS:
            self.words.append(" ")

    def handle_data(self, data: str) -> None:
        self.words.append(data)

    def read(self, html: str) -> "_Html":
        self.feed(html.replace("<![", "&lt;!["))  # html.parser raises on a bad marked section
        self.close()
        self._end_cell()
        self._end_table()
        return self

    def _end_cell(self) -> None:
        text = " ".join("".join(self.words).split()) if self._in else ""
        if self._in == "caption":
            self._caption = text
        elif self._in:
            cells = self._rows[-1][1]
            self._spanning[len(cells)] = (self._span[1] - 1, text)
            cells += [text, *[""] * (self._span[0] - 1)]
            self._fill_from_above()
        self._in = None

    def _fill_from_above(self) -> None:
        cells = self._rows[-1][1]
        while (above := self._spanning.get(len(cells))) and above[0]:
            self._spanning[len(cells)] = (above[0] - 1, above[1])
            cells.append(above[1])

    def _end_table(self) -> None:
        if self._rows:
            self.tables.append((self._caption, self._is_headed, self._rows))
        self._caption, self._is_headed, self._rows, self._spanning = "", False, [], {}


def _span(text: str) -> int:
    return min(WIDEST_SPAN, int(text)) if re.fullmatch("[1-9][0-9]?", text) else 1


def html_words(html: str) -> str:
    return " ".join("".join(_Html(1).read(html).words).split())


def html_tables(html: str, first_line: int) -> list[tuple[str, bool, list[GridRow]]]:
    """For each: its caption, whether its first row is marked as headings, and its rows."""
    return _Html(first_line).read(html).tables
