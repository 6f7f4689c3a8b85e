"""Investigations: the clue is always found, and the check says only how well it went."""

from functools import cache

from rustbelt_desktop.campaign.character import Character
from rustbelt_desktop.campaign.clue import Clue, Degree
from rustbelt_desktop.campaign.log import LogEntry
from rustbelt_desktop.campaign.root import Campaign
from rustbelt_desktop.campaign.scene import Scene
from rustbelt_desktop.campaign.yarn import Yarn
from rustbelt_desktop.games.hundred_lite.checks import Check
from rustbelt_desktop.model.rule_tables import read_table


def scenes_to_investigate(campaign: Campaign) -> list[tuple[Yarn, Scene]]:
    """The scene in play, then those with clues, then the rest."""
    scenes = ((yarn, scene) for yarn in campaign.yarns for scene in yarn.secret_scenes)
    playing = campaign.stage.scene
    return sorted(scenes, key=lambda it: (it[1].id != playing, not it[1].secret_clues))


@cache
def usual_outcomes() -> dict[str, str]:
    """By degree: what the rules give when the GM has prepared nothing."""
    return read_table("hundred_lite/investigation.toml", str)


def outcome_text(clue: Clue, degree: Degree) -> str:
    written: str = getattr(clue, degree)
    return written.strip() or usual_outcomes()[degree]


def investigation_entry(clue: Clue, check: Check, who: Character | None) -> LogEntry:
    """The clue's words stay with the GM, who chooses how to tell them."""
    return LogEntry(
        text=f"{who.title if who else 'Someone'} investigates and finds a clue: {check.degree}",
        working=check.working,
        secret_working=f"{clue.text}\n{outcome_text(clue, check.degree)}".strip(),
        about=(who.id, clue.id) if who else (clue.id,),
    )
