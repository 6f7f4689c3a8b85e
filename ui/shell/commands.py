"""The menus' commands that open a dialog. Each imports it when it is first wanted."""

from PySide6.QtWidgets import QMainWindow

from ui.shell.workspace import Workspace
from ui.state.desk import Desk
from ui.tray.dock import TrayDock


class DialogCommands:
    def __init__(
        self, window: QMainWindow, desk: Desk, workspace: Workspace, tray: TrayDock
    ) -> None:
        self._window, self._desk, self._workspace, self._tray = window, desk, workspace, tray

    def restore_backup(self) -> None:
        from ui.shell.restore import restore_backup

        restore_backup(self._window, self._desk)

    def choose_and_import(self) -> None:
        from ui.importing.preview import choose_and_import

        choose_and_import(self._window, self._desk)

    def import_folder(self) -> None:
        from ui.importing.preview import choose_folder_and_import

        choose_folder_and_import(self._window, self._desk)

    def paste_roster(self) -> None:
        from ui.importing.preview import paste_roster

        paste_roster(self._window, self._desk)

    def copy_from_campaign(self) -> None:
        from ui.shell.copy_dialog import copy_from_campaign

        copy_from_campaign(self._window, self._desk)

    def export_roster(self) -> None:
        from ui.importing.roster_export import save_roster

        save_roster(self._window, self._desk)

    def export_markdown(self) -> None:
        from ui.shell.exports import export_markdown

        export_markdown(self._window, self._desk)

    def edit_details(self) -> None:
        from ui.shell.campaign_details import edit_details

        edit_details(self._window, self._desk)

    def edit_preferences(self) -> None:
        from ui.shell.preferences import edit_preferences

        edit_preferences(self._window, self._desk)

    def show_about(self) -> None:
        from ui.shell.about import show_about

        show_about(self._window, self._desk)

    def find_anything(self) -> None:
        from ui.shell.finder.dialog import find_anything
        from ui.shell.finder.results import Finder

        find_anything(self._window, Finder(self._window, self._workspace, self._tray.specs))

    def show_manual(self, page: str = "") -> None:
        """With no page named, the one about what is on the screen."""
        from ui.shell.manual import CONTENTS, show_manual

        specs = (spec for spec in self._workspace.pages if spec.key == self._workspace.key)
        show_manual(self._window, page or next((it.manual or it.key for it in specs), CONTENTS))
