"""Spells on index cards and on poker cards."""

from collections.abc import Iterable

from rustbelt_desktop.campaign.root import Campaign
from rustbelt_desktop.campaign.rustbelt.components import AnyComponent
from rustbelt_desktop.campaign.rustbelt.spell import Spell
from rustbelt_desktop.games.rustbelt.magic.complexity import categories
from rustbelt_desktop.games.rustbelt.magic.costing import Costing, cost_as_written
from rustbelt_desktop.games.rustbelt.magic.describing import advance, in_full, title
from rustbelt_desktop.games.rustbelt.magic.group import named_group
from rustbelt_desktop.model.wording import listed, signed
from rustbelt_desktop.prose.reading import plain_text
from sheets.games.rustbelt.magic.parts import (
    ICON,
    about,
    challenge_strip,
    icon_block,
    in_play,
    power_and_complexity,
    sigil_block,
    who_and_what,
    with_icon,
)
from sheets.kit.blocks import Text, labelled
from sheets.kit.book import Book
from sheets.kit.cards import INDEX_CARD, POKER_CARD, Card, write_deck
from sheets.kit.fitting import FirstThatFits, IfRoom, Shortest
from sheets.kit.layout import Block, Columns, Drawing, Stack
from sheets.kit.options import MM
from sheets.kit.setting import is_dressed
from sheets.kit.text import CAPTION, HEADING, REMINDER, SMALL, SMALL_BOLD, text_width

STRIP_WIDTH = 46 * MM
SIGIL, SMALL_SIGIL = 14 * MM, 11 * MM
POKER_SIGILS = [side * MM for side in range(39, 10, -2)]
POKER_GAP = 0.9 * MM


def write_spell_cards(book: Book, campaign: Campaign, spells: Iterable[Spell]) -> None:
    cards = [Card(spell.title, spell_summary(spell, campaign), spell.id) for spell in spells]
    write_deck(book, cards, INDEX_CARD)


def write_poker_cards(book: Book, campaign: Campaign, spells: Iterable[Spell]) -> None:
    write_deck(book, [Card(spell.title, _poker(spell, campaign)) for spell in spells], POKER_CARD)


def spell_summary(spell: Spell, campaign: Campaign) -> Block:
    """All of a spell, at the width of an index card or more."""
    costing = cost_as_written(spell, 0)
    name = Stack([Text(spell.title, HEADING.but(size=13)), Text(about(spell, campaign), REMINDER)])
    strip = Stack([Text("Challenge", CAPTION, "center"), challenge_strip(costing, 11)])
    rows = [
        Columns(
            [
                with_icon(key, Text(categories()[key].name, SMALL_BOLD)),
                Text(signed(subtotal.value), SMALL_BOLD, "right"),
                Text(
                    "; ".join(in_full(it) for it in spell.components if it.category == key), SMALL
                ),
            ],
            [(25 if is_dressed() else 21) * MM, 6.5 * MM],
            1.6 * MM,
        )
        for key, subtotal in costing.subtotals.items()
        if any(each.category == key for each in spell.components)
    ]
    told = _description(spell, campaign, who_and_what(spell, campaign))
    beside = _head(spell, Stack([name, told], 0.6 * MM), strip, None)
    under = _head(spell, name, strip, told)
    return Stack(
        [
            Shortest([under, beside]),
            _rule(),
            Stack([*rows, _lacking(spell, costing)]),
            _rule(),
            labelled(f"{power_and_complexity(costing)} ·", _in_advance(spell), SMALL),
        ],
        0.6 * MM,
    )


def _head(spell: Spell, name: Block, strip: Block, description: Block | None) -> Block:
    named = Columns([sigil_block(spell, SIGIL), name], [SIGIL], 2 * MM) if is_dressed() else name
    return Stack([Columns([named, strip], [None, STRIP_WIDTH], 2 * MM), description], 0.6 * MM)


def _poker(spell: Spell, campaign: Campaign) -> Block:
    """Its sigil is as large as the words leave room for."""
    costing = cost_as_written(spell, 0)
    name = Stack([Text(spell.title, HEADING.but(size=12)), Text(about(spell, campaign), REMINDER)])
    rest = [
        challenge_strip(costing, 11, lead="Challenge"),
        _description(spell, campaign, who_and_what(spell, campaign, bringing=False)),
        _working(spell, campaign, costing),
        labelled(f"Power {costing.power} ·", _in_advance(spell), SMALL),
    ]
    if not is_dressed():
        return Stack([name, *rest], POKER_GAP)
    roomy = (Stack([name, *rest, sigil_block(spell, side)], POKER_GAP) for side in POKER_SIGILS)
    head = Columns([name, sigil_block(spell, SMALL_SIGIL)], [None, SMALL_SIGIL], MM)
    crowded = (Stack([each, *rest], POKER_GAP) for each in (head, name))
    continued = Stack([name, *rest, IfRoom(sigil_block(spell, POKER_SIGILS[0]))], POKER_GAP)
    return FirstThatFits([*roomy, *crowded, continued])


def _working(spell: Spell, campaign: Campaign, costing: Costing) -> Block:
    """There is no room for the categories' names, so their icons stand for them."""
    group = {each.id: each.own_name for each in named_group(campaign, spell)}
    surnames = {key: name.rpartition(" ")[2] for key, name in group.items()}
    if len(set(surnames.values())) == len(group):  # the card has them in full above
        group = surnames

    def named(component: AnyComponent) -> str:
        bringer = group.get(component.brought_by or "")
        return f"{title(component)} ({bringer})" if bringer else title(component)

    rows = [
        (key, signed(subtotal.value), "; ".join(own))
        for key, subtotal in costing.subtotals.items()
        if (own := [named(each) for each in spell.components if each.category == key])
    ]
    widths = [ICON, max((text_width(value, SMALL_BOLD) for _, value, _ in rows), default=0) + 1]
    return Stack(
        [
            Columns([icon_block(key), Text(value, SMALL_BOLD), Text(words, SMALL)], widths, 2)
            for key, value, words in rows
        ]
    )


def _description(spell: Spell, campaign: Campaign, more: Iterable[str]) -> Block | None:
    told = (plain_text(campaign, spell.description).strip(), in_play(spell, campaign))
    words = " ".join(filter(None, (*told, *more)))
    return Text(words, SMALL) if words else None


def _lacking(spell: Spell, costing: Costing) -> Block | None:
    used = {each.category for each in spell.components}
    lacks = [
        f"{categories()[key].name} {signed(subtotal.value)}"
        for key, subtotal in costing.subtotals.items()
        if key not in used
    ]
    return Text(f"Without: {', '.join(lacks)}", CAPTION) if lacks else None


def _in_advance(spell: Spell) -> str:
    return f"Takes {listed(advance(spell.components).amounts())}."


def _rule() -> Block:
    return Drawing(0.5, lambda pen, box: pen.rule(box.x, box.y, box.width))
