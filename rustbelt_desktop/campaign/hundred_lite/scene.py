"""What a scene holds for Hundred Lite."""

from rustbelt_desktop.model.records import Record


class HundredLiteScene(Record, frozen=True, kw_only=True):
    """What the GM has prepared in a scene for this game."""
