"""What a campaign keeps for this game besides its characters and spells."""

from rustbelt_desktop.model.records import Record


class RustbeltRecords(Record, frozen=True, kw_only=True):
    """Play in progress."""
