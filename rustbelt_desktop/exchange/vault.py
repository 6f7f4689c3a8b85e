"""A campaign as a folder of Markdown files, which Obsidian opens as a vault."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

from rustbelt_desktop.campaign.root import Campaign
from rustbelt_desktop.files.file_names import FileNames
from rustbelt_desktop.files.markdown import MarkdownFile
from rustbelt_desktop.interface.kinds import InnerKind, Kind
from rustbelt_desktop.interface.registry import Registry
from rustbelt_desktop.interface.selection import Selection, exported_keys
from rustbelt_desktop.model.records import Entry, Filed
from rustbelt_desktop.storage.folder_export import write_folder

Targets = dict[str, tuple[str, str]]
"""The path and the title of each file that can be linked to, by id."""


def export_vault(
    registry: Registry, campaign: Campaign, title: str, selection: Selection, folder: Path
) -> None:
    """For the players' variant, hand it the players' campaign."""
    write_folder(folder, _vault_files(registry, campaign, title, selection))


def _vault_files(
    registry: Registry, campaign: Campaign, title: str, selection: Selection
) -> dict[str, bytes]:
    """By path within the folder."""
    names = FileNames()
    titles = dict.fromkeys(it.markdown_title for it in registry.holdings if it.markdown_title)
    extras = {f"{names.claim(name)}.md": name for name in titles}
    index = f"{names.claim(title)}.md"
    chosen = {kind: selection.entries(campaign, kind) for kind in registry.kinds if kind.exported}
    paths = [
        (kind, entry, f"{kind.folder}/{names.claim(entry.title)}.md")
        for kind, entries in chosen.items()
        for entry in entries
    ]
    targets: Targets = {entry.id: (path, entry.title) for _, entry, path in paths}

    for kind, outer, path in paths:  # a scene has no file of its own, and stands in its Yarn's
        for inner in _inner_entries(registry, kind, outer):
            targets.setdefault(inner.id, (path, inner.title))
    files: dict[str, bytes] = {}
    for kind, entry, path in paths:
        properties = kind.properties(registry.games, entry)
        file = MarkdownFile(path, entry.title, targets, type=kind.noun.lower(), **properties)
        if isinstance(entry, Filed):
            file.properties |= {"tags": entry.tags, "archived": entry.archived}
        if picture := kind.picture(campaign, entry):
            name = f"Pictures/{path.partition('/')[2].removesuffix('.md')}{picture[0]}"
            files[name] = picture[1]
            file.picture(name, entry.title)
        kind.write(file, registry.games, campaign, entry)
        files[path] = file.data
    is_whole = selection.names == () and selection.keys in (None, exported_keys(registry))
    for path, name in extras.items():
        is_wanted = is_whole or name.lower() in (selection.keys or ())
        if is_wanted and (data := _extra_file(registry, campaign, path, name, targets)):
            files[path], targets[path] = data, (path, name)
    front = MarkdownFile(index, title, targets, type="campaign")
    for kind, entries in chosen.items():
        front.bullets(kind.folder, (front.link(entry.id) for entry in entries))
    front.bullets("More", map(front.link, extras))
    return {index: front.data} | files


def _inner_entries(registry: Registry, kind: Kind[Any], outer: Entry) -> Iterator[Entry]:
    for inner in registry.kinds:
        if isinstance(inner, InnerKind) and inner.within is kind:
            yield from inner.inside(outer)


def _extra_file(
    registry: Registry, campaign: Campaign, path: str, title: str, targets: Targets
) -> bytes | None:
    """What the holdings of one `markdown_title` have to say, if anything."""
    file = MarkdownFile(path, title, targets, type=title.lower())
    empty = file.data
    for holding in registry.holdings:
        if holding.markdown_title == title:
            holding.write_all(file, campaign)
    return None if file.data == empty else file.data
