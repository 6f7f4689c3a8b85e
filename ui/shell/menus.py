"""The menu bar."""

from collections.abc import Callable, Collection
from functools import partial
from pathlib import Path

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QAction, QActionGroup, QKeyEvent, QKeySequence
from PySide6.QtWidgets import QApplication, QMainWindow, QMenu

from rustbelt_desktop.model.limits import BUTTON_LIMIT
from rustbelt_desktop.model.wording import last_part
from ui.shell.campaign_files import CampaignFiles
from ui.shell.commands import DialogCommands
from ui.shell.screen_commands import ScreenCommands
from ui.shell.workspace import Workspace
from ui.state.requests import LOG_TAB, OpenInTray
from ui.tray.dock import TrayDock
from ui.widgets.buttons import Keys, Slot, action
from ui.widgets.labels import as_caption

Key = QKeySequence.StandardKey
EDITING_KEYS = {
    "Cu&t": Key.Cut,
    "&Copy": Key.Copy,
    "&Paste": Key.Paste,
    "Select &All": Key.SelectAll,
}
THEMES = {"system": "Follow the &System", "light": "&Light", "dark": "&Dark"}


class Menus:
    def __init__(
        self, window: QMainWindow, files: CampaignFiles, workspace: Workspace, tray: TrayDock
    ) -> None:
        self._window, self._desk = window, workspace.desk
        self._files, self._workspace, self._tray = files, workspace, tray
        self._commands = DialogCommands(window, self._desk, workspace, tray)
        self._need_a_campaign: list[QAction] = []
        bar = window.menuBar()
        self._file(bar.addMenu("&File"))
        self._edit(bar.addMenu("&Edit"))
        self._view(bar.addMenu("&View"))
        self._help(bar.addMenu("&Help"))
        self.enable(False)

    def enable(self, campaign_is_open: bool) -> None:
        for each in self._need_a_campaign:
            each.setEnabled(campaign_is_open)

    def _for_campaign(
        self,
        menu: QMenu,
        text: str,
        slot: Slot,
        keys: Keys = None,
        suits: Callable[[Collection[str]], bool] | None = None,
    ) -> None:
        """With `suits`, it is offered only in a campaign whose games have a use for it."""
        made = action(menu, text, slot, keys)
        self._need_a_campaign.append(made)
        if suits:
            games = self._workspace.campaign.field(lambda it: it.rulesets)
            games.watch(made, lambda played: made.setVisible(suits(played)))

    def _file(self, menu: QMenu) -> None:
        files = self._files
        action(menu, "&New Campaign…", self._new_campaign, Key.New)
        action(menu, "&Open…", files.choose_and_open, Key.Open)
        recent = menu.addMenu("Open &Recent")
        recent.aboutToShow.connect(partial(self._list_recent, recent))
        action(menu, "Open the Samp&le", files.open_sample)
        menu.addSeparator()
        self._for_campaign(menu, "&Save", files.save, Key.Save)
        self._for_campaign(menu, "Save &As…", files.save_as, "Ctrl+Shift+S")
        self._for_campaign(menu, "Res&tore…", self._commands.restore_backup)
        menu.addSeparator()
        self._for_campaign(menu, "&Import…", self._commands.choose_and_import, "Ctrl+I")
        self._for_campaign(menu, "Import a &Folder…", self._commands.import_folder)
        self._for_campaign(
            menu,
            "Import Pasted &Cells…",
            self._commands.paste_roster,
            "Ctrl+Shift+V",
        )
        self._for_campaign(
            menu,
            "Cop&y from Another Campaign…",
            self._commands.copy_from_campaign,
        )
        self._for_campaign(
            menu,
            "&Export the Roster as CSV…",
            self._commands.export_roster,
        )
        self._for_campaign(menu, "Export as &Markdown…", self._commands.export_markdown)
        self._for_campaign(
            menu,
            "&Print or Save as PDF…",
            lambda: self._workspace.page.offer_printouts(),
            Key.Print,
        )
        menu.addSeparator()
        action(menu, "&Quit", self._window.close, "Ctrl+Q").setMenuRole(QAction.MenuRole.QuitRole)

    def _new_campaign(self) -> None:
        from ui.shell.new_campaign import ask_for_new_campaign

        ask_for_new_campaign(self._window, self._desk, self._files)

    def _list_recent(self, menu: QMenu) -> None:
        menu.clear()
        for path in map(Path, self._desk.settings.value.recent):
            folder = last_part(str(path.parent), BUTTON_LIMIT)
            text = f"{as_caption(path.name)}  ({as_caption(folder)})"
            action(menu, text, partial(self._files.open, path))
        action(menu, "Clear the List", lambda: self._desk.settings.change(recent=())).setEnabled(
            len(menu.actions()) > 1
        )

    def _edit(self, menu: QMenu) -> None:
        stack = self._desk.document.stack
        undo, redo = stack.createUndoAction(menu, "&Undo"), stack.createRedoAction(menu, "&Redo")
        undo.setShortcuts(Key.Undo)
        redo.setShortcuts([QKeySequence("Ctrl+Shift+Z"), QKeySequence("Ctrl+Y")])
        menu.addActions([undo, redo])
        menu.addSeparator()
        # The widget with the focus handles the keys itself, so here they act only in the open menu.
        # macOS passes these commands to its own file dialogs only under exactly these captions.
        for text, key in EDITING_KEYS.items():
            editing = action(menu, text, partial(_press, key), key)
            editing.setShortcutContext(Qt.ShortcutContext.WidgetShortcut)
        menu.addSeparator()
        self._for_campaign(menu, "Campaign &Details…", self._commands.edit_details)
        preferences = action(menu, "Pre&ferences…", self._commands.edit_preferences, "Ctrl+,")
        preferences.setMenuRole(QAction.MenuRole.PreferencesRole)

    def _view(self, menu: QMenu) -> None:
        history = self._workspace.history
        # Only each platform's first key, since Windows also lists Backspace.
        self._for_campaign(menu, "Bac&k", history.back, QKeySequence(Key.Back).toString())
        self._for_campaign(menu, "For&ward", history.forward, QKeySequence(Key.Forward).toString())
        menu.addSeparator()
        for number, spec in enumerate(self._workspace.pages, 1):
            turn = partial(self._workspace.go_to, spec.key)
            self._for_campaign(menu, spec.title, turn, f"Ctrl+{number}", spec.suits)
        menu.addSeparator()
        tray = self._tray.toggleViewAction()
        tray.setText("&Dice Tray")
        tray.setShortcut(QKeySequence("Ctrl+T"))
        menu.addAction(tray)
        self._need_a_campaign.append(tray)
        self._for_campaign(menu, "&Go to the Tray, or Back", self._tray.go_there_or_back, "Ctrl+R")
        self._for_campaign(menu, "&Log", lambda: self._desk.ask_tray(OpenInTray(LOG_TAB)), "Ctrl+L")
        self._for_campaign(
            menu,
            "&Find Anything…",
            self._commands.find_anything,
            "Ctrl+K",
        )
        menu.addSeparator()
        self.screen = ScreenCommands(self._window, self._desk, menu)
        self._need_a_campaign += (self.screen.switch, self.screen.private)
        menu.addSeparator()
        self.secrets = action(
            menu,
            "&Hide Secrets",
            lambda: self._desk.hide_secrets(self.secrets.isChecked()),
            "Ctrl+Shift+H",
        )
        self.secrets.setCheckable(True)
        self.secrets.setChecked(self._desk.secrets_hidden)
        themes = menu.addMenu("&Theme")
        group, choices = QActionGroup(themes), {}
        for key, text in THEMES.items():
            choices[key] = group.addAction(
                action(themes, text, partial(self._desk.settings.change, theme=key))
            )
            choices[key].setCheckable(True)
        themes.aboutToShow.connect(
            lambda: choices[self._desk.settings.value.theme].setChecked(True)
        )

    def _help(self, menu: QMenu) -> None:
        action(menu, "&Help for This Page", self._commands.show_manual, "F1")
        action(menu, "&Your First Game", partial(self._commands.show_manual, "first-game"))
        menu.addSeparator()
        action(menu, "&About", self._commands.show_about).setMenuRole(QAction.MenuRole.AboutRole)


def _press(key: Key) -> None:
    """As if on the keyboard, in whatever has the focus."""
    if focus := QApplication.focusWidget():
        chord = QKeySequence(key)[0]  # type: ignore[index]  # its stub lacks __getitem__
        event = QKeyEvent(QEvent.Type.KeyPress, chord.key(), chord.keyboardModifiers())
        QApplication.sendEvent(focus, event)
