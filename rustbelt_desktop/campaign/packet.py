"""What the GM has chosen to print, and what has been printed."""

from typing import Annotated

from rustbelt_desktop.model.records import MANY, Id, Link, Record


class PacketChoice(Record, frozen=True, kw_only=True):
    """Where one Yarn's packet differs from the usual one."""

    added: Annotated[tuple[Link, ...], MANY] = ()
    left_out: Annotated[tuple[Link, ...], MANY] = ()
    keys_added: Annotated[tuple[Id, ...], MANY] = ()
    keys_left_out: Annotated[tuple[Id, ...], MANY] = ()
    """These two are of what is no entry of the campaign: whole parts, and games' references."""
    changed_only: bool = False
    """Leave out the sheets that are as they were when last printed."""
    whole_scenes: bool = False
    """A scene that a page can hold is not split, though that takes more pages."""


class PrintedSheet(Record, frozen=True, kw_only=True):
    character: Link
    fingerprint: Id
    """Of all that the sheet showed."""
