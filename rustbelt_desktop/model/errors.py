"""The one kind of error that is shown to people as a message."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from rustbelt_desktop.model.wording import one_line

MOST_FAULTS_SHOWN = 20


class InputError(ValueError):
    """Something given to the app cannot be used. Each fault names its place and its cause."""

    def __init__(self, *faults: str) -> None:
        self.faults = faults
        lines = list(faults[:MOST_FAULTS_SHOWN])
        if len(faults) > len(lines):
            lines.append(f"... and {len(faults) - len(lines):,} more")
        super().__init__("\n".join(lines))


@contextmanager
def at_place(place: str | Path) -> Iterator[None]:
    """Put a file or a row in front of each fault raised inside, the system's included."""
    try:
        yield
    except InputError as error:
        error.faults = tuple(f"{place}: {fault}" for fault in error.faults)
        error.args = InputError(*error.faults).args
        raise
    except OSError as error:
        raise InputError(f"{place}: {error.strerror or error}") from error


def quoted(text: str, most: int = 60) -> str:
    """Someone's text, short enough to stand in a message."""
    text = one_line(text, most * 4)
    return f'"{text}"' if len(text) <= most else f'"{text[:most]}..."'
