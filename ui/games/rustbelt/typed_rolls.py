"""Real dice for Performances outside the round, typed as they are in its grid."""

from collections.abc import Sequence

from msgspec.structs import replace

from rustbelt_desktop.campaign.rustbelt.play import Act
from ui.state.desk import Desk
from ui.widgets.typed_dice import RealDiceField

TIP = "The highest face, or a total as =12. If it is left blank, the app rolls."


def die_field(desk: Desk, name: str) -> RealDiceField:
    return RealDiceField(desk, f"Die of {name}", "Die", f"{name}. {TIP}")


def with_typed(acts: Sequence[Act], fields: Sequence[RealDiceField]) -> tuple[Act, ...]:
    return tuple(replace(act, typed=field.text()) for act, field in zip(acts, fields, strict=True))
