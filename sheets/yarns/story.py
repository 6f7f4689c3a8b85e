"""A Yarn's first page: the situation, the Tough Questions, the truth and the cast."""

from collections.abc import Iterator

from rustbelt_desktop.campaign.root import Campaign
from rustbelt_desktop.campaign.yarn import Yarn
from rustbelt_desktop.model.records import find
from rustbelt_desktop.yarns.cast import ROLES, CastEntry, both_sides_hint, cast_of
from rustbelt_desktop.yarns.changes import changes
from rustbelt_desktop.yarns.plot import structures
from rustbelt_desktop.yarns.versions import previous_version
from sheets.kit.blocks import Text, labelled, page_title, section, spare_lines, table
from sheets.kit.book import Book
from sheets.kit.fitting import IfRoom
from sheets.kit.layout import Block, Stack
from sheets.kit.options import MM
from sheets.kit.prose import bulleted, paragraphs
from sheets.kit.text import BOLD, CAPTION, REMINDER, SMALL


def write_story(book: Book, campaign: Campaign, yarn: Yarn, for_gm: bool) -> None:
    structure, cast = structures()[yarn.structure], cast_of(campaign, yarn)
    questions = [each.text for each in yarn.questions if each.text.strip()]
    parts = [
        page_title(yarn.title, f"{structure.name}. {structure.guidance}"),
        section(
            "The situation",
            paragraphs(campaign, yarn.situation),
            aside="everyone knows this" if for_gm else "",
        )
        if yarn.situation
        else None,
        section("Tough Questions", *map(bulleted, questions)) if questions else None,
        section("The truth", paragraphs(campaign, yarn.secret_notes), aside="for the GM only")
        if yarn.secret_notes
        else None,
        (_gm_cast(campaign, cast) if for_gm else _players_cast(cast)) if cast else None,
        _since_last_time(campaign, cast) if for_gm else None,
        None if book.is_sharing else IfRoom(section("Notes", spare_lines(3))),
    ]
    book.flow(yarn.title, Stack(parts, 3 * MM))


def _players_cast(cast: list[CastEntry]) -> Block:
    rows = [(Text(it.character.title, BOLD), it.character.concept, it.player) for it in cast]
    headings = ("Name", "Who they are", "Player" if any(it.player for it in cast) else "")
    return section("Who is who", table(headings, rows, (45 * MM, None, 35 * MM)))


def _gm_cast(campaign: Campaign, cast: list[CastEntry]) -> Block:
    def row(it: CastEntry) -> tuple[Block, Block]:
        opponent = find(campaign.characters, it.member.secret_opponent)
        facts = (
            ROLES[it.member.secret_role] if it.member.secret_role else "",
            f"against {opponent.own_name}" if opponent else "",
            f"played by {it.player}" if it.player else "",
        )
        about = ", ".join(filter(None, facts))
        secret = it.character.secret_notes if it.held_by_player else ""  # an NPC's is on its card
        words = [
            Text(it.character.concept, REMINDER) if it.character.concept else None,
            paragraphs(campaign, it.member.secret_notes) if it.member.secret_notes else None,
            paragraphs(campaign, secret, label="Secret:") if secret else None,
        ]
        name = Text(it.character.title, BOLD)
        return Stack([name, Text(about, CAPTION) if about else None]), Stack(words)

    hint = both_sides_hint(cast)
    return section("The cast", table((), list(map(row, cast)), (48 * MM,)), reminder=hint)


def _since_last_time(campaign: Campaign, cast: list[CastEntry]) -> Block | None:
    def lines() -> Iterator[Block]:
        for it in cast:
            before = previous_version(campaign, it.character)
            if before and (changed := changes(before, it.character)):
                yield labelled(it.character.title, f"compared with {before.title}")
                yield from (bulleted(line, SMALL) for line in changed)

    blocks = list(lines())
    return section("What has changed", *blocks) if blocks else None
