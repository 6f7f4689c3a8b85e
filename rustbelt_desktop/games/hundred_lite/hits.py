"""Damage from its roll until it is dealt or waived, and damage that persists."""

from msgspec.structs import replace

from rustbelt_desktop.campaign.die import Die
from rustbelt_desktop.campaign.hundred_lite.attributes import HIGHEST_RATING, AttributeKey
from rustbelt_desktop.campaign.hundred_lite.character import Attack
from rustbelt_desktop.campaign.hundred_lite.conflict import Combatant, Conflict, Lingering
from rustbelt_desktop.campaign.hundred_lite.rolls import Hit, ShownRoll
from rustbelt_desktop.campaign.log import LogEntry
from rustbelt_desktop.campaign.root import Campaign
from rustbelt_desktop.dice.source import Dice
from rustbelt_desktop.edits import Edit, in_one_step, no_change
from rustbelt_desktop.games.hundred_lite.damage import HITS, Blow, Damage, Location, roll_damage
from rustbelt_desktop.games.hundred_lite.people import COMBATANTS, CONFLICT, Person, person
from rustbelt_desktop.games.hundred_lite.showing import show_roll
from rustbelt_desktop.interface.in_public import SOMEONE
from rustbelt_desktop.model.address import Address
from rustbelt_desktop.model.limits import LABEL_LIMIT
from rustbelt_desktop.model.records import find
from rustbelt_desktop.model.wording import shorten


def roll_for(campaign: Campaign, hit: Hit, dice: Dice) -> Damage:
    records = campaign.hundred_lite
    return roll_damage(dice, hit.dice, records.faster_damage, records.hit_locations)


def hit_by(attacker: Person | None, attack: Attack, victim: Person | None) -> Hit:
    """With no amount yet."""
    on_sheet = attacker and find(attacker.attacks, attack.id)
    return Hit(
        victim=victim.id if victim else None,
        attacker=attacker.id if attacker else None,
        attack=attack.id if on_sheet else None,
        dice=attack.dice,
        harms=attack.harms,
        resisted=min(HIGHEST_RATING, victim.resistance(attack.harms)) if victim else 0,
        persists=attack.persistent,
    )


def attack_name(campaign: Campaign, source: Hit | Lingering) -> str:
    attacker = person(campaign, source.attacker)
    attack = find(attacker.attacks, source.attack) if attacker else None
    return shorten(attack.text, LABEL_LIMIT) if attack else ""


def record_damage(hit: Hit, damage: Damage, lingering: bool = False) -> Edit:
    """The hit waits to be dealt. If it is this turn's blow and that was deadly, it is lethal."""

    def record(campaign: Campaign) -> Campaign:
        attacker, name = person(campaign, hit.attacker), attack_name(campaign, hit)
        conflict = campaign.hundred_lite.conflict
        acting = person(campaign, conflict.acting)
        this_turn = bool(attacker and acting and attacker.id == acting.id) and not lingering
        lethal = this_turn and conflict.strike == "deadly"
        entry = LogEntry(
            text=f"{name}: {damage.outcome}" if name else damage.outcome,
            working=damage.working,
            about=attacker.about if attacker else (),
        )
        shown = ShownRoll(
            roller=hit.attacker,
            against=hit.victim,
            what=name or "Damage",
            dice=damage.dice,
            outcome=damage.outcome,
        )
        return in_one_step(
            show_roll(entry, shown),
            HITS.add(replace(hit, amount=min(HIGHEST_RATING, damage.total), lethal=lethal)),
            CONFLICT.field(lambda it: it.strike).set(None) if this_turn else no_change,
        )(campaign)

    return record


def record_location(location: Location) -> Edit:
    entry = LogEntry(text=f"Hit location: {location.name.lower()}", working=location.working)
    shown = ShownRoll(what="Hit location", dice=(Die(location.face),), outcome=location.name)
    return show_roll(entry, shown)


def redirect_hit(hit_id: str, victim: Person | None, harms: AttributeKey) -> Edit:
    """Its resistance follows."""
    resisted = min(HIGHEST_RATING, victim.resistance(harms)) if victim else 0
    return HITS.item(hit_id).update(
        lambda it: replace(it, victim=victim.id if victim else None, harms=harms, resisted=resisted)
    )


def _blow(hit: Hit) -> Blow:
    return Blow(hit.amount, hit.resisted, hit.lethal)


def hit_preview(campaign: Campaign, hit: Hit) -> str:
    """Empty if there is nobody for it to hurt."""
    victim = person(campaign, hit.victim)
    if not (victim and victim.attributes):
        return ""
    return victim.change_text(hit.harms, _blow(hit).dealt_to(victim.attributes[hit.harms]))


def deal_hit(hit_id: str, healing: bool = False) -> Edit:
    """With `healing`, its amount is given back instead."""

    def deal(campaign: Campaign) -> Campaign:
        hit = find(campaign.hundred_lite.hits, hit_id)
        victim = person(campaign, hit.victim) if hit else None
        if not (hit and victim and victim.attributes):
            return campaign
        before, blow = victim.attributes[hit.harms], _blow(hit)
        if healing:
            change = victim.change(hit.harms, before.lowered(-hit.amount), f"{hit.amount} healed")
        else:
            change = victim.change(hit.harms, blow.dealt_to(before), blow.working)
        stays = _keep_on(victim, hit) if hit.persists and not healing else no_change
        return in_one_step(change, stays, HITS.remove(hit_id))(campaign)

    return deal


def _lingering(combatant_id: str) -> Address[tuple[Lingering, ...]]:
    return COMBATANTS.item(combatant_id).field(lambda it: it.lingering)


def _keep_on(victim: Person, hit: Hit) -> Edit:
    """From the next round on. One attack lingers on one person once."""

    def keep(campaign: Campaign) -> Campaign:
        if victim.combatant is None:
            return campaign
        now = campaign.hundred_lite.conflict.round
        kept = Lingering(
            attacker=hit.attacker, attack=hit.attack, dice=hit.dice, harms=hit.harms, settled_in=now
        )
        same = (kept.attacker, kept.attack, kept.harms)
        others = (
            it for it in victim.combatant.lingering if (it.attacker, it.attack, it.harms) != same
        )
        return _lingering(victim.combatant.id).set((*others, kept))(campaign)

    return keep


def lingering_due(conflict: Conflict) -> list[tuple[Combatant, Lingering]]:
    """What has yet to be rolled or skipped in this round."""
    return [
        (combatant, each)
        for combatant in conflict.combatants
        for each in combatant.lingering
        if each.settled_in < conflict.round
    ]


def lingering_words(campaign: Campaign, lingering: Lingering) -> str:
    name = attack_name(campaign, lingering) or "Persistent damage"
    return f"{name} ({lingering.dice}d10 {lingering.harms.title()})"


def lingering_hit(campaign: Campaign, combatant_id: str, lingering: Lingering) -> Hit:
    attack = Attack(dice=lingering.dice, harms=lingering.harms)
    hit = hit_by(None, attack, person(campaign, combatant_id))
    return replace(hit, attacker=lingering.attacker, attack=lingering.attack)


def settle_lingering(combatant_id: str, lingering_id: str) -> Edit:
    """For this round."""
    settled = _lingering(combatant_id).item(lingering_id).field(lambda it: it.settled_in)
    return lambda campaign: settled.set(campaign.hundred_lite.conflict.round)(campaign)


def end_lingering(combatant_id: str, lingering_id: str) -> Edit:
    return _lingering(combatant_id).remove(lingering_id)


def damage_owed(campaign: Campaign) -> list[str]:
    def name(person_id: str | None) -> str:
        who = person(campaign, person_id)
        return who.name if who else SOMEONE

    records = campaign.hundred_lite
    return [
        *(f"{name(it.victim)}: {it.amount} damage to {it.harms.title()}" for it in records.hits),
        *(
            f"{name(who.id)}: {lingering_words(campaign, it)}"
            for who, it in lingering_due(records.conflict)
        ),
    ]
