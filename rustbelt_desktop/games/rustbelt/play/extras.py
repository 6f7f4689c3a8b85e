"""People for a fight, at short notice."""

import re
from random import Random

from msgspec.structs import replace

from rustbelt_desktop.campaign.character import Character
from rustbelt_desktop.campaign.root import Campaign
from rustbelt_desktop.campaign.rustbelt.character import RustbeltCharacter
from rustbelt_desktop.campaign.rustbelt.gear import Gear
from rustbelt_desktop.campaign.rustbelt.play import MOST_IN_A_ROUND
from rustbelt_desktop.cast.present import PRESENT
from rustbelt_desktop.edits import CHARACTERS, Edit, in_one_step, no_change
from rustbelt_desktop.games.rustbelt.cast import can_roll
from rustbelt_desktop.games.rustbelt.guides import gear_catalogue
from rustbelt_desktop.games.rustbelt.ideas import quick_npc
from rustbelt_desktop.games.rustbelt.play.declaring import EXTRA, declare, in_the_round
from rustbelt_desktop.model.errors import InputError, quoted
from rustbelt_desktop.model.limits import NAME_LIMIT
from rustbelt_desktop.model.links import with_new_ids
from rustbelt_desktop.model.wording import capitalised, shorten

NUMBERS = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
COUNTS = {
    "a": 1,
    "an": 1,
    "eleven": 11,
    "twelve": 12,
    "twenty": 20,
    **{word: at for at, word in enumerate(NUMBERS, 1)},
}
MOB = re.compile(r"(?:an? )?((?:mob|gang|pack|crowd|swarm) of .+)", re.IGNORECASE)
OTHER_NAMES = {
    "pistol": "revolver",
    "handgun": "revolver",
    "gun": "revolver",
    "rifle": "deer rifle",
    "axe": "ax",
    "club": "bat",
    "sword": "long sword",
}
ODD_PLURALS = {"knives": "knife", "wolves": "wolf", "thieves": "thief", "axes": "axe"}


def _singular(words: str) -> str:
    *first, last = words.split() or [""]
    rules = (
        (r"men$", "man"),
        (r"(?<=[^aeiou])ies$", "y"),
        (r"(?<=ch|sh|ss)es$", ""),
        (r"(?<!s)s$", ""),
    )
    fitting = (re.sub(end, new, last) for end, new in rules if re.search(end, last))
    return " ".join((*first, ODD_PLURALS.get(last.casefold()) or next(fitting, last)))


def catalogue_arms() -> list[Gear]:
    """The weapons and the armor, without the vehicles."""
    gear = (each for shelf in gear_catalogue().values() for each in shelf)
    return [each for each in gear if bool(each.arms_level) != bool(each.armor_value)]


def _gear_called(words: str) -> Gear:
    name = _singular(re.sub(r"^an? ", "", words.strip().casefold()))
    for wanted in (OTHER_NAMES.get(name, name), words.strip().casefold()):
        found = [
            it
            for it in catalogue_arms()
            if re.search(rf"\b{re.escape(wanted)}\b", it.name.casefold())
        ]
        if found and wanted:
            gear = min(found, key=lambda it: it.name.casefold() != wanted)
            return replace(gear, name=capitalised(name)) if name in OTHER_NAMES else gear
    raise InputError(f"The gear list has no {quoted(name)}. Try pistols, knives, bats or rifles.")


def read_extras(campaign: Campaign, text: str, rng: Random) -> list[RustbeltCharacter]:
    """From "four thugs with pistols and knives", or "a mob of farmers", who act as one."""
    who, _, arms = shorten(text, NAME_LIMIT).partition(" with ")
    gear = [_gear_called(each) for each in re.split(r",? and |,", arms) if each.strip()]
    first, _, rest = who.partition(" ")
    count = int(first) if first.isdecimal() else COUNTS.get(first.casefold())
    if not (who if count is None else rest) or count == 0:
        raise InputError("Say how many and who, such as: four thugs with pistols.")
    if mob := MOB.fullmatch(who):
        count, name = 1, mob[1]
    else:
        count, name = count or 1, who if count is None else _singular(rest) if count > 1 else rest
    if len(in_the_round(campaign)) + count > MOST_IN_A_ROUND:
        raise InputError(f"A round holds {MOST_IN_A_ROUND} people. Make some of them a mob.")
    name, taken = capitalised(name), {each.name for each in campaign.characters}
    names = [name] if count == 1 else []
    names += (f"{name} {number}" for number in range(1, len(taken) + count + 1))
    abilities = quick_npc(rng).abilities
    return [
        RustbeltCharacter(
            name=each,
            kind="npc",
            tags=(EXTRA,),
            abilities=abilities,
            gear=tuple(map(with_new_ids, gear)),
        )
        for each in [it for it in names if it not in taken][:count]
    ]


def bring_in_extras(extras: list[RustbeltCharacter]) -> Edit:
    """They attack, always Give and take damage as Blood, until the GM says otherwise."""
    return in_one_step(CHARACTERS.add(*extras), PRESENT.add(*(it.id for it in extras)))


def clear_away_extras(campaign: Campaign) -> Campaign:
    """Delete those in the scene who still have the tag."""
    here = in_the_round(campaign).values()
    return CHARACTERS.remove(*(each.id for each in here if EXTRA in each.tags))(campaign)


def give_quick_stats(other: Character, rng: Random) -> Edit:
    """A Rustbelt version takes the place in the scene of another game's character.

    The same one serves every time.
    """
    made = RustbeltCharacter(
        name=f"{shorten(other.own_name, NAME_LIMIT)} (Rustbelt)",
        kind="npc",
        concept=other.concept,
        portrait=other.portrait,
        secret=other.secret,
        lineage=other.person,
        abilities=quick_npc(rng).abilities,
    )

    def edit(campaign: Campaign) -> Campaign:
        versions = (it for it in campaign.characters if it.person == other.person and can_roll(it))
        version = next(versions, made)
        present = (version.id if each == other.id else each for each in campaign.stage.present)
        return in_one_step(
            CHARACTERS.add(made) if version is made else no_change,
            PRESENT.set(tuple(dict.fromkeys(present))),
            declare(version.id, lambda act: replace(act, does="attacks")),
        )(campaign)

    return edit
