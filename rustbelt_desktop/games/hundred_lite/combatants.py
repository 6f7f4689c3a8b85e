"""The conflict and the cast together: joining it, its start and end, initiative and turns."""

from collections.abc import Callable, Iterable

from msgspec.structs import replace

from rustbelt_desktop.campaign.character import Character
from rustbelt_desktop.campaign.die import Die
from rustbelt_desktop.campaign.hundred_lite.character import HundredLiteCharacter
from rustbelt_desktop.campaign.hundred_lite.conflict import Combatant, Conflict
from rustbelt_desktop.campaign.hundred_lite.degrees import SIDES
from rustbelt_desktop.campaign.hundred_lite.rolls import ShownRoll
from rustbelt_desktop.campaign.log import LogEntry
from rustbelt_desktop.campaign.root import Campaign
from rustbelt_desktop.campaign.screen import MOST_DICE_SHOWN
from rustbelt_desktop.cast.present import party_of
from rustbelt_desktop.dice.source import Dice
from rustbelt_desktop.edits import Edit, in_one_step, no_change
from rustbelt_desktop.games.hundred_lite.checks import Check, roll_check
from rustbelt_desktop.games.hundred_lite.damage import HITS
from rustbelt_desktop.games.hundred_lite.people import COMBATANTS, CONFLICT, Person
from rustbelt_desktop.games.hundred_lite.showing import show_roll
from rustbelt_desktop.games.hundred_lite.turns import with_initiative
from rustbelt_desktop.log.lines import add_to_log
from rustbelt_desktop.model.wording import listed, numbered, one_line

InitiativeRolls = list[tuple[Combatant, Check]]


def as_it_stands(campaign: Campaign) -> Conflict:
    """The conflict, with the names and attributes that its characters have now."""
    cast: dict[str | None, Character] = {each.id: each for each in campaign.characters}

    def standing(combatant: Combatant) -> Combatant:
        character = cast.get(combatant.character)
        if character is None or combatant.double:
            return combatant
        if isinstance(character, HundredLiteCharacter):
            hero = Person(character.id, character.title, character, combatant)
            return replace(
                combatant,
                name=character.name,
                attributes=character.attributes,
                player=hero.player,
                skill=hero.targets[hero.likeliest(combatant.leads_with)].rating,
            )
        return replace(combatant, name=character.name)

    conflict = campaign.hundred_lite.conflict
    return replace(conflict, combatants=tuple(map(standing, conflict.combatants)))


def start_fight(campaign: Campaign) -> Campaign:
    """It is logged once, whether the GM says so or somebody simply takes a turn."""
    conflict = as_it_stands(campaign)
    if conflict.under_way:
        return campaign
    names = listed(each.title for each in conflict.combatants)
    entry = LogEntry(text="A fight starts", secret_working=names)
    return in_one_step(CONFLICT.field(lambda it: it.begun).set(True), add_to_log(entry))(campaign)


def apply_turn_rule(rule: Callable[[Conflict], Conflict]) -> Edit:
    def take_step(campaign: Campaign) -> Campaign:
        before = as_it_stands(campaign)
        after = rule(before)
        same_turn = (after.round, after.acting) == (before.round, before.acting)
        after = replace(after, begun=True, strike=after.strike if same_turn else None)
        return CONFLICT.set(after)(campaign)

    return in_one_step(start_fight, take_step)


def newcomer(conflict: Conflict, who: Character | str) -> Combatant:
    """A character of any ruleset, or just a name."""
    names = {each.title for each in conflict.combatants}
    if isinstance(who, str):
        return Combatant(name=numbered(one_line(who), names))
    double = any(each.character == who.id and not each.double for each in conflict.combatants)
    combatant = Combatant(
        name=numbered(who.title, names) if double else who.name,
        character=who.id,
        double=double,
        player=who.is_player_character,
    )
    if isinstance(who, HundredLiteCharacter):
        return replace(combatant, attributes=who.attributes.unhurt() if double else who.attributes)
    return combatant


def join_conflict(newcomers: Iterable[Character | str]) -> Edit:
    def join(campaign: Campaign) -> Campaign:
        for who in newcomers:
            campaign = COMBATANTS.add(newcomer(as_it_stands(campaign), who))(campaign)
        return campaign

    return join


def absent_players(campaign: Campaign) -> list[Character]:
    """Those not in the conflict yet, in any version."""
    joined = {each.character for each in campaign.hundred_lite.conflict.combatants}
    fighting = {each.person for each in campaign.characters if each.id in joined}
    return [each for each in party_of(campaign) if each.person not in fighting]


def absent_from_scene(campaign: Campaign) -> list[Character]:
    """Those in the scene who are not in the conflict yet."""
    joined = {each.character for each in campaign.hundred_lite.conflict.combatants}
    return [
        it for it in campaign.characters if it.id in campaign.stage.present and it.id not in joined
    ]


def end_conflict(campaign: Campaign) -> Campaign:
    """The players' side stays in the tracker for the next fight, with its wounds."""
    conflict, records = as_it_stands(campaign), campaign.hundred_lite
    leaving = {each.id for each in conflict.combatants if not each.player}
    down = listed(each.title for each in conflict.combatants if each.attributes.down)
    entry = LogEntry(
        text=f"The fight ends in round {conflict.round}",
        secret_working=f"Down: {down}" if down else "",
    )
    rested = (
        replace(each, initiative=None, acted=False, waiting=False, lingering=())
        for each in conflict.combatants
    )
    return in_one_step(
        CONFLICT.set(Conflict(initiative=conflict.initiative, combatants=tuple(rested))),
        HITS.set(tuple(hit for hit in records.hits if hit.victim not in leaving)),
        COMBATANTS.remove(*leaving),
        add_to_log(entry) if conflict.under_way else no_change,
    )(campaign)


def roll_initiative(dice: Dice, conflict: Conflict) -> InitiativeRolls:
    return [
        (each, roll_check(dice, each.skill, purpose=f"initiative for {each.title}"))
        for each in conflict.to_roll
    ]


def record_initiative(conflict: Conflict, rolls: InitiativeRolls) -> Edit:
    results = "; ".join(f"{who.title}, {check.degree}" for who, check in rolls)
    entry = LogEntry(
        text=f"Initiative for round {conflict.round}: {results}",
        working="; ".join(f"{who.title} {check.working}" for who, check in rolls),
        about=tuple(who.character for who, _ in rolls if who.character),
    )
    degrees = {who.id: check.degree for who, check in rolls}
    dice = [Die(check.face, SIDES, marked=check.succeeded) for _, check in rolls]
    return in_one_step(
        apply_turn_rule(lambda now: with_initiative(now, degrees)),
        show_roll(entry, ShownRoll(what="Initiative", dice=tuple(dice[:MOST_DICE_SHOWN]))),
    )
