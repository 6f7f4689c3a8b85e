"""What an act comes to on its character's sheet: the weapon, the pool and the Challenge."""

from dataclasses import dataclass

from msgspec import Struct

from rustbelt_desktop.campaign.root import Campaign
from rustbelt_desktop.campaign.rustbelt.abilities import ABILITY_KEYS
from rustbelt_desktop.campaign.rustbelt.character import RustbeltCharacter
from rustbelt_desktop.campaign.rustbelt.condition import Effect
from rustbelt_desktop.campaign.rustbelt.gear import Gear
from rustbelt_desktop.campaign.rustbelt.play import Act, Stranger, Verb
from rustbelt_desktop.campaign.rustbelt.spell import Spell
from rustbelt_desktop.games.rustbelt.cast import rustbelt_character
from rustbelt_desktop.games.rustbelt.combat.attack import ability_with, stoppage, weapons_of
from rustbelt_desktop.games.rustbelt.magic.arts import ability_for, art_of
from rustbelt_desktop.games.rustbelt.magic.costing import at_hand, cost_as_cast
from rustbelt_desktop.games.rustbelt.magic.describing import advance
from rustbelt_desktop.games.rustbelt.performance import Aid, Pool, abilities_of, pool_of
from rustbelt_desktop.games.rustbelt.scene import scene_rust
from rustbelt_desktop.games.rustbelt.strain import Strain, hindering_injuries, strains_of
from rustbelt_desktop.games.rustbelt.task import USUAL_CHALLENGE
from rustbelt_desktop.model.records import find


class Deed(Struct, frozen=True):
    """One of the things that someone can do in a round."""

    words: str
    hint: str
    ability: str = "savvy"
    aimed: bool = False
    """It has someone for a target."""
    prevents: bool = False
    """Its goal and its target's cannot both happen."""
    is_task: bool = False


DEEDS: dict[Verb, Deed] = {
    "attacks": Deed("attacks", "to do damage", "tough", aimed=True),
    "dodges": Deed("dodges", "or parries", "slick", aimed=True, prevents=True),
    "stops": Deed("stops", "prevents their goal", "tough", aimed=True, prevents=True),
    "hinders": Deed("acts against", "with no damage, as to disarm", "tough", aimed=True),
    "argues": Deed("argues with", "only one can win", "personable", aimed=True, prevents=True),
    "casts": Deed("casts", "a spell", "uncanny", aimed=True, is_task=True),
    "attempts": Deed("attempts", "a task", is_task=True),
    "helps": Deed("helps", "adds their Performance", aimed=True),
    "readies": Deed("readies", "reloads, or clears a jam", "savvy", is_task=True),
    "waits": Deed("waits", "no roll"),
}


@dataclass(frozen=True, slots=True)
class Actor:
    """An act, with the sheet and the spell that it names."""

    act: Act
    who: RustbeltCharacter | None
    spell: Spell | None
    gear: Gear | None
    ability: str
    pool: Pool
    challenge: int
    """Of its task or its spell, without Injuries. 0 if it has none."""

    @property
    def injuries(self) -> list[Effect]:
        hurts = hindering_injuries(self.who.effects) if self.who else []
        return [each for each in hurts if each.id in self.act.called_on]

    @property
    def hindrance(self) -> int:
        return sum(each.challenge for each in self.injuries)

    def strains(self, fighting: bool) -> list[Strain]:
        """Waived ones too."""
        weapon = self.gear.id if self.gear and self.act.does != "readies" else ""
        return strains_of(self.who, fighting=fighting, weapon=weapon) if self.who else []


def usable_weapons(who: RustbeltCharacter) -> list[Gear]:
    """Not those that are jammed or empty. Vehicles come after bare hands."""
    ready = (gear for gear in weapons_of(who) if not stoppage(who, gear))
    return sorted(ready, key=lambda gear: bool(gear.armor_value))


def stopped_gear(who: RustbeltCharacter) -> list[Gear]:
    return [gear for gear in who.gear if stoppage(who, gear)]


def _gear_for(who: RustbeltCharacter, act: Act) -> Gear | None:
    if act.does == "attacks":
        ready = usable_weapons(who)
        hands = weapons_of(who)[-1]
        return hands if act.bare_handed else find(ready, act.using) or ready[0]
    if act.does == "readies":
        stopped = stopped_gear(who)
        return find(stopped, act.using) or next(iter(stopped), None)
    gear = find(who.gear, act.using)
    return gear if gear and not stoppage(who, gear) else None


def actor_of(campaign: Campaign, act: Act) -> Actor:
    who = rustbelt_character(campaign, act.who)
    spell = find(campaign.spells, act.using) if act.does == "casts" else None
    gear = _gear_for(who, act) if who else None
    ability, challenge = DEEDS[act.does].ability, 0
    if spell:
        ability = ability_for(spell, art_of(spell, campaign.workshop))
        challenge = cost_as_cast(spell, scene_rust(campaign)).challenge
    elif act.does == "readies":
        jam = stoppage(who, gear) if who and gear else None
        challenge = jam.challenge if jam else 0
    elif act.does == "attempts":
        challenge = USUAL_CHALLENGE
    elif act.does == "helps":
        said = fight.acts if (fight := campaign.rustbelt.round) else ()
        leads = (it for it in said if it.who in act.targets and it.does != "helps")
        ability = next((actor_of(campaign, it).ability for it in leads), ability)
        ability = ability if ability in ABILITY_KEYS else DEEDS["helps"].ability
    elif gear:
        ability = ability_with(gear)
    if who:
        ability = act.ability if act.ability and act.ability in abilities_of(who) else ability
        pool = pool_of(who, ability, set(act.called_on) - set(act.held_back))
    else:
        stranger = act.stranger or Stranger()
        extra = (Aid("", "", "extra dice", stranger.dice - 1),) if stranger.dice > 1 else ()
        pool = Pool(stranger.score, extra, ability.title())
    challenge = challenge if act.challenge is None else act.challenge
    return Actor(act, who, spell, gear, ability, pool, challenge)


def casting_time(spell: Spell) -> int:
    """In seconds."""
    return advance(at_hand(spell)).seconds
