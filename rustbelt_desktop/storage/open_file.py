"""A campaign file that this process has claimed, and what it last knew the file to hold."""

import os
from contextlib import suppress
from pathlib import Path
from typing import Self

from rustbelt_desktop.campaign.root import Campaign
from rustbelt_desktop.files.file_names import legal_stem
from rustbelt_desktop.files.whole_files import clear_leftovers, digest_of, read_file, write_file
from rustbelt_desktop.model.errors import InputError, at_place
from rustbelt_desktop.storage.campaign_file import (
    ENDING,
    NewerVersionError,
    decode_campaign,
    encode_campaign,
)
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
        real = Path(os.path.realpath(path))
        clear_leftovers(real.parent, real.name)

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

    def damage(self) -> str:
        """Why what the file holds now cannot be read, if it is damaged."""
        try:
            decode_campaign(self._held())
        except NewerVersionError:
            return ""
        except InputError as error:
            return error.faults[0]
        return ""

    def accept_change(self) -> None:
        """Let the next save replace what is there now."""
        with at_place(self.path):
            self.digest, self._sound = digest_of(self._held()), ""

    def save(self, campaign: Campaign, backups: bool = True) -> list[str]:
        """Gives warnings. What it replaces is backed up first, or copied if it is damaged."""
        with at_place(self.path):
            data, old = encode_campaign(campaign), self._held()
            if self._differs(old):
                raise ChangedOutsideError(
                    "it has been changed by another program since it was read"
                )
            warnings = []
            if old and not self._sound:
                warnings = self._displace(old, campaign.id)
            elif old and backups:
                warnings = self._back_up(self._sound, old)
            write_file(self.path, data)
        self.digest, self._sound = digest_of(data), campaign.id
        warnings += self._back_up(campaign.id, data) if backups else []
        return list(dict.fromkeys(warnings))

    def set_aside(self, campaign: Campaign, successor_id: str) -> list[str]:
        """Back up what the window holds, before the file's replaces it. Gives warnings."""
        return self._displace(encode_campaign(campaign), successor_id)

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

    def _displace(self, data: bytes, successor_id: str) -> list[str]:
        """It is filed under its successor's id too, which is where Restore will look."""
        try:
            ids = dict.fromkeys((_id_if_sound(data), successor_id))
        except NewerVersionError:
            raise
        except InputError:
            return [f"it was damaged. What it held is in {self._keep_copy(data).name}"]
        return [line for each in ids for line in self._back_up(each, data, displaced=True)]

    def _keep_copy(self, data: bytes) -> Path:
        stem = f"{legal_stem(self.path.stem)} (damaged {digest_of(data)[:6]})"
        write_file(copy := self.path.with_name(stem + ENDING), data)
        return copy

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
    except NewerVersionError as error:
        raise NewerVersionError(
            f"the file there is not overwritten, so choose another name: {error.faults[0]}"
        ) from error
