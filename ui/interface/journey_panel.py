"""What a game can add under a route on the Map page."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from rustbelt_desktop.maps.routes import Route

LogJourney = Callable[[str, str, str], None]
"""Logs a roll for the route that is shown, given the undo step's label, a line and its working."""


class JourneyPanel(QWidget):
    rolled_seconds: int | None = None
    """How long the route that is shown takes, if a roll has changed that."""

    def show_route(self, route: Route) -> None:
        raise NotImplementedError
