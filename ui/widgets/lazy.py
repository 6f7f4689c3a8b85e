"""Widgets that are not built, nor even imported, until they are wanted."""

from collections.abc import Callable
from typing import Any, ParamSpec, TypeVar

from PySide6.QtWidgets import QStackedWidget, QWidget

from ui.state.desk import Desk
from ui.widgets.campaign_view import CampaignView
from ui.widgets.layouts import column

Arguments = ParamSpec("Arguments")
Built = TypeVar("Built", bound=QWidget)


class LazyStack(QStackedWidget):
    """Shows one view at a time. A view is known by the function that makes it."""

    def __init__(self) -> None:
        super().__init__()
        self._views: dict[Callable[..., QWidget], Any] = {}

    def turn_to(
        self, make: Callable[Arguments, Built], *given: Arguments.args, **named: Arguments.kwargs
    ) -> Built:
        """Show the view, up to date. The arguments are used only the first time, to make it."""
        view = self.prepare(make, *given, **named)
        if isinstance(view, CampaignView):
            view.catch_up()
        self.setCurrentWidget(view)
        return view

    def prepare(
        self, make: Callable[Arguments, Built], *given: Arguments.args, **named: Arguments.kwargs
    ) -> Built:
        """Make the view, if that has not been done, without turning to it."""
        if make not in self._views:
            self._views[make] = make(*given, **named)
            self.addWidget(self._views[make])
        view: Built = self._views[make]
        return view

    def built(self, make: Callable[..., Built]) -> Built | None:
        """The view, if it has ever been shown."""
        return self._views.get(make)


def after_start(desk: Desk, make: Callable[[], QWidget]) -> QWidget:
    """Holds the place of a panel that can wait until the window has been painted."""
    holder, layout = QWidget(), column()
    holder.setLayout(layout)
    desk.start_up.afterwards(holder, lambda: layout.addWidget(make()))
    return holder
