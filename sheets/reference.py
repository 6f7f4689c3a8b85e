"""The rules reference on paper."""

from collections.abc import Iterable, Sequence
from typing import Any

from msgspec.structs import replace

from rustbelt_desktop.campaign.root import Campaign
from rustbelt_desktop.interface.reference import Rule, RuleTable, Ruling, Topic
from rustbelt_desktop.rules.house import own_topics, with_house_rules
from sheets.interface.game import GamePaper
from sheets.interface.pieces import PrintedAid
from sheets.interface.printout import Printout
from sheets.kit.blocks import TABLE_GUTTER, labelled, page_title, running_head, section, table
from sheets.kit.book import Book
from sheets.kit.fitting import Together
from sheets.kit.layout import GUTTER, Block, Headed, Newspaper, Stack, paginate
from sheets.kit.options import MM
from sheets.kit.setting import is_dressed, styled
from sheets.kit.text import SMALL, SMALL_BOLD, text_width

RULING_SIGN = "†"
NARROW_COLUMN = 18 * MM
TITLE_ROOM = 25 * MM


def aids_of(game: GamePaper[Any], for_players: bool = False) -> list[PrintedAid]:
    """House rules go on the GM's own aids, or on all of them if the GM has none apart."""
    all_shared = all(aid.for_players for aid in game.aids())
    return [
        replace(aid, house_rules_of=game.game.key) if all_shared or not aid.for_players else aid
        for aid in game.aids()
        if aid.for_players or not for_players
    ]


def aid_printout(aid: PrintedAid) -> Printout:
    return Printout(aid.title, lambda book, campaign: write_aid(aid, book, campaign))


def write_aid(aid: PrintedAid, book: Book, campaign: Campaign | None = None) -> None:
    topics, own = list(aid.topics()), []
    if campaign and aid.house_rules_of:
        topics = with_house_rules(campaign, aid.house_rules_of, topics)
        own = own_topics(campaign, aid.house_rules_of)
    by_key = {topic.key: topic for topic in topics}
    panels = {
        f"{aid.title}: {subject}": [by_key[key] for key in keys]
        for subject, keys in (aid.panels or {}).items()
    } or {aid.title: topics}
    list(panels.values())[-1].extend(own)
    with styled(is_dressed() and aid.dressed):
        laid_out = {title: _layout(aid, book, title, each) for title, each in panels.items()}
        pages = sum(count for count, _ in laid_out.values())
        if pages > len(panels) > 1:  # rather than a page for the end of one panel, they run on
            together = _layout(
                aid, book, aid.title, [it for each in panels.values() for it in each]
            )
            laid_out = {aid.title: together} if together[0] < pages else laid_out
        note = f"{aid.credit} · {RULING_SIGN} marks the app's ruling, not the author's"
        for title, (_, layout) in laid_out.items():
            book.flow(title, layout, aid.landscape, note)


def _layout(aid: PrintedAid, book: Book, title: str, topics: Sequence[Topic]) -> tuple[int, Block]:
    """After its number of pages. No topic is split between columns, unless that would cost one."""
    frame, count = book.frame(aid.landscape), 3 if aid.landscape else 2
    width = (frame.width - GUTTER * (count - 1)) / count
    flowing = [_topic(topic, width) for topic in topics]
    whole = [Together(block, frame.height - TITLE_ROOM) for block in flowing]
    layouts = [
        Headed(page_title(title), Newspaper(Stack(blocks, 2.5 * MM), count))
        for blocks in (whole, flowing)
    ]

    def pages(layout: Block) -> int:
        head = running_head(title)
        return len(list(paginate(layout, frame.width, frame.height, lambda it: Stack([head, it]))))

    return min(((pages(layout), layout) for layout in layouts), key=lambda each: each[0])


def _topic(topic: Topic, width: float) -> Block:
    return section(topic.title, *(_part(part, width) for part in topic.parts), spacing=1 * MM)


def _part(part: Rule | RuleTable, width: float) -> Block:
    if isinstance(part, Rule):
        return labelled(
            part.lead + (RULING_SIGN if isinstance(part, Ruling) else ""), part.text, SMALL
        )
    return table(part.headings, part.rows, _column_widths(part, width), SMALL)


def _column_widths(part: RuleTable, width: float) -> list[float]:
    """Each column has room for its longest word, and shares the rest by how much it has to say."""
    columns = list(zip(*part.rows, *([part.headings] if part.headings else []), strict=True))

    def widest(texts: Iterable[str]) -> float:
        return max((text_width(text, SMALL_BOLD) for text in texts), default=0) + 1

    most = [widest(column) for column in columns]
    least = [
        whole if whole < NARROW_COLUMN else widest(" ".join(column).split())
        for column, whole in zip(columns, most, strict=True)
    ]
    wants = [whole - word + 0.01 for whole, word in zip(most, least, strict=True)]
    spare = width - TABLE_GUTTER * (len(columns) - 1) - sum(least)
    return [word + spare * want / sum(wants) for word, want in zip(least, wants, strict=True)]
