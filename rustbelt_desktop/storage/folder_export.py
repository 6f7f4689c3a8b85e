"""Writing many files into a folder, without harming anything of the user's that is there.

A manifest records what was written. The next export replaces or removes only the files that are
still as it wrote them, so a players' export keeps nothing of an earlier one for the GM.
"""

import shutil
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

import msgspec

from rustbelt_desktop.files.whole_files import digest_of, read_file
from rustbelt_desktop.model.errors import InputError
from rustbelt_desktop.model.records import new_id

MANIFEST = ".rustbelt-export.json"


def _written_before(folder: Path) -> dict[str, bool]:
    """The earlier export's files that are still there, and whether each is untouched."""
    digests: dict[str, str] = {}
    with suppress(OSError, ValueError):
        digests = msgspec.json.decode(read_file(folder / MANIFEST), type=dict[str, str])
    there = (
        {path.relative_to(folder).as_posix(): path for path in folder.glob("**/*")}
        if digests
        else {}
    )
    return {
        name: digest_of(read_file(there[name])) == digest
        for name, digest in digests.items()
        if name in there
    }


def write_folder(folder: Path, files: Mapping[str, bytes]) -> None:
    """All of the files, or none."""
    if folder.exists() and not folder.is_dir():
        raise InputError("a file of this name is in the way; the export needs a folder")
    before = _written_before(folder)
    in_the_way = [
        name for name in {*files, *before} if (folder / name).exists() and not before.get(name)
    ]
    if in_the_way:
        faults = (
            f"{name} is yours or has been edited, so it is not replaced"
            for name in sorted(in_the_way)
        )
        raise InputError(*faults, "move these away, or export to a new folder")
    files = {
        **files,
        MANIFEST: msgspec.json.encode({name: digest_of(data) for name, data in files.items()}),
    }
    staging = (folder if folder.exists() else folder.parent) / f".export-{new_id()}"
    staging.mkdir()
    moves: list[tuple[Path, Path]] = []

    def move(source: Path, target: Path) -> None:
        target.parent.mkdir(parents=True, exist_ok=True)
        source.rename(target)
        moves.append((source, target))

    try:
        for name, data in files.items():
            (staging / "new" / name).parent.mkdir(parents=True, exist_ok=True)
            (staging / "new" / name).write_bytes(data)
        for name in (*before, *([MANIFEST] if (folder / MANIFEST).exists() else [])):
            move(folder / name, staging / "old" / name)
        for name in files:
            move(staging / "new" / name, folder / name)
    except BaseException:
        for source, target in reversed(moves):
            target.rename(source)
        raise
    finally:
        shutil.rmtree(staging, ignore_errors=True)
