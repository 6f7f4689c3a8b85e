"""Asking the oracle: yes or no on a d100, with twists, and the chaos that they leave behind."""

from functools import cache

from msgspec import convert
from msgspec.structs import replace

from rustbelt_desktop.campaign.hundred_lite.degrees import SIDES
from rustbelt_desktop.campaign.hundred_lite.oracle import MOST_CHAOS, Chaos, Likelihood, Question
from rustbelt_desktop.campaign.log import LogEntry
from rustbelt_desktop.dice.source import Dice
from rustbelt_desktop.edits import CAMPAIGN, LOG, Edit, in_one_step
from rustbelt_desktop.games.hundred_lite.checks import roll_check
from rustbelt_desktop.log.lines import add_to_log
from rustbelt_desktop.model.records import Record
from rustbelt_desktop.model.rule_tables import read_table
from rustbelt_desktop.model.shape import rewrite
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


def record_answer(question: Question) -> Edit:
    entry = LogEntry(
        text=f"Oracle: {question.text.strip() or 'a question.'} {question.answer}",
        working=question_working(question),
        about=(question.id,),
        secret=question.secret,
    )
    return in_one_step(
        ORACLE.field(lambda it: it.questions).add(question),
        ORACLE.field(lambda it: it.chaos).update(lambda chaos: chaos_after(chaos, question)),
        add_to_log(entry),
    )


def mark_question_secret(question_id: str, secret: bool) -> Edit:
    """The question's line in the log has its words too, and so goes the same way."""

    def mark(record: Record) -> Record:
        told = isinstance(record, LogEntry) and question_id in record.about
        return replace(record, secret=secret) if told else record

    return in_one_step(
        ORACLE.field(lambda it: it.questions)
        .item(question_id)
        .field(lambda it: it.secret)
        .set(secret),
        LOG.update(lambda log: tuple(rewrite(page, mark) or page for page in log)),
    )


@cache
def likelihoods() -> dict[Likelihood, int]:
    return convert(read_table("hundred_lite/likelihoods.toml", int), dict[Likelihood, int])


def question_working(question: Question) -> str:
    if question.face is None:
        return "An open question"
    chance = likelihoods()[question.likelihood]
    terms = [f"{question.likelihood.title()} {chance}"]
    terms += [f"chaos {signed(question.offset)}"] if question.offset else []
    terms += [f"held to {question.target}"] if chance + question.offset != question.target else []
    return f"{question.face:02} against {question.target} ({', '.join(terms)})"
