"""Doing in the GM's pauses what would otherwise hold up the first use of a page."""

import gc
import math
import pkgutil
from collections.abc import Iterator
from importlib import import_module

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication

import ui
from rustbelt_desktop.campaign.root import Campaign
from rustbelt_desktop.model.links import without_broken_links
from rustbelt_desktop.prose.syntax import parser
from rustbelt_desktop.secrecy.players import Earlier, players_campaign
from rustbelt_desktop.world.mentions import index_for
from ui.shell.workspace import Workspace
from ui.state.threads import jobs_are_running
from ui.tray.dock import TrayDock
from ui.widgets.idle_jobs import IdleJobs
from ui.widgets.tab_order import tab_stops
from ui.widgets.work import Worker

NOT_THE_WINDOW = ("ui.cli", "ui.__main__")


def _read(campaign: Campaign) -> Earlier:
    """Each of these remembers what it has found out about a record."""
    parser()
    without_broken_links(campaign)
    index_for(campaign, math.inf)
    players_campaign(campaign, earlier=(earlier := Earlier()))
    return earlier


class WarmUp(IdleJobs):
    """Imports the pages, reads the campaign's links and secrets, and then builds the pages.

    Nothing depends on it: what it has not reached is done when it is wanted. What it makes
    will last, so it is frozen out of the collector's way: a search of it all takes 0.1 s.
    """

    def __init__(self, workspace: Workspace, tray: TrayDock) -> None:
        super().__init__(workspace)
        self._workspace, self._tray, self._document = workspace, tray, workspace.document
        self._reader = Worker(self)
        self._reader.done.connect(self._document.know_secrets)
        self._document.changed.connect(self.put_off)
        self._document.replaced.connect(self._prepare_for_campaign)
        self.add_steps(self._import_pages())
        self._prepare_for_campaign()

    def must_wait(self) -> bool:
        dragging = QApplication.mouseButtons() != Qt.MouseButton.NoButton
        dialog = QApplication.activeModalWidget() or QApplication.activePopupWidget()
        return dragging or dialog is not None or jobs_are_running()

    def _import_pages(self) -> Iterator[object]:
        for module in pkgutil.walk_packages(ui.__path__, "ui."):
            if not module.name.startswith(NOT_THE_WINDOW):
                yield import_module(module.name)
                gc.freeze()

    def _prepare_for_campaign(self) -> None:
        campaign = self._document.campaign
        self.add(lambda: self._reader.submit(lambda _: _read(campaign)))
        self.add_steps(self._build_pages())

    def _build_pages(self) -> Iterator[object]:
        for spec in self._workspace.pages:
            gc.freeze()
            self._workspace.prepare(spec)
            yield spec
        yield list(tab_stops(self._workspace))  # the first walk has PySide set up many classes
        trays = self._tray.trays
        yield trays.turn_to(self._tray.specs[trays.tabs.currentIndex()].key)
