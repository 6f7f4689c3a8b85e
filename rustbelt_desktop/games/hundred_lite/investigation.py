"""Investigations: the clue is always found, and the check says only how well it went."""

from functools import cache

from rustbelt_desktop.campaign.clue import Clue, Degree
from rustbelt_desktop.campaign.hundred_lite.rolls import Finding, ShownRoll
from rustbelt_desktop.campaign.log import LogEntry
from rustbelt_desktop.campaign.root import Campaign
from rustbelt_desktop.edits import CAMPAIGN, Edit, in_one_step
from rustbelt_desktop.games.hundred_lite.checks import Check
from rustbelt_desktop.games.hundred_lite.people import person
from rustbelt_desktop.games.hundred_lite.plans import Plan, rolled_name
from rustbelt_desktop.games.hundred_lite.showing import show_roll
from rustbelt_desktop.interface.in_public import SOMEONE
from rustbelt_desktop.model.address import Address
from rustbelt_desktop.model.rule_tables import read_table
from rustbelt_desktop.prose.reading import plain_text
from rustbelt_desktop.prose.syntax import as_prose
from rustbelt_desktop.sessions.knowledge import learn

FINDINGS = CAMPAIGN.field(lambda it: it.hundred_lite.findings)


@cache
def usual_outcomes() -> dict[str, str]:
    """By degree: what the rules give when the GM has prepared nothing."""
    return read_table("hundred_lite/investigation.toml", str)


def outcome_text(campaign: Campaign, clue: Clue, degree: Degree) -> str:
    return plain_text(campaign, clue[degree]).strip() or usual_outcomes()[degree]


def _record(plan: Plan, check: Check, doing: str, told: str, *about: str) -> Edit:
    """What comes of it stays with the GM, who chooses how to tell it."""

    def record(campaign: Campaign) -> Campaign:
        who = person(campaign, plan.roller)
        entry = LogEntry(
            text=f"{who.name if who else SOMEONE} investigates {doing}: {check.degree}",
            working=check.working,
            secret_working=told,
            about=(*(who.about if who else ()), *about),
        )
        shown = ShownRoll(
            roller=who.id if who else None,
            what=f"{rolled_name(who, plan)} check, investigating",
            dice=check.dice,
            outcome=check.degree.title(),
            secret_meaning=told,
        )
        return show_roll(entry, shown)(campaign)

    return record


def investigate_clue(at: Address[Clue], clue: Clue, plan: Plan, check: Check) -> Edit:
    def record(campaign: Campaign) -> Campaign:
        outcome = outcome_text(campaign, clue, check.degree)
        told = f"{plain_text(campaign, clue.text)}\n{outcome}".strip()
        return _record(plan, check, "and finds a clue", told, clue.id)(campaign)

    return in_one_step(record, at.field(lambda it: it.found_with).set(check.degree))


def improvise(sought: str, plan: Plan, check: Check) -> Edit:
    """With nothing prepared. The finding stays open until the GM has said what it is."""
    finding = Finding(investigator=plan.roller, sought=sought, degree=check.degree)
    return in_one_step(
        _record(plan, check, sought or "and finds a clue", usual_outcomes()[check.degree]),
        FINDINGS.add(finding),
    )


def tell_finding(finding: Finding) -> Edit:
    """It goes into the journal, and into what the players know."""
    return in_one_step(FINDINGS.remove(finding.id), learn(as_prose(finding.secret_found.strip())))
