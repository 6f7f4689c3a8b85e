"""What a character's sheet says, fact by fact, so that two states of it can be compared."""

from collections.abc import Iterator

from rustbelt_desktop.campaign.c2020.character import OWN_KINDS, C2020Character
from rustbelt_desktop.campaign.session import SheetFact, fact
from rustbelt_desktop.games.c2020.guides import kind_guides
from rustbelt_desktop.model.errors import quoted


def sheet_facts(character: C2020Character) -> Iterator[SheetFact]:
    for kind in OWN_KINDS:
        for it in character.traits(kind):
            named = f"{kind_guides()[kind].name} {quoted(it.name)}"
            yield fact(it.id, named, it.rating, psyche=kind in ("personality", "passion"))
    for key in character.stat_keys:
        yield fact(key, key.upper(), character.stat(key))
    for perk in character.held_perks:
        yield fact(perk.id, f"{perk.noun} {quoted(perk.name)}", "")
    for gear in character.gear:
        yield fact(gear.id, f"{'Cyberware' if gear.cyberware else 'Gear'} {quoted(gear.name)}", "")
