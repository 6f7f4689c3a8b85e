"""A roll in free notation that the campaign keeps under a name."""

from rustbelt_desktop.model.records import Entry, Text


class SavedRoll(Entry, frozen=True, kw_only=True):
    notation: Text = "d10"
