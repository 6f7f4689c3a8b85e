"""What the GM has chosen to print."""

from rustbelt_desktop.model.records import Record


class PacketChoice(Record, frozen=True, kw_only=True):
    """What goes into one Yarn's packet."""
