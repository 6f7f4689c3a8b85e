"""The rules reference as Qt's rich text."""

from collections.abc import Iterable
from html import escape
from urllib.parse import quote

from rustbelt_desktop.campaign.root import Campaign
from rustbelt_desktop.interface.reference import RULING_MARK, Rule, RuleTable, Ruling, Topic
from rustbelt_desktop.rules.house import HOUSE_MARK, rules_on
from ui.theme import FontRole, colours, font
from ui.widgets.prose_html import prose_html
from ui.widgets.show_to_players import TITLE as SHOW_TITLE

NOTE, SHOW = "note", "show"
"""What a link beside a topic's heading does. Its address goes on with the topic's game and key."""


def heading_html(text: str, anchor: str, role: FontRole, colour: str, after: str = "") -> str:
    style = f"font: bold {font(role).pixelSize()}px 'Space Mono'; color: {colour}"
    words = f'<a name="{escape(anchor)}" style="{style}">{escape(text.upper())}</a>'
    return f'<p style="margin: 16px 0 4px">{words}{after}</p>'


def topic_html(
    campaign: Campaign, game: str, topic: Topic, book: Iterable[Rule | RuleTable]
) -> str:
    """What the `book` says, and then the GM's own."""
    house = [rule.text for rule in rules_on(campaign, game, topic.key)]
    style = f"font-size: {font('small').pixelSize()}px; color: {colours().quiet.name()}"
    links = (
        f'&nbsp;&nbsp; <a href="{verb}/{game}/{quote(topic.key)}" style="{style}">{text}</a>'
        for verb, text in ((NOTE, "Edit yours" if house else "Add your note"), (SHOW, SHOW_TITLE))
    )
    accent = colours().accent.name()
    parts = (
        heading_html(topic.title, f"{game}/{topic.key}", "heading", accent, "".join(links)),
        *(_table(part) if isinstance(part, RuleTable) else _rule(part) for part in book),
        *(_house_rule(campaign, text) for text in house if text.strip()),
    )
    return "".join(parts)


def _house_rule(campaign: Campaign, text: str) -> str:
    words = f"<b>{HOUSE_MARK}</b>{prose_html(campaign, text)}"
    cell = f'<td bgcolor="{colours().wash.name()}">{words}</td>'
    look = 'width="100%" cellpadding="6" cellspacing="0" style="margin-top: 6px"'
    return f"<table {look}><tr>{cell}</tr></table>"


def _rule(rule: Rule) -> str:
    mark = (
        f' <i style="color: {colours().tears.name()}">({RULING_MARK})</i>'
        if isinstance(rule, Ruling)
        else ""
    )
    return f'<p style="margin: 7px 0"><b>{escape(rule.lead)}</b> {escape(rule.text)}{mark}</p>'


def _table(table: RuleTable) -> str:
    style = f"border-bottom: 1px solid {colours().line.name()}; padding: 3px 16px 3px 0"
    # Tables without headings come in runs, and a first column of one width lines them up.
    first = "" if table.headings else ' width="32%"'
    rows = [
        "".join(
            f'<{tag} align="left"{"" if at else first} style="{style}">{escape(cell)}</{tag}>'
            for at, cell in enumerate(cells)
        )
        for tag, cells in (("th", table.headings), *(("td", row) for row in table.rows))
        if cells
    ]
    body = "".join(f"<tr>{row}</tr>" for row in rows)
    width = "" if table.headings else ' width="100%"'
    return f'<table{width} style="border-collapse: collapse; margin: 6px 0">{body}</table>'
