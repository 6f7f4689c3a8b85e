"""This game's parts of the packet. Importing this does not load ReportLab."""

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

from msgspec.structs import replace

from rustbelt_desktop.campaign.rustbelt.spell import Spell
from rustbelt_desktop.games.rustbelt.game import RUSTBELT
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


def _spells(contents: "PacketContents") -> list[Spell]:
    """Players get only those of their own characters."""
    if contents.yarn is None and not contents.for_players:
        return list(contents.campaign.spells)
    casters = contents.players_characters if contents.for_players else contents.characters
    ids = {each.id for each in casters}
    return [spell for spell in contents.campaign.spells if not ids.isdisjoint(spell.known_by)]


def _spell_cards(contents: "PacketContents") -> Iterator[Handout]:
    yield Handout(lambda book: as_index_cards(book, contents.campaign, _spells(contents)))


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
    spares_sheets=lambda campaign: replace(campaign, spells=()),
)
