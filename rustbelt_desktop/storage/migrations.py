"""For each older version of the format, the step that turns its plain JSON into the next one's.

A step sees a file before it has been validated. What is malformed it leaves as it is, for
validation to name.
"""

from collections.abc import Callable
from typing import Any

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


def _from_format_1(campaign: Json) -> Json:
    _mark_unmet_npcs(campaign)
    return campaign


MIGRATIONS: dict[int, Callable[[Json], Json]] = {1: _from_format_1}
