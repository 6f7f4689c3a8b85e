"""A hero or an NPC on paper: a sheet, a blank sheet and an index card."""

from collections.abc import Iterable, Sequence

from rustbelt_desktop.campaign.hundred_lite.attributes import (
    AT_ZERO,
    ATTRIBUTE_KEYS,
    AttributeKey,
    Attributes,
)
from rustbelt_desktop.campaign.hundred_lite.character import Feature, HundredLiteCharacter, Skill
from rustbelt_desktop.campaign.root import Campaign
from rustbelt_desktop.games.hundred_lite.opposition import skills_of, stances
from sheets.kit.blocks import Tail, Text, Written, labelled, section, spare_lines
from sheets.kit.book import Book
from sheets.kit.cards import Card
from sheets.kit.fitting import IfRoom, Rigid
from sheets.kit.geometry import Box
from sheets.kit.identity import card_head, card_notes, field, name_line, notes, portrait
from sheets.kit.layout import LINE, Block, Columns, Drawing, Stack
from sheets.kit.options import MM
from sheets.kit.pen import TICK, Pen
from sheets.kit.text import CAPTION, HEADING, NUMERAL, REMINDER, SMALL, SMALL_BOLD, TITLE

PORTRAIT = 25 * MM
GAME = "Hundred Lite"
LEAST_SKILL_ROWS = 5
CHECKS = (
    "Roll d100 at or under the number. A roll that ends in 0 is a critical, or a fumble. "
    "Easy or hard: also swap the digits, and take the better or the worse."
)


def write_sheet(book: Book, campaign: Campaign, npc: HundredLiteCharacter) -> None:
    book.flow(npc.title, _sheet(campaign, npc), note=f"{GAME} · {npc.kind_name} · {npc.title}")


def write_blank_sheet(book: Book) -> None:
    for title, blank in (
        ("Blank sheet", HundredLiteCharacter(kind="player")),
        ("Blank NPC sheet", HundredLiteCharacter()),
    ):
        book.flow(title, _sheet(Campaign(), blank, blank=True), note=GAME)


def card(campaign: Campaign, npc: HundredLiteCharacter) -> Card:
    skills = "   ".join(name.replace(" ", "\N{NO-BREAK SPACE}", 1) for _, name in skills_of(npc))
    if npc.is_player_character:
        skills = ", ".join(f"{it.title}\N{NO-BREAK SPACE}{it.rating}%" for it in npc.skills)
    details = [
        Text(skills, SMALL_BOLD) if skills else None,
        *(
            labelled(title, "; ".join(each.summary for each in features), SMALL)
            for title, features in npc.belongings.items()
            if features
        ),
        labelled("Now", ", ".join(states), SMALL) if (states := npc.attributes.states) else None,
        *card_notes(campaign, npc),
    ]
    parts = [
        card_head(npc),
        Drawing(0.5, lambda pen, box: pen.line(box.x, box.y, box.right, box.y, 1.2)),
        Columns([_card_attribute(npc.attributes, key) for key in ATTRIBUTE_KEYS], gutter=3 * MM),
        Stack(details, 0.5 * MM),
        IfRoom(spare_lines(0)),
    ]
    return Card(npc.title, Stack(parts, 1.2 * MM))


def _now(attributes: Attributes, key: AttributeKey) -> int | None:
    """The box is left empty for the pencil until there is damage to show."""
    return attributes[key].current if attributes[key].damage else None


def _card_attribute(attributes: Attributes, key: AttributeKey) -> Block:
    def draw(pen: Pen, box: Box) -> None:
        pen.text(box.x + 6.5 * MM, box.y + 14, str(attributes[key].rating), NUMERAL, "center")
        pen.text(box.x + 6.5 * MM, box.y + 25, key.title(), SMALL, "center")
        now = Box(box.x + 14 * MM, box.y + 1, box.width - 14 * MM, box.height - 2)
        pen.number(now, _now(attributes, key), weight=0.4)
        pen.text(now.x + 2.5, now.y + 8.5, "now", CAPTION)

    return Drawing(10 * MM, draw)


def _sheet(campaign: Campaign, npc: HundredLiteCharacter, blank: bool = False) -> Block:
    who = [
        name_line(npc, TITLE),
        field("Concept", npc.concept, "concept"),
        field("Player", npc.player, "player")
        if npc.is_player_character
        else field("Level", "" if blank else npc.level.title(), "level"),
    ]
    attributes = [_sheet_attribute(npc.attributes, key, blank) for key in ATTRIBUTE_KEYS]
    attacks = _lines("Attacks", npc.attacks, "lethal: a critical takes the attribute to 0")
    parts = [
        Columns([Stack(who), portrait(npc, PORTRAIT)], [None, PORTRAIT], 5 * MM),
        section("Attributes", Columns(attributes), _marks(npc.attributes), spacing=2 * MM),
        _skills(npc.skills) if npc.is_player_character else _stances(npc),
        attacks,
        _lines("Abilities", npc.abilities),
        Columns([_lines("Enhancements", npc.enhancements), _lines("Equipment", npc.equipment)]),
        *notes(campaign, npc),
    ]
    return Stack(parts, 4 * MM)


def _stances(npc: HundredLiteCharacter) -> Block:
    return Columns(
        [
            _lines("Strengths", npc.strengths, _stance("strength")),
            _lines("Weaknesses", npc.weaknesses, _stance("weakness")),
        ]
    )


def _percentage(rating: int | None) -> Tail:
    def draw(pen: Pen, box: Box) -> None:
        cell = Box(box.x, box.y + MM, box.width - 4 * MM, LINE - MM)
        pen.number(cell, rating, NUMERAL.but(size=11), 0.6, "rating")
        pen.text(box.right, cell.bottom - 5, "%", SMALL, "right")

    return Tail(16 * MM, draw)


def _skills(skills: Sequence[Skill]) -> Block:
    """In two columns, with lines to spare in each."""
    middle = (len(skills) + 1) // 2
    rows, halves = max(LEAST_SKILL_ROWS, middle + 1), (skills[:middle], skills[middle:])
    columns = [
        Stack(
            [
                *(Written(it.name, _percentage(it.rating), key=f"skills/{it.id}") for it in half),
                spare_lines(rows - len(half), _percentage(None), "skills"),
            ]
        )
        for half in halves
    ]
    return section("Skills", Columns(columns), reminder=CHECKS)


def _stance(key: str) -> str:
    stance = stances()[key]
    return f"{stance.sign} {stance.summary}"


def _lines(title: str, features: Iterable[Feature], aside: str = "") -> Block:
    written = (Written(each.summary, key=f"{title.lower()}/{each.id}") for each in features)
    return section(title, *written, spare_lines(1, key=title.lower()), aside=aside)


def _sheet_attribute(attributes: Attributes, key: AttributeKey, blank: bool) -> Block:
    def draw(pen: Pen, box: Box) -> None:
        pen.spans(
            box.x, box.y + 13, [(key.upper(), HEADING), (f"   at 0: {AT_ZERO[key]}", REMINDER)]
        )
        rating = Box(box.x, box.y + 6 * MM, 18 * MM, 2 * LINE)
        now = Box(rating.right + 2 * MM, rating.y, box.width - 20 * MM, rating.height)
        pen.number(
            rating, None if blank else attributes[key].rating, NUMERAL.but(size=20), 0.9, key
        )
        pen.number(now, _now(attributes, key), NUMERAL, 0.4, f"{key}-now")
        for place, caption in ((rating, "rating"), (now, "now")):
            pen.text(place.x + place.width / 2, place.bottom + 9, caption, CAPTION, "center")

    return Drawing(10 * MM + 2 * LINE, draw)


def _marks(attributes: Attributes) -> Block:
    def mark(name: str, marked: bool) -> Block:
        def draw(pen: Pen, box: Box) -> None:
            pen.ticks(box.x, box.y, 1, int(marked), key=name.lower())
            pen.text(box.x + TICK + 1.5 * MM, box.y + 8.8, name, SMALL)

        return Drawing(TICK, draw)

    marks = [mark("Broken", attributes.broken), mark("Shaken", attributes.shaken)]
    return Rigid(Columns([*marks, Text(attributes.hint, REMINDER)], [18 * MM, 18 * MM], 3 * MM))
