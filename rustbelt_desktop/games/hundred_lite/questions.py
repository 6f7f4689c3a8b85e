"""Asking the oracle: yes or no on a d100, with twists, and the chaos that they leave behind."""

from collections.abc import Mapping
from functools import cache

from msgspec import convert
from msgspec.structs import replace

from rustbelt_desktop.campaign.die import Die
from rustbelt_desktop.campaign.hundred_lite.degrees import SIDES
from rustbelt_desktop.campaign.hundred_lite.oracle import (
    MOST_CHAOS,
    Chaos,
    Likelihood,
    Oracle,
    Question,
)
from rustbelt_desktop.campaign.log import Log, LogEntry
from rustbelt_desktop.campaign.root import Campaign
from rustbelt_desktop.dice.source import Dice
from rustbelt_desktop.edits import CAMPAIGN, Edit, in_one_step
from rustbelt_desktop.games.hundred_lite.checks import roll_check
from rustbelt_desktop.log.lines import log_entries, mark_lines_about, newest_first
from rustbelt_desktop.log.rolls import log_roll
from rustbelt_desktop.model.records import find
from rustbelt_desktop.model.rule_tables import read_table
from rustbelt_desktop.model.wording import signed

ORACLE = CAMPAIGN.field(lambda it: it.hundred_lite.oracle)
CHAOS_STEP = 10
CLAMP = (10, 90)


def chance_of_yes(chaos: Chaos, likelihood: Likelihood) -> int:
    least, most = CLAMP if chaos.clamped else (0, SIDES)
    return min(most, max(least, likelihoods()[likelihood] + chaos.in_force))


def ask(
    dice: Dice, chaos: Chaos, likelihood: Likelihood, text: str = "", secret: bool = False
) -> Question:
    check = roll_check(dice, chance_of_yes(chaos, likelihood), purpose="the oracle")
    return Question(
        text=text,
        likelihood=likelihood,
        offset=chaos.in_force,
        target=check.target,
        face=check.face,
        secret=secret,
    )


def chaos_after(chaos: Chaos, question: Question) -> Chaos:
    """A twist makes the other answer likelier."""
    if not (chaos.used and question.twist):
        return chaos
    offset = chaos.offset + (-CHAOS_STEP if question.yes else CHAOS_STEP)
    return replace(chaos, offset=min(MOST_CHAOS, max(-MOST_CHAOS, offset)))


def prompt_words(campaign: Campaign, question: Question) -> str:
    """Its event, with whatever that points at. A twist's words come first."""
    subject = (
        find((*campaign.notes, *campaign.characters), question.points_at)
        if question.points_at
        else None
    )
    event = f"{question.event}: {subject.title}" if subject else question.event
    return ". ".join(filter(None, (question.words if question.twist else "", event)))


def answer_dice(question: Question) -> tuple[Die, ...]:
    return () if question.face is None else (Die(question.face, SIDES, marked=question.yes),)


def record_answer(question: Question) -> Edit:
    """Its line in the journal has room for what the player makes of it."""

    def log(campaign: Campaign) -> Campaign:
        asked = question.text.strip() or (
            "what happens?" if question.face is None else "a question."
        )
        told = ". ".join(filter(None, (question.answer, prompt_words(campaign, question))))
        entry = LogEntry(
            text=f"Oracle: {asked} {told}",
            working=question_working(question),
            about=tuple(filter(None, (question.id, question.points_at))),
            kind="oracle",
            secret=question.secret,
        )
        return log_roll(entry, answer_dice(question))(campaign)

    return in_one_step(
        ORACLE.field(lambda it: it.questions).add(question),
        ORACLE.field(lambda it: it.chaos).update(lambda chaos: chaos_after(chaos, question)),
        log,
    )


def is_journalled(log: Log, question_id: str) -> bool:
    """Whether a line of the journal has room for what was made of the answer."""
    return any(it.kind == "oracle" and question_id in it.about for it in newest_first(log))


def journal_notes(log: Log) -> dict[str, str]:
    """What was made of each answer, by the id of its question."""
    lines = (it for it in log_entries(log) if it.note and it.kind == "oracle" and it.about)
    return {it.about[0]: it.note for it in lines}


def annotated(oracle: Oracle, notes: Mapping[str, str]) -> Oracle:
    """With the journal's notes in place of the questions' own."""
    noted = (replace(it, note=notes[it.id]) if it.id in notes else it for it in oracle.questions)
    return replace(oracle, questions=tuple(noted))


def mark_question_secret(question_id: str, secret: bool) -> Edit:
    """The question's line in the log has its words too, and so goes the same way."""
    question = ORACLE.field(lambda it: it.questions).item(question_id)
    return in_one_step(
        question.field(lambda it: it.secret).set(secret), mark_lines_about([question_id], secret)
    )


@cache
def likelihoods() -> dict[Likelihood, int]:
    return convert(read_table("hundred_lite/likelihoods.toml", int), dict[Likelihood, int])


def question_working(question: Question) -> str:
    if question.face is None:
        return "An open question, answered from the app's own tables"
    chance = likelihoods()[question.likelihood]
    terms = [f"{question.likelihood.title()} {chance}"]
    terms += [f"chaos {signed(question.offset)}"] if question.offset else []
    terms += [f"held to {question.target}"] if chance + question.offset != question.target else []
    whose = ". The prompt is from the app's own tables" if question.words else ""
    return f"{question.face:02} against {question.target} ({', '.join(terms)}){whose}"
