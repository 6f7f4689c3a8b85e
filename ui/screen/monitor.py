"""The GM's side of the players' screen: a small live picture of it, and its controls."""

from functools import partial

from PySide6.QtCore import QPoint, QSize, QSizeF, QTimer
from PySide6.QtGui import QAction, QPainter, QPaintEvent
from PySide6.QtWidgets import QDockWidget, QMenu, QSizePolicy, QWidget

from rustbelt_desktop.campaign.hex_map import HexMap
from rustbelt_desktop.screen.revealing import make_known
from rustbelt_desktop.screen.showing import show_exhibit
from rustbelt_desktop.screen.view import still_secret
from ui.interface.game import GameUis
from ui.maps.gm_view import gm_view
from ui.screen.picture import PlayersPicture
from ui.screen.slate import fitted
from ui.screen.window import IN_A_WINDOW, PlayersWindow
from ui.state.desk import Desk
from ui.theme import GRID
from ui.widgets.buttons import IconButton, action, button
from ui.widgets.labels import as_caption, label
from ui.widgets.layouts import STRETCH, Flow, column, holding, row

HEIGHT = 18 * GRID
LAG_MS = 100
MOST_OFFERED = 40


class _SmallCopy(QWidget):
    """It is painted a moment after the window, so that it never holds up the GM's own pages."""

    def __init__(self, picture: PlayersPicture, window: PlayersWindow) -> None:
        super().__init__()
        self._picture, self._window = picture, window
        self.setAccessibleName("What the players see")
        self.setFixedHeight(HEIGHT)
        self.lag = QTimer(self, singleShot=True, interval=LAG_MS)
        self.lag.timeout.connect(self.update)
        picture.changed.connect(self.lag.start)

    def sizeHint(self) -> QSize:
        return QSize(HEIGHT * 16 // 9, HEIGHT)

    def paintEvent(self, event: QPaintEvent) -> None:
        box = fitted(QSizeF(self._window.size()), self.rect().toRectF())
        with QPainter(self) as painter:
            painter.setClipRect(box)
            painter.translate(box.topLeft())
            painter.save()
            self._picture.paint(painter, box.size())
            painter.restore()
            if self._window.map.isVisible():
                scale = box.width() / self._window.width()
                painter.scale(scale, scale)
                painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
                self._window.map.render(painter, QPoint())
                if not self._window.map.settled:
                    self.lag.start()


class ScreenMonitor(QDockWidget):
    """`switch` is the menu's tick, which opens and closes the screen."""

    def __init__(self, window: QWidget, desk: Desk, games: GameUis, switch: QAction) -> None:
        super().__init__("Players' screen", window)
        self.setObjectName("screen")
        self.setFeatures(QDockWidget.DockWidgetFeature.NoDockWidgetFeatures)
        self._desk = desk
        self.picture = PlayersPicture(desk, games, self)
        self.players_window = PlayersWindow(self.picture, desk, window)
        self.players_window.closed.connect(lambda: switch.setChecked(False))
        self.destroyed.connect(self.players_window.deleteLater)
        self._displays = QMenu(self)
        self._displays.aboutToShow.connect(self._list_displays)
        self._blank = button("Blank", self.toggle_blank, tip="F6")
        self._blank.setCheckable(True)
        self._back = button("Scene", self.back_to_the_scene, tip="Back to the scene (F7)")
        self._turn = button("Next page", self.picture.turn_page)
        self._still = button("Hold still", tip="The map stops following your view of it")
        self._still.setCheckable(True)
        self._still.toggled.connect(self.players_window.map.hold_still)
        self._unnamed, self._reveal = QMenu(self), button("Reveal", tip="Name a Someone")
        self._unnamed.aboutToShow.connect(self._list_unnamed)
        self._reveal.setMenu(self._unnamed)
        heading = row(
            label("PLAYERS' SCREEN", "heading"),
            STRETCH,
            IconButton("more", "Display", menu=self._displays),
            IconButton("close", "Close the players' screen", self.players_window.close),
            spacing=2,
        )
        heading.setContentsMargins(0, GRID // 2, GRID, 0)
        self.setTitleBarWidget(holding(heading))
        copy = _SmallCopy(self.picture, self.players_window)
        controls = Flow(self._blank, self._back, self._reveal, self._turn, self._still, spacing=4)
        body = column(copy, controls, STRETCH, spacing=4)
        body.setContentsMargins(0, 0, GRID, GRID // 2)
        self.setWidget(holding(body))
        self.widget().setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Maximum)
        self.picture.changed.connect(self._show_state)
        desk.secrets_toggled.connect(self._show_state)
        gm_view(desk).moved.connect(copy.lag.start)
        copy.lag.timeout.connect(self._show_state)  # how many pages there are is known by then

    def set_open(self, wanted: bool) -> None:
        self.picture.set_live(wanted)
        self.setVisible(wanted)
        self.players_window.open() if wanted else self.players_window.hide()
        self._show_state()

    def toggle_blank(self) -> None:
        self.picture.set_blank(not self.picture.blank)

    def back_to_the_scene(self) -> None:
        self._desk.document.apply("Back to the scene", show_exhibit(None))
        self.picture.set_blank(False)

    def _show_state(self) -> None:
        document, picture = self._desk.document, self.picture
        self._blank.setChecked(picture.blank)
        self._still.setVisible(isinstance(picture.view.shown, HexMap))
        self._turn.setVisible(picture.pages > 1)
        may_reveal = picture.live and not document.secrets_hidden
        self._reveal.setVisible(
            may_reveal and bool(still_secret(document.campaign, document.for_players))
        )

    def _list_unnamed(self) -> None:
        document = self._desk.document
        self._unnamed.clear()
        for who in still_secret(document.campaign, document.for_players)[:MOST_OFFERED]:
            reveal = partial(document.apply, "Reveal", make_known(who.id))
            action(self._unnamed, as_caption(who.own_name), reveal)

    def _list_displays(self) -> None:
        self._displays.clear()
        for name in self.players_window.other_displays():
            text = f"Full Screen on {as_caption(name)}"
            action(self._displays, text, partial(self.players_window.move_to, name))
        action(self._displays, "In a Window", partial(self.players_window.move_to, IN_A_WINDOW))
