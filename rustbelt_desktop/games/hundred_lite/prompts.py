"""Prompts for solo play: two words and an event, from tables that are the app's own."""

from collections.abc import Sequence
from functools import cache
from random import Random

from msgspec.structs import replace

import resources
from rustbelt_desktop.campaign.hundred_lite.oracle import Question
from rustbelt_desktop.campaign.root import Campaign
from rustbelt_desktop.dice.source import RandomDice
from rustbelt_desktop.interface.built_in_table import BuiltInTable
from rustbelt_desktop.model.limits import LINE_LIMIT
from rustbelt_desktop.model.records import Filed
from rustbelt_desktop.model.wording import shorten
from rustbelt_desktop.secrecy.players import players_campaign
from rustbelt_desktop.tables.library import TableLibrary
from rustbelt_desktop.world.kinds import open_threads

TABLES = {
    "actions": "Oracle prompt: action",
    "subjects": "Oracle prompt: subject",
    "events": "Oracle event",
    "thread_events": "Oracle event for a thread",
    "person_events": "Oracle event for a person",
}


@cache
def prompt_tables() -> dict[str, BuiltInTable]:
    tables = (
        BuiltInTable(_key(name), title, resources.read_text(f"hundred_lite/prompts/{name}.txt"))
        for name, title in TABLES.items()
    )
    return {table.key: table for table in tables}


def _key(name: str) -> str:
    return f"hundred_lite/{name}"


def _subjects(campaign: Campaign) -> dict[str, Sequence[Filed]]:
    """What each table of events can point at."""
    people = (it for it in campaign.characters if not it.archived and it.fate != "dead")
    return {
        "thread_events": open_threads(campaign),
        "person_events": list({it.person: it for it in people}.values()),
    }


def with_prompt(question: Question, campaign: Campaign, rng: Random) -> Question:
    """A twist or an open question draws one. An answer in the open points at no secret."""
    if question.face is not None and not question.twist:
        return question
    library, dice = TableLibrary(campaign.tables, prompt_tables()), RandomDice(rng.getrandbits(32))

    def draw(name: str) -> str:
        """From the GM's own version of the table, if there is one."""
        return shorten(library.roll(library.built_in(_key(name)), dice).text, LINE_LIMIT)

    subjects = _subjects(campaign if question.secret else players_campaign(campaign))
    events = rng.choice(["events", *(name for name, some in subjects.items() if some)])
    return replace(
        question,
        words=f"{draw('actions')} / {draw('subjects')}",
        event=draw(events),
        points_at=rng.choice(subjects[events]).id if events in subjects else None,
    )
