"""What the fields of the fillable sheet mean."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any

from msgspec.structs import replace

from rustbelt_desktop.campaign.c2020.character import C2020Character
from rustbelt_desktop.campaign.c2020.records import RatedRelationship
from rustbelt_desktop.campaign.c2020.stats import HIGHEST_RATING, STAT_KEYS, StatKey
from rustbelt_desktop.campaign.c2020.traits import (
    Experience,
    Gear,
    Passion,
    Perk,
    Personality,
    Reputation,
    Skill,
    Trait,
    on,
)
from rustbelt_desktop.campaign.root import Campaign
from rustbelt_desktop.edits import CAMPAIGN, Edit
from rustbelt_desktop.games.c2020.life import with_written_stat
from rustbelt_desktop.games.c2020.perks import gear_words, perk_words
from rustbelt_desktop.games.c2020.ratings import Rated, sheet_at, traits_of, version_ids
from rustbelt_desktop.games.common_cells import common_cells
from rustbelt_desktop.interface.sheet_form import (
    WORDS,
    Cell,
    Rows,
    SheetForm,
    number_cell,
    one_of,
    summary_cell,
    whole_number,
)
from rustbelt_desktop.model.address import Address
from rustbelt_desktop.model.errors import InputError, quoted
from rustbelt_desktop.model.records import name_key

Owner = Address[C2020Character]

FLAW, CYBERWARE = "Flaw: ", "Cyberware: "
RELATIONSHIPS = CAMPAIGN.field(lambda it: it.c2020.relationships)


def line_words(item: Trait | RatedRelationship, trait: Rated) -> str:
    about = ""
    if isinstance(item, Reputation) and item.among:
        about = f"among {item.among}"
    elif isinstance(item, RatedRelationship):
        about = ", ".join(filter(None, (item.name, "secret" if item.secret else "")))
    return f"{trait.marked} ({about})" if about else trait.marked


def perk_line(perk: Perk) -> str:
    return (FLAW if perk.flaw else "") + perk_words(perk)


def gear_line(gear: Gear, traits: Mapping[str, Rated]) -> str:
    return (CYBERWARE if gear.cyberware else "") + gear_words(gear, traits)


def sheet_form(character_id: str) -> SheetForm:
    at = sheet_at(character_id)
    cells = common_cells(at)
    cells.update((key, _stat(at, key)) for key in STAT_KEYS)

    def traits(label: str, items: Address[tuple[Any, ...]], new: Callable[[], Trait]) -> Rows[Any]:
        return Rows(items, new, partial(_trait, at, label))

    def new_tie() -> RatedRelationship:
        return RatedRelationship(first=character_id, second=character_id)

    return SheetForm(
        cells,
        {
            "skill": Rows(at.field(lambda it: it.skills), Skill, partial(_skill, at)),
            "personality": traits("Personality", at.field(lambda it: it.personality), Personality),
            "passion": traits("Passion", at.field(lambda it: it.passions), Passion),
            "reputation": traits("Reputation", at.field(lambda it: it.reputations), Reputation),
            "relationship": Rows(RELATIONSHIPS, new_tie, partial(_relationship, at, character_id)),
            "perks": Rows(at.field(lambda it: it.perks), Perk, _perk),
            "experience": Rows(at.field(lambda it: it.experience), Experience, partial(_study, at)),
            "gear": Rows(at.field(lambda it: it.gear), Gear, partial(_gear, at)),
        },
    )


def _stat(at: Owner, key: StatKey) -> Cell:
    def adjusted(character: C2020Character, typed: str) -> C2020Character:
        return with_written_stat(character, key, whole_number(typed, 0, HIGHEST_RATING))

    return summary_cell(key.upper(), at, lambda it: str(it.stat(key)), adjusted)


def _traits(at: Owner, campaign: Campaign) -> Mapping[str, Rated]:
    character = at.read(campaign)
    return traits_of(campaign, character) if character else {}


def _read_line(at: Owner, line: Address[Any], campaign: Campaign) -> str:
    item, traits = line.read(campaign), _traits(at, campaign)
    return line_words(item, traits[item.id]) if item and item.id in traits else ""


def _parted(typed: str, opening: str = "") -> tuple[str, str]:
    """The name without its plus, and what follows `opening` in brackets after it."""
    name, bracket, about = typed.rpartition(f" ({opening}")
    if not (bracket and about.endswith(")")):
        name, about = typed, ""
    return name.removesuffix(" +"), about.removesuffix(")")


def _numbers(label: str, line: Address[Any]) -> dict[str, Cell]:
    rated = line.of_type(Trait)
    return {
        "rating": number_cell(f"{label}'s rating", rated.field(lambda it: it.rating)),
        "ip": number_cell(f"{label}'s IP", rated.field(lambda it: it.points), True),
        "cplx": number_cell(f"{label}'s Complexity", rated.field(lambda it: it.complexity), True),
    }


def _trait(at: Owner, label: str, trait: Address[Any]) -> dict[str, Cell]:
    def reworded(typed: str, old: Trait) -> Trait:
        if isinstance(old, Reputation):
            name, among = _parted(typed, "among ")
            return replace(old, name=name, among=among)
        return replace(old, name=typed.removesuffix(" +"))

    read = partial(_read_line, at, trait)
    words = Cell(label, read, lambda typed: trait.update(partial(reworded, typed)))
    return {WORDS: words, **_numbers(label, trait)}


def _skill(at: Owner, skill: Address[Skill]) -> Mapping[str, Cell]:
    def resting_on(old: Skill, typed: str) -> Skill:
        return replace(old, stat=one_of(typed, STAT_KEYS))

    stat = summary_cell("Skill's Stat", skill, lambda it: it.stat.upper(), resting_on)
    return {**_trait(at, "Skill", skill), "stat": stat}


def _relationship(at: Owner, own_id: str, tie: Address[RatedRelationship]) -> Mapping[str, Cell]:
    def write(typed: str) -> Edit:
        name, about = _parted(typed)

        def edit(campaign: Campaign) -> Campaign:
            own = version_ids(campaign, own_id)
            others = (it for it in campaign.characters if it.id not in own)
            named = [it.id for it in others if name_key(it.own_name) == name_key(name)]
            if not named:
                raise InputError(f"nobody else in the cast is called “{name}”")

            def retied(old: RatedRelationship) -> RatedRelationship:
                words = about.removesuffix("secret").removesuffix(", ") if old.secret else about
                if old.other_than(own) in named:
                    return replace(old, name=words)
                return replace(old, first=own_id, second=named[0], name=words)

            changed: Campaign = tie.update(retied)(campaign)
            return changed

        return edit

    words = Cell("Relationship", partial(_read_line, at, tie), write)
    return {WORDS: words, **_numbers("Relationship", tie)}


def _study(at: Owner, study: Address[Experience]) -> Mapping[str, Cell]:
    def read(campaign: Campaign) -> str:
        item, traits = study.read(campaign), _traits(at, campaign)
        return traits[item.source].name if item and item.source in traits else ""

    def write(typed: str) -> Edit:
        def edit(campaign: Campaign) -> Campaign:
            traits = _traits(at, campaign).values()
            named = next((it.id for it in traits if name_key(it.name) == name_key(typed)), None)
            if named is None:
                raise InputError(f"no Trait on the sheet is called {quoted(typed)}")
            return study.update(lambda it: replace(it, **on(named)))(campaign)

        return edit

    rating = number_cell("Study Rating", study.field(lambda it: it.study_rating))
    return {WORDS: Cell("Practical Experience", read, write), "sr": rating}


def _renamed(printed: str, title: str, typed: str) -> str:
    """What stands after the name is worked out from other fields, so it cannot be typed over."""
    effects = printed.partition(title)[2]
    if effects and " (" in typed and not typed.endswith(effects):
        raise InputError(f"only the name can be changed here, not {effects.strip()}")
    return typed.removesuffix(effects)


def _perk(perk: Address[Perk]) -> Mapping[str, Cell]:
    def reworded(old: Perk, typed: str) -> Perk:
        name = _renamed(perk_words(old), old.title, typed.removeprefix(FLAW))
        return replace(old, name=name, flaw=typed.startswith(FLAW))

    return {WORDS: summary_cell("Perk", perk, perk_line, reworded)}


def _gear(at: Owner, gear: Address[Gear]) -> Mapping[str, Cell]:
    def read(campaign: Campaign) -> str:
        item = gear.read(campaign)
        return gear_line(item, _traits(at, campaign)) if item else ""

    def write(typed: str) -> Edit:
        def edit(campaign: Campaign) -> Campaign:
            def reworded(old: Gear) -> Gear:
                printed = gear_words(old, _traits(at, campaign))
                name = _renamed(printed, old.title, typed.removeprefix(CYBERWARE))
                return replace(old, name=name, cyberware=typed.startswith(CYBERWARE))

            changed: Campaign = gear.update(reworded)(campaign)
            return changed

        return edit

    return {WORDS: Cell("Gear", read, write)}
