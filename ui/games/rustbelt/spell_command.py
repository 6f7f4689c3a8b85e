"""rustbelt spell SPELL.json"""

import json
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from pathlib import Path

from rustbelt_desktop.campaign.rustbelt.spell import Spell
from rustbelt_desktop.campaign.rustbelt.workshop import Workshop
from rustbelt_desktop.files.whole_files import read_file
from rustbelt_desktop.games.rustbelt.magic.complexity import categories
from rustbelt_desktop.games.rustbelt.magic.costing import MOST_RUST, Costing, cost_as_written
from rustbelt_desktop.games.rustbelt.magic.describing import advance
from rustbelt_desktop.games.rustbelt.magic.spell_file import read_spells
from rustbelt_desktop.maps.rust import CITY_RUST
from rustbelt_desktop.model.errors import at_place
from rustbelt_desktop.model.wording import listed, printable

# Plain signs, which every console can show.
ASCII_SIGNS = str.maketrans("−×÷", "-x/")


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("file", metavar="SPELL.json", type=Path, help="one spell, or a list of them")
    add("--rust", metavar="N", type=_rust, default=CITY_RUST, help=f"default: {CITY_RUST}")
    add("--json", action="store_true", help="print JSON: an object, or a list for a list")


def _rust(text: str) -> int:
    if not (text.isdecimal() and len(text) < 9 and int(text) <= MOST_RUST):
        raise ArgumentTypeError(f"must be a whole number from 0 to {MOST_RUST}")
    return int(text)


def run(arguments: Namespace) -> None:
    with at_place(arguments.file):
        spells, is_list = read_spells(read_file(arguments.file), Workshop())
    costed = [(spell, cost_as_written(spell, arguments.rust)) for spell in spells]
    if arguments.json:
        results = [_plain(costing) for _, costing in costed]
        print(json.dumps(results if is_list else results[0]))
    else:
        print("\n\n".join(_report(*each) for each in costed))


def _plain(costing: Costing) -> dict[str, object]:
    return {
        "complexity": {key: each.value for key, each in costing.subtotals.items()},
        "total": costing.complexity,
        "challenge": costing.challenge,
    }


def _report(spell: Spell, costing: Costing) -> str:
    lines = [
        f"  {categories()[key].name:13}{each.value:+4}  {each.why}"
        for key, each in costing.subtotals.items()
    ]
    lines += [costing.working, f"In advance: {listed(advance(spell.components).amounts())}"]
    return "\n".join([printable(spell.title), *(line.translate(ASCII_SIGNS) for line in lines)])
