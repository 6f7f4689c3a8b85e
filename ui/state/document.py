"""The open campaign, its file and its one undo stack."""

from collections.abc import Callable, Hashable
from pathlib import Path
from typing import Any

from msgspec import Struct
from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QUndoCommand, QUndoStack

from rustbelt_desktop.campaign.root import Campaign
from rustbelt_desktop.edits import Edit
from rustbelt_desktop.files.file_names import legal_stem
from rustbelt_desktop.model.address import Address
from rustbelt_desktop.model.errors import InputError
from rustbelt_desktop.secrecy.hidden_edits import with_secrets_kept
from rustbelt_desktop.secrecy.players import Earlier, players_campaign


class Spot(Struct, frozen=True):
    """A place in the window: a page, and the entry and the tab that are open on it."""

    page: str
    entry: str | None = None
    tab: str | None = None


class _Step(QUndoCommand):
    """One undo step: the campaign before it, and the campaign after."""

    def __init__(
        self,
        document: "Document",
        label: str,
        after: Campaign,
        merge_key: Hashable,
        spot: Spot | None,
        address: Address[Any] | None,
    ) -> None:
        super().__init__(label)
        self._document = document
        self._before, self._after = document.campaign, after
        self._merge_key = merge_key
        self._spot, self._address = spot, address
        self._done_before = False

    def id(self) -> int:
        return -1 if self._merge_key is None else 1

    def mergeWith(self, other: QUndoCommand) -> bool:
        if not isinstance(other, _Step) or other._merge_key != self._merge_key:
            return False
        self._after = other._after
        self.setObsolete(self._after == self._before)
        return True

    def redo(self) -> None:
        self._show(self._after)
        self._done_before = True

    def undo(self) -> None:
        self._show(self._before)

    def _show(self, campaign: Campaign) -> None:
        self._document.campaign = campaign
        self._document.changed.emit()
        if self._done_before and self._spot:
            self._document.revisited.emit(self._spot, self._address)


def _with_links_kept(before: Campaign, after: Campaign) -> Campaign:
    from rustbelt_desktop.world.links import with_links_kept

    return with_links_kept(before, after)


class Document(QObject):
    """Owns the campaign. Every change goes through `apply` or `replace`, and can be undone."""

    changed = Signal()
    """The campaign has changed, or how much of it is `shown`."""
    replaced = Signal()
    """Another campaign was opened. `changed` has already been emitted."""
    file_changed = Signal()
    """The path, or whether there is unsaved work."""
    revisited = Signal(object, object)
    """Undo or redo changed something at this Spot, and at this Address if it is known."""
    refused = Signal(str)

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.campaign = Campaign()
        self.path: Path | None = None
        self.stack = QUndoStack(self)
        self.stack.cleanChanged.connect(self.file_changed)
        self.locate: Callable[[], Spot | None] = lambda: None
        self.secrets_hidden = False
        self._merge_key: Hashable = None
        self._earlier = Earlier()
        self._for_players: tuple[Campaign, Campaign] | None = None

    @property
    def for_players(self) -> Campaign:
        if self._for_players is None or self._for_players[0] is not self.campaign:
            public = players_campaign(self.campaign, earlier=self._earlier)
            self._for_players = self.campaign, public
        return self._for_players[1]

    @property
    def shown(self) -> Campaign:
        """What pages draw: while secrets are hidden, the players' campaign."""
        return self.for_players if self.secrets_hidden else self.campaign

    def know_secrets(self, earlier: Earlier) -> None:
        """Take what a thread has worked out, so that `for_players` is quick from the first."""
        if not self.secrets_hidden:
            self._earlier = earlier

    def hide_secrets(self, hidden: bool) -> None:
        self.secrets_hidden = hidden
        self.changed.emit()

    @property
    def modified(self) -> bool:
        return not self.stack.isClean()

    @property
    def title(self) -> str:
        return self.campaign.title or (
            legal_stem(self.path.stem) if self.path else "Untitled campaign"
        )

    def apply(
        self,
        label: str,
        edit: Edit,
        merge_key: Hashable = None,
        *,
        spot: Spot | None = None,
        address: Address[Any] | None = None,
    ) -> bool:
        """Make one undo step, or extend the last if it has the same `merge_key`.

        Undo goes back to `spot`, which by default is where the user is now.
        False if the edit raised InputError, which the user is then shown.
        """
        try:
            after = edit(self.campaign)
        except InputError as error:
            self.refused.emit(str(error))
            return False
        if after is not self.campaign:
            if self.secrets_hidden:
                after = with_secrets_kept(after, self.campaign, self.shown)
            if merge_key is None or merge_key != self._merge_key:
                # Not within a gesture, where a name that is half typed might be a link's.
                after = _with_links_kept(self.campaign, after)
            self._merge_key = merge_key
            self.stack.push(_Step(self, label, after, merge_key, spot or self.locate(), address))
        return True

    def replace(self, label: str, campaign: Campaign) -> None:
        """One undo step to a campaign that was made whole, secrets and all, as by an import."""
        if campaign is not self.campaign:
            self.stack.push(_Step(self, label, campaign, None, self.locate(), None))

    def load(self, campaign: Campaign, path: Path | None, modified: bool = False) -> None:
        self.campaign, self.path = campaign, path
        self.stack.clear()
        if modified:
            self.stack.resetClean()
        self.changed.emit()
        self.replaced.emit()
        self.file_changed.emit()

    def mark_saved(self, path: Path) -> None:
        self.path = path
        self.stack.setClean()
        self.file_changed.emit()
