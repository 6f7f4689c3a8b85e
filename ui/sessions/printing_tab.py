"""A tab that has printouts of its own."""

from sheets.interface.printout import Printout
from ui.interface.page import EntryView


class PrintingTab(EntryView):
    def printouts(self) -> list[Printout]:
        """What its page's Print offers while it is open, the likeliest first."""
        raise NotImplementedError
