"""File names that are legal on Windows, macOS and Linux, and that Obsidian can link to."""

import re
import unicodedata

RESERVED = re.compile(r"(con|prn|aux|nul|conin\$|conout\$|(com|lpt)[\d¹²³]) *(\..*)?", re.I)
MOST_BYTES = 120


def legal_stem(name: str) -> str:
    name = re.sub(r'[<>:"/\\|?*#^\[\]\x00-\x1f\x7f]', " ", unicodedata.normalize("NFC", name))
    name = (
        " ".join(name.split())
        .encode(errors="ignore")[:MOST_BYTES]
        .decode(errors="ignore")
        .strip(". ")
    )
    return f"_{name}" if RESERVED.fullmatch(name) else name or "Unnamed"


class FileNames:
    """Hands out stems that do not collide, even on a drive that ignores case."""

    def __init__(self) -> None:
        self._times_asked: dict[str, int] = {}

    def claim(self, name: str) -> str:
        stem = legal_stem(name)
        key = stem.casefold()
        while stem.casefold() in self._times_asked:
            self._times_asked[key] += 1
            stem = f"{legal_stem(name)} ({self._times_asked[key]})"
        self._times_asked[stem.casefold()] = 1
        return stem
