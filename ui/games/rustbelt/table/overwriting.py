"""Writing over a number on a sheet, a digit or a box at a time."""

from rustbelt_desktop.campaign.root import Campaign
from rustbelt_desktop.games.rustbelt.pencil import SheetLine
from ui.state.document import Document


class Overwriting:
    """Each value starts over from before the first, so a run is one undo step and one log entry.

    `how` is what the log says was done.
    """

    def __init__(self, document: Document, how: str) -> None:
        self._document, self._how = document, how
        self._run: tuple[SheetLine, str, Campaign] | None = None
        self._after: Campaign | None = None
        self._key = object()

    def end(self) -> None:
        self._run = None

    def write(self, line: SheetLine, cell: str, value: int) -> bool:
        now = self._document.campaign
        if value == line.value(cell):
            return True
        if not self._run or self._after is not now or self._run[1] != cell:
            self._run, self._key = (line, cell, now), object()
        first, _, before = self._run
        edit = first.write(cell, value, self._how)
        done = self._document.apply(f"Change {line.name(cell)}", lambda _: edit(before), self._key)
        self._after = self._document.campaign
        return done
