"""The conflict and the cast together: joining it, rolling initiative, and taking turns."""

from collections.abc import Callable, Iterable

from msgspec.structs import replace

from rustbelt_desktop.campaign.character import Character
from rustbelt_desktop.campaign.hundred_lite.character import HundredLiteCharacter
from rustbelt_desktop.campaign.hundred_lite.conflict import Combatant, Conflict
from rustbelt_desktop.campaign.log import LogEntry
from rustbelt_desktop.campaign.root import Campaign
from rustbelt_desktop.dice.source import Dice
from rustbelt_desktop.edits import CAMPAIGN, Edit, in_one_step
from rustbelt_desktop.games.hundred_lite.checks import Check, roll_check
from rustbelt_desktop.games.hundred_lite.turns import with_initiative
from rustbelt_desktop.log.lines import add_to_log
from rustbelt_desktop.model.wording import numbered, one_line

CONFLICT = CAMPAIGN.field(lambda it: it.hundred_lite.conflict)
COMBATANTS = CONFLICT.field(lambda it: it.combatants)

InitiativeRolls = list[tuple[Combatant, Check]]


def as_it_stands(campaign: Campaign) -> Conflict:
    """The conflict, with the names and attributes that its characters have now."""
    cast: dict[str | None, Character] = {each.id: each for each in campaign.characters}

    def standing(combatant: Combatant) -> Combatant:
        character = cast.get(combatant.character)
        if character is None or combatant.double:
            return combatant
        if isinstance(character, HundredLiteCharacter):
            return replace(combatant, name=character.name, attributes=character.attributes)
        return replace(combatant, name=character.name)

    conflict = campaign.hundred_lite.conflict
    return replace(conflict, combatants=tuple(map(standing, conflict.combatants)))


def apply_turn_rule(rule: Callable[[Conflict], Conflict]) -> Edit:
    return lambda campaign: CONFLICT.set(rule(as_it_stands(campaign)))(campaign)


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
    """Those not in the conflict yet. Of one with several versions: the scene's, or the newest."""
    joined = {each.character for each in campaign.hundred_lite.conflict.combatants}
    present = set(campaign.stage.present)
    players = [each for each in campaign.characters if each.is_player_character]
    chosen = {each.person: each for each in players}
    chosen |= {each.person: each for each in players if each.id in present}
    fighting = {each.person for each in players if each.id in joined}
    return [each for person, each in chosen.items() if person not in fighting]


def end_conflict() -> Edit:
    """The kind of initiative stays, as do the wounds of the cast's NPCs."""
    return CONFLICT.update(lambda conflict: Conflict(initiative=conflict.initiative))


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
    return in_one_step(
        apply_turn_rule(lambda now: with_initiative(now, degrees)), add_to_log(entry)
    )
