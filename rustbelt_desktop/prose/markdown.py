"""A long text in a Markdown file that other programs will read.

Its own marks are kept. Whatever the app takes for words, and they would not, is escaped.
"""

import re

from rustbelt_desktop.campaign.root import Campaign
from rustbelt_desktop.files.markdown import MarkdownFile, Markup, joined
from rustbelt_desktop.prose.syntax import BOUND, LINK, link_to, linkable
from rustbelt_desktop.prose.targets import UNKNOWN, link_targets

AS_WRITTEN = r"\\[!-/:-@\[-`{-~]|^```[\w-]*\n(?:(?!```)[\s\S])*\n```$|(?<!`)`[^`\n|]+`(?!`)"
"""An escaped mark, or code that every reader of Markdown takes for code."""
# HTML, addresses, and Obsidian's own: ==highlight==, %%comment%%, $maths$, #tag, ^block.
_FOREIGN = (
    r"[<\[$^`]|&(?=#?\w+;)|!(?=\[\[)|(?<=\]\])\(|~(?=~~)"
    r"|(?<==)=|=(?==)|(?<=%)%|%(?=%)|#(?=[^\s#])"
)
_PIECES = re.compile(f"{LINK.pattern}|({AS_WRITTEN})|{_FOREIGN}", re.M)
_NEEDLESS = re.compile(rf"\\([<$^&=%!(]|\[(?!\\?\[)|#(?=[^\s#]))|{AS_WRITTEN}", re.M)


def prose_markup(file: MarkdownFile, campaign: Campaign, text: str) -> Markup:
    """A link to what is not in the export stays a `[[link]]`, by its name."""
    targets = link_targets(campaign)

    def written(piece: re.Match[str]) -> str:
        if not piece[1]:
            return piece[3] or f"\\{piece[0]}"
        target, words = piece[1].strip(), (piece[2] or "").strip()
        entry = targets.find(target)
        if entry is None and target.startswith(BOUND):
            return joined(words or UNKNOWN)
        name = linkable(entry.title) if entry else target
        by_name = link_to(name, words).replace("<", "\\<")
        is_in_table = "|" in text[text.rfind("\n", 0, piece.start()) + 1 : piece.start()]
        return file.link(entry.id if entry else None, words) or (
            by_name.replace("|", "\\|") if is_in_table else by_name
        )

    return Markup(_PIECES.sub(written, text.strip()))


def without_needless_escapes(text: str) -> str:
    """The way back: what `prose_markup` escaped for other programs' sake."""
    return _NEEDLESS.sub(lambda found: found[1] or found[0], text)


def write_prose(
    file: MarkdownFile, campaign: Campaign, text: str, label: str = "", heading: str = ""
) -> None:
    """Nothing is written if there is no text."""
    if text.strip():
        if heading:
            file.heading(heading)
        file.text(prose_markup(file, campaign, text), label)
