"""Choosing the subcommand, and turning bad input into a message and exit status 2."""

import argparse
import io
import os
import re
import sys
from collections.abc import Callable, Sequence

from rustbelt_desktop import APP_NAME, __version__
from rustbelt_desktop.model.errors import InputError
from ui.command import Command

BAD_INPUT = 2


# Only the chosen command's module is imported, so that no command pays for another's libraries.
def _window() -> Command:
    from ui.cli import window_command

    return window_command


def _sample() -> Command:
    from ui.cli import sample_command

    return sample_command


def _import() -> Command:
    from ui.cli import import_command

    return import_command


def _export() -> Command:
    from ui.cli import export_command

    return export_command


def _check() -> Command:
    from ui.cli import check_command

    return check_command


def _table() -> Command:
    from ui.cli import table_command

    return table_command


def _salvage() -> Command:
    from ui.cli import salvage_command

    return salvage_command


def _odds() -> Command:
    from ui.cli import odds_command

    return odds_command


def _roll() -> Command:
    from ui.cli import roll_command

    return roll_command


def _spell() -> Command:
    from ui.games.commands import spell_command

    return spell_command()


COMMANDS: dict[str, tuple[str, Callable[[], Command]]] = {
    "sample": ("write the sample campaign", _sample),
    "import": ("add files to a campaign, making it if it is missing", _import),
    "export": ("write a campaign, or parts of it, in another format", _export),
    "check": ("validate a campaign and say what it holds", _check),
    "salvage": ("write what can be read of a damaged campaign to a new file", _salvage),
    "table": ("list a campaign's random tables, or roll on one", _table),
    "spell": ("cost a spell file", _spell),
    "roll": ("roll dice", _roll),
    "odds": ("the exact chance that a roll reaches a number", _odds),
}


def _parser(command: str | None) -> argparse.ArgumentParser:
    if command:
        return argparse.ArgumentParser(f"rustbelt {command}", description=COMMANDS[command][0])
    listing = "\n".join(f"  {name:9}{summary}" for name, (summary, _) in COMMANDS.items())
    parser = argparse.ArgumentParser(
        "rustbelt",
        usage="rustbelt [FILE]\n       rustbelt COMMAND ...",
        description="With no command, open the window.",
        epilog=f"commands (each has its own --help):\n{listing}",
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument("--version", action="version", version=f"{APP_NAME} {__version__}")
    return parser


def _report(error: InputError) -> None:
    if sys.stderr:
        for line in str(error).splitlines():
            print(f"rustbelt: {line}", file=sys.stderr)
    else:  # a windowed program has no console
        from ui.shell.application import show_start_error

        show_start_error(str(error))


def main(arguments: Sequence[str] | None = None) -> int:
    words = list(sys.argv[1:] if arguments is None else arguments)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # Windows would pipe in its own code page; and a console may not have every letter.
            encoding = None if stream.isatty() else "utf-8"
            stream.reconfigure(encoding=encoding, errors="backslashreplace")
    command = words.pop(0) if words and words[0] in COMMANDS else None
    if command in ("roll", "odds"):  # so that "-d6" is not taken for a flag
        words = [f" {word}" if re.match(r"-[dD({]|-\d+\D", word) else word for word in words]
    module = COMMANDS[command][1]() if command else _window()
    parser = _parser(command)
    module.add_arguments(parser)
    try:
        module.run(parser.parse_args(words))
        if sys.stdout:
            sys.stdout.flush()
    except InputError as error:
        _report(error)
        return BAD_INPUT
    except BrokenPipeError:  # as in `rustbelt check FILE | head -1`
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    except OSError as error:  # any other file's is an InputError by now, so this is the output's
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        print(f"rustbelt: {error.filename or 'standard output'}: {error.strerror}", file=sys.stderr)
        return BAD_INPUT
    except KeyboardInterrupt:
        return 130
    except Exception as error:
        from rustbelt_desktop.storage.error_log import log_error

        log = log_error(error)
        where = f"; the details are in {log}" if log else ""
        print(f"rustbelt: something went wrong in the app ({error!r}){where}", file=sys.stderr)
        return 1
    return 0
