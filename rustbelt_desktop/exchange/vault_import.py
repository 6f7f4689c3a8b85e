"""An Obsidian vault, or one Markdown file, as notes of the World."""

import re
from collections.abc import Iterable, Mapping
from pathlib import Path

from msgspec.structs import replace

from rustbelt_desktop.campaign.note import LORE, MOST_SEGMENTS, FactionClock, Note
from rustbelt_desktop.campaign.root import Campaign
from rustbelt_desktop.exchange.vault_links import VaultLinks
from rustbelt_desktop.exchange.vault_note import VaultNote, read_vault_note
from rustbelt_desktop.files.text import decode_text, guessed_encoding, whole_text
from rustbelt_desktop.files.whole_files import read_file, visible_files
from rustbelt_desktop.interface.importer import Imported
from rustbelt_desktop.model import limits
from rustbelt_desktop.model.errors import InputError, at_place, quoted
from rustbelt_desktop.model.records import name_key
from rustbelt_desktop.model.wording import counted, one_line
from rustbelt_desktop.prose.binding import bind_links
from rustbelt_desktop.prose.syntax import as_prose
from rustbelt_desktop.storage.folder_export import MANIFEST
from rustbelt_desktop.world.kinds import NOTES
from rustbelt_desktop.world.markdown import SECRET_CLOCK

PICTURE_KEYS = ("picture", "image", "cover", "banner")
KNOWN_KEYS = {
    *("title", "type", "kind", "tags", "tag", "aliases", "alias", "cssclasses", *PICTURE_KEYS),
    *("secret", "closed", "archived", "members", "clocks"),
}
CLOCK = re.compile(rf"(.*): (\d\d?) of (\d\d?)({re.escape(SECRET_CLOCK)})?", re.S)


def import_vault(campaign: Campaign, folder: Path) -> Imported:
    """A note that has the name of one in the campaign updates it.

    Each fault names its file within the folder.
    """
    files = _files_in(folder)
    written: dict[str, VaultNote] = {}
    warnings: list[str] = []
    faults: list[str] = []
    for name in (name for name in files if name.lower().endswith(".md")):
        try:
            with at_place(name):
                data = read_file(files[name])
                text = decode_text(data)
                written[name] = read_vault_note(text, whole_text(files[name].stem))
                warnings += (f"{name}: {it}" for it in guessed_encoding(data, text))
        except InputError as error:
            faults += error.faults
    if faults:
        raise InputError(*faults)
    if (folder / MANIFEST).exists():
        warnings += _leave_out_other_kinds(written)
    if not written:
        raise InputError("it holds no notes (files whose names end in .md)")
    return Imported(campaign, (), tuple(warnings)).then(_import(campaign, written, files))


def import_note(campaign: Campaign, data: bytes, file_stem: str) -> Imported:
    text = decode_text(data)
    done = _import(campaign, {f"{file_stem}.md": read_vault_note(text, file_stem)}, {})
    return replace(done, warnings=(*guessed_encoding(data, text), *done.warnings))


def _files_in(folder: Path) -> dict[str, Path]:
    """By path within it. A symbolic link may lead outside, and so is not followed."""
    files = (it for it in sorted(visible_files(folder)) if it.is_file() and not it.is_symlink())
    return {whole_text(path.relative_to(folder).as_posix()): path for path in files}


def _leave_out_other_kinds(written: dict[str, VaultNote]) -> list[str]:
    """Of the app's own export. A Yarn's file does not mark its secrets as a note's does."""
    kinds = {name: note.values("type") for name, note in written.items()}
    others = [name for name, kind in kinds.items() if kind not in ([], ["note"])]
    for name in others:
        del written[name]
    count = sum(kinds[name] != ["campaign"] for name in others)
    advice = "Copy from Another Campaign brings characters, maps and Yarns"
    return [f"left out {counted(count, 'file')} not written from a note; {advice}"] if count else []


def _import(
    campaign: Campaign, written: Mapping[str, VaultNote], files: Mapping[str, Path]
) -> Imported:
    namesakes: dict[str, list[Note]] = {}
    for note in reversed(campaign.notes):
        namesakes.setdefault(name_key(note.title), []).append(note)

    def starting_from(name: str) -> Note:
        return (namesakes.get(name_key(name)) or [Note(name=name)]).pop()

    notes: dict[str, Note] = {}
    for path, source in written.items():
        with at_place(path):
            notes[path] = _with_properties(starting_from(source.name), source)
    links = VaultLinks(campaign, notes, files, starting_from)
    finished: list[Note] = []
    for path, source in written.items():
        with at_place(path):
            finished.append(_with_texts(notes[path], source, path, links))
    new = {note.id: note for note in (*finished, *links.picture_notes)}
    old = {note.id: note for note in campaign.notes}
    merged = bind_links(NOTES.set(tuple((old | new).values()))(campaign))
    changes = (
        f"{'Update' if note.id in old else 'Add'} the note {note.title}"
        for note in merged.notes
        if note.id in new and note != old.get(note.id)
    )
    return Imported(merged, tuple(changes), tuple(links.warnings))


def _with_properties(note: Note, source: VaultNote) -> Note:
    """Where the file is silent about a secret, a note that is one stays one."""
    clocks = tuple(map(_clock, source.values("clocks")))[: limits.ENTRIES]
    is_same = [replace(it, id="-") for it in clocks] == [replace(it, id="-") for it in note.clocks]
    return replace(
        note,
        name=_within_limit(source.name),
        kind=_within_limit(" ".join(source.values("kind"))) or note.kind or LORE,
        tags=_names(source.tags, "tags"),
        aliases=_names(source.values("aliases", "alias"), "aliases"),
        secret=source.says("secret") if "secret" in source.properties else note.secret,
        closed=source.says("closed"),
        archived=source.says("archived"),
        clocks=note.clocks if is_same or not clocks else clocks,
    )


def _with_texts(note: Note, source: VaultNote, path: str, links: VaultLinks) -> Note:
    """Properties that a note has no field for are kept at the end of its secret text."""
    members = {name: links.member(name) for name in source.values("members")}
    others = {key: source.values(key) for key in source.properties if key not in KNOWN_KEYS}
    others["members"] = [name for name, found in members.items() if not found]
    kept = "\n".join(f"{as_prose(key)}: {', '.join(it)}" for key, it in others.items() if it)
    secret = "\n\n".join(filter(None, (source.secret_text, kept)))
    cover = "".join(f"![[{it.strip('![]')}]]\n" for it in source.values(*PICTURE_KEYS))
    picture, text = links.take_picture(path, cover + source.text)
    return replace(
        note,
        picture=picture or note.picture,
        text=_within_limit(links.as_prose(path, text, note.secret)),
        secret_text=_within_limit(links.as_prose(path, secret, True)) or note.secret_text,
        secret_wants=_within_limit(links.as_prose(path, source.wants, True)) or note.secret_wants,
        members=tuple(dict.fromkeys(filter(None, members.values()))) or note.members,
    )


def _clock(line: str) -> FactionClock:
    found = CLOCK.fullmatch(line)
    if not found or not int(found[2]) <= int(found[3]) or not 2 <= int(found[3]) <= MOST_SEGMENTS:
        example = f'like "The strike: 2 of 4", with 2 to {MOST_SEGMENTS} segments'
        raise InputError(f"front matter: the clock {quoted(line)} must be {example}")
    text, secret = _within_limit(found[1]), bool(found[4])
    return FactionClock(text=text, ticked=int(found[2]), segments=int(found[3]), secret=secret)


def _names(names: Iterable[str], what: str) -> tuple[str, ...]:
    unique = tuple({name_key(name): one_line(name) for name in names if name.strip()}.values())
    if len(unique) > limits.TAGS:
        raise InputError(f"it is over the limit of {limits.TAGS} {what}")
    return unique


def _within_limit(text: str) -> str:
    if len(text) > limits.TEXT_LENGTH:
        raise InputError(f"it is over the limit of {limits.TEXT_LENGTH:,} characters in one text")
    return text
