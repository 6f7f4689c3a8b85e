"""What a long text may hold besides words, and how plain words are kept from being read as that.

It is CommonMark with tables and `~~strikes~~`, where every line break counts. HTML, pictures and
addresses are not read at all, so they stay as typed and nothing is ever loaded from outside.
A link is `[[Name]]` or `[[Name|as shown]]`. One that is bound to an entry has `#id` for the name.
"""

import re
from functools import cache
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from markdown_it import MarkdownIt
    from markdown_it.rules_inline import StateInline

LINK = re.compile(r"\[\[([^\[\]|\n]{1,400})(?:\|([^\[\]\n]{0,400}))?\]\]")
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


def has_marks(text: str) -> bool:
    """If not, it is plain words and needs no parsing."""
    return _MARKS.search(text) is not None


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
