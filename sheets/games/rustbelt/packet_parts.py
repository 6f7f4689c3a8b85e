"""This game's parts of the packet. Importing this does not load ReportLab."""

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

from msgspec.structs import replace

from rustbelt_desktop.campaign.rustbelt.spell import Spell
from rustbelt_desktop.edits import Edit
from rustbelt_desktop.games.rustbelt.game import RUSTBELT
from rustbelt_desktop.yarns.packet_choice import Pick
from sheets.games.rustbelt.magic.printouts import as_index_cards
from sheets.interface.pieces import Handout, PacketPart

if TYPE_CHECKING:
    from rustbelt_desktop.yarns.packet_contents import PacketContents


def _is_played(contents: "PacketContents") -> bool:
    return RUSTBELT.key in contents.campaign.rulesets


def _pressures(contents: "PacketContents") -> Sequence[object]:
    from rustbelt_desktop.games.rustbelt.pressure import pressure_points

    yarn = contents.yarn
    return [*pressure_points(contents.characters), *yarn.secret_choices] if yarn else []


def _pressure_board(contents: "PacketContents") -> Iterator[Handout]:
    from sheets.games.rustbelt.pressure_board import write_pressure_board

    if yarn := contents.yarn:
        yield Handout(lambda book: write_pressure_board(book, contents.campaign, yarn))


def _spell_picks(contents: "PacketContents") -> list[Pick]:
    """Players get only those of their own characters."""
    every = contents.yarn is None and not contents.for_players
    casters = contents.players_characters if contents.for_players else contents.characters
    ids = {each.id for each in casters}
    picks = (
        Pick(it.id, it.title, every or not ids.isdisjoint(it.known_by))
        for it in contents.campaign.spells
    )
    return sorted(
        (it for it in picks if it.usual or not contents.for_players), key=lambda it: not it.usual
    )


def _spells(contents: "PacketContents") -> list[Spell]:
    return contents.chosen(contents.campaign.spells, _spell_picks(contents))


def _spell_cards(contents: "PacketContents") -> Iterator[Handout]:
    yield Handout(lambda book: as_index_cards(book, contents.campaign, _spells(contents)))


def _without_carded_spells(contents: "PacketContents") -> Edit:
    carded = {spell.id for spell in _spells(contents)}
    return lambda it: replace(it, spells=tuple(each for each in it.spells if each.id not in carded))


PRESSURE_PART = PacketPart(
    "pressure",
    "Pressure board",
    35,
    _pressures,
    _pressure_board,
    advice="Give someone in the Yarn a Hunger, a Vice, a Faith, a Woe or a Limit.",
    for_players=False,
    suits=_is_played,
    of_yarn=True,
)
SPELLS_PART = PacketPart(
    "spells",
    "Spell cards",
    75,
    _spells,
    _spell_cards,
    "spell",
    "On the Spells page, tick someone in the Yarn under Known by.",
    suits=_is_played,
    aside="to cut out",
    cut_up=True,
    picks=_spell_picks,
    paged=lambda contents: [spell.id for spell in _spells(contents)],
    spares_sheets=_without_carded_spells,
)
