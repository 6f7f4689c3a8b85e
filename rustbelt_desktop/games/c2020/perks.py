"""Which Traits qualify for a Perk, what triggers one, and the offer."""

from collections.abc import Iterator, Mapping
from functools import cache

from msgspec import Struct

from rustbelt_desktop.campaign.c2020.character import LONGEST_LIST, C2020Character
from rustbelt_desktop.campaign.c2020.traits import Gear, Perk, Trigger, TriggerKey, on
from rustbelt_desktop.campaign.log import LogEntry
from rustbelt_desktop.edits import Edit, in_one_step, no_change
from rustbelt_desktop.games.c2020.check import Outcome
from rustbelt_desktop.games.c2020.experience import spend_experience
from rustbelt_desktop.games.c2020.ratings import Rated, sheet_at
from rustbelt_desktop.log.lines import add_to_log
from rustbelt_desktop.model.limits import LABEL_LIMIT
from rustbelt_desktop.model.rule_tables import read_table
from rustbelt_desktop.model.wording import shorten, signed

PERK_STEP = 5
OVERDUE = 10
SPECIALIZATION_BONUS = 2


class TriggerGuide(Struct, frozen=True):
    words: str


@cache
def trigger_guides() -> dict[str, TriggerGuide]:
    return read_table("c2020/triggers.toml", TriggerGuide)


def perks_due(trait: Rated) -> int:
    """One at 5, a second at 10, and so on, less those that it has dropped."""
    return max(0, trait.rating // PERK_STEP - trait.perks)


def qualifying_hint(trait: Rated) -> str:
    needed = PERK_STEP * (trait.perks + 1)
    return "" if perks_due(trait) else f"By the book, this Trait's next Perk comes at {needed}."


def trigger_words(trait: Rated, why: TriggerKey) -> str:
    return (
        f"{shorten(trait.name, LABEL_LIMIT)} can drop a Perk, after {trigger_guides()[why].words}."
    )


def trigger_of(outcome: Outcome) -> TriggerKey | None:
    if outcome.cinematic:
        return "cinematic"
    return "cool" if outcome.degree == "cool" else "bunk" if outcome.degree == "bunk" else None


def triggered(character: C2020Character, traits: Mapping[str, Rated]) -> dict[str, TriggerKey]:
    """For each Trait that qualifies and has a trigger waiting, the latest trigger."""
    waiting: dict[str, TriggerKey] = {
        key: "ten" for key, trait in traits.items() if trait.rating >= OVERDUE and not trait.perks
    }
    waiting |= {each.source: each.key for each in character.triggers}
    offered = {perk.source for perk in character.perks if perk.offered}
    return {
        key: trigger
        for key, trigger in waiting.items()
        if key in traits and perks_due(traits[key]) and key not in offered
    }


def flag_trigger(character_id: str, trait: Rated, roll_id: str, outcome: Outcome) -> Edit:
    """Flag the roll's trigger, if it has one, in place of any that the same roll flagged before."""
    key = trigger_of(outcome) if perks_due(trait) else None
    flags = (Trigger(id=roll_id, key=key, **on(trait.id)),) if key else ()
    return (
        sheet_at(character_id)
        .field(lambda it: it.triggers)
        .update(lambda old: (*(it for it in old if it.id != roll_id), *flags)[-LONGEST_LIST:])
    )


def dismiss_trigger(character_id: str, source: str) -> Edit:
    triggers = sheet_at(character_id).field(lambda it: it.triggers)
    return triggers.update(lambda old: tuple(each for each in old if each.source != source))


def _log_perk(character: C2020Character, text: str, perk: Perk, trait: Rated | None) -> Edit:
    origin = f" from {trait.name}" if trait else ""
    return add_to_log(
        LogEntry(
            text=f"{character.title} {text} the {perk.noun} {perk.title}{origin}",
            working=perk_effects(perk),
            about=(character.id,),
            secret=bool(trait and trait.secret),
        )
    )


def offer_perk(character: C2020Character, perk: Perk, trait: Rated, why: TriggerKey) -> Edit:
    return in_one_step(
        sheet_at(character.id).field(lambda it: it.perks).add(perk),
        dismiss_trigger(character.id, perk.source),
        spend_experience(character, trait, "a Perk") if why == "experience" else no_change,
        _log_perk(character, f"is offered, after {trigger_guides()[why].words},", perk, trait),
    )


def accept_perk(character: C2020Character, perk: Perk, trait: Rated | None) -> Edit:
    offer = sheet_at(character.id).field(lambda it: it.perks).item(perk.id)
    return in_one_step(
        offer.field(lambda it: it.offered).set(False), _log_perk(character, "gains", perk, trait)
    )


def discard_perk(character: C2020Character, perk: Perk, trait: Rated | None) -> Edit:
    """The Trait still qualifies, and may drop another."""
    perks = sheet_at(character.id).field(lambda it: it.perks)
    return in_one_step(perks.remove(perk.id), _log_perk(character, "discards", perk, trait))


def perk_effects(perk: Perk) -> str:
    def parts() -> Iterator[str]:
        if perk.effect:
            yield perk.effect.rstrip(". ")
        if perk.bonus:
            yield f"{signed(perk.bonus)} where it applies"
        if perk.adjusts:
            yield f"{perk.adjusts.upper()} {signed(perk.by)}"

    return "; ".join(parts())


def perk_words(perk: Perk) -> str:
    return f"{perk.title} ({effects})" if (effects := perk_effects(perk)) else perk.title


def grouped(character: C2020Character, traits: Mapping[str, Rated]) -> list[Perk]:
    """In the order of their Traits. Those whose Trait is gone come last."""
    places = {key: at for at, key in enumerate(traits)}
    return sorted(character.perks, key=lambda perk: places.get(perk.source, len(places)))


def gear_effects(gear: Gear, traits: Mapping[str, Rated]) -> str:
    helped = traits.get(gear.source)
    where = f"to {helped.name}" if helped else "where it applies"
    effects = (
        gear.effect.rstrip(". "),
        f"{signed(gear.bonus)} {where}" if gear.bonus else "",
        f"{gear.adjusts.upper()} {signed(gear.by)}" if gear.cyberware and gear.adjusts else "",
    )
    return "; ".join(filter(None, effects))


def gear_words(gear: Gear, traits: Mapping[str, Rated]) -> str:
    return f"{gear.title} ({effects})" if (effects := gear_effects(gear, traits)) else gear.title
