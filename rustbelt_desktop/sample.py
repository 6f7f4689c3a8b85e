"""The sample campaign, which resources/sample keeps in one file for each part of the app."""

from typing import Any

import msgspec

import resources
from rustbelt_desktop.campaign.root import Campaign
from rustbelt_desktop.model.records import new_id


def sample_campaign() -> Campaign:
    """With an id of its own each time, so that no two share their backups."""
    merged: dict[str, Any] = {}
    for path in sorted((resources.FOLDER / "sample").glob("*.json")):
        for key, value in msgspec.json.decode(path.read_bytes()).items():
            merged[key] = merged.get(key, []) + value if isinstance(value, list) else value
    return msgspec.convert(merged | {"id": new_id()}, Campaign)
