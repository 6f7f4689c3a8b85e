"""What a page can ask of the dice tray. A game adds requests of its own."""

from msgspec import Struct

from rustbelt_desktop.campaign.character import Character


class TrayRequest(Struct, frozen=True):
    """Something for one tab of the tray to do."""

    @property
    def tab(self) -> str:
        """The key of the tray's tab that takes it."""
        raise NotImplementedError


class RollFor(TrayRequest, frozen=True):
    """Set up a roll for this character, in its own game."""

    character: Character

    @property
    def tab(self) -> str:
        return self.character.ruleset


class OpenInTray(TrayRequest, frozen=True):
    """Turn to a tab, and to an entry that is kept there."""

    key: str
    entry_id: str | None = None

    @property
    def tab(self) -> str:
        return self.key


LOG_TAB = "log"


class SearchLog(TrayRequest, frozen=True):
    words: str

    @property
    def tab(self) -> str:
        return LOG_TAB
