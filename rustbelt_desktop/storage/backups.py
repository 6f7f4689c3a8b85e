"""Dated copies of what was saved, thinned with age.

They are filed under the id inside the campaign, so they follow a file that is renamed or moved.
"""

import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime, timedelta
from pathlib import Path

from rustbelt_desktop.campaign.root import Campaign
from rustbelt_desktop.files.file_names import legal_stem
from rustbelt_desktop.files.whole_files import clear_leftovers, read_file, write_file
from rustbelt_desktop.model.errors import InputError
from rustbelt_desktop.storage.campaign_file import ENDING, read_campaign
from rustbelt_desktop.storage.folders import user_folder
from rustbelt_desktop.storage.locks import path_key, short_hash

STAMP = "%Y-%m-%d_%H-%M-%S-%f"
ALWAYS_KEPT = 10
# Up to each age, the newest backup of each such period is kept.
THINNING = (
    (timedelta(days=1), "%Y-%m-%d %H"),
    (timedelta(days=31), "%Y-%m-%d"),
    (timedelta(days=365), "%G week %V"),
    (timedelta.max, "%Y-%m"),
)


@dataclass(frozen=True, order=True, slots=True)
class Backup:
    made: datetime
    path: Path
    origin: str
    """The key of the path that it was saved at. Copies of one campaign are thinned apart."""
    file_stem: str


def _folder(campaign_id: str) -> Path:
    return user_folder("backups") / short_hash(campaign_id)  # never a stranger's text as a path


def _read(paths: Iterable[Path]) -> Iterator[Backup]:
    for path in paths:
        with suppress(ValueError):
            stamp, origin, stem = path.stem.split(" ", 2)
            yield Backup(datetime.strptime(stamp, STAMP), path, origin, stem)


def backups_of(campaign_id: str) -> list[Backup]:
    """Newest first."""
    return sorted(_read(_folder(campaign_id).glob(f"*{ENDING}")), reverse=True)


def keep_backup(
    campaign_id: str, path: Path, data: bytes, now: datetime | None = None, displaced: bool = False
) -> None:
    """A version `displaced` by another is thinned apart, so later saves do not push it out."""
    now, origin = now or datetime.now(), path_key(path) + ("-displaced" if displaced else "")
    mine = [backup for backup in backups_of(campaign_id) if backup.origin == origin]
    if mine and mine[0].path.stat().st_size == len(data) and read_file(mine[0].path) == data:
        return
    _folder(campaign_id).mkdir(parents=True, exist_ok=True)
    clear_leftovers(_folder(campaign_id))
    write_file(
        _folder(campaign_id) / f"{now:{STAMP}} {origin} {legal_stem(path.stem)}{ENDING}", data
    )
    periods = set()
    for backup in mine[ALWAYS_KEPT - 1 :]:
        period = next(
            backup.made.strftime(form) for age, form in THINNING if now - backup.made < age
        )
        if period in periods:
            backup.path.unlink(missing_ok=True)
        periods.add(period)


def newest_good_backup(damaged: Path) -> tuple[Backup, Campaign] | None:
    """Found by the id, if that can still be made out in the file, and else by the file's path."""
    found = None
    with suppress(OSError), damaged.open("rb") as file:
        found = re.match(rb'[^\[]*?"id"\s*:\s*"([^"]{1,64})"', file.read(400))
    origin = path_key(damaged)
    candidates = backups_of(found[1].decode(errors="replace")) if found else []
    candidates = candidates or list(_read(user_folder("backups").glob(f"*/* {origin} *{ENDING}")))
    for backup in sorted(candidates, key=lambda each: (each.origin == origin, each), reverse=True):
        with suppress(InputError):
            return backup, read_campaign(backup.path)
    return None
