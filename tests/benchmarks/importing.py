"""Importing a folder of notes that each hold a table."""

import tempfile
from pathlib import Path

from rustbelt_desktop.campaign.root import Campaign
from rustbelt_desktop.exchange.importing import import_files
from rustbelt_desktop.games.registry import REGISTRY
from rustbelt_desktop.interface.importer import Choices
from tests.benchmarks.harness import medians, ratio


def note(number):
    rows = (f"| {face} | Find {number}.{face} | [[Note {face}]] |" for face in range(1, 21))
    top = f"---\ntags: finds\n---\n# Note {number}\n### Group: Farms\n\nRoll once a day.\n\n"
    return top + "\n".join(("| d20 | Find | See |", "|-|-|-|", *rows))


def measure():
    with tempfile.TemporaryDirectory() as root:
        for count in (500, 50):
            Path(root, str(count)).mkdir()
            for number in range(count):
                Path(root, str(count), f"Note {number}.md").write_text(note(number))

        def importing(count, holds):
            folder = Path(root, str(count))
            return lambda: import_files(REGISTRY.games, Campaign(), [folder], Choices(holds))

        for holds in ("tables", "notes"):
            many, few = medians(importing(500, holds), importing(50, holds), rounds=5)
            yield ratio(f"Import 500 notes as {holds}, against 50", many, few, most=11)
