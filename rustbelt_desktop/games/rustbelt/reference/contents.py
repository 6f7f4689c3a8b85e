"""This game's part of the rules reference, in the order in which a GM meets it."""

from functools import cache

from rustbelt_desktop.games.rustbelt.reference import character, magic, resolution, world
from rustbelt_desktop.interface.reference import Topic


@cache
def topics() -> tuple[Topic, ...]:
    return (*resolution.topics(), *character.topics(), *magic.topics(), *world.topics())
