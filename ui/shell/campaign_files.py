"""New, Open, Save and Close, with the questions that they raise."""

from pathlib import Path

from PySide6.QtCore import QObject, QTimer
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QApplication, QWidget

from rustbelt_desktop.campaign.root import Campaign
from rustbelt_desktop.model.errors import InputError
from rustbelt_desktop.model.limits import LABEL_LIMIT
from rustbelt_desktop.model.wording import shorten
from rustbelt_desktop.storage.autosaves import Origin
from rustbelt_desktop.storage.campaign_file import ENDING, NewerVersionError, read_campaign
from rustbelt_desktop.storage.locks import InUseError, path_key
from rustbelt_desktop.storage.open_file import ChangedOutsideError, OpenFile
from ui.shell.autosaver import Autosaver
from ui.state.desk import Desk
from ui.widgets.dialogs import CANCEL, ask, choose_destination, choose_file, reporting, show_error
from ui.widgets.work import wait_for

CAMPAIGN_TYPES = {"Campaigns": [ENDING]}
NOT_OPENED = "The campaign could not be opened."
NOT_SAVED = "The campaign was not saved. Your changes are still open."
WATCH_MS = 1500
SLOW_BYTES = 5_000_000
"""A file this large takes about 100 ms to read, and so is read on a thread."""


class CampaignFiles(QObject):
    def __init__(self, window: QWidget, desk: Desk) -> None:
        super().__init__(window)
        self._window, self._desk, self._document = window, desk, desk.document
        self._file: OpenFile | None = None
        self._seen: tuple[int, int] | None = None
        self._saving = False
        self.autosaver = Autosaver(desk, self._origin)
        # Polled, because file watchers lose a file that is replaced, and miss network drives.
        self._watch = QTimer(self, interval=WATCH_MS)
        self._watch.timeout.connect(self.look_for_outside_change)

    def new(self) -> None:
        if self.may_leave():
            self.adopt(Campaign(rulesets=self._desk.settings.value.new_games), None)

    def open_sample(self, game: str = "rustbelt") -> None:
        from rustbelt_desktop.sample import sample_campaign

        if self.may_leave():
            self.adopt(sample_campaign(game), None)

    def choose_and_open(self) -> None:
        if path := choose_file(
            self._window, self._desk.settings, "Open a campaign", CAMPAIGN_TYPES
        ):
            self.open(path)

    def open(self, path: Path) -> None:
        if not self.may_leave():
            return
        try:
            self.load(path)
        except InUseError:
            self._offer_a_copy(path)
        except NewerVersionError as error:
            show_error(self._window, NOT_OPENED, error)
        except InputError as error:
            self.offer_ways_on(path, error, or_say_why=True)

    def load(self, path: Path) -> None:
        file = self.claim(path.absolute())
        try:
            slow = (_stamp(path) or (0, 0))[1] > SLOW_BYTES
            campaign = (
                wait_for(self._window, "Opening", lambda _: file.read(), cancellable=False)
                if slow
                else file.read()
            )
        except InputError:
            self._let_go(file)
            raise
        assert campaign is not None
        self.adopt(campaign, file)

    def claim(self, path: Path) -> OpenFile:
        same = self._file and path_key(self._file.path) == path_key(path)
        return self._file if self._file and same else OpenFile(path)

    def adopt(self, campaign: Campaign, file: OpenFile | None, modified: bool = False) -> None:
        self._hold(file)
        self._document.load(campaign, file.path if file else None, modified)

    def offer_ways_on(self, path: Path, error: InputError, or_say_why: bool = False) -> None:
        """Whatever is chosen opens untitled, so that the damaged file is left for mending."""
        from ui.shell.damaged_file import choose_stand_in, stand_ins

        if found := stand_ins(self._window, self._desk.registry, path):
            if campaign := choose_stand_in(self._window, f"{NOT_OPENED}\n\n{error}", found):
                self.adopt(campaign, None, modified=True)
        elif or_say_why:
            show_error(self._window, NOT_OPENED, error)

    def save(self) -> bool:
        if self._file is None:
            return self.save_as()
        with reporting(self._window, NOT_SAVED):
            try:
                return self._write(self._file)
            except ChangedOutsideError:
                return self._settle_outside_change(self._file, saving=True)
        return False

    def save_as(self) -> bool:
        path = choose_destination(
            self._window, self._desk.settings, "Save the campaign", self._document.title, ENDING
        )
        with reporting(self._window, NOT_SAVED):
            if path:
                file = self.claim(path)
                try:
                    file.accept_change()  # the file dialog has asked about replacing it
                    return self._write(file)
                finally:
                    self._let_go(file)
        return False

    def may_leave(self) -> bool:
        """Asks about unsaved work, if there is any."""
        QGuiApplication.inputMethod().commit()
        if not self._document.modified:
            return True
        question = f"Save the changes to {shorten(self._document.title, LABEL_LIMIT)}?"
        answer = ask(
            self._window, question, "They will be lost if you do not.", ["Save", "Discard", CANCEL]
        )
        return self.save() if answer == "Save" else answer == "Discard"

    def close(self) -> None:
        self.autosaver.discard()
        self._hold(None)

    def look_for_outside_change(self) -> None:
        busy = self._saving or QApplication.activeModalWidget() or QApplication.activePopupWidget()
        if not self._file or busy or QGuiApplication.mouseButtons():
            return
        before, self._seen = self._seen, _stamp(self._file.path)
        if self._seen == before:
            return
        if not self._seen or not self._seen[1]:
            self._document.stack.resetClean()
            self._desk.notice.emit(
                f"{self._file.path} has been moved, emptied or deleted. Save writes it again."
            )
            return
        with reporting(self._window, "The campaign's file has changed, and cannot be read."):
            if self._file.changed_outside():
                self._settle_outside_change(self._file, saving=False)

    def _settle_outside_change(self, file: OpenFile, saving: bool) -> bool:
        """Whether this window's work is now saved."""
        keep = "Replace it with mine" if saving else "Keep mine"
        unsaved = self._document.modified
        self._document.stack.resetClean()
        likeliest = [keep, "Reload"] if unsaved and not saving else ["Reload", keep]
        what = "changed"
        detail = "Whichever version is replaced goes to the backups, and reloading can be undone."
        if damage := file.damage():
            what, likeliest = "damaged", [keep]
            detail = f"{damage}\n\nThis window's campaign is whole. Saving it over the file keeps "
            detail += "a copy of the damaged one beside it."
        headline = f"{file.path.name} has been {what} by another program."
        answer = ask(self._window, headline, detail, [*likeliest, "Save a copy…", "Decide later"])
        if answer == "Reload":
            theirs = file.read()
            for warning in file.set_aside(self._document.campaign, theirs.id):
                self._desk.notice.emit(f"Reloaded, but {warning}")
            self._document.replace("Reload", theirs)
            self._document.mark_saved(file.path)
        elif answer == keep:
            file.accept_change()
            return saving and self._write(file)
        return answer == "Save a copy…" and self.save_as()

    def _offer_a_copy(self, path: Path) -> None:
        detail = "Two windows would overwrite each other. A copy can be saved under another name."
        if (
            ask(
                self._window,
                f"{path.name} is open in another window.",
                detail,
                ["Open a copy", CANCEL],
            )
            != CANCEL
        ):
            with reporting(self._window, NOT_OPENED):
                self.adopt(read_campaign(path), None)

    def _write(self, file: OpenFile) -> bool:
        QGuiApplication.inputMethod().commit()
        campaign, backups = self._document.campaign, self._desk.settings.value.backups
        self._saving = True
        try:
            warnings = wait_for(
                self._window, "Saving", lambda _: file.save(campaign, backups), cancellable=False
            )
        finally:
            self._saving = False
        self._hold(file)
        self._document.mark_saved(file.path)
        if self._document.campaign is not campaign:  # a timer or a worker edited it meanwhile
            self._document.stack.resetClean()
        self._desk.notice.emit(", but ".join((f"Saved {file.path}", *(warnings or ()))))
        return True

    def _hold(self, file: OpenFile | None) -> None:
        old, self._file = self._file, file
        if old:
            self._let_go(old)
        self._watch.start() if file else self._watch.stop()
        if file:
            self._seen = (0, 0)  # so that the first look compares the contents
            self._desk.settings.add_recent(file.path)

    def _let_go(self, file: OpenFile) -> None:
        if file is not self._file:
            file.close()

    def _origin(self) -> Origin:
        return Origin(str(self._file.path), self._file.digest) if self._file else Origin()


def _stamp(path: Path) -> tuple[int, int] | None:
    try:
        status = path.stat()
    except OSError:
        return None
    return status.st_mtime_ns, status.st_size
