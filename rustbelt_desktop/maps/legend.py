"""The kinds of terrain, place and path, and the layers that hold them."""

from functools import cache

from msgspec import Struct

from rustbelt_desktop.campaign.hex_map import LayerKey, Unit, WayKind
from rustbelt_desktop.model.rule_tables import read_table

WAY_NAMES: dict[WayKind, str] = {
    "highway": "Highway",
    "road": "Road",
    "rail": "Railway",
    "river": "River",
}
LAYER_NAMES: dict[LayerKey, str] = {
    "labels": "Labels",
    "places": "Places",
    "explored": "Explored",
    "walls": "Walls and doors",
    "stamps": "Stamps",
    "paths": "Paths",
    "counties": "Counties",
    "rust": "Rust",
    "terrain": "Terrain",
    "grid": "Grid",
    "tracing": "Tracing picture",
}
INCH_MM = 25.4
MILES_IN: dict[Unit, float] = {
    "miles": 1,
    "kilometres": 0.621371,
    "yards": 1 / 1760,
    "metres": 0.000621371,
    "feet": 1 / 5280,
}


class Drawn(Struct, frozen=True, kw_only=True):
    """Anything in the legend that has a name and a drawn symbol."""

    name: str
    body: str = ""
    lines: str = ""
    solid: str = ""


class Terrain(Drawn, frozen=True, kw_only=True):
    code: int
    colour: str
    ink: str
    gray: float
    pace: float = 1
    least_rust: int = 0
    more_rust: int = 0


class Sign(Drawn, frozen=True, kw_only=True):
    """The symbol for one kind of place."""

    rank: int = 2


@cache
def terrains() -> dict[str, Terrain]:
    return read_table("maps/terrain.toml", Terrain)


@cache
def terrain_by_code() -> dict[int, Terrain]:
    return {terrain.code: terrain for terrain in terrains().values()}


@cache
def signs() -> dict[str, Sign]:
    """For each kind of place."""
    return read_table("maps/places.toml", Sign)


def length_text(amount: int, unit: Unit) -> str:
    one = "foot" if unit == "feet" else unit.removesuffix("s")
    return f"{amount:,} {one if amount == 1 else unit}"
