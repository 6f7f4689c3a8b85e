"""The links and pictures in a vault's texts. Only files that are in the vault are ever read."""

import posixpath
import re
from collections.abc import Callable, Mapping
from pathlib import Path, PurePosixPath
from urllib.parse import unquote

from msgspec.structs import replace

from rustbelt_desktop.campaign.note import PICTURE_SIDE, Note
from rustbelt_desktop.campaign.root import Campaign
from rustbelt_desktop.files.pictures import ENDINGS, read_picture
from rustbelt_desktop.model.errors import InputError, quoted
from rustbelt_desktop.model.picture import Picture
from rustbelt_desktop.model.records import name_key
from rustbelt_desktop.prose.markdown import AS_WRITTEN, without_needless_escapes
from rustbelt_desktop.prose.syntax import BOUND, LINK, as_prose, link_to, linkable
from rustbelt_desktop.prose.targets import link_key

REFERENCE = re.compile(
    rf"(?:!?{LINK.pattern})|{AS_WRITTEN}"
    r"|!?\[(?P<words>(?:\\.|[^\[\]\\\n]){0,400})\]"
    r"\((?:<(?P<spaced>[^<>\n]{1,999})>|(?P<address>(?:[^\s()]|\([^\s()]*\)){1,999}))\)",
    re.M,
)
"""A `[[link]]` with the groups of `LINK`, or a Markdown one. With "!" before it, it is embedded."""
OUTSIDE = re.compile(r"[a-z][a-z\d+.-]*:|//", re.I)


class VaultLinks:
    def __init__(
        self,
        campaign: Campaign,
        notes: Mapping[str, Note],
        files: Mapping[str, Path],
        note_named: Callable[[str], Note],
    ) -> None:
        """`notes` and `files` are by their path in the vault."""
        self.warnings: list[str] = []
        self._notes, self._files, self._note_named = notes, files, note_named
        self._pictures: dict[tuple[str, bool], Note] = {}
        self._people = {link_key(it.name): it.id for it in reversed(campaign.characters)}
        self._paths: dict[str, str] = {}
        for path in sorted({*notes, *files}, key=lambda it: (it.count("/"), it)):
            steps = name_key(path).split("/")
            for start in range(len(steps)):  # Obsidian takes any ending of a path
                self._paths.setdefault("/".join(steps[start:]), path)
        self._aliases = {link_key(it): note for note in notes.values() for it in note.aliases}

    @property
    def picture_notes(self) -> list[Note]:
        """A note has one picture, so each further one is a note too, linked from where it stood."""
        return list(self._pictures.values())

    def member(self, name: str) -> str | None:
        return self._people.get(link_key(name.partition("|")[0]))

    def take_picture(self, path: str, text: str) -> tuple[Picture | None, str]:
        """The first picture, and the text without it."""
        for found in REFERENCE.finditer(text):
            file = self._file(path, _target(found)) if found[0].startswith("!") else None
            if file and (picture := self._picture(path, file)):
                return picture, (text[: found.start()] + text[found.end() :]).strip()
        return None, text

    def as_prose(self, path: str, text: str, secret: bool) -> str:
        """With each link bound to its note. One to nothing in the vault keeps its name."""

        def converted(found: re.Match[str]) -> str:
            target = _target(found)
            if not target and not found[1]:
                return found[0]
            link = self._link(path, found, target, secret)
            line = text[text.rfind("\n", 0, found.start()) + 1 : found.start()]
            return link.replace("|", "\\|") if "|" in line and link != found[0] else link

        return without_needless_escapes(REFERENCE.sub(converted, text))

    def _link(self, path: str, found: re.Match[str], target: str, secret: bool) -> str:
        words = re.sub(r"\\(.)", r"\1", found[2] or found["words"] or "").strip()
        if not target:  # to a heading of this very note
            return as_prose(words or found[1].lstrip("#^ "))
        file = self._file(path, target)
        note = self._notes.get(file or "") or (file and self._picture_note(path, file, secret))
        if not note and found[1] and (note := self._aliases.get(link_key(target))):
            words = words or ("" if note.secret else target)
        if note:
            is_size = re.fullmatch(r"\d+(x\d+)?", words) and found[0].startswith("!")
            unsaid = not words or is_size or words == note.title
            return link_to(BOUND + note.id, "" if unsaid else linkable(words))
        if target.lower().endswith(ENDINGS) and not file:
            self._warn(f"{path}: the picture {quoted(target)} is not in the vault")
        is_file = file or target.lower().endswith(ENDINGS)
        if is_file or not (found[1] or target.lower().endswith(".md")):
            return as_prose(found[0])
        name = linkable(target if found[1] else PurePosixPath(target).stem)
        return link_to(name, "" if words in ("", name) else linkable(words))

    def _file(self, path: str, target: str) -> str | None:
        beside = posixpath.normpath(posixpath.join(posixpath.dirname(path), target))
        names = (it + ending for it in (beside, target.lstrip("/")) for ending in (".md", ""))
        return next(filter(None, (self._paths.get(name_key(name)) for name in names)), None)

    def _picture(self, path: str, file: str) -> Picture | None:
        if file in self._notes or file not in self._files:
            return None
        try:
            return read_picture(self._files[file], PICTURE_SIDE)
        except InputError:
            self._warn(f"{path}: {quoted(file)} is no readable picture, so only its name is kept")
            return None

    def _picture_note(self, path: str, file: str, secret: bool) -> Note | None:
        if (file, secret) not in self._pictures and (picture := self._picture(path, file)):
            note = self._note_named(PurePosixPath(file).name)
            self._pictures[file, secret] = replace(
                note, kind="picture", picture=picture, secret=secret
            )
        return self._pictures.get((file, secret))

    def _warn(self, warning: str) -> None:
        if warning not in self.warnings:
            self.warnings.append(warning)


def _target(found: re.Match[str]) -> str:
    """The file or the name, without any heading. Empty for code, and for an outside address."""
    if found[1]:
        return found[1].replace("\\", "").partition("#")[0].strip()
    address = found["spaced"] or found["address"] or ""
    return "" if OUTSIDE.match(address) else unquote(address.partition("#")[0])
