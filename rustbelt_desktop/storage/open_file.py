"""A campaign file that this process has claimed, and what it last knew the file to hold."""

from contextlib import suppress
from pathlib import Path
from typing import Self

from rustbelt_desktop.campaign.root import Campaign
from rustbelt_desktop.files.whole_files import digest_of, read_file, write_file
from rustbelt_desktop.model.errors import InputError, at_place
from rustbelt_desktop.storage.campaign_file import decode_campaign, encode_campaign
from rustbelt_desktop.storage.locks import Lock, path_key


class ChangedOutsideError(InputError):
    pass


class OpenFile:
    """Raises InUseError if another window, or the command line, has the file."""

    def __init__(self, path: Path, digest: str = "") -> None:
        self.path = path
        self.digest = digest
        """Of what was last read or written here. Empty if nothing has been."""
        self._sound = ""  # the id of the campaign with that digest, if it is known to be sound
        with at_place(path):
            self._lock = Lock(path_key(path))

    @property
    def exists(self) -> bool:
        """An empty file counts only if backups show that it once held a campaign."""
        from rustbelt_desktop.storage.backups import newest_good_backup

        with at_place(self.path):
            return self.path.exists() and bool(
                self.path.stat().st_size or newest_good_backup(self.path)
            )

    def read(self) -> Campaign:
        with at_place(self.path):
            data = read_file(self.path)
            campaign = decode_campaign(data)
        self.digest, self._sound = digest_of(data), campaign.id
        return campaign

    def changed_outside(self) -> bool:
        """A file that has gone is not counted: writing it again overwrites nothing."""
        with at_place(self.path):
            return self._differs(self._held())

    def accept_change(self) -> None:
        """Let the next save replace what is there now, if that is a sound campaign."""
        with at_place(self.path):
            self.digest, self._sound = digest_of(self._held()), ""

    def save(self, campaign: Campaign, backups: bool = True) -> list[str]:
        """Gives warnings. What it replaces is backed up first, and a damaged file is refused."""
        with at_place(self.path):
            data, old = encode_campaign(campaign), self._held()
            if self._differs(old):
                raise ChangedOutsideError(
                    "it has been changed by another program since it was read"
                )
            old_id = (self._sound or _id_if_sound(old)) if old else ""
            warnings = (
                self._back_up(old_id, old, not self._sound)
                if old_id and (backups or not self._sound)
                else []
            )
            write_file(self.path, data)
        self.digest, self._sound = digest_of(data), campaign.id
        return (self._back_up(campaign.id, data) if backups else []) or warnings

    def set_aside(self, campaign: Campaign) -> None:
        """Back up unsaved work that is about to be replaced by what the file holds."""
        self._back_up(campaign.id, encode_campaign(campaign), displaced=True)

    def close(self) -> None:
        self._lock.release()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def _held(self) -> bytes:
        with suppress(FileNotFoundError):
            return read_file(self.path)
        return b""

    def _differs(self, held: bytes) -> bool:
        return bool(held) and digest_of(held) != self.digest

    def _back_up(self, campaign_id: str, data: bytes, displaced: bool = False) -> list[str]:
        from rustbelt_desktop.storage.backups import keep_backup

        try:
            keep_backup(campaign_id, self.path, data, displaced=displaced)
        except (OSError, InputError) as error:
            return [f"no backup could be kept ({error})"]
        return []


def _id_if_sound(data: bytes) -> str:
    try:
        return decode_campaign(data).id
    except InputError as error:
        raise InputError(
            f"the file there is not overwritten, so choose another name: {error.faults[0]}"
        ) from error
