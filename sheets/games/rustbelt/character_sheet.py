"""The sheet that a player holds all evening."""

from collections.abc import Callable, Iterable
from itertools import zip_longest
from typing import Any

from rustbelt_desktop.campaign.root import Campaign
from rustbelt_desktop.campaign.rustbelt.abilities import ABILITY_KEYS, HIGHEST_RANK, Trait
from rustbelt_desktop.campaign.rustbelt.character import RustbeltCharacter
from rustbelt_desktop.campaign.rustbelt.condition import Effect
from rustbelt_desktop.campaign.rustbelt.gear import Gear
from rustbelt_desktop.games.rustbelt.guides import ability_guides, psyche_guides
from rustbelt_desktop.games.rustbelt.sheet_form import RATING
from rustbelt_desktop.yarns.cast import yarn_title_of
from sheets.games.rustbelt.tracks import sheet_tracks
from sheets.kit.blocks import NO_TAIL, Tail, Written, gap, labelled, plate, section, spare_lines
from sheets.kit.book import Book
from sheets.kit.fitting import Rigid, Together
from sheets.kit.identity import field, name_line, notes, portrait
from sheets.kit.layout import LINE, Block, Columns, Drawing, Framed, Stack
from sheets.kit.options import MM
from sheets.kit.ornament import LABEL
from sheets.kit.pen import TICK, Box, Pen, ticks_width
from sheets.kit.setting import is_dressed
from sheets.kit.text import BODY, BOLD, CAPTION, NUMERAL, SMALL, SMALL_BOLD, TITLE, Style

PORTRAIT = 25 * MM
NAME = Style("poster", 17)
FORM = "FORM 7-P"
MARK_BOXES = 5
TRAITS_IN_FRONT = 8
"""The rest go at the end, so that the tracks stay on the first page."""
FOOT = (
    (
        "Roll",
        "a d10, one more for each Trait rank and five for each Psyche entry. "
        "Ability + the highest die must meet the Challenge.",
    ),
    (
        "Short?",
        "Give: lose the goal and face the Danger. Or Push: win it, and pay the gap as the Price.",
    ),
    (
        "Pay in",
        "Blood, Sweat, Tears, Injury, Loss, Time, Danger or Manaburn, as fits the task. "
        "In a fight, at most 5 Sweat.",
    ),
)


def reminders() -> list[tuple[str, str]]:
    return [*FOOT, *((guide.name, guide.reminder) for guide in psyche_guides().values())]


def write_sheet(book: Book, campaign: Campaign, character: RustbeltCharacter) -> None:
    note = f"The Rustbelt · {character.kind_name} · {character.own_name}"
    book.flow(
        character.title,
        _sheet(campaign, character, yarn_title_of(campaign, character.id)),
        note=note,
    )


def write_blank_sheet(book: Book) -> None:
    book.flow(
        "Blank sheet", _sheet(Campaign(), RustbeltCharacter(), "", blank=True), note="The Rustbelt"
    )


def _sheet(
    campaign: Campaign, character: RustbeltCharacter, yarn: str, blank: bool = False
) -> Block:
    if not character.has_stats:
        brief = [_header(character, yarn), _danger(character), *notes(campaign, character, False)]
        return Stack(brief, 3 * MM)
    psyche = {key: _psyche(character, key) for key in psyche_guides()}
    parts = [
        _header(character, yarn),
        _danger(character) if character.danger or character.fright else None,
        Columns([psyche["hungers"], psyche["vices"]]),
        Columns([psyche["faiths"], psyche["woes"]]),
        psyche["limits"],
        Rigid(Together(Columns([_abilities(character, blank), _traits(character)]))),
        sheet_tracks(character.tracks),
        Columns([_effects(character.effects), _gear(character.gear)]),
        _more_traits(character),
        *notes(campaign, character, spare=False),
        Together(
            Framed(Columns([labelled(*words, SMALL) for words in FOOT], gutter=3 * MM), 1.5 * MM)
        ),
    ]
    return Stack(parts, (1.9 if is_dressed() else 2.8) * MM, spread=True)


def _header(character: RustbeltCharacter, yarn: str) -> Block:
    player, story = field("Player", character.player, "player"), field("Yarn", yarn, "yarn")
    who = Stack(
        [
            plate(name_line(character, NAME), "PERSONNEL FILE", FORM)
            if is_dressed()
            else name_line(character, TITLE),
            field("Concept", character.concept, "concept"),
            Columns([player, story], [60 * MM], 3 * MM),
        ]
    )
    return Columns([who, portrait(character, PORTRAIT)], [None, PORTRAIT], 5 * MM)


def _danger(character: RustbeltCharacter) -> Block:
    fright = f"Grizzled {character.fright} on sight · " if character.fright else ""
    return section(
        "Danger",
        Written(character.danger, key="danger"),
        aside=f"{fright}escaped against Rust + d10",
    )


def _number_tail(value: int | None) -> Tail:
    return Tail(
        11 * MM,
        lambda pen, box: pen.number(
            Box(box.x, box.y + 1.2 * MM, box.width, LINE - 1.2 * MM), value, key=RATING
        ),
    )


def _ticks_tail(count: int, marked: int, pips: bool = False) -> Tail:
    """More marks than boxes are written as a number in front of them."""
    more = 9 * MM if marked > count else 0

    def draw(pen: Pen, box: Box) -> None:
        if more:
            pen.text(box.x + more - MM, box.bottom - 3, str(marked), SMALL_BOLD, "right")
        pen.ticks(box.x + more, box.bottom - TICK, count, marked, pips=pips, key=RATING)

    return Tail(more + ticks_width(count), draw)


# For each kind: the caption over the end of its lines, and that end for an entry or for None.
PSYCHE_TAILS: dict[str, tuple[str, Callable[[Any], Tail]]] = {
    "hungers": ("Frustration", lambda it: _ticks_tail(MARK_BOXES, it.frustration if it else 0)),
    "vices": ("Grip", lambda it: _number_tail(it and it.grip)),
    "faiths": ("marks, once Lost", lambda it: _ticks_tail(MARK_BOXES, it.marks if it else 0)),
    "woes": ("Deepness", lambda it: _number_tail(it and it.deepness)),
    "limits": ("", lambda _: NO_TAIL),
}


def _psyche(character: RustbeltCharacter, key: str) -> Block:
    guide = psyche_guides()[key]
    caption, tail = PSYCHE_TAILS[key]
    lines = [
        Written(it.text, tail(it), BODY.but(struck=it.struck), f"{key}/{it.id}")
        for kind, it in character.psyche()
        if kind == key
    ]
    icon = f"psyche-{key}"
    if key != "limits":
        spare = spare_lines(1, tail(None), key)
        return section(guide.name, *lines, spare, aside=caption, reminder=guide.reminder, icon=icon)
    # Limits are short, so they run in two columns across the page.
    half = (len(lines) + 1) // 2
    left = Stack([*lines[:half], spare_lines(0 if lines else 1, key=key)])
    right = Stack([*lines[half:], spare_lines(1, key=key)])
    return section("Limits", Columns([left, right]), reminder=guide.reminder, icon=icon)


def _abilities(character: RustbeltCharacter, blank: bool) -> Block:
    guides = ability_guides()

    def cell(key: Any) -> Block:
        def draw(pen: Pen, box: Box) -> None:
            score = Box(box.x, box.y + 0.8 * MM, 14 * MM, box.height - 0.8 * MM)
            pen.number(score, None if blank else character.abilities[key].score, NUMERAL, 0.9, key)
            name = guides[key].name
            words, style = (name.upper(), LABEL) if is_dressed() else (name, BOLD)
            pen.text(score.right + 2 * MM, box.y + 12, words, style)
            pen.text(score.right + 2 * MM, box.y + 22.5, guides[key].brief, CAPTION)

        return Drawing(1.25 * LINE, draw)

    grid = [
        Columns([cell(ABILITY_KEYS[row]), cell(ABILITY_KEYS[row + 4])], gutter=2 * MM)
        for row in range(4)
    ]
    extras = [
        Written(it.name, _number_tail(it.score), key=f"extras/{it.id}")
        for it in character.extra_abilities
    ]
    freakish = [
        Stack(
            [gap(1), labelled(f"{guides[key].name}:", character.abilities[key].description, SMALL)]
        )
        for key in ABILITY_KEYS
        if character.abilities[key].description
    ]
    return section("Abilities", *grid, *extras, *freakish, aside="4 is average")


def _trait_lines(traits: Iterable[Trait]) -> list[Block]:
    return [
        Written(it.name, _ticks_tail(HIGHEST_RANK, it.rank, pips=True), key=f"traits/{it.id}")
        for it in traits
    ]


def _traits(character: RustbeltCharacter) -> Block:
    lines = _trait_lines(character.traits[:TRAITS_IN_FRONT])
    spare = spare_lines(1, _ticks_tail(HIGHEST_RANK, 0, pips=True), "traits")
    more = len(character.traits) > TRAITS_IN_FRONT
    return section("Traits", *lines, spare, aside="more below" if more else "a die for each rank")


def _more_traits(character: RustbeltCharacter) -> Block | None:
    lines = _trait_lines(character.traits[TRAITS_IN_FRONT:])
    pairs = map(Columns, zip_longest(lines[::2], lines[1::2]))
    return section("More Traits", *pairs) if lines else None


def _effects(effects: Iterable[Effect]) -> Block:
    lines = [
        Written(it.summary, _number_tail(it.challenge or None), key=f"effects/{it.id}")
        for it in effects
    ]
    return section(
        "Effects and injuries",
        *lines,
        spare_lines(1, _number_tail(None), "effects"),
        aside="Challenge",
    )


def _gear(gear: Iterable[Gear]) -> Block:
    lines = [Written(it.summary, key=f"gear/{it.id}") for it in gear]
    return section(
        "Gear", *lines, spare_lines(1, key="gear"), aside="Weight over Tough costs Sweat"
    )
