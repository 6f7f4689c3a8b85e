"""The one window."""

import os
from pathlib import Path

from PySide6.QtCore import QByteArray, QSize, Qt, QTimer
from PySide6.QtGui import (
    QCloseEvent,
    QDragEnterEvent,
    QDropEvent,
    QGuiApplication,
    QIcon,
    QPaintEvent,
)
from PySide6.QtWidgets import QAbstractButton, QApplication, QMainWindow, QStackedWidget, QWidget

from rustbelt_desktop import APP_NAME
from rustbelt_desktop.dice.source import Dice
from rustbelt_desktop.interface.game import Games
from rustbelt_desktop.model.errors import InputError
from rustbelt_desktop.model.wording import one_line
from rustbelt_desktop.storage.campaign_file import ENDING, NewerVersionError
from rustbelt_desktop.storage.locks import InUseError, path_key
from sheets.games.registry import PAPER_REGISTRY
from ui.games.registry import GAME_UIS
from ui.shell.campaign_files import CampaignFiles
from ui.shell.menus import Menus
from ui.shell.pages import page_specs
from ui.shell.recovery import offer_recovery
from ui.shell.workspace import Workspace
from ui.state.desk import Desk
from ui.state.settings import Settings
from ui.theme import apply_theme
from ui.tray.dock import TrayDock
from ui.widgets.buttons import IconButton
from ui.widgets.dialogs import show_error
from ui.widgets.focus_ring import ring_the_focus
from ui.widgets.icons import APP_ICON
from ui.widgets.labels import Hint
from ui.widgets.tab_order import focus_first, move_focus

FIRST_SIZE = QSize(1366, 800)
TITLE_BAR = 40
NOTICE_MS = 8000


class MainWindow(QMainWindow):
    def __init__(self) -> None:
        super().__init__()
        self.desk = Desk(Settings(self), PAPER_REGISTRY, _ask_for_faces, self)
        self.document = self.desk.document
        self._apply_theme()
        self.setAcceptDrops(True)
        self.desk.start_up.afterwards(self, lambda: self.setWindowIcon(QIcon(str(APP_ICON))))
        self.files = CampaignFiles(self, self.desk)
        self.workspace = Workspace(self.desk, page_specs(GAME_UIS))
        self.tray = TrayDock(self.desk, GAME_UIS)
        self.addDockWidget(Qt.DockWidgetArea.RightDockWidgetArea, self.tray)
        self.menus = Menus(self, self.files, self.workspace, self.tray)
        self._welcome: QWidget | None = None
        self._centre = QStackedWidget()
        self._centre.addWidget(self.workspace)
        self.setCentralWidget(self._centre)
        self._secrets = IconButton(
            "eye", "Hide or show the GM's secrets", self.menus.secrets.trigger, text=" "
        )
        self._secrets.setCheckable(True)
        trouble = Hint()
        trouble.setWordWrap(False)
        self.files.autosaver.troubled.connect(trouble.say)
        self.statusBar().addPermanentWidget(trouble)
        private = self.menus.screen.private
        privacy = IconButton("dice", "Roll in private (F8)", private.trigger, text="Rolls public")
        private.toggled.connect(
            lambda on: privacy.setText(f"Rolls {'PRIVATE' if on else 'public'}")
        )
        self.statusBar().addPermanentWidget(privacy)
        self.statusBar().addPermanentWidget(self._secrets)
        self.statusBar().setSizeGripEnabled(False)

        self.workspace.turned.connect(lambda page: self.tray.suit_page(page.for_play))
        self.desk.notice.connect(self._notify)
        self.desk.secrets_toggled.connect(self._show_secrets_state)
        self.desk.settings.changed.connect(self._apply_theme)
        QGuiApplication.styleHints().colorSchemeChanged.connect(self._apply_theme)
        application = QApplication.instance()
        assert isinstance(application, QApplication)
        application.focusChanged.connect(self._ring_button)
        self.document.replaced.connect(self._campaign_opened)
        self.document.changed.connect(self._show_title)
        self.document.file_changed.connect(self._show_title)
        self.document.refused.connect(self._show_refusal)
        self._show_secrets_state()
        self._restore_layout()

    def start(self, path: Path | None) -> None:
        """Show the window with the file asked for, else the last one used, else the welcome."""
        last = [] if path else [Path(each) for each in self.desk.settings.value.recent[:1]]
        trouble = None
        if not offer_recovery(self, self.desk.registry, self.files) and last:
            try:
                self.files.load(last[0])
            except InputError as error:
                trouble = error
        elif path and not self._has_open(path):
            self.files.open(path)
        if not self.workspace.key:
            self._show_welcome(
                f"The last campaign could not be opened. {trouble}" if trouble else ""
            )
        self.show()
        if (
            trouble
            and not isinstance(trouble, InUseError | NewerVersionError)
            and os.path.lexists(last[0])
        ):
            self.files.offer_ways_on(last[0], trouble)

    def show_page(self, key: str) -> None:
        self.workspace.go_to(key)

    def paintEvent(self, event: QPaintEvent) -> None:
        self.desk.start_up.window_painted()

    def closeEvent(self, event: QCloseEvent) -> None:
        if not self.files.may_leave():
            event.ignore()
            return
        self.menus.screen.switch.setChecked(False)
        settings = self.desk.settings
        settings.remember("geometry", bytes(self.saveGeometry().data()).hex())
        if not self._welcome:
            settings.remember("docks", bytes(self.saveState().data()).hex())
        settings.save()
        self.files.close()

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        event.setAccepted(bool(_usable_files(self.desk.games, event)))

    def dropEvent(self, event: QDropEvent) -> None:
        if paths := _usable_files(self.desk.games, event):
            event.setDropAction(Qt.DropAction.CopyAction)
            event.accept()
            # Afterwards, or the file manager would hang for as long as a dialog is open.
            QTimer.singleShot(0, self, lambda: self.take_files(paths))

    def take_files(self, paths: list[Path]) -> None:
        """Open the campaign among them, or else import them."""
        from ui.importing.preview import import_paths

        if campaigns := [path for path in paths if path.suffix.lower() == ENDING]:
            self.files.open(campaigns[0])
            return
        if not self.workspace.key:
            self.files.new()
        import_paths(self, self.desk, paths)

    def focusNextPrevChild(self, forward: bool) -> bool:
        moved = move_focus(self, forward) or super().focusNextPrevChild(forward)
        if not isinstance(self.focusWidget(), QAbstractButton):
            ring_the_focus(self)
        return moved

    def _has_open(self, path: Path) -> bool:
        return self.document.path is not None and path_key(self.document.path) == path_key(path)

    def _recalled(self, key: str) -> QByteArray:
        return QByteArray.fromHex(self.desk.settings.recall(key).encode())

    def _restore_layout(self) -> None:
        if not self.restoreGeometry(self._recalled("geometry")):
            room = self.screen().availableSize()
            self.resize(FIRST_SIZE.boundedTo(room))
            if room.height() < FIRST_SIZE.height() + TITLE_BAR:  # or its foot is off the screen
                self.setWindowState(Qt.WindowState.WindowMaximized)
        self.restoreState(self._recalled("docks"))

    def _show_welcome(self, trouble: str) -> None:
        from ui.shell.welcome import Welcome

        self._welcome = Welcome(self.desk, self.files, trouble)
        self.tray.hide()
        self.statusBar().hide()
        self._centre.addWidget(self._welcome)
        self._centre.setCurrentWidget(self._welcome)
        focus_first(self._welcome)
        self.setWindowTitle(APP_NAME)

    def _campaign_opened(self) -> None:
        if self._welcome:
            self._centre.removeWidget(self._welcome)
            self._welcome.deleteLater()
            self._welcome = None
            self.statusBar().show()
            self.restoreState(self._recalled("docks"))
        self.workspace.go_to(self.workspace.key or self.desk.settings.recall("page"))
        self.menus.enable(True)

    def _ring_button(self, _: QWidget | None, focus: QWidget | None) -> None:
        """Not only after Tab, since the app also moves the focus on to the next step."""
        clicked = QApplication.mouseButtons() != Qt.MouseButton.NoButton
        if isinstance(focus, QAbstractButton) and not clicked:
            ring_the_focus(focus.window())

    def _apply_theme(self) -> None:
        apply_theme(self.desk.settings.value)

    def _show_title(self) -> None:
        title = one_line(self.document.title, 100).replace("[*]", "[*][*]")
        self.setWindowTitle(f"{title}[*] – {APP_NAME}")
        self.setWindowModified(self.document.modified)

    def _show_secrets_state(self) -> None:
        hidden = self.desk.secrets_hidden
        self._secrets.set_icon("eye-off" if hidden else "eye")
        self._secrets.setText("Secrets hidden" if hidden else "Secrets shown")
        self._secrets.setChecked(hidden)

    def _notify(self, text: str) -> None:
        self.statusBar().showMessage(text, NOTICE_MS)

    def _show_refusal(self, text: str) -> None:
        show_error(self, "That change was not made.", text)


def _ask_for_faces(parent: QWidget, fallback: Dice) -> Dice:
    from ui.widgets.typed_dice import TypedDice

    return TypedDice(parent, fallback)


def _usable_files(games: Games, event: QDropEvent) -> list[Path]:
    from rustbelt_desktop.exchange.formats import is_known

    paths = (Path(url.toLocalFile()) for url in event.mimeData().urls() if url.isLocalFile())
    return [path for path in paths if path.suffix.lower() == ENDING or is_known(games, path)]
