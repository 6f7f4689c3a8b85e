"""A game's rules reference as a Markdown file."""

from collections.abc import Iterable

from rustbelt_desktop.files.markdown import MarkdownFile, bold, joined
from rustbelt_desktop.interface.reference import RULING_MARK, RuleTable, Ruling, Topic


def write_topics(file: MarkdownFile, topics: Iterable[Topic]) -> None:
    for topic in topics:
        file.heading(topic.title)
        for part in topic.parts:
            if isinstance(part, RuleTable):
                file.table(part.headings or [""] * len(part.rows[0]), part.rows)
            else:
                mark = f"({RULING_MARK})" if isinstance(part, Ruling) else ""
                file.text(joined(bold(part.lead), mark, part.text))
