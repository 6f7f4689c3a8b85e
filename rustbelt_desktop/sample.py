"""The sample campaigns.

resources/sample keeps the main one, in a file for each part of the app. A game may have a short one
of its own, as sample.json in its folder.
"""

from typing import Any

import msgspec

import resources
from rustbelt_desktop.campaign.root import Campaign
from rustbelt_desktop.model.records import new_id


def sample_campaign(game: str = "rustbelt") -> Campaign:
    """With an id of its own each time, so that no two share their backups."""
    merged: dict[str, Any] = {}
    short = resources.FOLDER / game / "sample.json"
    for path in [short] if short.exists() else sorted((resources.FOLDER / "sample").glob("*.json")):
        merged = _joined(merged, msgspec.json.decode(path.read_bytes()))
    return msgspec.convert(merged | {"id": new_id()}, Campaign)


def _joined(first: Any, second: Any) -> Any:
    """Records join field by field. In a list, an item joins the one that has its id."""
    if isinstance(first, dict) and isinstance(second, dict):
        return first | {key: _joined(first.get(key), value) for key, value in second.items()}
    if isinstance(first, list) and isinstance(second, list):
        items: dict[object, Any] = {}
        for place, item in enumerate((*first, *second)):
            key = item.get("id", place) if isinstance(item, dict) else place
            items[key] = _joined(items.get(key), item)
        return list(items.values())
    return second
