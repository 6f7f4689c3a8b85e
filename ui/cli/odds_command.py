"""rustbelt odds EXPR --at-least N"""

import json
import sys
from argparse import ArgumentParser, Namespace

from rustbelt_desktop.dice.chances import chance_at_least
from rustbelt_desktop.model.wording import percent


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("notation", metavar="EXPR", nargs="+", help="such as 3d10kh1+4")
    parser.add_argument(
        "--at-least", metavar="N", type=int, required=True, help="the total to reach"
    )
    parser.add_argument("--json", action="store_true", help="print the chance as JSON")


def run(arguments: Namespace) -> None:
    chance = chance_at_least(" ".join(arguments.notation).strip(), arguments.at_least)
    sys.set_int_max_str_digits(0)  # the exact fraction for a great many dice is very long
    print(
        json.dumps({"chance": str(chance)}) if arguments.json else f"{percent(chance)} ({chance})"
    )
