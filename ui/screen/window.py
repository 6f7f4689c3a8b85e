"""The second window, and the display that it stands on."""

from PySide6.QtCore import QSizeF, Qt, Signal
from PySide6.QtGui import (
    QCloseEvent,
    QGuiApplication,
    QPainter,
    QPaintEvent,
    QRegion,
    QResizeEvent,
    QScreen,
)
from PySide6.QtWidgets import QWidget

from ui.screen.map_layer import MapLayer
from ui.screen.picture import PlayersPicture
from ui.state.desk import Desk

DISPLAY = "screen/display"
IN_A_WINDOW = "a window"
PLAIN_SIZE = (960, 540)


def chosen_display(others: list[str], remembered: str) -> str | None:
    """Of the displays that the GM is not looking at. None means a plain window."""
    if remembered == IN_A_WINDOW:
        return None
    return remembered if remembered in others else next(iter(others), None)


class PlayersWindow(QWidget):
    """It has no parent, so that it neither covers the GM's window nor is minimised with it."""

    closed = Signal()

    def __init__(self, picture: PlayersPicture, desk: Desk, gms_window: QWidget) -> None:
        super().__init__(None, Qt.WindowType.Window | Qt.WindowType.WindowDoesNotAcceptFocus)
        self._picture, self._settings, self._gms_window = picture, desk.settings, gms_window
        self.setWindowTitle("Players' Screen")
        self.setAccessibleName("Players' screen")
        self.setAttribute(Qt.WidgetAttribute.WA_ShowWithoutActivating)
        self.setAttribute(Qt.WidgetAttribute.WA_QuitOnClose, False)
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.setMinimumSize(320, 180)
        self.map = MapLayer(self, desk, picture)
        self.resize(*PLAIN_SIZE)
        picture.changed.connect(self._repaint)
        application = QGuiApplication.instance()
        assert isinstance(application, QGuiApplication)
        for signal in (application.screenAdded, application.screenRemoved):
            # Queued, since Qt moves the windows off a display only after it has said so.
            signal.connect(self._displays_changed, Qt.ConnectionType.QueuedConnection)

    def other_displays(self) -> dict[str, QScreen]:
        displays = QGuiApplication.screens()
        return {it.name(): it for it in displays if it is not self._gms_window.screen()}

    def move_to(self, display: str) -> None:
        self._settings.remember(DISPLAY, display)
        self.open()

    def open(self) -> None:
        others = self.other_displays()
        name = chosen_display(list(others), self._settings.recall(DISPLAY))
        if name is None:
            was_full = self.isFullScreen()
            self.showNormal()
            if was_full:
                self.resize(*PLAIN_SIZE)
                self.move(self._gms_window.screen().availableGeometry().topLeft())
        else:
            self.setScreen(others[name])
            self.setGeometry(others[name].geometry())
            self.showFullScreen()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            words = self._picture.paint(painter, QSizeF(self.size()))
        self.setAccessibleDescription("\n".join(words))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.map.follow_picture()

    def closeEvent(self, event: QCloseEvent) -> None:
        self.closed.emit()

    def _repaint(self) -> None:
        """A map repaints only as much of itself as has changed."""
        around = QRegion(self.rect()).subtracted(self.map.geometry())
        self.update(around if self.map.isVisible() else QRegion(self.rect()))

    def _displays_changed(self) -> None:
        if self.isVisible():
            self.open()
