"""On-going and composite tasks: a chain of checks, of which the last is the prospective result."""

from typing import Literal

from rustbelt_desktop.campaign.c2020.records import HIGHEST_TN, Modifier, Task, TaskPart
from rustbelt_desktop.campaign.log import LogEntry
from rustbelt_desktop.campaign.root import Campaign
from rustbelt_desktop.edits import CAMPAIGN, Edit, in_one_step
from rustbelt_desktop.games.c2020.check import (
    CLASS_STEP,
    SUCCESSES,
    Degree,
    degree_of,
    result_guides,
)
from rustbelt_desktop.log.lines import add_to_log
from rustbelt_desktop.model.records import find

Move = Literal["begin", "continue", "self_interrupt", "next_part"]
MOVES: dict[Move, str] = {
    "begin": "Begin",
    "continue": "Continue",
    "next_part": "Next part",
    "self_interrupt": "Self-interrupt",
}
TASKS = CAMPAIGN.field(lambda it: it.c2020.tasks)
CHAIN = 2
FLIMSY_CHAIN = 1


def prospect(task: Task) -> Degree | None:
    return degree_of(task.attempts[-1].result, task.attempts[-1].tn) if task.attempts else None


def chain_modifier(task: Task) -> Modifier | None:
    if not (degree := prospect(task)):
        return None
    size = FLIMSY_CHAIN if degree in ("flimsy_success", "flimsy_failure") else CHAIN
    return Modifier(
        reason=f"Chain, after a {result_guides()[degree].name}",
        amount=size if degree in SUCCESSES else -size,
    )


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
    return open_moves if prospect(task) == "bunk" else [*open_moves, "self_interrupt"]


def part_for(task: Task, move: Move) -> TaskPart | None:
    at = part_number(task) + (move == "next_part")
    return task.parts[at] if at < len(task.parts) else None


def difficulty_for(task: Task, move: Move) -> int | None:
    """A self-interrupt is one class harder than the check that it tries to save."""
    if move == "self_interrupt":
        return min(HIGHEST_TN, task.attempts[-1].difficulty + CLASS_STEP)
    part = part_for(task, move)
    return part.difficulty if part else None


def task_status(task: Task) -> str:
    if not (degree := prospect(task)):
        return "Not begun"
    last = task.attempts[-1]
    return f"{result_guides()[degree].name}, {last.result} against TN {last.tn}"


def task_hint(task: Task) -> str:
    if task.interrupted:
        return "Interrupted: deal with it, then continue with a new check or give up."
    if prospect(task) == "bunk":
        return "A Bunk cannot be self-interrupted. It usually ends soon, and spectacularly."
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
    return any(move != "self_interrupt" for move in moves(task))


def finish_task(task: Task) -> Edit:
    """The prospective result becomes final, unless the task stops short."""
    words = "given up" if stops_short(task) else f"finished with a {task_status(task)}"
    return in_one_step(TASKS.remove(task.id), _log_task(task, words))
