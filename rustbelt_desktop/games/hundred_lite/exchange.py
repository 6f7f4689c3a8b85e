"""A turn in a fight: who attacks whom with what, and who rolls for it."""

from dataclasses import dataclass

from msgspec.structs import replace

from rustbelt_desktop.campaign.hundred_lite.character import Attack
from rustbelt_desktop.campaign.hundred_lite.conflict import Combatant, Strike
from rustbelt_desktop.campaign.root import Campaign
from rustbelt_desktop.edits import Edit, in_one_step
from rustbelt_desktop.games.hundred_lite.combatants import as_it_stands
from rustbelt_desktop.games.hundred_lite.opposition import Contest
from rustbelt_desktop.games.hundred_lite.people import COMBATANTS, CONFLICT, Person, person
from rustbelt_desktop.model.records import Filed, find


@dataclass(frozen=True, slots=True)
class Exchange:
    attacker: Person
    target: Person | None
    attack: Attack

    @property
    def defended(self) -> bool:
        """The GM does not roll: against an NPC's attack, the player rolls to defend."""
        return bool(self.target and self.target.player and not self.attacker.player)

    @property
    def roller(self) -> Person:
        return self.target if self.target and self.defended else self.attacker

    @property
    def rival(self) -> Person | None:
        return self.attacker if self.defended else self.target

    @property
    def rolls(self) -> str:
        """What the roller used last time, or else what suits the attack."""
        combatant = self.roller.combatant
        assert combatant
        if self.defended:
            return self.roller.likeliest(combatant.defends, self.attack.harms)
        return self.roller.likeliest(combatant.rolls, self.attack.skill)

    def strike(self, roller_id: str, rival_id: str, contest: Contest) -> Strike | None:
        """What a check means for the attack. None if it was between others."""
        pair = (self.attacker.id, self.target.id if self.target else None)
        if (roller_id, rival_id) == pair:
            lands, deadly = contest.succeeded, contest.check.degree == "critical"
        elif (rival_id, roller_id) == pair:
            lands = contest.verdict == "loses" if contest.verdict else not contest.succeeded
            deadly = contest.check.degree == "fumble"
        else:
            return None
        return "misses" if not lands else "deadly" if deadly and self.attack.lethal else "hits"


def exchange_of(campaign: Campaign) -> Exchange | None:
    """Of whoever is acting. Their last target stands until it is down."""
    conflict = as_it_stands(campaign)
    actor = conflict.actor
    attacker = person(campaign, actor.id) if actor else None
    if not (actor and attacker):
        return None
    standing = [it for it in conflict.combatants if it.id != actor.id and not it.attributes.down]
    others = sorted(standing, key=lambda it: (it.id != actor.target, it.player == actor.player))
    chosen = next((it for it in others if it.id == actor.target or it.player != actor.player), None)
    if conflict.strike:  # the blow that has been struck stays with the one that it was aimed at
        chosen = find(conflict.combatants, actor.target) or chosen
    attack = find(attacker.attacks, actor.attack) or next(iter(attacker.attacks), None)
    target = person(campaign, chosen.id) if chosen else None
    return Exchange(attacker, target, attack or Attack(id=actor.id, dice=actor.dice))


def possible_targets(campaign: Campaign) -> list[Filed]:
    """For a picker: the combatants, but for whoever is acting."""
    conflict = as_it_stands(campaign)
    return [Filed(id=it.id, name=it.name) for it in conflict.order if it.id != conflict.acting]


def aim(combatant_id: str, target_id: str | None, attack_id: str | None) -> Edit:
    """Another attack brings its own skill, and either change calls for a fresh check."""

    def change(it: Combatant) -> Combatant:
        rolls = it.rolls if attack_id == it.attack else ""
        return replace(it, target=target_id, attack=attack_id, rolls=rolls)

    return in_one_step(
        COMBATANTS.item(combatant_id).update(change),
        CONFLICT.field(lambda it: it.strike).set(None),
    )


def note_strike(roller_id: str, rival_id: str, rolled: str, contest: Contest) -> Edit:
    """If the check was this turn's attack or defense, keep how it went and what was rolled."""

    def note(campaign: Campaign) -> Campaign:
        exchange = exchange_of(campaign)
        strike = exchange.strike(roller_id, rival_id, contest) if exchange else None
        if not (exchange and strike and exchange.target):
            return campaign
        attacker, target = exchange.attacker.combatant, exchange.target.combatant
        assert attacker and target
        if roller_id == exchange.attacker.id:
            used = COMBATANTS.item(attacker.id).field(lambda it: it.rolls)
        else:
            used = COMBATANTS.item(target.id).field(lambda it: it.defends)
        attack = find(exchange.attacker.attacks, exchange.attack.id)
        return in_one_step(
            aim(attacker.id, target.id, attack.id if attack else None),
            used.set(rolled),
            CONFLICT.field(lambda it: it.strike).set(strike),
        )(campaign)

    return note
