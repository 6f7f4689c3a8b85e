"""Paying a magical Price: the Manaburn table, and Loss and Danger beside it."""

from collections.abc import Iterable
from functools import cache

from msgspec import Struct, field
from msgspec.structs import replace

from rustbelt_desktop.campaign.rustbelt.condition import TRACK_KEYS, TRACK_LENGTH, Effect, Tracks
from rustbelt_desktop.campaign.rustbelt.stakes import SpecialForm
from rustbelt_desktop.games.rustbelt.magic.consequences import Bearer, Consequence
from rustbelt_desktop.games.rustbelt.price import USUAL_INJURY, Payment, Special
from rustbelt_desktop.model import limits
from rustbelt_desktop.model.records import new_id
from rustbelt_desktop.model.rule_tables import read_table
from rustbelt_desktop.model.wording import counted, one_line

MOST_UNITS = 9999


class BurnKind(Struct, frozen=True):
    """One row of the Manaburn table."""

    name: str
    group: str
    value: int = 1
    per: int = 1
    unit: str = ""
    track: str = ""
    minutes: int = 0
    judged: bool = False
    form: SpecialForm | None = None
    """If it is paid as that form of an ordinary Price is."""
    pays_all: bool = False
    asks: str = "Details"

    @property
    def has_amount(self) -> bool:
        return bool(self.unit) or self.judged

    @property
    def rate(self) -> str:
        if self.pays_all:
            return "any Price"
        if self.judged:
            return "as judged"
        if self.track:
            return f"{self.value} for {self.per} {self.unit}"
        if self.unit:
            return f"{self.value} {'an' if self.unit == 'hour' else 'a'} {self.unit}"
        return str(self.value)


@cache
def burn_kinds() -> dict[str, BurnKind]:
    return read_table("rustbelt/magic/manaburn.toml", BurnKind)


class Burn(Struct, frozen=True):
    """One entry of the table, taken by a caster or a vessel."""

    key: str
    bearer: Bearer
    amount: int = 1
    note: str = ""
    item: str | None = None
    """The Injury of the bearer's that is made worse, or the gear that is lost."""
    challenge: int = USUAL_INJURY
    id: str = field(default_factory=new_id)

    @property
    def kind(self) -> BurnKind:
        return burn_kinds()[self.key]

    @property
    def title(self) -> str:
        note = one_line(self.note, limits.TEXT_LENGTH // 2)
        return f"{self.kind.name}: {note}" if note else self.kind.name

    @property
    def extent(self) -> str:
        kind = self.kind
        if kind.track:
            return f"{self.amount} {kind.unit}"
        return counted(self.amount, kind.unit) if kind.unit else ""

    def pays(self, price: int) -> int:
        kind = self.kind
        return price if kind.pays_all else self.amount * kind.value // kind.per

    def given_to(self, bearer: Bearer) -> "Burn":
        """What it named on one sheet is not on another."""
        if bearer == self.bearer or not self.item:
            return replace(self, bearer=bearer)
        return replace(self, bearer=bearer, item=None, note="")

    def turned(self, step: int) -> "Burn":
        """By as much as pays for something."""
        if not self.kind.has_amount:
            return self
        per = self.kind.per
        return replace(self, amount=min(MOST_UNITS, max(per, (self.amount // per + step) * per)))

    @property
    def consequence(self) -> Consequence:
        kind = self.kind
        words = f"{self.title} ({self.extent})" if self.extent else self.title
        if kind.track:
            blood, sweat, tears = ((self.amount if key == kind.track else 0) for key in TRACK_KEYS)
            return Consequence(self.bearer, words, Payment(blood, sweat, tears))
        if kind.form:
            text = self.note if kind.judged else self.title
            special = Special(kind.form, self.pays(0), text, self.challenge, item=self.item)
            return Consequence(self.bearer, words, Payment(specials=(special,)))
        effect = Effect(
            text=self.title, death=kind.pays_all, minutes_left=self.amount * kind.minutes
        )
        return Consequence(self.bearer, words, effect=effect)


def paid(burns: Iterable[Burn], price: int) -> int:
    return sum(burn.pays(price) for burn in burns)


def amount_to_pay(kind: BurnKind, owed: int, tracks: Tracks | None = None) -> int:
    """The least of it that covers what is owed, but never less than pays something.

    Given the bearer's `tracks`, it stops short of putting them in shock, or is 0 if any would.
    """
    if not kind.has_amount:
        return 1
    amount = min(MOST_UNITS, max(1, -(-owed // kind.value)) * kind.per)
    if tracks and kind.track and not tracks.in_shock:
        while amount > 0 and tracks.hit(**{kind.track: amount}).in_shock:
            amount = min(amount - kind.per, 3 * TRACK_LENGTH)
    return max(0, amount)
