"""A check from its setting up to what it leaves in the campaign."""

from msgspec import Struct
from msgspec.structs import replace

from rustbelt_desktop.campaign.hundred_lite.character import USUAL_TARGET
from rustbelt_desktop.campaign.hundred_lite.degrees import Difficulty
from rustbelt_desktop.campaign.hundred_lite.rolls import ShownRoll
from rustbelt_desktop.campaign.hundred_lite.scene import PreparedCheck
from rustbelt_desktop.campaign.log import LogEntry
from rustbelt_desktop.campaign.root import Campaign
from rustbelt_desktop.dice.source import Dice
from rustbelt_desktop.edits import Edit, in_one_step, no_change
from rustbelt_desktop.games.hundred_lite.checks import roll_check
from rustbelt_desktop.games.hundred_lite.exchange import Exchange, exchange_of, note_strike
from rustbelt_desktop.games.hundred_lite.opposition import Contest
from rustbelt_desktop.games.hundred_lite.people import Person, person
from rustbelt_desktop.games.hundred_lite.showing import show_roll
from rustbelt_desktop.model.records import name_key
from rustbelt_desktop.model.wording import capitalised


class Plan(Struct, frozen=True):
    """What has been chosen for a check, by ids and numbers alone."""

    roller: str | None = None
    rolls: str = ""
    """The key of one of the roller's targets."""
    target: int = USUAL_TARGET
    difficulty: Difficulty = "normal"
    against: str | None = None
    opposition: int | None = None
    """The GM's target, if the GM rolls too."""


def plan_for(who: Person, *keys: str | None, difficulty: Difficulty = "normal") -> Plan:
    """The first of these that they can roll."""
    key = who.likeliest(*keys)
    return Plan(who.id, key, who.targets[key].rating if key else USUAL_TARGET, difficulty)


def turn_plan(exchange: Exchange) -> Plan:
    plan, rival = plan_for(exchange.roller, exchange.rolls), exchange.rival
    return replace(plan, against=rival.id if rival else None)


def prepared_plan(check: PreparedCheck, who: Person) -> Plan:
    """Someone who lacks its skill rolls its attribute."""
    wanted = name_key(check.skill)
    named = (key for key, it in who.targets.items() if name_key(it.name) == wanted)
    plan = plan_for(who, *named, check.attribute, difficulty=check.difficulty)
    return replace(plan, opposition=check.opposition or None)


def prepared_terms(check: PreparedCheck) -> str:
    """Such as "Climbing (or Body), hard"."""
    skill, attribute = check.skill.strip(), check.attribute.title()
    terms = (
        f"{skill} (or {attribute})" if skill else attribute,
        check.difficulty if check.difficulty != "normal" else "",
        f"opposed at {check.opposition}%" if check.opposition else "",
    )
    return ", ".join(filter(None, terms))


def roll_plan(plan: Plan, purpose: str, dice: Dice) -> Contest:
    check = roll_check(dice, plan.target, plan.difficulty, purpose)
    if plan.opposition is None:
        return Contest(check)
    return Contest(check, roll_check(dice, plan.opposition, purpose="the opposition"))


def rolled_name(who: Person | None, plan: Plan) -> str:
    """Of the skill or the attribute, unless its number has been typed over."""
    target = who.targets.get(plan.rolls) if who else None
    return target.name if target and target.rating == plan.target else "d100"


def record_check(plan: Plan, contest: Contest, prepared: PreparedCheck | None = None) -> Edit:
    def record(campaign: Campaign) -> Campaign:
        who, rival = person(campaign, plan.roller), person(campaign, plan.against)
        turn = exchange_of(campaign)
        defends = bool(turn and who and turn.target == who and turn.attacker == rival)
        kind = "defense" if defends else "check"
        what = f"{rolled_name(who, plan)} {'opposed ' if contest.opposition else ''}{kind}"
        told = (prepared.success if contest.succeeded else prepared.failure) if prepared else ""
        roller, against = f"{who.name}, " if who else "", f" against {rival.name}" if rival else ""
        entry = LogEntry(
            text=f"{roller}{what}{against}: {contest.outcome}",
            working=contest.working,
            secret_working=f"{prepared.text}\n{told}".strip() if prepared else "",
            about=tuple(key for each in (who, rival) if each for key in each.about),
        )
        shown = ShownRoll(
            roller=who.id if who else None,
            against=rival.id if rival else None,
            what=what,
            dice=contest.dice,
            outcome=capitalised(contest.outcome),
            secret_meaning=told,
        )
        strike = note_strike(who.id, rival.id, plan.rolls, contest) if who and rival else no_change
        return in_one_step(show_roll(entry, shown), strike)(campaign)

    return record
