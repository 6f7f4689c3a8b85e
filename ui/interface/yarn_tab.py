"""What the tabs of a Yarn have in common."""

from collections.abc import Callable, Iterable
from typing import Any

from PySide6.QtWidgets import QWidget

from rustbelt_desktop.campaign.yarn import Yarn
from ui.interface.page import EntryView
from ui.state.desk import Desk
from ui.state.part import Part, Value
from ui.widgets.fields import ChoiceField
from ui.widgets.following_scroll import FollowingScroll
from ui.widgets.layouts import STRETCH, Child, column


class YarnTab(EntryView):
    def __init__(self, desk: Desk, yarn_id: str) -> None:
        super().__init__(desk)
        self.yarn: Part[Yarn] = self.campaign.field(lambda it: it.yarns).item(self, yarn_id)

    def lay_out(self, *children: Child) -> None:
        layout = column(*children, STRETCH)
        layout.setContentsMargins(0, 0, 4, 0)
        self.scrolled = FollowingScroll(layout)
        self.setLayout(column(self.scrolled))

    def open(self, yarn_id: str) -> None:
        self.catch_up()
        self.yarn.follow(yarn_id)

    def show_entry(self, entry_id: str) -> None:
        """Bring the fields of this item into view."""
        for widget in self.scrolled.findChildren(QWidget):
            part = getattr(widget, "part", None)
            if isinstance(part, Part) and getattr(part.value, "id", None) == entry_id:
                self.scrolled.ensureWidgetVisible(widget)

    def link_field(
        self, part: Part[Value], name: str, choices: Callable[[], Iterable[tuple[Any, str]]]
    ) -> ChoiceField:
        """A drop-down list whose choices come from the campaign, and keep up with it."""
        field = ChoiceField(part, name)
        for source in (self.campaign, self.yarn.field(lambda it: it.id), part):
            source.watch(field, lambda _: field.offer(choices()))
        return field
