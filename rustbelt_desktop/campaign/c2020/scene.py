"""What a scene holds for C2020 Redux."""

from rustbelt_desktop.model.records import Record


class C2020Scene(Record, frozen=True, kw_only=True):
    """What the GM has prepared in a scene for this game."""
