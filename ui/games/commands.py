"""The games' own commands. Unlike the rest of the registry, this does not load Qt."""

from ui.command import Command


def spell_command() -> Command:
    from ui.games.rustbelt import spell_command

    return spell_command
