"""Something to hand to the players."""

from rustbelt_desktop.model.records import Entry, Link, Prose


class Prop(Entry, frozen=True, kw_only=True):
    """A letter, a ticket or a notice, which the GM hands over when its moment comes."""

    text: Prose = ""
    scene: Link | None = None
