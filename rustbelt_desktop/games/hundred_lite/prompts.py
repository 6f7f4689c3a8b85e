"""Prompts for solo play: two words and an event, from tables that are the app's own."""

from collections.abc import Sequence
from functools import cache
from random import Random
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

import resources
from rustbelt_desktop.campaign.hundred_lite.oracle import Question
from rustbelt_desktop.campaign.root import Campaign
from rustbelt_desktop.model.records import Filed
from rustbelt_desktop.model.rule_tables import read_table
from rustbelt_desktop.secrecy.players import players_campaign
from rustbelt_desktop.world.kinds import open_threads

Pointing = Literal["thread", "person", "nothing"]


class EventTable(Struct, frozen=True):
    events: tuple[str, ...]


@cache
def event_tables() -> dict[str, EventTable]:
    """By what their events point at."""
    return read_table("hundred_lite/prompts/events.toml", EventTable)


def prompt_list(name: str) -> Sequence[str]:
    """Of "actions" or "subjects"."""
    return resources.read_lines(f"hundred_lite/prompts/{name}.txt")


def _in_the_story(campaign: Campaign) -> dict[Pointing, Sequence[Filed]]:
    people = (it for it in campaign.characters if not it.archived and it.fate != "dead")
    return {
        "thread": [it for it in open_threads(campaign) if not it.archived],
        "person": list({it.person: it for it in people}.values()),
    }


def with_prompt(question: Question, campaign: Campaign, rng: Random) -> Question:
    """A twist or an open question draws one. An answer in the open points at no secret."""
    if question.face is not None and not question.twist:
        return question
    subjects = _in_the_story(campaign if question.secret else players_campaign(campaign))
    kinds: list[Pointing] = ["nothing", *(kind for kind, some in subjects.items() if some)]
    kind = rng.choice(kinds)
    return replace(
        question,
        words=f"{rng.choice(prompt_list('actions'))} / {rng.choice(prompt_list('subjects'))}",
        event=rng.choice(event_tables()[kind].events),
        points_at=None if kind == "nothing" else rng.choice(subjects[kind]).id,
    )
