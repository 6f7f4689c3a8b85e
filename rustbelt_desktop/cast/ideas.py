"""Ideas for a blank field, whichever game's list they come from."""

from collections.abc import Collection, Iterable, Sequence
from random import Random

from msgspec.structs import astuple

import resources
from rustbelt_desktop.campaign.character import Character
from rustbelt_desktop.model.shape import records_in


def texts_in_use(characters: Iterable[Character]) -> set[str]:
    """Every name, concept and other text on these sheets, for a generator not to repeat."""
    records = (record for character in characters for record in records_in(character))
    return {value for record in records for value in astuple(record) if isinstance(value, str)}


def idea(ideas: Sequence[str], rng: Random, taken: Collection[str] = ()) -> str:
    """One that is not `taken`, while there are any such."""
    return rng.choice([each for each in ideas if each not in taken] or ideas)


def unused_name(rng: Random, taken: Collection[str]) -> str:
    """While it can, it shares no first or last name. Once the list runs out, those are mixed."""
    names = resources.read_lines("cast/names.txt")
    heard = {word for name in names if name in taken for word in name.split()}
    unlike = [name for name in names if heard.isdisjoint(name.split())]
    name = idea(unlike or names, rng, taken)
    for _ in range(100):
        if name not in taken:
            break
        name = f"{idea(names, rng).split()[0]} {idea(names, rng).split()[-1]}"
    return name
