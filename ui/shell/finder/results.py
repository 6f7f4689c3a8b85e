"""What Ctrl+K can offer: entries, commands, rules and the log."""

import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import partial
from itertools import islice

from PySide6.QtWidgets import (
    QAbstractButton,
    QMainWindow,
    QMenu,
    QMenuBar,
    QPushButton,
    QToolButton,
)

from rustbelt_desktop.interface.game import games_played
from rustbelt_desktop.log.lines import newest_first
from rustbelt_desktop.model.wording import capitalised, has_words
from rustbelt_desktop.rules.house import topics_of
from rustbelt_desktop.search import Findable, findables, ranked
from ui.interface.page import RULES_PAGE
from ui.interface.specs import TraySpec
from ui.shell.workspace import Workspace
from ui.state.document import Spot
from ui.state.requests import OpenInTray, SearchLog
from ui.tables.rolling import library_of, roll_and_log

MOST = 60
MOST_TABLES = 12


@dataclass(frozen=True, slots=True)
class SearchResult:
    title: str
    detail: str
    go: Callable[[], object]


def _plain(text: str) -> str:
    return text.split("\t")[0].replace("&&", "\0").replace("&", "").replace("\0", "&")


def _menu_commands(owner: QMenuBar | QMenu, path: str) -> Iterator[SearchResult]:
    if isinstance(owner, QMenu):
        owner.aboutToShow.emit()  # many are only filled then
    for each in owner.actions():
        name = _plain(each.text())
        if isinstance(menu := each.menu(), QMenu):
            yield from _menu_commands(menu, f"{path} > {name}" if path else name)
        elif name and each.isEnabled() and each.isVisible() and not each.isSeparator():
            yield SearchResult(
                name, " · ".join(filter(None, (path, each.shortcut().toString()))), each.trigger
            )


def _commands(window: QMainWindow) -> list[SearchResult]:
    """The menus' commands, and the buttons of the page and the tray as they now stand."""
    found = list(_menu_commands(window.menuBar(), ""))
    buttons: dict[str, QAbstractButton] = {}
    for each in window.findChildren(QAbstractButton):
        if isinstance(each, QPushButton | QToolButton) and each.isVisible() and each.isEnabled():
            name = each.accessibleName() or _plain(each.text())
            if menu := each.menu():
                found += _menu_commands(menu, name)
            if name and (not menu or each.text()):
                buttons.setdefault(name, each)
    named = {result.title for result in found}
    return found + [
        SearchResult(name, "On this page", each.click)
        for name, each in buttons.items()
        if name not in named
    ]


class Finder:
    """Searches the campaign, the rules and the commands as they stood when it was made."""

    def __init__(
        self, window: QMainWindow, workspace: Workspace, trays: Iterable[TraySpec]
    ) -> None:
        self._desk, self._workspace = workspace.desk, workspace
        self._tray_of = {holding: tray.key for tray in trays for holding in tray.shows}
        self._campaign = self._desk.document.shown
        self._findables = findables(self._desk.registry, self._campaign)
        self._commands = _commands(window)

    def find(self, text: str) -> list[SearchResult]:
        words = text.casefold().split()
        if not words:
            return self._commands[:MOST]
        best = ranked(self._findables, words)[:MOST]
        by_name = [self._entry(each, words) for rank, each in best if rank < 2]
        by_text = [self._entry(each, words) for rank, each in best if rank == 2]
        commands = [it for it in self._commands if has_words(f"{it.title} {it.detail}", text)]
        # Or a command that is asked for twice would find its own Undo first.
        commands.sort(key=lambda it: not it.title.casefold().startswith(words[0]))
        return [
            *by_name,
            *commands,
            *self._rolls(text),
            *by_text,
            *self._rules(text),
            *self._log(text),
        ]

    def _entry(self, found: Findable, words: list[str]) -> SearchResult:
        noun = capitalised(found.holding.noun)
        if spot := self._workspace.spot_of(found.holding, found.entry_id):
            go = partial(self._desk.show, spot)
        else:
            go = partial(
                self._desk.ask_tray, OpenInTray(self._tray_of[found.holding], found.entry_id)
            )
        where = f"In {found.within}" if found.within else noun
        return SearchResult(
            found.title or noun,
            " · ".join(filter(None, (where, found.excerpt(self._campaign, words)))),
            go,
        )

    def _rolls(self, text: str) -> Iterator[SearchResult]:
        """With "roll" or "roll on" in front, a table's name finds little else."""
        library, words = library_of(self._desk), re.sub(r"(?i)^roll\b( on\b)?", "", text)
        names = {table.id: table.title for table in library.own if not table.archived}
        names |= {key: table.name for key, table in library.built_ins.items()}
        fitting = ((key, name) for key, name in names.items() if has_words(name, words))
        for key, name in islice(fitting, MOST_TABLES):
            roll = partial(roll_and_log, self._desk, self._workspace, key)
            yield SearchResult(f"Roll on {name}", "Random table", roll)

    def _rules(self, text: str) -> Iterator[SearchResult]:
        for game in games_played(self._desk.games, self._campaign):
            for topic in topics_of(game, self._campaign):
                if topic.mentions(re.sub(r"(?i)^rules? ", "", text)):
                    go = partial(self._desk.show, Spot(RULES_PAGE, f"{game.key}/{topic.key}"))
                    yield SearchResult(topic.title, f"Rules · {game.title}", go)

    def _log(self, text: str) -> Iterator[SearchResult]:
        entries = (each for each in newest_first(self._campaign.log) if each.mentions(text))
        for entry in islice(entries, 5):
            yield SearchResult(
                entry.text,
                f"Log · {entry.when}",
                partial(self._desk.ask_tray, SearchLog(text)),
            )
