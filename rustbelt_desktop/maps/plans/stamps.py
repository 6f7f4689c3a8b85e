"""The stamps that furnish a plan."""

from functools import cache

from msgspec.structs import replace

from rustbelt_desktop.campaign.hex_map import Fixture
from rustbelt_desktop.maps.legend import Drawn
from rustbelt_desktop.model.box_index import BoxIndex
from rustbelt_desktop.model.hex_grid import Hex, HexBlock
from rustbelt_desktop.model.remembered import by_identity
from rustbelt_desktop.model.rule_tables import read_table

WAYS_BETWEEN_FLOORS = {
    "stairs_up": 1,
    "stairs_down": -1,
    "ladder_up": 1,
    "ladder_down": -1,
    "hole": -1,
}
"""How many floors up each leads."""
OTHER_END = {
    "stairs_up": "stairs_down",
    "stairs_down": "stairs_up",
    "ladder_up": "ladder_down",
    "ladder_down": "ladder_up",
}


class Stamp(Drawn, frozen=True, kw_only=True):
    group: str
    width: int = 1
    height: int = 1
    colour: str = "#E9E4DA"


@cache
def stamps() -> dict[str, Stamp]:
    return read_table("maps/stamps.toml", Stamp)


def stamp_of(fixture: Fixture) -> Stamp:
    """One that this release lacks is drawn as a crate."""
    return stamps().get(fixture.stamp) or stamps()["crate"]


def fixture_of(key: str, at: Hex, turns: int = 0) -> Fixture:
    """At its usual size, with its top left square at `at`."""
    stamp = stamps()[key]
    width, height = (stamp.height, stamp.width) if turns % 2 else (stamp.width, stamp.height)
    return Fixture(stamp=key, width=width, height=height, turns=turns).moved_to(at)


def kept_on(block: HexBlock, fixture: Fixture) -> Fixture:
    column = max(0, min(fixture.column, block.columns.stop - fixture.width))
    return fixture.moved_to((column, max(0, min(fixture.row, block.rows.stop - fixture.height))))


def turned(fixture: Fixture) -> Fixture:
    """A quarter turn clockwise."""
    turns = (fixture.turns + 1) % 4
    return replace(fixture, turns=turns, width=fixture.height, height=fixture.width)


@by_identity
def fixture_index(fixtures: tuple[Fixture, ...]) -> BoxIndex[Fixture]:
    return BoxIndex((each.area.bounds, each) for each in fixtures)
