"""The evenings on which a campaign was played."""

from rustbelt_desktop.model.records import Filed, Prose


class Session(Filed, frozen=True, kw_only=True):
    """One evening of play."""

    recap: Prose = ""
