"""The tabs of one Yarn. Each is built when it is first shown, and sleeps while it is hidden."""

from rustbelt_desktop.campaign.yarn import Yarn
from ui.interface.specs import YarnTabSpec
from ui.interface.yarn_tab import YarnTab
from ui.state.desk import Desk
from ui.state.part import Part
from ui.widgets.empty_state import EmptyState
from ui.widgets.lazy import LazyStack

HIDDEN = "This part of a Yarn is for the GM only, and secrets are hidden."


class YarnEditor(LazyStack):
    def __init__(self, desk: Desk, yarn: Part[Yarn], spec: YarnTabSpec) -> None:
        super().__init__()
        self._desk, self._yarn, self._spec = desk, yarn, spec
        self._curtain = EmptyState(HIDDEN, {})
        self.addWidget(self._curtain)
        desk.secrets_toggled.connect(self.refresh)

    def show_tab(self, spec: YarnTabSpec) -> None:
        self._spec = spec
        self.refresh()

    def prepare_tab(self, spec: YarnTabSpec) -> None:
        """Build it ahead of its being asked for."""
        yarn_id = self._yarn.value.id
        if any(each.id == yarn_id for each in self._desk.document.shown.yarns):
            self.prepare(spec.make, self._desk, yarn_id)

    def current_entry(self) -> str | None:
        tab = self.currentWidget()
        return tab.current_entry() if isinstance(tab, YarnTab) else None

    def show_entry(self, entry_id: str) -> None:
        if isinstance(tab := self.currentWidget(), YarnTab):
            tab.show_entry(entry_id)

    def refresh(self) -> None:
        """Call it when another Yarn has been opened."""
        yarn_id = self._yarn.value.id
        gone = all(each.id != yarn_id for each in self._desk.document.shown.yarns)
        if gone or (self._desk.secrets_hidden and self._spec.gm_only):
            self.setCurrentWidget(self._curtain)
        else:
            tab = self.prepare(self._spec.make, self._desk, yarn_id)
            tab.open(yarn_id)
            self.setCurrentWidget(tab)
