"""For each older version of the format, the step that turns its plain JSON into the next one's.

A step sees a file before it has been validated. What is malformed it leaves as it is, for
validation to name.
"""

from collections.abc import Callable, Iterable
from typing import Any

from rustbelt_desktop.campaign.clue import DEGREES
from rustbelt_desktop.campaign.root import FORMAT_VERSION
from rustbelt_desktop.model import limits
from rustbelt_desktop.prose.syntax import as_prose

Json = dict[str, Any]


def _objects(owner: Json, key: str) -> list[Json]:
    items = owner.get(key)
    return [item for item in items if isinstance(item, dict)] if isinstance(items, list) else []


def _is_true(value: object) -> bool:
    """As the reader takes it, which also allows "true" and 1."""
    return str(value).lower() in ("true", "1")


def _mark_unmet_npcs(campaign: Json) -> None:
    """Format 1 kept an NPC secret Yarn by Yarn. One who is secret in them all is now a secret."""
    members = [member for yarn in _objects(campaign, "yarns") for member in _objects(yarn, "cast")]
    cast = {str(it.get("character")) for it in members}
    met = {str(it.get("character")) for it in members if not _is_true(it.get("secret"))}
    unmet = cast - met
    for character in _objects(campaign, "characters"):
        is_npc = (
            character.get("ruleset") == "hundred_lite"
            or character.get("kind", "player") != "player"
        )
        if is_npc and "id" in character and str(character["id"]) in unmet:
            character["secret"] = True


def _keep_texts_plain(campaign: Json) -> None:
    """Format 1 had no Markdown, but for the lists that a Yarn's own pages printed."""

    def escape(owners: Iterable[Json], *keys: str, keep_bullets: bool = False) -> None:
        for owner in owners:
            for key in keys:
                text = owner.get(key)
                if isinstance(text, str) and len(text) <= limits.TEXT_LENGTH:
                    owner[key] = as_prose(text, keep_bullets)

    escape(_objects(campaign, "characters"), "notes", "secret_notes")
    escape(_objects(campaign, "spells"), "description")
    escape(_objects(campaign, "secret_results"), "notes")
    for page in _objects(campaign, "log"):
        escape(_objects(page, "entries"), "note")
    for hex_map in _objects(campaign, "maps"):
        escape(_objects(hex_map, "places"), "description", "secret_notes")
    if isinstance(stage := campaign.get("stage"), dict):
        escape(_objects(stage, "secret_obstacles"), "text", "danger")
        escape(_objects(stage, "secret_prices"), "text")
    for yarn in _objects(campaign, "yarns"):
        escape([yarn], "situation", "secret_notes", keep_bullets=True)
        escape(_objects(yarn, "cast"), "secret_notes")
        escape(_objects(yarn, "secret_scenes"), "purpose")
        for scene in _objects(yarn, "secret_scenes"):
            escape(_objects(scene, "secret_clues"), "text", *DEGREES)
            escape(_objects(scene, "obstacles"), "text", "danger")
            escape(_objects(scene, "prices"), "text")
            escape(_objects(scene, "pressures"), "how")
        escape(_objects(yarn, "secret_scenes"), "opening", "notes", keep_bullets=True)
        for key in ("secret_choices", "secret_props"):
            escape(_objects(yarn, key), "text", keep_bullets=True)


def _keep_tables_chances(campaign: Json) -> None:
    for table in _objects(campaign, "tables"):
        text = table.get("text")
        if isinstance(text, str) and len(text) <= limits.TEXT_LENGTH:
            from rustbelt_desktop.tables.format_1 import with_same_entries

            table["text"] = with_same_entries(text)


def _from_format_1(campaign: Json) -> Json:
    _keep_texts_plain(campaign)
    _mark_unmet_npcs(campaign)
    _keep_tables_chances(campaign)
    return campaign


MIGRATIONS: dict[int, Callable[[Json], Json]] = {1: _from_format_1}


def migrate(campaign: Json, version: int) -> Json:
    """From that version of the format to the current one."""
    for old in range(version, FORMAT_VERSION):
        campaign = MIGRATIONS[old](campaign) | {"version": old + 1}
    return campaign
