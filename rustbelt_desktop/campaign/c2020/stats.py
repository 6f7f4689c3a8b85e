"""The Stats, and the adjustments that a life makes to them."""

from typing import Annotated, Literal, get_args

from msgspec import Meta

from rustbelt_desktop.model.records import Item, Text

StatKey = Literal["int", "emp", "wil", "pnk", "tek", "cod", "bod", "gen"]
STAT_KEYS: tuple[StatKey, ...] = get_args(StatKey)
Attitude = Literal["wil", "pnk", "both"]
LifeStage = Literal["birth", "childhood", "talent", "puberty", "adolescence", "cusp", "adult"]
STAGES: tuple[LifeStage, ...] = get_args(LifeStage)
Cause = Literal[
    "childhood", "talent", "puberty", "adolescence", "cusp", "perk", "cybernetics", "typed"
]
CAUSES: tuple[Cause, ...] = get_args(Cause)

AT_BIRTH = 3
UNREMARKABLE = range(4, 7)
HIGHEST_RATING = 99

Amendment = Annotated[int, Meta(ge=-HIGHEST_RATING, le=HIGHEST_RATING)]


class Adjustment(Item, frozen=True, kw_only=True):
    cause: Cause = "typed"
    stat: StatKey = "int"
    amount: Amendment = 1
    reason: Text = ""
