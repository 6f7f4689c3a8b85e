"""A check that has been made, and what it leaves in the campaign."""

from msgspec.structs import replace

from rustbelt_desktop.campaign.c2020.roll import Roll
from rustbelt_desktop.campaign.c2020.scene import SceneCheck
from rustbelt_desktop.campaign.c2020.setup import (
    MOST_MODIFIERS,
    Circumstance,
    Claim,
    Modifier,
    Setup,
)
from rustbelt_desktop.campaign.c2020.task import Attempt, Task, TaskPart
from rustbelt_desktop.campaign.c2020.traits import on
from rustbelt_desktop.campaign.log import LogEntry
from rustbelt_desktop.campaign.root import Campaign
from rustbelt_desktop.dice.source import Dice
from rustbelt_desktop.edits import CAMPAIGN, Edit, in_one_step
from rustbelt_desktop.games.c2020.check import FLIMSY, Check, Outcome, chain_bonus, result_guides
from rustbelt_desktop.games.c2020.experience import note_experience
from rustbelt_desktop.games.c2020.perks import flag_trigger, trigger_of
from rustbelt_desktop.games.c2020.prepared import prepared_check
from rustbelt_desktop.games.c2020.situation import WAS_SECRET, Situation, revealed, setup_after_roll
from rustbelt_desktop.games.c2020.tasks import MOVES, TASKS, moves, part_for, task_setup
from rustbelt_desktop.interface.in_public import SOMEONE
from rustbelt_desktop.log.lines import add_to_log
from rustbelt_desktop.log.rolls import log_roll
from rustbelt_desktop.model.limits import LINE_LIMIT, NAME_LIMIT, PARAGRAPH_LIMIT
from rustbelt_desktop.model.records import find
from rustbelt_desktop.model.wording import clip, shorten, signed

LAST_ROLL = CAMPAIGN.field(lambda it: it.c2020.last_roll)
CONSEQUENCES = {
    "compel": ("The compel wins.", "The compel is resisted, but may distract."),
    "inspiration": ("No inspiration comes.", "Inspired: a bonus die for the check."),
    "recognition": ("Not recognised.", "Recognised."),
}
"""Of a failure, and of a success."""


def _who(situation: Situation) -> str:
    return situation.character.title if situation.character else SOMEONE


def _entry(setup: Setup, secret: bool, text: str, working: str = "") -> LogEntry:
    people = (setup.character, setup.facing, *(claim.assistant for claim in setup.claims))
    about = tuple(dict.fromkeys(filter(None, people)))
    return LogEntry(text=text, working=working, about=about, secret=secret)


def _doing(situation: Situation) -> str:
    who, name = _who(situation), situation.primary.name if situation.primary else "a Trait"
    if situation.compel:
        return f"{who} resists {situation.compel.label} with {name}"
    if situation.task:
        return f"{who}, {situation.task.title} ({MOVES[situation.setup.move].lower()}), {name}"
    if situation.setup.purpose == "inspiration":
        return f"{who} seeks inspiration in {name}"
    if situation.setup.purpose == "recognition":
        return f"{who} may be known for {name}"
    return f"{who} checks {name}"


def accede(situation: Situation) -> tuple[Edit, Setup]:
    """The entry for the log, and the check that the compelling Trait now supports."""
    assert situation.compel
    text = f"{_who(situation)} accedes to {situation.compel.label}"
    sequel = situation.then(Claim("support", situation.compel.id))
    return add_to_log(_entry(situation.setup, situation.secret, text)), sequel


def make_roll(situation: Situation, dice: Dice) -> Roll:
    check, setup = situation.check(), situation.setup
    return Roll(
        character=situation.character.id if situation.character else None,
        setup=replace(
            setup,
            trait=situation.primary.id if situation.primary else "",
            compel=situation.compel.id if situation.compel else "",
            task=situation.task.id if situation.task else "",
            circumstances=tuple(Circumstance(it.reason, it.amount) for it in check.circumstances),
        ),
        waiting=situation.waiting,
        doing=clip(_doing(situation), PARAGRAPH_LIMIT),
        trait=shorten(check.name, NAME_LIMIT),
        rating=check.rating,
        difficulty=check.difficulty,
        modifiers=tuple(replace(it, reason=clip(it.reason, LINE_LIMIT)) for it in check.modifiers),
        chains=check.roll(dice).chains,
        doomed=check.doomed,
        secret=situation.secret,
    )


def outcome_of(roll: Roll) -> Outcome:
    setup = roll.setup
    check = Check(
        roll.rating,
        roll.difficulty,
        setup.modes,
        roll.modifiers,
        revealed(setup.circumstances),
        setup.gut,
        roll.trait,
        roll.doomed,
    )
    return Outcome(check, roll.chains)


def consequence(roll: Roll) -> str:
    words = CONSEQUENCES.get(roll.setup.purpose)
    return words[outcome_of(roll).succeeded] if words else ""


def meaning(roll: Roll) -> str:
    """A consequence says all that there is to say of a Normal result."""
    outcome, follows = outcome_of(roll), consequence(roll)
    normal = bool(follows) and outcome.degree in ("success", "failure")
    return " ".join(filter(None, (follows, *outcome.meanings[normal:])))


def sequels(campaign: Campaign, roll: Roll) -> dict[str, Situation]:
    """The checks that can come next, by what to call each."""
    situation, outcome = Situation(campaign, roll.setup, roll.waiting), outcome_of(roll)
    found: dict[str, Situation] = {}
    if situation.compel:
        words = "Go on, distracted" if outcome.succeeded else "Go on, compelled"
        claim = Claim("distraction" if outcome.succeeded else "support", situation.compel.id)
        found[words] = Situation(campaign, situation.then(claim))
    elif roll.setup.purpose == "inspiration" and outcome.succeeded:
        found["Make the Inspired check"] = Situation(campaign, situation.then(inspired=True))
    elif roll.waiting:
        found["Back to the check"] = Situation(campaign, roll.waiting)
    if outcome.degree in FLIMSY and (again := _retry(campaign, roll)):
        found[MOVES["retry"]] = Situation(campaign, again, roll.waiting)
    return found


def _retry(campaign: Campaign, roll: Roll) -> Setup | None:
    """The same check, chained to the Flimsy result."""
    if roll.kept or roll.setup.task:
        task = task_of(campaign, roll)
        return task_setup(task, "retry") if task and "retry" in moves(task) else None
    setup, degree = setup_after_roll(roll.setup), outcome_of(roll).degree
    reason = f"after a {result_guides()[degree].name}"
    chain = Claim("retry", reason=reason, amount=chain_bonus(degree))
    return replace(setup, claims=(*setup.claims, chain)[-MOST_MODIFIERS:])


def task_of(campaign: Campaign, roll: Roll) -> Task | None:
    return next((task for task in campaign.c2020.tasks if find(task.attempts, roll.id)), None)


def _log_roll(roll: Roll, prefix: str = "") -> Edit:
    outcome = outcome_of(roll)
    text = f"{prefix}{roll.doing}: {outcome.verdict}. {consequence(roll)}".rstrip(". ")
    return log_roll(_entry(roll.setup, roll.secret, text, outcome.working), outcome.dice)


def _attempt(roll: Roll, part: str | None) -> Attempt:
    outcome, setup = outcome_of(roll), setup_after_roll(roll.setup)
    return Attempt(
        id=roll.id,
        part=part,
        difficulty=roll.difficulty,
        circumstances=tuple(
            Modifier(reason=it.reason.removesuffix(WAS_SECRET), amount=it.amount)
            for it in setup.circumstances
        ),
        modes=setup.modes,
        claims=setup.claims,
        rating=setup.rating,
        default=setup.default,
        facing=setup.facing,
        result=outcome.result,
        tn=outcome.check.tn,
        complicated=bool(outcome.complications),
        doomed=roll.doomed,
    )


def _reward(roll: Roll, before: Outcome | None = None) -> Edit:
    """Flag its Perk trigger and note its Practical Experience.

    After a correction, what the roll gave `before` and has since been used is not given again.
    """

    def reward(campaign: Campaign) -> Campaign:
        situation, outcome = Situation(campaign, roll.setup), outcome_of(roll)
        character, trait = situation.character, situation.rolled
        if not (character and trait):
            return campaign
        if not (before and trigger_of(before)) or find(character.triggers, roll.id):
            campaign = flag_trigger(character.id, trait, roll.id, outcome)(campaign)
        if not (before and before.degree == "cool") or find(character.experience, roll.id):
            campaign = note_experience(character.id, trait, roll.id, outcome)(campaign)
        return campaign

    return reward


def _add_to_task(roll: Roll) -> Edit:
    def add(campaign: Campaign) -> Campaign:
        if not (task := find(campaign.c2020.tasks, roll.setup.task)):
            return campaign
        part, address = part_for(task, roll.setup.move), TASKS.item(task.id)
        edits: list[Edit] = [
            address.field(lambda it: it.attempts).add(_attempt(roll, part.id if part else None)),
            address.field(lambda it: it.interrupted).set(False),
        ]
        if part and roll.setup.move not in ("self_interrupt", "retry"):
            settled = address.field(lambda it: it.parts).item(part.id)
            edits.append(settled.field(lambda it: it.difficulty).set(roll.difficulty))
        return in_one_step(*edits)(campaign)

    return add


def record_roll(roll: Roll) -> Edit:
    return in_one_step(LAST_ROLL.set(roll), _log_roll(roll), _reward(roll), _add_to_task(roll))


def correct_roll(roll: Roll, gut: int) -> Edit:
    """The gut correction after the roll, which also reaches its task and its rewards."""
    corrected = replace(roll, setup=replace(roll.setup, gut=gut))

    def correct_task(campaign: Campaign) -> Campaign:
        if not (task := task_of(campaign, roll)):
            return campaign
        attempt = TASKS.item(task.id).field(lambda it: it.attempts).item(roll.id)
        return attempt.field(lambda it: it.tn).set(outcome_of(corrected).check.tn)(campaign)

    return in_one_step(
        LAST_ROLL.set(corrected),
        _log_roll(corrected, f"Gut correction {signed(gut)}. "),
        _reward(corrected, outcome_of(roll)),
        correct_task,
    )


def can_be_kept(campaign: Campaign, roll: Roll) -> bool:
    plain = roll.setup.purpose == "check" and not (roll.setup.task or roll.kept)
    return plain and roll.setup.trait in Situation(campaign, roll.setup).traits


def keep_as_task(roll: Roll, task_id: str) -> Edit:
    """Begin an on-going task, with this roll as its prospective result."""

    def add(campaign: Campaign) -> Campaign:
        part = TaskPart(difficulty=roll.difficulty, **on(roll.setup.trait))
        planned = prepared_check(campaign, roll.setup.prepared) or SceneCheck()
        task = Task(
            id=task_id,
            name=planned.text,
            character=roll.setup.character,
            parts=(part,),
            attempts=(_attempt(roll, part.id),),
            tools=planned.tools,
            seconds=planned.seconds,
        )
        return TASKS.add(task)(campaign)

    return in_one_step(
        add,
        LAST_ROLL.set(replace(roll, kept=True)),
        add_to_log(_entry(roll.setup, roll.secret, f"{roll.doing}: kept as a task")),
    )
