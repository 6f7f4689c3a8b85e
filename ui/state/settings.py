"""Preferences and the window's remembered layout. A damaged file just means the defaults."""

from contextlib import suppress
from pathlib import Path
from typing import Annotated, Any, Literal

import msgspec
from PySide6.QtCore import QObject, Signal

from rustbelt_desktop.campaign.root import USUAL_GAMES, RulesetKey
from rustbelt_desktop.files.whole_files import read_file, write_file
from rustbelt_desktop.model.errors import InputError
from rustbelt_desktop.storage.folders import user_folder
from sheets.kit.options import Paper
from ui.state.locale_paper import locale_paper

Theme = Literal["system", "light", "dark"]
MOST_RECENT = 10


class Preferences(msgspec.Struct, frozen=True, kw_only=True, omit_defaults=True):
    """What is stored in the settings file."""

    theme: Theme = "system"
    paper: Paper | None = None
    text_percent: Annotated[int, msgspec.Meta(ge=80, le=160)] = 100
    animation: bool = True
    real_dice: bool = False
    secrets_hidden: bool = False
    backups: bool = True
    new_games: Annotated[tuple[RulesetKey, ...], msgspec.Meta(min_length=1)] = USUAL_GAMES
    """What a new campaign plays."""
    recent: tuple[str, ...] = ()
    remembered: dict[str, str] = {}
    """Small pieces of layout, by a key that the widget chooses."""


class Settings(QObject):
    """Holds the preferences, and saves each change to them."""

    changed = Signal()

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._path = user_folder("settings") / "settings.json"
        try:
            self.value = msgspec.json.decode(read_file(self._path), type=Preferences)
        except (OSError, ValueError, RecursionError):
            self.value = Preferences()
        possible = tuple(path for path in self.value.recent if "\0" not in path)
        self.value = msgspec.structs.replace(self.value, recent=possible)

    @property
    def paper(self) -> Paper:
        return self.value.paper or locale_paper()

    def change(self, **fields: Any) -> None:
        changed = msgspec.structs.replace(self.value, **fields)
        if changed != self.value:
            self.value = changed
            self.save()
            self.changed.emit()

    def recall(self, key: str, default: str = "") -> str:
        return self.value.remembered.get(key, default)

    def remember(self, key: str, value: str) -> None:
        """Written with the next change, or when the window closes."""
        self.value.remembered[key] = value

    def add_recent(self, path: Path) -> None:
        others = (each for each in self.value.recent if each != str(path))
        self.change(recent=(str(path), *others)[:MOST_RECENT])

    def save(self) -> None:
        # Not being able to keep a preference is no reason to interrupt a game.
        with suppress(OSError, InputError, UnicodeError):
            self._path.parent.mkdir(parents=True, exist_ok=True)
            write_file(self._path, msgspec.json.format(msgspec.json.encode(self.value)))
