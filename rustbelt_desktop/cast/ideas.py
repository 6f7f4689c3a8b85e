"""Ideas for a blank field, whichever game's list they come from."""

from collections.abc import Collection, Sequence
from random import Random

import resources


def idea(ideas: Sequence[str], rng: Random, taken: Collection[str] = ()) -> str:
    """One that is not `taken`, while there are any such."""
    return rng.choice([each for each in ideas if each not in taken] or ideas)


def unused_name(rng: Random, taken: Collection[str]) -> str:
    """Once the list runs out, its first and last names are mixed."""
    names = resources.read_lines("cast/names.txt")
    name = idea(names, rng, taken)
    for _ in range(100):
        if name not in taken:
            break
        name = f"{idea(names, rng).split()[0]} {idea(names, rng).split()[-1]}"
    return name
