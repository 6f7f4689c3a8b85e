"""On-going and composite tasks: a chain of checks, of which the last is the prospective result."""

from msgspec.structs import replace

from rustbelt_desktop.campaign.c2020.setup import HIGHEST_TN, Circumstance, Modifier, Move, Setup
from rustbelt_desktop.campaign.c2020.task import LONGEST_TASK, Task, TaskPart
from rustbelt_desktop.campaign.character import Character
from rustbelt_desktop.campaign.log import LogEntry
from rustbelt_desktop.campaign.root import Campaign
from rustbelt_desktop.edits import CAMPAIGN, Edit, in_one_step
from rustbelt_desktop.games.c2020.check import (
    CLASS_STEP,
    FLIMSY,
    Degree,
    chain_bonus,
    degree_of,
    result_guides,
)
from rustbelt_desktop.interface.in_public import SOMEONE, Standing
from rustbelt_desktop.log.lines import add_to_log
from rustbelt_desktop.model.limits import NAME_LIMIT
from rustbelt_desktop.model.records import find
from rustbelt_desktop.model.wording import duration, shorten

MOVES: dict[Move, str] = {
    "begin": "Begin",
    "continue": "Continue",
    "next_part": "Next part",
    "retry": "Try again",
    "self_interrupt": "Self-interrupt",
}
TASKS = CAMPAIGN.field(lambda it: it.c2020.tasks)


def prospect(task: Task) -> Degree | None:
    if not task.attempts:
        return None
    last = task.attempts[-1]
    return "failure" if last.doomed else degree_of(last.result, last.tn)


def chain_modifier(task: Task) -> Modifier | None:
    if not (degree := prospect(task)):
        return None
    name = result_guides()[degree].name
    return Modifier(reason=f"Chain, after a {name}", amount=chain_bonus(degree))


def part_number(task: Task) -> int:
    """From 0: the latest part that has been checked, or else the first."""
    places = {part.id: at for at, part in enumerate(task.parts)}
    checked = (places[each.part] for each in reversed(task.attempts) if each.part in places)
    return next(checked, 0)


def moves(task: Task) -> list[Move]:
    """The checks that could come next."""
    if not task.attempts:
        return ["begin"]
    if task.interrupted:
        return ["continue"]
    open_moves: list[Move] = ["next_part"] if part_number(task) + 1 < len(task.parts) else []
    if prospect(task) in FLIMSY:
        return [*open_moves, "retry"]
    return open_moves if prospect(task) == "bunk" else [*open_moves, "self_interrupt"]


def part_for(task: Task, move: Move) -> TaskPart | None:
    at = part_number(task) + (move == "next_part")
    return task.parts[at] if at < len(task.parts) else None


def difficulty_for(task: Task, move: Move) -> int | None:
    """A self-interrupt is one class harder than the check that it tries to save."""
    if move == "self_interrupt":
        return min(HIGHEST_TN, task.attempts[-1].difficulty + CLASS_STEP)
    if move == "retry":
        return task.attempts[-1].difficulty
    part = part_for(task, move)
    return part.difficulty if part else None


def task_status(task: Task) -> str:
    if not (degree := prospect(task)):
        return "Not begun"
    last = task.attempts[-1]
    if last.doomed:
        return "Normal failure, Panicked with no Default"
    return f"{result_guides()[degree].name}, {last.result} against TN {last.tn}"


def task_hint(task: Task) -> str:
    if task.interrupted:
        return "Interrupted: deal with it, then continue with a new check or give up."
    if prospect(task) == "bunk":
        return "A Bunk cannot be self-interrupted. It usually ends soon, and spectacularly."
    if task.running and task.seconds and not task.seconds_left:
        return "Its time is up: the result stands once you finish it."
    if task.attempts and task.attempts[-1].complicated:
        return "A Complication usually interrupts the task."
    return ""


def _log_task(task: Task, words: str) -> Edit:
    def note(campaign: Campaign) -> Campaign:
        who = find(campaign.characters, task.character)
        text = f"{f'{who.title}, ' if who else ''}{task.title}: {words}"
        return add_to_log(LogEntry(text=text, about=(task.character,)))(campaign)

    return note


def interrupt_task(task: Task) -> Edit:
    return in_one_step(
        TASKS.item(task.id).field(lambda it: it.interrupted).set(True),
        _log_task(task, "interrupted"),
    )


def stops_short(task: Task) -> bool:
    """Ending it now would leave a check unmade."""
    return any(move not in ("self_interrupt", "retry") for move in moves(task))


def finish_task(task: Task) -> Edit:
    """The prospective result becomes final, unless the task stops short."""
    words = "given up" if stops_short(task) else f"finished with a {task_status(task)}"
    return in_one_step(TASKS.remove(task.id), _log_task(task, words))


def task_setup(task: Task, move: Move) -> Setup:
    """The same part is checked again with the particulars of its last roll."""
    part = part_for(task, move)
    fresh = Setup(
        task.character,
        part.source if part else "",
        difficulty=difficulty_for(task, move),
        task=task.id,
        move=move,
    )
    same_part = [it for it in task.attempts if it.part == (part.id if part else None)]
    if move == "next_part" or not same_part:
        return fresh
    # A panic that allowed no roll has passed by the time anyone tries again.
    last = next((it for it in reversed(same_part) if not it.doomed), same_part[-1])
    return replace(
        fresh,
        rating=last.rating,
        modes=last.modes.switched("panicked", False) if last.doomed else last.modes,
        default=None if last.doomed else last.default,
        facing=last.facing,
        claims=last.claims,
        circumstances=tuple(
            Circumstance(it.reason, it.amount) for it in same_part[-1].circumstances
        ),
    )


def progress_words(task: Task) -> str:
    """Such as "1 hour of 3 hours, 2 hours left"; empty if there is nothing to say."""
    if not task.seconds:
        return f"{duration(task.spent)} so far" if task.spent else ""
    if not task.spent:
        return f"takes {duration(task.seconds)}"
    left = f", {duration(task.seconds_left)} left" if task.seconds_left else ""
    return f"{duration(min(task.spent, task.seconds))} of {duration(task.seconds)}{left}"


def advance_tasks(seconds: int) -> Edit:
    """Those that are running go on in the background, as far as their end."""

    def advance(campaign: Campaign) -> Campaign:
        for task in campaign.c2020.tasks:
            if task.running and (task.seconds_left or not task.seconds):
                spent = min(task.seconds or LONGEST_TASK, task.spent + seconds)
                campaign = TASKS.item(task.id).field(lambda it: it.spent).set(spent)(campaign)
                if spent == task.seconds:
                    campaign = _log_task(task, "its time is up")(campaign)
        return campaign

    return advance


def task_line(campaign: Campaign, task: Task) -> str:
    who = find(campaign.characters, task.character)
    state = "interrupted" if task.interrupted else ""
    details = ", ".join(filter(None, (task_status(task), state, progress_words(task))))
    return f"{who.title if who else SOMEONE}, {task.title}: {details}"


def public_standing(campaign: Campaign, character: Character) -> Standing:
    """What they are busy with. Players see a task's prospective result."""
    own = (task for task in campaign.c2020.tasks if task.character == character.id)
    lines = (
        f"{task.title}: {'interrupted' if task.interrupted else task_status(task)}" for task in own
    )
    return Standing(shorten("; ".join(lines), NAME_LIMIT))
