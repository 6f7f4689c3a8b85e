"""The kinds of roll: a task, and the checks that the GM may call for."""

from functools import cache
from typing import get_args

from msgspec import Struct

from rustbelt_desktop.campaign.rustbelt.abilities import AbilityKey
from rustbelt_desktop.campaign.rustbelt.stakes import CheckKey
from rustbelt_desktop.games.rustbelt.price import FORMS, IN_A_FIGHT, Terms
from rustbelt_desktop.model.rule_tables import read_table

DIFFICULTIES = {10: "moderate", 15: "great", 20: "serious", 25: "extreme"}


class Check(Struct, frozen=True):
    name: str
    when: str = ""
    """What lets the GM call for it. A task, which the player chooses, has none."""
    ability: AbilityKey | None = None
    forms: tuple[str, ...] = FORMS
    danger: str = ""
    against_rust: bool = False
    in_a_fight: bool = False

    @property
    def title(self) -> str:
        return f"{self.name} check" if self.when else self.name

    @property
    def terms(self) -> Terms:
        return IN_A_FIGHT if self.in_a_fight else Terms(self.forms)

    @property
    def rolled(self) -> str:
        ability = self.ability.title() if self.ability else "Any Ability"
        return ability + (" against Rust + d10" if self.against_rust else "")


@cache
def checks() -> dict[str, Check]:
    return read_table("rustbelt/resolution/checks.toml", Check)


def mandated_checks() -> dict[CheckKey, Check]:
    return {key: checks()[key] for key in get_args(CheckKey) if checks()[key].when}
