"""A page for each spell, and the page of spells that follows a magician's sheet."""

from collections.abc import Iterable

from rustbelt_desktop.campaign.root import Campaign
from rustbelt_desktop.campaign.rustbelt.character import RustbeltCharacter
from rustbelt_desktop.campaign.rustbelt.components import AnyComponent, Category
from rustbelt_desktop.campaign.rustbelt.spell import Spell
from rustbelt_desktop.games.rustbelt.magic.arts import art_of
from rustbelt_desktop.games.rustbelt.magic.complexity import Subtotal, categories, gain
from rustbelt_desktop.games.rustbelt.magic.costing import BASE, cost_as_written
from rustbelt_desktop.games.rustbelt.magic.describing import advance, detail, title
from rustbelt_desktop.model.wording import listed, signed
from sheets.games.rustbelt.magic.cards import spell_summary
from sheets.games.rustbelt.magic.parts import (
    about,
    challenge_strip,
    in_play,
    power_and_complexity,
    sigil_block,
    who_and_what,
    with_icon,
)
from sheets.kit.blocks import Text, gap, labelled, page_title, section, spare_lines
from sheets.kit.book import Book
from sheets.kit.fitting import IfRoom, Together
from sheets.kit.layout import Block, Columns, Drawing, Framed, Lazily, Stack
from sheets.kit.options import MM
from sheets.kit.pen import TICK
from sheets.kit.prose import paragraphs
from sheets.kit.setting import is_dressed
from sheets.kit.text import BODY, BOLD, CAPTION, REMINDER, SMALL

FIGURES, LARGE_SIGIL = 66 * MM, 68 * MM


def write_grimoire(book: Book, campaign: Campaign, spells: Iterable[Spell]) -> None:
    names = {character.id: character.title for character in campaign.characters}
    for spell in spells:
        knowers = [names[each] for each in spell.known_by if each in names]
        book.flow(spell.title, _page(spell, campaign, knowers), note=f"Grimoire · {spell.title}")


def write_known_spells(book: Book, campaign: Campaign, character: RustbeltCharacter) -> None:
    """Nothing, for someone who knows none."""
    known = [spell for spell in campaign.spells if character.id in spell.known_by]
    if known:
        heading = f"{character.own_name}: spells"
        reminder = f"Challenge = {BASE} + Power − Complexity − Rust. Push, and pay in Manaburn."
        framed = Lazily(
            lambda it: Together(Framed(spell_summary(it, campaign), 1.6 * MM), 90 * MM), known
        )
        lines = section("Manaburn and notes", spare_lines(2, key="notes"))
        notes = None if book.is_sharing else IfRoom(lines)
        book.flow(
            heading,
            Stack([page_title(heading, reminder), Stack(framed, 1.5 * MM), notes], 1.5 * MM),
        )


def _page(spell: Spell, campaign: Campaign, knowers: list[str]) -> Block:
    costing, cost = cost_as_written(spell, 0), advance(spell.components)
    play, advice = in_play(spell, campaign), art_of(spell, campaign.workshop).advice
    words = [
        paragraphs(campaign, spell.description, BODY.but(size=11))
        if spell.description.strip()
        else None,
        labelled("In play", play) if play else None,
        labelled("In advance", f"{listed(cost.amounts())}."),
        labelled("Used up", "; ".join(cost.consumed)) if cost.consumed else None,
        *map(Text, who_and_what(spell, campaign)),
        labelled("Known by", listed(knowers)) if knowers else None,
    ]
    figures = [
        Text(power_and_complexity(costing), BOLD, "center"),
        challenge_strip(costing, 18),
        Text(f"Challenge = {signed(costing.balance).lstrip('+')} − Rust", CAPTION, "center"),
    ]
    checklist = (_category(spell, key, subtotal) for key, subtotal in costing.subtotals.items())
    return Stack(
        [
            page_title(spell.title, about(spell, campaign)),
            _beside(spell, Stack(words, 1.5 * MM), Stack(figures, 1.2 * MM)),
            section(
                "The working",
                *checklist,
                aside="if missing, add to the Challenge or take from the Power",
                spacing=1.2 * MM,
            ),
            Text(advice, REMINDER) if advice else None,
            IfRoom(section("Castings", spare_lines(2), aside="when, where, and what it cost")),
        ],
        4 * MM,
    )


def _beside(spell: Spell, words: Block, figures: Block) -> Block:
    if not is_dressed():
        return Columns([words, figures], [None, FIGURES])
    left = Stack([words, Columns([figures, None], [FIGURES])], 4 * MM)
    return Columns([left, sigil_block(spell, LARGE_SIGIL)], [None, LARGE_SIGIL])


def _category(spell: Spell, key: Category, subtotal: Subtotal) -> Block:
    own = [each for each in spell.components if each.category == key]
    name = Stack(
        [
            with_icon(
                key, Text(f"{categories()[key].name} {signed(subtotal.value)}", BOLD), 4 * MM
            ),
            Text(subtotal.why, CAPTION),
        ]
    )
    items = Stack([_item(each, own) for each in own] or [Text("None", REMINDER)], 1.2 * MM)
    rule = Drawing(1, lambda pen, box: pen.rule(box.x, box.bottom, box.width))
    return Together(Stack([gap(0.3), Columns([name, items], [48 * MM], 4 * MM), rule], 0.8 * MM))


def _item(component: AnyComponent, category: list[AnyComponent]) -> Block:
    box = Drawing(TICK, lambda pen, at: pen.ticks(at.x, at.y, 1, 0))
    spans = [(title(component), BODY)]
    if component.label.strip():
        spans.append((f"  {detail(component)}", CAPTION))
    worth = gain(component, [each for each in category if each is not component])
    return Columns(
        [box, Text(spans), Text(str(worth), SMALL, "right")], [TICK, None, 14 * MM], 2 * MM
    )
