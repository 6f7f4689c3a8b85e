"""What every game's prepared checks have in common."""

from rustbelt_desktop.model.records import Item, Prose


class ExpectedCheck(Item, frozen=True, kw_only=True):
    """A check that the GM expects a scene to call for."""

    text: Prose = ""
    success: Prose = ""
    failure: Prose = ""

    @property
    def outcomes(self) -> list[tuple[str, str]]:
        """Those that the GM has written, each after its name."""
        both = (("Success", self.success), ("Failure", self.failure))
        return [(name, text) for name, text in both if text.strip()]
