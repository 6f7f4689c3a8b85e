"""The sidebar and the pages. A page is built when it is first shown."""

from collections.abc import Sequence
from typing import Any

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QGuiApplication, QMouseEvent

from rustbelt_desktop.interface.kinds import Holding
from rustbelt_desktop.model.address import Address
from ui.interface.page import Page
from ui.interface.specs import PageSpec
from ui.shell.history import History
from ui.shell.sidebar import Sidebar
from ui.state.desk import Desk
from ui.state.document import Spot
from ui.widgets.campaign_view import CampaignView
from ui.widgets.layouts import row
from ui.widgets.lazy import LazyStack
from ui.widgets.tab_order import focus_first


class Workspace(CampaignView):
    turned = Signal(PageSpec)

    def __init__(self, desk: Desk, pages: Sequence[PageSpec]) -> None:
        super().__init__(desk)
        self.key = ""
        self.pages = pages
        self.history = History(self, self.spot, self._turn_to)
        self.sidebar = Sidebar(pages, self.history)
        self._stack = LazyStack()
        self.setLayout(row(self.sidebar, (self._stack, 1), spacing=0))

        self.sidebar.chosen.connect(self.go_to)
        self.campaign.field(lambda it: it.rulesets).watch(self, self._offer_pages)
        desk.show_requested.connect(self.show_spot)
        desk.entry_requested.connect(self._open_entry)
        desk.document.revisited.connect(self.show_spot)
        desk.document.replaced.connect(self.history.forget)
        desk.document.locate = self.spot

    @property
    def page(self) -> Page:
        page = self._stack.currentWidget()
        assert isinstance(page, Page)
        return page

    def spot(self) -> Spot | None:
        if not self.key:
            return None
        return Spot(self.key, self.page.current_entry(), self.page.current_tab())

    def spot_of(self, holding: Holding, entry_id: str | None) -> Spot | None:
        """Where something is shown, if that is on a page."""
        specs = (spec for spec in self.pages if holding in spec.shows)
        return next((Spot(spec.key, entry_id, spec.shows[holding]) for spec in specs), None)

    def show_page(self, key: str) -> None:
        """A page that is unknown, or not offered in this campaign, gives the first."""
        self.catch_up()
        offered = (spec for spec in self.pages if spec.suits(self.campaign.value.rulesets))
        spec = next((spec for spec in offered if spec.key == key), self.pages[0])
        QGuiApplication.inputMethod().commit()
        self._stack.turn_to(spec.make, self.desk)
        self.key = spec.key
        self.sidebar.buttons[spec.key].setChecked(True)
        self.desk.settings.remember("page", spec.key)
        self.turned.emit(spec)

    def prepare(self, spec: PageSpec) -> None:
        """Build a page that is on offer, out of sight, and bring it up to date."""
        if self.key and spec.suits(self.document.campaign.rulesets):
            self._stack.prepare(spec.make, self.desk).catch_up()

    def go_to(self, key: str) -> None:
        """Show a page and put the cursor on it, as when the user asks for it."""
        before = self.spot()
        self.show_page(key)
        self.history.came_from(before)
        self._focus_page()

    def show_spot(self, spot: Spot, address: Address[Any] | None = None) -> None:
        before = self.spot()
        self._turn_to(spot)
        self.history.came_from(before)
        if address:
            self.page.reveal(address)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.BackButton:
            self.history.back()
        elif event.button() == Qt.MouseButton.ForwardButton:
            self.history.forward()

    def _focus_page(self) -> None:
        proxy = self.page.focusProxy()
        proxy.setFocus() if proxy and proxy.isVisibleTo(self.page) else focus_first(self.page)

    def _turn_to(self, spot: Spot) -> None:
        left = self.key
        self.show_page(spot.page)
        if spot.tab:
            self.page.show_tab(spot.tab)
        if left != self.key:
            self._focus_page()  # before the entry is shown, which may put the cursor in a field
        if spot.entry and spot.entry != self.page.current_entry():
            self.page.show_entry(spot.entry)

    def _open_entry(self, entry_id: str) -> None:
        found = self.desk.registry.find_entry(self.document.shown, entry_id)
        if found and (spot := self.spot_of(found[0], entry_id)):
            self.show_spot(spot)

    def _offer_pages(self, rulesets: tuple[str, ...]) -> None:
        for spec in self.pages:
            self.sidebar.buttons[spec.key].setHidden(not spec.suits(rulesets))
        if self.key and self.sidebar.buttons[self.key].isHidden():
            self.show_page(self.pages[0].key)
