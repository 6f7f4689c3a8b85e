"""What a page can ask of the dice tray. A game adds requests of its own."""

from abc import ABC, abstractmethod
from dataclasses import dataclass

from rustbelt_desktop.campaign.character import Character


class TrayRequest(ABC):
    """Something for one tab of the tray to do."""

    @property
    @abstractmethod
    def tab(self) -> str:
        """The key of the tray's tab that takes it."""


@dataclass(frozen=True, slots=True)
class RollFor(TrayRequest):
    """Set up a roll for this character, in its own game."""

    character: Character

    @property
    def tab(self) -> str:
        return self.character.ruleset


@dataclass(frozen=True, slots=True)
class OpenInTray(TrayRequest):
    """Turn to a tab, and to an entry that is kept there."""

    key: str
    entry_id: str | None = None

    @property
    def tab(self) -> str:
        return self.key


LOG_TAB = "log"


@dataclass(frozen=True, slots=True)
class SearchLog(TrayRequest):
    words: str

    @property
    def tab(self) -> str:
        return LOG_TAB
