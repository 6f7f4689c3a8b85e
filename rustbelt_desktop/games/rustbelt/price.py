"""A Price, or damage, split over its forms and then paid."""

from dataclasses import dataclass
from functools import cache
from typing import Literal, get_args

from msgspec import Struct
from msgspec.structs import replace

from rustbelt_desktop.campaign.clock import MINUTE
from rustbelt_desktop.campaign.rustbelt.character import RustbeltCharacter
from rustbelt_desktop.campaign.rustbelt.condition import (
    TRACK_KEYS,
    TRACK_LENGTH,
    Effect,
    TrackKey,
    Tracks,
    Wound,
)
from rustbelt_desktop.campaign.rustbelt.stakes import ReservedPrice, SpecialForm
from rustbelt_desktop.edits import STAGE, Edit, in_one_step
from rustbelt_desktop.games.rustbelt.cast import sheet_at
from rustbelt_desktop.model.limits import NAME_LIMIT
from rustbelt_desktop.model.records import find
from rustbelt_desktop.model.rule_tables import read_table
from rustbelt_desktop.model.wording import duration, listed, shorten

SPECIAL_FORMS: tuple[SpecialForm, ...] = get_args(SpecialForm)
FORMS = (*TRACK_KEYS, *SPECIAL_FORMS)
MOST_COMBAT_SWEAT = 5
HIGHEST_PRICE = 9999
USUAL_INJURY = 5

Fate = Literal["gone", "unloaded", "no_ammunition", "dented"]
FATES: dict[Fate, str] = {
    "gone": "lost or destroyed",
    "unloaded": "needs reloading",
    "no_ammunition": "out of ammunition",
    "dented": "Armor Value down by 1",
}


class FormGuide(Struct, frozen=True):
    """The book's name for one form of Price, and when it suits."""

    name: str
    when: str


@cache
def form_guides() -> dict[str, FormGuide]:
    return read_table("rustbelt/resolution/prices.toml", FormGuide)


@dataclass(frozen=True, slots=True)
class Terms:
    """How something may be paid."""

    forms: tuple[str, ...] = FORMS
    most_sweat: int = HIGHEST_PRICE

    def most(self, form: str) -> int:
        if form not in self.forms:
            return 0
        return self.most_sweat if form == "sweat" else HIGHEST_PRICE

    @property
    def summary(self) -> str:
        forms = listed((form.title() for form in self.forms), "or")
        words = "Any form" if self.forms == FORMS else forms
        return words + (
            f", with at most {self.most_sweat} Sweat" if self.most_sweat < HIGHEST_PRICE else ""
        )


ANY_FORM = Terms()
IN_A_FIGHT = Terms(most_sweat=MOST_COMBAT_SWEAT)
AS_DAMAGE = Terms(("blood", "sweat", "injury", "loss"), MOST_COMBAT_SWEAT)


@dataclass(frozen=True, slots=True)
class Special:
    """An Injury, Loss, Time or Danger, and how much of the Price the GM says that it covers."""

    form: SpecialForm
    value: int
    text: str = ""
    challenge: int = 0
    wound: Wound = ""
    item: str | None = None
    """The Injury that is made worse, or the gear that meets its `fate`."""
    fate: Fate = "gone"
    reserved: ReservedPrice | None = None
    """The one that this uses up. Its words stay the GM's: `text` is what the player is told."""
    minutes: int = 0
    """How long a Time is."""

    def words(self, payer: RustbeltCharacter) -> str:
        details = [self.text]
        if self.form == "loss" and (gear := find(payer.gear, self.item)):
            details = [f"{gear.name} {FATES[self.fate]}"]
        elif self.form == "injury" and (old := find(payer.effects, self.item)):
            details = [f"{old.text} worsens", f"Challenge +{self.challenge}", self.wound]
        elif self.form == "injury":
            details += [f"Challenge {self.challenge}", self.wound]
        elif self.minutes:
            details.append(duration(self.minutes * MINUTE))
        what = ", ".join(filter(None, details))
        return f"{self.form.title()} worth {self.value}" + (f" ({what})" if what else "")


@dataclass(frozen=True, slots=True)
class Payment:
    """A Price as it has been split over the tracks and the special forms."""

    blood: int = 0
    sweat: int = 0
    tears: int = 0
    specials: tuple[Special, ...] = ()

    @property
    def total(self) -> int:
        return self.blood + self.sweat + self.tears + sum(each.value for each in self.specials)

    @property
    def reserved(self) -> list[ReservedPrice]:
        return [each.reserved for each in self.specials if each.reserved]

    @property
    def by_track(self) -> dict[TrackKey, int]:
        return {"blood": self.blood, "sweat": self.sweat, "tears": self.tears}

    @property
    def _marks(self) -> list[str]:
        return [f"{amount} {key.title()}" for key, amount in self.by_track.items() if amount]

    @property
    def on_tracks(self) -> str:
        """Such as "2 Blood + 5 Sweat"."""
        return " + ".join(self._marks)

    def leaves(self, tracks: Tracks) -> Tracks:
        return tracks.hit(blood=self.blood, sweat=self.sweat, tears=self.tears)

    def paid_by(self, payer: RustbeltCharacter) -> RustbeltCharacter:
        """Time and Danger leave no mark on the sheet."""
        for special in self.specials:
            if special.form == "injury":
                payer = _injured(payer, special)
            elif special.form == "loss":
                payer = _deprived(payer, special)
        return payer.with_tracks(self.leaves(payer.tracks))

    def words(self, payer: RustbeltCharacter) -> str:
        return listed((*self._marks, *(each.words(payer) for each in self.specials))) or "nothing"

    def consequences(self, tracks: Tracks) -> str:
        """Such as "Blood 0 → 3 (3 by overflow), Sweat 18 → 20. Exhausted." """
        after, changes = self.leaves(tracks), []
        for key, paid in self.by_track.items():
            old, new = tracks[key], after[key]
            overflow = f" ({new - old - paid} by overflow)" if new - old > paid else ""
            if new != old:
                changes.append(f"{key.title()} {old} → {new}{overflow}")
        states = listed(state for state in after.states if state not in tracks.states)
        return " ".join(f"{each}." for each in (", ".join(changes), states.capitalize()) if each)


def usual_payments(amount: int, terms: Terms) -> dict[str, Payment]:
    """The plainest ways to pay on these terms, by name."""
    sweat = min(amount, terms.most("sweat"))
    ways = {
        "Pay it in Blood": Payment(blood=amount),
        "Pay it in Sweat first": Payment(blood=amount - sweat, sweat=sweat),
        "Pay it in Tears": Payment(tears=amount),
    }
    return {
        name: way
        for (name, way), own in zip(ways.items(), (amount, sweat, amount), strict=True)
        if own and way.blood <= terms.most("blood") and way.tears <= terms.most("tears")
    }


def as_a_bid(tracks: Tracks, price: int, terms: Terms = ANY_FORM) -> Tracks:
    """The tracks after a Price is paid in as much Sweat as the terms allow, and Blood."""
    sweat = min(price, terms.most("sweat"))
    return tracks.hit(blood=price - sweat, sweat=sweat)


def price_of_shock(tracks: Tracks, terms: Terms = ANY_FORM) -> int:
    """The least that brings shock, if it is paid in Sweat and Blood alone."""
    sweat = min(TRACK_LENGTH - tracks.sweat, terms.most("sweat"))
    return 0 if tracks.in_shock else sweat + TRACK_LENGTH - tracks.blood


def bid_of_shock(tracks: Tracks, terms: Terms = ANY_FORM, owed: int = 0, payers: int = 1) -> int:
    """The least bid that brings shock, with the gap that is `owed`, in equal shares."""
    return max(0, price_of_shock(tracks, terms) * payers - owed)


def equal_shares(price: int, payers: int) -> tuple[int, ...]:
    """What is left over is for the players to place."""
    return (price // payers,) * payers


def at_stake(payer: RustbeltCharacter, form: str) -> list[tuple[str | None, str]]:
    """The id and the words of each thing that an Injury or a Loss can fall on.

    The first has no id, and stands for something that is not on the sheet yet.
    """
    if form == "injury":
        hurts = (each for each in payer.effects if each.injury)
        return [(None, "A new Injury"), *((each.id, f"Worsen: {each.text}") for each in hurts)]
    if form == "loss":
        gear = ((each.id, each.name or "Unnamed") for each in payer.gear)
        return [(None, "Something not on the sheet"), *gear]
    return []


def pay_price(payer: RustbeltCharacter, payment: Payment) -> Edit:
    used = {price.id for price in payment.reserved}
    return in_one_step(
        sheet_at(payer.id).update(payment.paid_by),
        STAGE.field(lambda it: it.secret_prices).update(
            lambda prices: tuple(price for price in prices if price.id not in used)
        ),
    )


def _injured(payer: RustbeltCharacter, injury: Special) -> RustbeltCharacter:
    if old := find(payer.effects, injury.item):
        challenge = min(HIGHEST_PRICE, old.challenge + injury.challenge)
        return payer.with_effect(replace(old, challenge=challenge, wound=injury.wound or old.wound))
    text = injury.text or "Hurt"
    return payer.with_effect(
        Effect(text=text, challenge=injury.challenge, injury=True, wound=injury.wound)
    )


def _deprived(payer: RustbeltCharacter, loss: Special) -> RustbeltCharacter:
    gear = find(payer.gear, loss.item)
    if gear is None:
        return payer
    if loss.fate == "gone":
        return replace(payer, gear=tuple(each for each in payer.gear if each is not gear))
    if loss.fate == "dented":
        dented = replace(gear, armor_value=max(0, gear.armor_value - 1))
        return replace(payer, gear=tuple(dented if each is gear else each for each in payer.gear))
    text = f"{shorten(gear.name, NAME_LIMIT)}: {FATES[loss.fate]}"
    return payer.with_effect(Effect(text=text, gear=gear.id))
