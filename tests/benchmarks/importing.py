"""Importing a folder of notes that each hold a table."""

import tempfile
from pathlib import Path

from rustbelt_desktop.campaign.root import Campaign
from rustbelt_desktop.exchange.importing import import_files
from rustbelt_desktop.games.registry import REGISTRY
from rustbelt_desktop.interface.importer import Choices
from tests.benchmarks.harness import medians, ratio

ROUNDS = 5


def note(number, run):
    """No two runs share a table, or the smaller would find its own already read."""
    rows = (f"| {face} | Find {run}.{number} | [[Note {face}]] |" for face in range(1, 7))
    top = f"---\ntags: finds\n---\n# Note {number}\n### Group: Farms\n\nRoll once a day.\n\n"
    return top + "\n".join(("| d6 | Find | See |", "|-|-|-|", *rows))


def measure():
    with tempfile.TemporaryDirectory() as root:

        def importing(count, holds):
            folders = [Path(root, f"{holds} {count} {run}") for run in range(ROUNDS + 1)]
            for folder in folders:
                folder.mkdir()
                for number in range(count):
                    (folder / f"Note {number}.md").write_text(note(number, folder.name))
            return lambda: import_files(REGISTRY.games, Campaign(), [folders.pop()], Choices(holds))

        for holds in ("tables", "notes"):
            many, few = medians(importing(500, holds), importing(50, holds), rounds=ROUNDS)
            yield ratio(f"Import 500 notes as {holds}, against 50", many, few, most=11)
