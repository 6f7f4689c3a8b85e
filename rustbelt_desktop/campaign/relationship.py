"""A tie between two characters, of any ruleset."""

from rustbelt_desktop.model.records import Item, Link, Text


class Relationship(Item, frozen=True, kw_only=True):
    first: Link
    second: Link
    name: Text = ""
    secret: bool = False

    @property
    def caption(self) -> str:
        """What the web writes on its line."""
        return self.name
