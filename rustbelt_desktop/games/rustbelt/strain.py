"""What it costs to act at all: willpower, the Weight of gear, an open wound."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass

from rustbelt_desktop.campaign.rustbelt.character import RustbeltCharacter
from rustbelt_desktop.campaign.rustbelt.condition import Effect
from rustbelt_desktop.games.rustbelt.price import Payment


@dataclass(frozen=True, slots=True)
class Strain:
    id: str
    reason: str
    payment: Payment


def strains_of(
    character: RustbeltCharacter, *, fighting: bool = False, weapon: str | None = None
) -> list[Strain]:
    """With no `weapon` named, every heavy one is listed, for the GM to choose among."""
    strains = []
    if character.tracks.overwrought:
        strains.append(Strain("overwrought", "Willpower, overwrought", Payment(sweat=1)))
    if character.tracks.exhausted:
        strains.append(Strain("exhausted", "Willpower, exhausted", Payment(blood=1)))
    if fighting:
        for gear in character.gear:
            in_use = weapon in (None, gear.id) or not gear.arms_level
            fatigue = gear.fatigue(character.abilities.tough.score)
            if fatigue and in_use and (gear.arms_level or gear.armor_value):
                strains.append(Strain(gear.id, f"Weight of {gear.name}", Payment(sweat=fatigue)))
        strains += (
            Strain(f"bleeding {each.id}", f"Bleeding: {each.text}", Payment(blood=1))
            for each in character.effects
            if each.wound == "bleeding"
        )
    return strains


def total_strain(strains: Collection[Strain]) -> Payment:
    return Payment(
        blood=sum(strain.payment.blood for strain in strains),
        sweat=sum(strain.payment.sweat for strain in strains),
    )


def strain_working(character: RustbeltCharacter, strains: Collection[Strain]) -> str:
    each = (f"{strain.reason}: {strain.payment.words(character)}." for strain in strains)
    return " ".join((*each, total_strain(strains).consequences(character.tracks))).strip()


def hindering_injuries(effects: Iterable[Effect]) -> list[Effect]:
    """The Injuries that can be added to a Challenge."""
    return [effect for effect in effects if effect.injury and effect.challenge]
