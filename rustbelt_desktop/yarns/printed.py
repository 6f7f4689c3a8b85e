"""The record of what each sheet said when it was last printed."""

from rustbelt_desktop.edits import CAMPAIGN
from rustbelt_desktop.interface.kinds import Holding

PRINTED = CAMPAIGN.field(lambda it: it.secret_printed)


class _Printed(Holding):
    noun, address, searched = "printed sheets", PRINTED, False


PRINTED_HOLDING = _Printed()
