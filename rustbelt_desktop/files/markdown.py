"""One Markdown note. Whatever is handed to it is text, and is escaped, unless it is a Markup."""

import json
import posixpath
import re
from collections.abc import Iterable, Mapping, Sequence
from urllib.parse import quote

# Markdown's own marks, and Obsidian's: ==highlight==, %%comment%%, $maths$, #tag, ^block.
MARKS = re.compile(r"[\\`*_\[\]<>#|~$&^]|(?<==)=|=(?==)|(?<=%)%|%(?=%)|^[-+=:]")
LIST_NUMBER = re.compile(r"^(\d+)([.)])")
Property = str | int | Sequence[str]
"""A value in the front matter."""
UNENCODED = "/,&+;=@$"
"""Obsidian does not decode these in a link's address."""


class Markup(str):
    """Markdown that is ready to be written."""

    __slots__ = ()


def _escaped(text: str, line_break: str) -> str:
    if isinstance(text, Markup):
        return text
    lines = (
        LIST_NUMBER.sub(r"\1\\\2", MARKS.sub(r"\\\g<0>", line.strip()))
        for line in text.splitlines()
    )
    return line_break.join(lines)


def joined(*parts: str | None, between: str = " ") -> Markup:
    return Markup(between.join(_escaped(part, " ") for part in parts if part))


def bold(text: str) -> Markup:
    return Markup(f"**{joined(text.strip())}**" if text.strip() else "")


def struck(text: str, is_struck: bool = True) -> Markup:
    return Markup(f"~~{joined(text.strip())}~~") if is_struck and text.strip() else joined(text)


def _yaml(value: Property) -> str:
    """JSON is YAML, once the characters that YAML will not take raw are escaped."""
    text = json.dumps(value, ensure_ascii=False)
    return "".join(each if each.isprintable() else f"\\U{ord(each):08x}" for each in text)


class MarkdownFile:
    def __init__(
        self, path: str, title: str, targets: Mapping[str, tuple[str, str]], **properties: str | int
    ) -> None:
        """`targets` gives the path and title of each note that can be linked to, by id."""
        self.path = path
        self._targets = targets
        self.properties: dict[str, Property] = {"title": title, **properties}
        self._blocks = [f"# {joined(title)}"]

    @property
    def data(self) -> bytes:
        lines = (
            f"{key}: {_yaml(value)}"
            for key, value in self.properties.items()
            if value not in ("", (), []) and value is not False
        )
        text = "\n\n".join(("\n".join(("---", *lines, "---")), *self._blocks))
        return f"{text}\n".replace("\0", "").encode()  # with a zero byte it is no text file

    def link(self, item_id: str | None, words: str = "") -> Markup:
        """Empty if that item is not in the export."""
        if item_id is None or item_id not in self._targets:
            return Markup()
        path, title = self._targets[item_id]
        return Markup(f"[{joined(words or title)}]({self._address(path)})")

    def links(self, ids: Iterable[str | None]) -> Markup:
        return joined(*map(self.link, ids), between=", ")

    def picture(self, path: str, description: str) -> None:
        self._blocks.append(f"![{joined(description)}]({self._address(path)})")

    def heading(self, text: str, level: int = 2) -> None:
        self._blocks.append(f"{'#' * level} {joined(text)}")

    def text(self, text: str, label: str = "") -> None:
        """Nothing is written if there is no text."""
        paragraphs = [text] if isinstance(text, Markup) else re.split(r"\n\s*\n", text.strip())
        written = [_escaped(paragraph, "  \n") for paragraph in paragraphs if paragraph]
        if written and label:
            written[0] = f"{bold(f'{label}:')} {written[0]}"
        self._blocks += written

    def section(self, heading: str, text: str) -> None:
        if text.strip():
            self.heading(heading)
            self.text(text)

    def bullets(self, heading: str, lines: Iterable[str], level: int = 2) -> None:
        if written := [f"- {joined(line)}" for line in lines if line]:
            self.heading(heading, level)
            self._blocks.append("\n".join(written))

    def table(self, headings: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
        def line(cells: Sequence[object]) -> str:
            texts = (joined(cell if isinstance(cell, str) else str(cell)) for cell in cells)
            return f"| {' | '.join(texts)} |"

        if written := [line(row) for row in rows]:
            self._blocks.append(
                "\n".join((line(headings), "|" + " --- |" * len(headings), *written))
            )

    def _address(self, path: str) -> str:
        return quote(posixpath.relpath(f"/{path}", posixpath.dirname(f"/{self.path}")), UNENCODED)


SECRET_HEADING = "For the GM only"
