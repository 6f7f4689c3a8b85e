"""Tab goes in reading order, even through rows that were added after the form was made."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from operator import itemgetter

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QAbstractButton, QLayout, QScrollArea, QSplitter, QTabWidget, QWidget


def _in_layout(layout: QLayout) -> Iterator[QWidget]:
    """Not by itemAt, whose wrappers outlive their items and are then taken for other objects."""
    owner = layout.parentWidget()
    things: list[QWidget | QLayout] = [it for it in layout.children() if isinstance(it, QLayout)]
    things += [it for it in owner.children() if isinstance(it, QWidget)] if owner else []
    for at, thing in sorted(((layout.indexOf(it), it) for it in things), key=itemgetter(0)):
        if at >= 0:
            yield from _in_layout(thing) if isinstance(thing, QLayout) else (thing,)


def _children(widget: QWidget) -> Sequence[QWidget | None]:
    if isinstance(widget, QSplitter):
        return [widget.widget(index) for index in range(widget.count())]
    if isinstance(widget, QScrollArea):
        return [widget.widget()]
    if isinstance(widget, QTabWidget):
        return [widget.tabBar(), widget.currentWidget()]
    if layout := widget.layout():
        return list(_in_layout(layout))
    placed = (
        each for each in widget.children() if isinstance(each, QWidget) and not each.isWindow()
    )
    return sorted(placed, key=lambda each: (each.y(), each.x()))


def tab_stops(widget: QWidget, also: QWidget | None = None) -> Iterator[QWidget]:
    """`also` is given in its place among them, even if it is hidden or is no stop."""
    if widget.isHidden() and not (also and (widget is also or widget.isAncestorOf(also))):
        return
    if widget is also or (
        widget.focusPolicy() & Qt.FocusPolicy.TabFocus and not widget.focusProxy()
    ):
        yield widget
    for child in filter(None, _children(widget)):
        yield from tab_stops(child, also)


def order_tabs(*roots: QWidget) -> None:
    for first, second in pairwise(stop for root in roots for stop in tab_stops(root)):
        QWidget.setTabOrder(first, second)


def focus_first(widget: QWidget) -> None:
    if first := next(tab_stops(widget), None):
        first.setFocus(Qt.FocusReason.OtherFocusReason)


def name_of_control(widget: QWidget) -> str:
    text = widget.text() if isinstance(widget, QAbstractButton) else ""
    return widget.accessibleName() or text


def focus_near(widget: QWidget, name: str = "") -> None:
    """On the control of this name inside the widget, or else on the first in or around it."""
    around: QWidget | None = widget
    while around:
        if stops := [it for it in tab_stops(around) if it.isEnabled() and it.isVisible()]:
            named = (it for it in stops if name and name_of_control(it) == name)
            next(named, stops[0]).setFocus()
            return
        around = around.parentWidget()


def move_focus(window: QWidget, forward: bool) -> bool:
    """False if the focus is on nothing that Tab knows.

    Qt's own chain will not do: it stops at any container with a focus proxy and jumps to the proxy.
    """
    current: QWidget | None = window.focusWidget()
    stops = [each for each in tab_stops(window, current) if each.window() is window]
    while current and current not in stops:
        current = current.parentWidget()
    if current is None:
        return False
    at = stops.index(current)
    others = stops[at + 1 :] + stops[:at]
    ahead = (
        it for it in (others if forward else others[::-1]) if it.isEnabled() and it.isVisible()
    )
    reasons = Qt.FocusReason
    next(ahead, current).setFocus(reasons.TabFocusReason if forward else reasons.BacktabFocusReason)
    return True
