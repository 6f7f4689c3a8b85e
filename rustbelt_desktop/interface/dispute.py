"""A value that an import would change, and that the GM has changed too."""

from msgspec import Struct

from rustbelt_desktop.edits import Edit


class Dispute(Struct, frozen=True):
    """The GM's value stands, unless `take_theirs` is applied."""

    subject: str
    ours: str
    theirs: str
    take_theirs: Edit

    @property
    def kept(self) -> str:
        return f"{self.subject}: kept the campaign's {self.ours}, not the sheet's {self.theirs}"
