"""What every game's prepared checks have in common."""

from rustbelt_desktop.model.records import Item, Text


class ExpectedCheck(Item, frozen=True, kw_only=True):
    """A check that the GM expects a scene to call for."""

    text: Text = ""
    success: Text = ""
    failure: Text = ""

    @property
    def outcomes(self) -> list[tuple[str, str]]:
        """Those that the GM has written, each after its name."""
        both = (("Success", self.success), ("Failure", self.failure))
        return [(name, text) for name, text in both if text.strip()]
