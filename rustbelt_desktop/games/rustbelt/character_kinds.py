"""The kinds of character, and what the book advises for each. Advice is never a refusal."""

from functools import cache

from msgspec import Struct

from rustbelt_desktop.campaign.rustbelt.abilities import FREAKISH, HIGHEST_SCORE, AbilityKey
from rustbelt_desktop.model.rule_tables import read_table


class KindGuide(Struct, frozen=True):
    guidance: str
    person: bool = False
    """Its scores run from 0 to 10, and a 10 wants a description."""
    is_danger: bool = False
    """It can stand in a scene as a Danger with a Challenge."""
    bound_by_rust: bool = False
    """No Ability passes the Rust of the place where it arose."""
    usual: dict[AbilityKey, tuple[int, int]] = {}
    """Least and most. Where the book says only "high" or "low": 7 or more, and 3 or less."""

    def usual_scores(self, ability: AbilityKey, origin_rust: int) -> tuple[int, int]:
        if self.bound_by_rust:
            return 0, origin_rust
        return self.usual.get(ability, (0, FREAKISH if self.person else HIGHEST_SCORE))


@cache
def kind_guides() -> dict[str, KindGuide]:
    return read_table("rustbelt/kinds.json", KindGuide)
