"""rustbelt roll EXPR"""

import json
from argparse import ArgumentParser, Namespace

from rustbelt_desktop.dice.rolling import roll
from rustbelt_desktop.dice.source import RandomDice


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("notation", metavar="EXPR", nargs="+", help="such as 3d10+2 or 4d6dl1")
    parser.add_argument("--seed", metavar="N", type=int, help="the same seed gives the same roll")
    parser.add_argument("--json", action="store_true", help="print total and dice as JSON")


def run(arguments: Namespace) -> None:
    result = roll(" ".join(arguments.notation).strip(), RandomDice(arguments.seed))
    faces = [face for die in result.dice for face in (*die.rerolled, *die.faces)]
    plain = f"{result.working} = {result.total}"
    print(json.dumps({"total": result.total, "dice": faces}) if arguments.json else plain)
