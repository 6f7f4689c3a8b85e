"""What the form, the sheet and the reference say about each Stat, life stage and kind of Trait."""

from functools import cache

from msgspec import Struct

from rustbelt_desktop.model.rule_tables import read_table


class StatGuide(Struct, frozen=True):
    name: str
    brief: str
    uses: str


class StageGuide(Struct, frozen=True):
    name: str
    short: str = ""
    guidance: str = ""


@cache
def stat_guides() -> dict[str, StatGuide]:
    return read_table("c2020/stats.toml", StatGuide)


@cache
def stage_guides() -> dict[str, StageGuide]:
    """For each Stage and each Cause."""
    return read_table("c2020/stages.toml", StageGuide)


class KindGuide(Struct, frozen=True):
    name: str
    plural: str
    guidance: str
    reminder: str


@cache
def kind_guides() -> dict[str, KindGuide]:
    return read_table("c2020/traits.toml", KindGuide)
