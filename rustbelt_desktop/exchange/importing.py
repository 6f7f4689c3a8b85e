"""Bringing files into a campaign: all of them, or none."""

from collections.abc import Iterable
from pathlib import Path

from msgspec.structs import replace

from rustbelt_desktop.campaign.root import Campaign
from rustbelt_desktop.files.whole_files import read_file
from rustbelt_desktop.interface.game import Games
from rustbelt_desktop.interface.importer import Imported, Importer
from rustbelt_desktop.model.errors import InputError, at_place
from rustbelt_desktop.model.wording import listed


def importers(games: Games) -> list[Importer]:
    def read_roster(campaign: Campaign, data: bytes, _file_stem: str) -> Imported:
        from rustbelt_desktop.exchange.roster_import import import_roster

        return import_roster(games, campaign, data)

    return [
        Importer("Rosters", (".csv", ".tsv", ".xlsx"), read_roster),
        *(importer for game in games.values() for importer in game.importers),
        Importer("Random tables", (".txt", ".md"), _read_tables),
    ]


def _read_tables(campaign: Campaign, data: bytes, file_stem: str) -> Imported:
    from rustbelt_desktop.tables.table_file import import_table

    return import_table(campaign, data, file_stem)


def importer_for(games: Games, path: Path) -> Importer | None:
    return next((each for each in importers(games) if path.suffix.lower() in each.endings), None)


def import_files(games: Games, campaign: Campaign, paths: Iterable[Path]) -> Imported:
    """Raises one error with the faults of every file."""
    outcome = Imported(campaign)
    faults: list[str] = []
    for path in paths:
        try:
            outcome = outcome.then(_import_file(games, outcome.campaign, path))
        except InputError as error:
            faults += error.faults
    if faults:
        raise InputError(*faults)
    return outcome


def _import_file(games: Games, campaign: Campaign, path: Path) -> Imported:
    with at_place(path):
        importer = importer_for(games, path)
        if importer is None:
            endings = listed((ending for each in importers(games) for ending in each.endings), "or")
            raise InputError(f"cannot import this kind of file; its name must end in {endings}")
        done = importer.read(campaign, read_file(path), path.stem)
    return replace(done, warnings=tuple(f"{path}: {warning}" for warning in done.warnings))
