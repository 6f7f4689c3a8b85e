"""Ticking several characters out of the whole campaign."""

from collections.abc import Collection, Iterable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QListWidget, QListWidgetItem, QWidget

from rustbelt_desktop.campaign.character import Character
from rustbelt_desktop.campaign.root import Campaign
from rustbelt_desktop.model.limits import NAME_LIMIT
from rustbelt_desktop.model.wording import shorten
from ui.widgets.buttons import action, button
from ui.widgets.dialogs import FormDialog
from ui.widgets.filtered_ticks import fill_with_ticks, is_ticked, tick
from ui.widgets.inputs import SearchInput
from ui.widgets.labels import quiet
from ui.widgets.layouts import row, slim_scroll_bar
from ui.widgets.picker import in_picking_order


class _Names(QListWidget):
    """A click on the name ticks it, where Qt's own list needs one on the little box."""

    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName("Characters")
        self.setSpacing(2)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        slim_scroll_bar(self)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        item = self.itemAt(event.position().toPoint())
        before = item and is_ticked(item)
        super().mouseReleaseEvent(event)
        if item and event.button() == Qt.MouseButton.LeftButton:
            tick(item, not before)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self.mousePressEvent(event)


def _tick_all(items: list[QListWidgetItem]) -> None:
    listed = [item for item in items if not item.isHidden()]
    on = not all(map(is_ticked, listed))
    for item in listed:
        tick(item, on)


def pick_characters(
    parent: QWidget,
    campaign: Campaign,
    title: str,
    offered: Iterable[Character],
    ticked: Collection[str] = (),
    accept: str = "Add",
) -> list[Character] | None:
    """Several at once, in the picker's order. None if the user cancels."""
    offered = in_picking_order(campaign, offered, ticked)
    names, search = _Names(), SearchInput("Filter the characters", "Filter")
    lines = (
        (f"{shorten(it.title, NAME_LIMIT)} · {it.kind_name}", it.id in ticked) for it in offered
    )
    items = fill_with_ticks(names, search, lines)
    everyone = button("All", partial(_tick_all, items), tip="Tick, or untick, all who are listed")
    advice = quiet("Type part of a name and press Enter to tick it.")
    dialog = FormDialog(parent, title, accept, row((search, 1), everyone), (names, 1), advice)

    def take_first() -> None:
        if not search.text().strip():
            dialog.accept()
        elif listed := [item for item in items if not item.isHidden()]:
            tick(listed[0], True)
            search.clear()
            names.scrollToItem(listed[0])

    for key in ("Return", "Enter"):
        action(search, "Tick the first", take_first, key, local=True)
    action(search, "To the list", names.setFocus, "Down", local=True)
    dialog.resize(420, 440)
    if not dialog.run():
        return None
    return [it for it, item in zip(offered, items, strict=True) if is_ticked(item)]
