"""What the fields of the fillable sheet mean."""

import re
from collections.abc import Callable, Mapping
from typing import TypeVar

from msgspec.structs import replace

from rustbelt_desktop.campaign.root import Campaign
from rustbelt_desktop.campaign.rustbelt.abilities import (
    ABILITY_KEYS,
    AbilityKey,
    ExtraAbility,
    Trait,
)
from rustbelt_desktop.campaign.rustbelt.character import RustbeltCharacter
from rustbelt_desktop.campaign.rustbelt.condition import TRACK_KEYS, Effect, TrackKey, Tracks
from rustbelt_desktop.campaign.rustbelt.gear import GEAR_STATS, Gear
from rustbelt_desktop.campaign.rustbelt.psyche import Faith, Hunger, Limit, PsycheEntry, Vice, Woe
from rustbelt_desktop.edits import Edit
from rustbelt_desktop.games.common_cells import common_cells
from rustbelt_desktop.games.rustbelt.cast import sheet_at
from rustbelt_desktop.interface.sheet_form import (
    WORDS,
    Cell,
    Rows,
    SheetForm,
    number_cell,
    summary_cell,
    text_cell,
    whole_number,
)
from rustbelt_desktop.model.address import Address
from rustbelt_desktop.model.errors import InputError
from rustbelt_desktop.model.shape import fields_of

Entry = TypeVar("Entry", bound=PsycheEntry)

RATING = "rating"
INJURY, DEATH = "Injury: ", "Dead: "
SHORT_NAMES = {short.casefold(): str(key) for key, (_, short) in GEAR_STATS.items()}
SHORT_NAMES |= {"doses": "doses", "power": "power", "bonus": "bonus"}
"""The field that each word in a gear's summary stands for."""


def sheet_form(character_id: str) -> SheetForm:
    at = sheet_at(character_id)
    cells = common_cells(at)
    cells["danger"] = text_cell("Danger", at.field(lambda it: it.danger))
    cells.update((key, _ability(at, key)) for key in ABILITY_KEYS)
    cells.update((key, _track(at, key)) for key in TRACK_KEYS)
    hungers = _psyche("Hunger", "Frustration", _frustration)
    vices = _psyche("Vice", "Grip", _grip)
    faiths = _psyche("Faith", "marks", _marks)
    return SheetForm(
        cells,
        {
            "hungers": Rows(at.field(lambda it: it.hungers), Hunger, hungers),
            "vices": Rows(at.field(lambda it: it.vices), Vice, vices),
            "faiths": Rows(at.field(lambda it: it.faiths), Faith, faiths),
            "woes": Rows(at.field(lambda it: it.woes), Woe, _woe),
            "limits": Rows(at.field(lambda it: it.limits), Limit, _limit),
            "extras": Rows(at.field(lambda it: it.extra_abilities), ExtraAbility, _extra),
            "traits": Rows(at.field(lambda it: it.traits), Trait, _trait),
            "effects": Rows(at.field(lambda it: it.effects), Effect, _effect),
            "gear": Rows(at.field(lambda it: it.gear), Gear, _gear),
        },
    )


def _ability(at: Address[RustbeltCharacter], key: AbilityKey) -> Cell:
    score: Address[int] = Address((*at.field(lambda it: it.abilities).steps, key, "score"))
    return number_cell(key.title(), score)


def _track(at: Address[RustbeltCharacter], key: TrackKey) -> Cell:
    def read(campaign: Campaign) -> str:
        character = at.read(campaign)
        return str(character.tracks[key]) if character else ""

    def write(typed: str) -> Edit:
        marks = whole_number(typed, 0, fields_of(Tracks)[key].most or 0)
        return at.update(lambda it: it.with_tracks(replace(it.tracks, **{key: marks})))

    return Cell(key.title(), read, write)


def _psyche(
    kind: str, rating: str, number: Callable[[Address[Entry]], Address[int]]
) -> Callable[[Address[Entry]], Mapping[str, Cell]]:
    return lambda entry: {
        WORDS: text_cell(kind, entry.field(lambda it: it.text)),
        RATING: number_cell(f"{kind}'s {rating}", number(entry)),
    }


def _frustration(hunger: Address[Hunger]) -> Address[int]:
    return hunger.field(lambda it: it.frustration)


def _grip(vice: Address[Vice]) -> Address[int]:
    return vice.field(lambda it: it.grip)


def _marks(faith: Address[Faith]) -> Address[int]:
    return faith.field(lambda it: it.marks)


def _woe(woe: Address[Woe]) -> Mapping[str, Cell]:
    deepness = number_cell("Woe's Deepness", woe.field(lambda it: it.deepness))

    def write(typed: str) -> Edit:
        most = fields_of(Woe)["deepness"].most or 0
        return woe.update(lambda it: it.at_deepness(whole_number(typed, 0, most)))

    words = text_cell("Woe", woe.field(lambda it: it.text))
    return {WORDS: words, RATING: replace(deepness, write=write)}


def _limit(limit: Address[Limit]) -> Mapping[str, Cell]:
    return {WORDS: text_cell("Limit", limit.field(lambda it: it.text))}


def _extra(extra: Address[ExtraAbility]) -> Mapping[str, Cell]:
    return {
        WORDS: text_cell("Ability", extra.field(lambda it: it.name)),
        RATING: number_cell("Ability's score", extra.field(lambda it: it.score)),
    }


def _trait(trait: Address[Trait]) -> Mapping[str, Cell]:
    return {
        WORDS: text_cell("Trait", trait.field(lambda it: it.name)),
        RATING: number_cell("Trait's rank", trait.field(lambda it: it.rank)),
    }


def _effect(effect: Address[Effect]) -> Mapping[str, Cell]:
    challenge = effect.field(lambda it: it.challenge)
    return {
        WORDS: summary_cell("Effect", effect, lambda it: it.summary, _reworded_effect),
        RATING: number_cell("Effect's Challenge", challenge, blank_zero=True),
    }


def _reworded_effect(effect: Effect, typed: str) -> Effect:
    if effect.death:
        return replace(effect, text=typed.removeprefix(DEATH))
    details = replace(effect, text="", injury=False).summary
    words = typed.removesuffix(f", {details}") if details else typed
    return replace(effect, text=words.removeprefix(INJURY), injury=words.startswith(INJURY))


def _gear(gear: Address[Gear]) -> Mapping[str, Cell]:
    return {WORDS: summary_cell("Gear", gear, lambda it: it.summary, _reworded_gear)}


def _reworded_gear(gear: Gear, typed: str) -> Gear:
    """Brackets at the end are its stats, if all that they hold reads as stats."""
    name, _, bracket = typed.rpartition(" (")
    found = [re.fullmatch(r"\s*(\w+)\s+(\d+)\s*\)?", each) for each in bracket.split(",")]
    given = {SHORT_NAMES.get(it[1].casefold(), ""): it[2] for it in found if it}
    if not (name and typed.endswith(")") and all(found) and "" not in given):
        name, given = typed, {}
    if given.pop("bonus", str(gear.bonus)) != str(gear.bonus):
        raise InputError("its Bonus comes from the spell that made it, and cannot be changed here")
    least = {"doses": min(1, gear.doses)}  # with none left, the line is emptied instead
    typed_stats = {str(key): "0" for key in GEAR_STATS} | given
    stats = {
        key: whole_number(number, least.get(key, 0), fields_of(Gear)[key].most or 0)
        for key, number in typed_stats.items()
    }
    return replace(gear, name=name, **stats)
