"""An editor between two side panes, which fold away when the window is narrow."""

from functools import partial

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QSplitter, QWidget

from ui.state.settings import Settings
from ui.theme import GRID
from ui.widgets.buttons import IconButton

LEFT, MIDDLE, RIGHT = range(3)
SQUEEZE = 0.7
"""The editor and a side pane that is asked for shrink to this share, before either gives way."""


class Panes(QSplitter):
    """`widths` is the least that each pane is any use at. Put `toggles` in the page's bar."""

    def __init__(
        self,
        settings: Settings,
        key: str,
        panes: tuple[QWidget, QWidget, QWidget | None],
        names: tuple[str, str],
        widths: tuple[int, int, int] = (200, 440, 280),
        right_grows: bool = False,
    ) -> None:
        super().__init__(Qt.Orientation.Horizontal)
        self._settings, self._key, self._widths = settings, f"{key}/folded", widths
        self._right_grows = right_grows
        self._shown: set[int] = set()
        self._panes = {at: pane for at, pane in enumerate(panes) if pane}
        self._folded = {at for at in (LEFT, RIGHT) if str(at) in settings.recall(self._key)}
        self._priority = [at for at in (MIDDLE, LEFT, RIGHT) if at in self._panes]
        self.toggles = {
            at: IconButton(icon, f"Show or hide {name}", partial(self._toggle, at))
            for at, icon, name in ((LEFT, "pane-left", names[0]), (RIGHT, "pane-right", names[1]))
            if at in self._panes
        }
        self.setChildrenCollapsible(False)
        self.setHandleWidth(GRID)
        for at, pane in self._panes.items():
            self.addWidget(pane)
            self.setStretchFactor(at, int(at == MIDDLE or (at == RIGHT and right_grows)))
        for toggle in self.toggles.values():
            toggle.setCheckable(True)

    def bring_editor_forward(self) -> None:
        self._prefer(MIDDLE)

    def share_out(self) -> None:
        """Give each pane its width afresh, because the least that one needs has changed."""
        self._shown = set()
        self._arrange()

    def minimumSizeHint(self) -> QSize:
        sizes = [pane.minimumSizeHint() for pane in self._panes.values()]
        return QSize(max(size.width() for size in sizes), max(size.height() for size in sizes))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()
        super().resizeEvent(event)

    def _toggle(self, at: int) -> None:
        showing = not self._panes[at].isHidden()
        self._folded = self._folded | {at} if showing else self._folded - {at}
        self._settings.remember(self._key, " ".join(map(str, self._folded)))
        self._prefer(MIDDLE)
        if not showing:
            self._prefer(at)

    def _prefer(self, at: int) -> None:
        self._priority.sort(key=lambda each: each != at)
        self._arrange()

    def _least(self, at: int) -> int:
        return max(self._widths[at], self._panes[at].minimumSizeHint().width())

    def _squeezed(self, at: int) -> int:
        return max(int(self._widths[at] * SQUEEZE), self._panes[at].minimumSizeHint().width())

    def _fitting(self) -> dict[int, int]:
        """The panes that there is room for, each with the width that it needs."""
        first, *others = (at for at in self._priority if at not in self._folded)
        if first != MIDDLE and self._least(first) + GRID + self._least(MIDDLE) > self.width():
            pair = {at: self._squeezed(at) for at in (first, MIDDLE)}
            if sum(pair.values()) + GRID <= self.width():
                return pair
        sizes = {first: self._least(first)}
        for at in others:
            if sum(sizes.values()) + GRID * len(sizes) + self._least(at) <= self.width():
                sizes[at] = self._least(at)
        return sizes

    def _arrange(self) -> None:
        needs = self._fitting()
        room, shown = self.width() - sum(needs.values()) - GRID * (len(needs) - 1), set(needs)
        for at, pane in self._panes.items():
            pane.setVisible(at in shown)
            if at in self.toggles:
                self.toggles[at].setChecked(at in shown)
        if shown != self._shown:  # otherwise the user's own dragging stands
            self._shown = shown
            sizes = {at: needs.get(at, 0) for at in self._panes}
            growing = [at for at in shown if at == MIDDLE or (at == RIGHT and self._right_grows)]
            for at in growing:
                sizes[at] += max(0, room) // len(growing)
            self.setSizes(list(sizes.values()))
