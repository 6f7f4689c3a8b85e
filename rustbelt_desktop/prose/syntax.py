"""What a long text may hold besides words, and how plain words are kept from being read as that.

It is CommonMark with tables and `~~strikes~~`, where every line break counts. HTML, pictures and
addresses are not read at all, so they stay as typed and nothing is ever loaded from outside.
A link is `[[Name]]` or `[[Name|as shown]]`. One that is bound to an entry has `#id` for the name.
"""

import re
from collections.abc import Callable, Iterator
from functools import cache
from typing import TYPE_CHECKING

from rustbelt_desktop.model.wording import one_line

if TYPE_CHECKING:
    from markdown_it import MarkdownIt
    from markdown_it.rules_inline import StateInline

LINK = re.compile(r"\[\[([^\[\]|\n]{1,400}?)(?:\\?\|([^\[\]\n]{0,400}))?\]\]")
"""Its target, and any words to show. In a table, Obsidian writes a backslash before the bar."""
LITERAL = r"\\[^\n]|```[\s\S]*?```|`[^`\n]+`"
"""An escaped mark, or code: what stands in it is no link."""
_LINK_OR_LITERAL = re.compile(f"{LITERAL}|{LINK.pattern}")
BOUND = "#"
LINK_TOKEN = "entry_link"

_INSIDE_A_LINE = r"[*`|]|~(?=~)|(?<=~)~|\[(?=\[)|(?<![^\W_])_|_(?![^\W_])|\\(?=[!-/:-@\[-`{-~]|$)"
_OPENING_A_LINE = r"(?:#{1,6}|[-+])(?=\s|$)|>|-(?=[- \t]*$)"
_MARKS = re.compile(
    rf"^([ \t]*)(?:(\d{{1,9}})(?=[.)](?:\s|$))|(?={_OPENING_A_LINE}))|(?={_INSIDE_A_LINE})", re.M
)


def as_prose(words: str, keep_bullets: bool = False) -> str:
    """A text that reads exactly as these words do, asterisks and brackets included.

    With `keep_bullets`, a line that starts with "- " is left to be an item of a list.
    """

    def escape(mark: re.Match[str]) -> str:
        is_bullet = mark[1] is not None and words.startswith("- ", mark.end())
        return mark[0] if keep_bullets and is_bullet else f"{mark[0]}\\"

    return _MARKS.sub(escape, words)


def as_words(text: str) -> str | None:
    """The words that `as_prose` makes this text of, or None if it has any mark that counts."""
    words = re.sub(r"\\([!-/:-@\[-`{-~])", r"\1", text)
    return words if as_prose(words) == text else None


def has_marks(text: str) -> bool:
    """If not, it is plain words and needs no parsing."""
    return _MARKS.search(text) is not None


def links_of(text: str) -> Iterator[re.Match[str]]:
    """Each has the groups of `LINK`."""
    return (it for it in _LINK_OR_LITERAL.finditer(text if "[[" in text else "") if it[1])


def link_to(target: str, words: str = "") -> str:
    return f"[[{target}|{words}]]" if words else f"[[{target}]]"


def linkable(name: str) -> str:
    """The name without what cannot stand inside a link."""
    return one_line(re.sub(r"[\[\]|\\`]|^#+", " ", name)) or "Unnamed"


def with_links(text: str, change: Callable[[str, str], str | None]) -> str:
    """Each link gives way to `change(target, words)`, or stays if that is None."""

    def changed(found: re.Match[str]) -> str:
        new = change(found[1].strip(), found[2] or "") if found[1] else None
        if new is None:
            return found[0]
        return re.sub(r"(?<!\\)\|", r"\\|", new) if "\\|" in found[0] else new

    return _LINK_OR_LITERAL.sub(changed, text) if "[[" in text else text


def _read_link(state: "StateInline", silent: bool) -> bool:
    found = LINK.match(state.src, state.pos, state.posMax)
    if found is None:
        return False
    if not silent:
        token = state.push(LINK_TOKEN, "", 0)
        token.info, token.content = found[1].strip(), (found[2] or "").strip()
    state.pos = found.end()
    return True


@cache
def parser() -> "MarkdownIt":
    """A link is a token whose `info` is its target, and whose `content` is any words to show."""
    from markdown_it import MarkdownIt

    markdown = MarkdownIt("commonmark", {"html": False}).enable(["table", "strikethrough"])
    markdown.disable(["link", "image", "autolink", "reference", "entity", "code", "lheading"])
    markdown.inline.ruler.before("link", LINK_TOKEN, _read_link)
    return markdown
