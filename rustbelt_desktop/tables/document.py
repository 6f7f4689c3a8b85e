"""Finding the tables in a text or a Markdown file, and what each is called."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import groupby

from rustbelt_desktop.model.errors import quoted
from rustbelt_desktop.model.wording import counted
from rustbelt_desktop.tables.fitting import Hints
from rustbelt_desktop.tables.found import LINK, FileTables, Found, Line
from rustbelt_desktop.tables.grid_columns import is_dice_heading
from rustbelt_desktop.tables.grids import read_grid
from rustbelt_desktop.tables.lists import BULLET, ListReader, first_number, is_marked, left_out
from rustbelt_desktop.tables.markup import plain_words
from rustbelt_desktop.tables.outline import ANCHOR, Grid, Section, is_filled, outline, source_lines

FRONT_MATTER = re.compile(
    r"\A\s*---[ \t]*\n(?:\s*\n)*([\w\"' -]+:.*?\n)?(?:---|\.\.\.)[ \t]*$", re.M | re.S
)
COMMENT = re.compile(r"<!--(?:(?!<!--).)*?-->|%%.*?%%", re.DOTALL)
SAYS_NOTHING = re.compile(
    r"(?:the |random |roll )*(?:tables?|results?|entry|entries|oracles?|outcomes?|items?|"
    r"descriptions?|effects?|text|names?|values?|lists?|options?|x)?\W*",
    re.IGNORECASE,
)
PROPERTY = re.compile(r"(?:group|category|type|source|tags?|parent|page|see also)\s*:", re.I)
"""A subheading that says where a note is filed, and not what it is."""
SENTENCE = re.compile(r"[.!?…][\"'”’)*_]*$|[.!?] \w+ \w+ \w+")
BOLD = re.compile(r"\s*(\*\*|__).*\1:?\s*")
FURNITURE = re.compile(r"(?:#[\w/-]+\s*)+|\w[\w ]*::.*|\\(?:page|column)\w*|\{\{\S*|\}\}")
"""A line of tags, a Dataview field, or a Homebrewery mark."""
LONGEST_CAPTION = 80
LONG_LINE = 120
INSTRUCTION = re.compile(r"(?:roll|choose|pick)\b.*\b\d*d\d|.*\broll\b.*:$", re.IGNORECASE)
_Run = tuple[list[Line], list[Line], list[Line]]
"""The words above a list, its entries, and the words after it."""


@dataclass(slots=True)
class _Text:
    """A line with its markup read."""

    number: int
    words: str
    is_bold: bool = False

    @property
    def line(self) -> Line:
        return self.number, self.words

    @property
    def is_caption(self) -> bool:
        words = self.words.strip()
        is_short = len(words) <= LONGEST_CAPTION and not SENTENCE.search(words)
        return self.is_bold or (is_short and not is_marked(words))


@dataclass(slots=True)
class _Placed:
    found: Found
    caption: _Text | None = None
    anchor: str = ""


@dataclass(slots=True)
class _Reader:
    is_markdown: bool
    has_grids: bool
    notes: list[str] = field(default_factory=list)
    prose: list[Line] = field(default_factory=list)

    def section(self, section: Section) -> list[_Placed]:
        placed: list[_Placed] = []
        texts: list[_Text] = []
        title = section.titles[-1] if section.titles else ""
        hints = Hints().with_words(title)
        beside_grid = any(isinstance(part, Grid) for part in section.parts)
        for part in section.parts:
            if isinstance(part, Grid):
                caption = texts.pop() if texts and texts[-1].is_caption else None
                above = caption or (texts[-1] if texts else None)
                placed += self._lists(texts, hints, True, beside_grid)
                texts = []
                caption = _Text(0, part.caption, True) if part.caption else caption
                own = hints.with_words(caption.words) if caption else _asked_for(hints, above)
                found = read_grid(part.rows, own, part.is_headed)
                placed += (_Placed(each, caption) for each in found)
            elif self.is_markdown and (anchor := ANCHOR.fullmatch(part[1].strip())):
                if texts:
                    placed += self._lists(texts, hints, bool(title), beside_grid)
                    texts = []
                if placed:
                    placed[-1].anchor = anchor[1]
            elif text := self._text(part):
                texts.append(text)
        return placed + self._lists(texts, hints, bool(title), beside_grid)

    def _text(self, line: Line) -> _Text | None:
        number, source = line
        if not self.is_markdown:
            return _Text(number, source, bool(BOLD.fullmatch(source)))
        indent = source[: len(source) - len(source.lstrip())]
        words = re.sub(r"^([-*+] )\[[ xX]\] ", r"\1", plain_words(source.strip())).rstrip("\\")
        if not is_filled(words) or FURNITURE.fullmatch(words) or LINK.fullmatch(words):
            return None
        return _Text(number, indent + words, bool(BOLD.fullmatch(source)))

    def _lists(
        self, texts: list[_Text], hints: Hints, is_titled: bool, beside_grid: bool
    ) -> list[_Placed]:
        if self.is_markdown and self.has_grids:
            texts = self._without_prose(texts)
        reader, bold = ListReader(), {text.number for text in texts if text.is_bold}
        lines = reader.entry_lines(list(_with_sublists_joined([it.line for it in texts])))
        runs = _runs(lines, bold, self.is_markdown)
        placed = []
        for top, body, rest in runs:
            caption = _Text(*top[-1], top[-1][0] in bold) if top else None
            caption = caption if caption and (runs[1:] or caption.is_bold) else None
            caption = caption if caption and caption.is_caption else None
            own = hints.with_words(caption.words) if caption else hints
            is_remark = beside_grid and not (body[1:] and is_marked(body[-1][1]))
            if is_remark or (self.is_markdown and self.has_grids and not body[1:]):
                self.notes += map(left_out, (*top, *body, *rest))
                continue
            has_preface = self.is_markdown and any(SENTENCE.search(it) for _, it in top)
            if caption or runs[1:] or has_preface:
                self.notes += map(left_out, top[:-1] if caption else top)
                own, top = own if caption or not top else _asked_for(own, _Text(*top[-1])), []
            if found := reader.read([*top, *body], own, is_titled or caption is not None):
                found.notes += map(left_out, rest)
                placed.append(_Placed(found, caption))
        return placed

    def _without_prose(self, texts: list[_Text]) -> list[_Text]:
        kept: list[_Text] = []
        for _, run in groupby(enumerate(texts), lambda it: it[1].number - it[0]):
            paragraph = [text for _, text in run]
            marks = (at for at, it in enumerate(paragraph) if is_marked(it.words.strip()))
            start = next(marks, len(paragraph))
            words = paragraph[:start]
            sentences = sum(
                bool(SENTENCE.search(it.words)) or len(it.words) > LONG_LINE for it in words
            )
            ends_one = bool(words) and bool(SENTENCE.search(words[-1].words))
            if sentences and (ends_one or 2 * sentences >= len(words)) and not words[-1].is_bold:
                self.prose += (text.line for text in words)
                paragraph = paragraph[start:]
            kept += paragraph
        return kept


def _asked_for(hints: Hints, above: _Text | None) -> Hints:
    """A sentence over a table names its dice only in words such as "Roll 2d6"."""
    asked = above and re.findall(r"\broll (?:an? )?(\S+)", above.words, re.IGNORECASE)
    return hints.with_words(asked[0]) if asked and len(asked) == 1 and not hints.dice else hints


def _with_sublists_joined(lines: Sequence[Line]) -> Iterator[Line]:
    """What is listed under a numbered entry is part of that entry."""
    depth = None
    for number, line in lines:
        text, indent = line.strip(), len(line.expandtabs(4)) - len(line.expandtabs(4).lstrip())
        marker = BULLET.match(text) or re.match(r"\d{1,2}[.)]\s+", text)
        if depth is not None and marker and indent >= depth + (1 if BULLET.match(text) else 3):
            yield number, f"{line[: len(line) - len(line.lstrip())]}({text[marker.end() :]})"
            continue
        if first_number(text) is not None:
            depth = indent
        elif not indent:
            depth = None
        yield number, line


def _runs(lines: list[Line], bold: set[int], is_markdown: bool) -> list[_Run]:
    """Each list among the lines, or else all of them as one."""

    def is_entry(line: Line) -> bool:
        return is_marked(line[1]) and line[0] not in bold

    groups = [list(group) for _, group in groupby(lines, is_entry)]
    if groups and is_entry(groups[0][0]):
        groups.insert(0, [])
    tops, bodies = groups[::2], groups[1::2]
    after = tops[-1] if len(tops) > len(bodies) else []
    is_numbered = [ListReader().is_numbered(body) for body in bodies]
    starts = [first_number(body[0][1]) or 0 for body in bodies]
    are_lists = bool(bodies) and all(
        body[1:] and (start <= max(3, starts[0]) if numbered else BULLET.match(body[0][1]))
        for body, numbered, start in zip(bodies, is_numbered, starts, strict=True)
    )
    if are_lists and after:  # they are only a remark if they are set apart
        is_set_apart = after[0][0] > bodies[-1][-1][0] + 1
        are_lists = is_set_apart and (is_markdown or any(is_numbered))
    if not are_lists:
        return [([], lines, [])] if lines else []
    runs: list[_Run] = [(top, body, []) for top, body in zip(tops, bodies, strict=False)]
    runs[-1][2].extend(after)
    return runs


def read_document(text: str, is_markdown: bool) -> FileTables:
    text, title = _without_asides("\n".join(source_lines(text)), is_markdown)
    sections = outline(text.split("\n"), is_markdown)
    has_grids = any(isinstance(part, Grid) for section in sections for part in section.parts)
    reader = _Reader(is_markdown, has_grids)
    read = [(section.titles, reader.section(section)) for section in sections]
    tables = FileTables(notes=reader.notes)
    if is_markdown and not all(_is_a_remark(it.found) for _, placed in read for it in placed):
        remarks = (it.found for _, placed in read for it in placed if _is_a_remark(it.found))
        tables.notes += (left_out((it.line, it.table.entries[0])) for it in remarks if it.table)
        read = [(at, [it for it in placed if not _is_a_remark(it.found)]) for at, placed in read]
    is_alone = sum(len({it.found.line for it in placed}) for _, placed in read) == 1
    is_one_chain = all(len(it.titles) == at for at, it in enumerate(sections))
    for titles, placed in read:
        for each in placed:
            shares = any(it.found.line != each.found.line for it in placed[:1] + placed[-1:])
            above = [*filter(_is_a_name, reversed(titles)), *filter(None, [title])]
            if is_alone and is_one_chain and titles and _is_a_name(titles[0]):
                above.insert(0, titles[0])
            _name(each, titles, above, shares)
            tables.found.append(each.found)
    if reader.prose:
        first = f"line {reader.prose[0][0]}: {quoted(reader.prose[0][1].strip())}"
        more = f", with {counted(len(reader.prose) - 1, 'more line')}" if reader.prose[1:] else ""
        tables.notes.append(f"{first} is prose, not a table; left out{more}")
    return tables


def _is_a_remark(found: Found) -> bool:
    """Beside real tables, one sentence or one row of figures, such as a credit or a stat block."""
    table = found.table
    if table is None or table.rows[1:] or not _is_unnumbered(found):
        return False
    return bool(table.columns or SENTENCE.search(table.entries[0]))


def _is_a_name(words: str) -> bool:
    is_filler = SAYS_NOTHING.fullmatch(words) or PROPERTY.match(words) or INSTRUCTION.match(words)
    return not (is_filler or is_dice_heading(words))


def _name(placed: _Placed, titles: list[str], above: list[str], shares_heading: bool) -> None:
    found, caption = placed.found, placed.caption
    own = list(found.names)
    if caption:
        words = re.sub(r"^table\s*[\d.-]*[:.]\s+", "", caption.words.strip(":*_ \t"), flags=re.I)
        if _is_a_name(words) and (caption.is_bold or shares_heading or not titles):
            own.append(words)
        elif _is_a_name(words):
            found.notes.append(left_out(caption.line))
    is_one_list = found.table is not None and not found.table.columns and not titles
    if shares_heading or (is_one_list and not found.variant and _is_unnumbered(found)):
        anchor = placed.anchor.replace("-", " ")
        own += filter(_is_a_name, (found.heading, anchor))
    found.names = list(dict.fromkeys([*own, *above]))
    found.keys = [f"#{key}" for key in (placed.anchor, *titles[-1:]) if key]


def _is_unnumbered(found: Found) -> bool:
    return found.table is not None and not found.table.rows[0].line


def _without_asides(text: str, is_markdown: bool) -> tuple[str, str]:
    """Front matter and comments become blank lines. Also gives the front matter's title."""

    def blanked(found: re.Match[str]) -> str:
        return "\n" * found[0].count("\n")

    if not is_markdown:
        return text, ""
    front = FRONT_MATTER.match(text)
    title = re.search(r"^title:[ \t]*(.*)", front[0], re.MULTILINE) if front else None
    text = blanked(front) + text[front.end() :] if front else text
    return COMMENT.sub(blanked, text), title[1].strip("\"' ") if title else ""
