"""Turning a kept result into a character, gear, a Price or a Yarn.

Numbers are read from its words, such as "Arms 3" or "Tough 12", so editing the text edits them.
"""

import re

from msgspec.structs import replace

from rustbelt_desktop.campaign.random_table import KeptResult
from rustbelt_desktop.campaign.rustbelt.abilities import ABILITY_KEYS, AVERAGE, Abilities, Ability
from rustbelt_desktop.campaign.rustbelt.character import KindKey, RustbeltCharacter
from rustbelt_desktop.campaign.rustbelt.gear import GEAR_STATS, Gear
from rustbelt_desktop.campaign.rustbelt.stakes import ReservedPrice
from rustbelt_desktop.campaign.yarn import Yarn
from rustbelt_desktop.games.rustbelt.price import SPECIAL_FORMS
from rustbelt_desktop.model import limits
from rustbelt_desktop.model.records import Record
from rustbelt_desktop.model.shape import fields_of
from rustbelt_desktop.model.wording import capitalised
from rustbelt_desktop.prose.syntax import as_prose

MONSTERS: dict[str | None, KindKey] = {
    "aberration": "aberration",
    "abomination": "abomination",
    "horror": "horror",
}
GEAR = ("device", "salvage")
PRICE_TERMS = re.compile(r" \((?:\w+, )?Price \d+\)|,? Price \d+")
HIDDEN_PART = "What nobody says"


def _stated(
    result: KeptResult, kind: type[Record], field: str, *names: str, otherwise: int = 0
) -> int:
    """The largest number that follows one of the names, held to what the field can store."""
    numbers = re.findall(rf"\b(?:{'|'.join(names)})\s+(\d{{1,9}})", result.text)
    return min(max(map(int, numbers), default=otherwise), fields_of(kind)[field].most or 0)


def _part(result: KeptResult, label: str) -> str:
    return next((part.text for part in result.parts if part.label == label), "")


def _joined(*texts: str, between: str = "\n") -> str:
    return between.join(filter(None, texts))[: limits.TEXT_LENGTH]


def as_monster(result: KeptResult) -> RustbeltCharacter:
    scores = {
        key: Ability(score=_stated(result, Ability, "score", key.title(), otherwise=AVERAGE))
        for key in ABILITY_KEYS
    }
    kind, on_the_sheet = MONSTERS[result.generator], ("Danger", "Abilities", "Meeting it")
    lore = (f"{it.label}: {it.text}" for it in result.parts[1:] if it.label not in on_the_sheet)
    return RustbeltCharacter(
        name=result.name,
        kind=kind,
        concept=_joined(*(part.text.partition(": ")[2] for part in result.parts[:1])),
        abilities=Abilities() if kind == "horror" else Abilities(**scores),
        danger=_part(result, "Danger"),
        fright=_stated(result, RustbeltCharacter, "fright", "Fright"),
        origin_rust=result.rust,
        secret_notes=_joined(*map(as_prose, lore), result.notes),
    )


def as_gear(result: KeptResult) -> Gear:
    stats = {key: _stated(result, Gear, key, *names) for key, names in GEAR_STATS.items()}
    return replace(Gear(name=result.name), **stats)


def as_price(result: KeptResult) -> ReservedPrice:
    usual = ReservedPrice()
    texts = (PRICE_TERMS.sub("", part.text) for part in result.parts)
    named = (form for form in SPECIAL_FORMS if f"({form.title()}, Price" in result.text)
    return ReservedPrice(
        text=_joined(*map(as_prose, texts), between=". "),
        value=_stated(result, ReservedPrice, "value", "Price", otherwise=usual.value),
        form=next(named, usual.form),
    )


def as_yarn(result: KeptResult) -> Yarn:
    texts = (part.text for part in result.parts if part.label != HIDDEN_PART)
    bodies = (text.removeprefix(f"{result.name}: ").rstrip(".") for text in texts)
    told = (capitalised(body) + ("." if body[-1] not in "?!…" else "") for body in bodies if body)
    secret = _joined(as_prose(_part(result, HIDDEN_PART)), result.notes)
    return Yarn(
        name=result.name, situation=_joined(*map(as_prose, told), between=" "), secret_notes=secret
    )
