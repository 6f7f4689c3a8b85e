"""The kinds of file that can be imported. Each reader is loaded only when it is used."""

from pathlib import Path

from rustbelt_desktop.campaign.root import Campaign
from rustbelt_desktop.exchange.known_formats import BY_ENDING
from rustbelt_desktop.interface.game import Games
from rustbelt_desktop.interface.importer import Imported, Importer
from rustbelt_desktop.maps.importing import MAP_IMPORTERS

CELLS = (".csv", ".tsv", ".xlsx")
TEXTS = (".md", ".markdown", ".txt")
TABLE_FILES = (*TEXTS, *CELLS, ".json")


def importers(games: Games) -> list[Importer]:
    """Those of files that are neither rosters, tables nor notes."""

    def read_sheets(campaign: Campaign, data: bytes, _file_stem: str) -> Imported:
        from rustbelt_desktop.exchange.returned_sheets import read_returned_sheets

        done = read_returned_sheets(games, campaign, data)
        return Imported(
            done.campaign, (*done.changes,), (*done.warnings,), disputes=(*done.disputes,)
        )

    own = (importer for game in games.values() for importer in game.importers)
    return [*own, *MAP_IMPORTERS, Importer("Filled-in sheets", (".pdf",), read_sheets)]


def file_types(games: Games) -> dict[str, tuple[str, ...]]:
    """The endings of each, by its title."""
    others = {importer.title: importer.endings for importer in importers(games)}
    return {"Rosters": CELLS, "Random tables": TABLE_FILES, "Notes": TEXTS, **others}


def readable_endings(games: Games) -> list[str]:
    return list(dict.fromkeys(end for endings in file_types(games).values() for end in endings))


def is_known(games: Games, path: Path) -> bool:
    """It can be imported, or at least be refused by name."""
    return path.is_dir() or path.suffix.lower() in (*readable_endings(games), *BY_ENDING)
