"""What magic does to the people who work it, and writing that to their sheets."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from msgspec.structs import replace

from rustbelt_desktop.campaign.root import Campaign
from rustbelt_desktop.campaign.rustbelt.character import RustbeltCharacter
from rustbelt_desktop.campaign.rustbelt.condition import Effect
from rustbelt_desktop.edits import Edit
from rustbelt_desktop.games.rustbelt.cast import rustbelt_cast
from rustbelt_desktop.games.rustbelt.changes import Change, apply_changes
from rustbelt_desktop.games.rustbelt.price import Payment


@dataclass(frozen=True, slots=True)
class Bearer:
    """Whoever or whatever takes part of a magical Price."""

    id: str
    """A character's. Any other bearer, such as a focus, has no sheet and is only logged."""
    name: str
    role: str = "Caster"


@dataclass(frozen=True, slots=True)
class Consequence:
    """One thing that magic does to one bearer."""

    bearer: Bearer
    words: str
    payment: Payment = field(default_factory=Payment)
    effect: Effect | None = None
    """One that is a spell takes the place of any that the same spell left before."""


def after(character: RustbeltCharacter, consequences: Iterable[Consequence]) -> RustbeltCharacter:
    for each in consequences:
        if each.bearer.id == character.id:
            character = each.payment.paid_by(character)
            if new := each.effect:
                old = (it.id for it in character.effects if new.spell and it.spell == new.spell)
                character = character.with_effect(replace(new, id=next(old, new.id)))
    return character


def apply_consequences(
    headline: str, consequences: Sequence[Consequence], about: Sequence[str]
) -> Edit:
    """Every sheet that changes, and one entry in the log."""
    shares: dict[str, list[str]] = {}
    for each in consequences:
        shares.setdefault(each.bearer.name, []).append(each.words)
    text = " ".join([f"{headline}.", *(f"{who}: {'; '.join(it)}." for who, it in shares.items())])
    ids = {each.bearer.id for each in consequences}

    def edit(campaign: Campaign) -> Campaign:
        changes = [
            Change(it, after(it, consequences)) for it in rustbelt_cast(campaign) if it.id in ids
        ]
        touched = [*about, *(change.after.id for change in changes)]
        return apply_changes(text, changes, touched)(campaign)

    return edit
