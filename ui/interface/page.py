"""What the window asks of every page."""

from typing import Any

from PySide6.QtWidgets import QBoxLayout, QScrollArea, QWidget

from rustbelt_desktop.model.address import Address
from sheets.interface.printout import Printout
from ui.state.part import Part
from ui.theme import GRID
from ui.widgets.buttons import IconButton
from ui.widgets.campaign_view import CampaignView
from ui.widgets.labels import label
from ui.widgets.layouts import STRETCH, Child, column, row

CAST_PAGE, MAP_PAGE, YARNS_PAGE, TABLE_PAGE = "cast", "map", "yarns", "table"
ORACLE_PAGE, PRINT_PAGE, RULES_PAGE = "oracle", "print", "rules"


class EntryView(CampaignView):
    """A page or a tab, which undo and search can turn to one of its entries."""

    def current_entry(self) -> str | None:
        """The id of what is open, for undo to come back to."""
        return None

    def show_entry(self, entry_id: str) -> None:
        """Open the entry, if there is one with this id."""


class Page(EntryView):
    """What the sidebar turns to."""

    def lay_out(
        self,
        title: str,
        body: QWidget | QBoxLayout,
        before: tuple[Child, ...] = (),
        after: tuple[Child, ...] = (),
    ) -> None:
        """The bar with the page's title and controls, over its body."""
        bar = row(*before, label(title.upper(), "heading"), STRETCH, *after, spacing=4)
        self.setLayout(column(bar, (body, 1), margin=GRID))

    def print_button(self) -> IconButton:
        return IconButton("print", "Print or save as PDF", self.offer_printouts, text="Print…")

    def current_tab(self) -> str | None:
        return None

    def show_tab(self, key: str) -> None:
        """Turn to the tab, if there is one with this key."""

    def printouts(self) -> list[Printout]:
        """What File > Print offers on this page, the likeliest first."""
        return []

    def offer_printouts(self) -> None:
        from ui.printing.print_dialog import offer_printouts

        offer_printouts(self, self.desk, self.printouts())

    def reveal(self, address: Address[Any]) -> None:
        """Scroll to the field that is bound to this address."""
        for area in self.findChildren(QScrollArea):
            for widget in area.findChildren(QWidget):
                part = getattr(widget, "part", None)
                if isinstance(part, Part) and widget.isVisible() and part.address == address:
                    area.ensureWidgetVisible(widget)
                    return
