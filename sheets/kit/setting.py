"""What holds for all the blocks of the book that this thread is writing.

Blocks are made, measured and drawn far from their book, and the style changes all three.
"""

from collections.abc import Collection, Iterator
from contextlib import contextmanager
from contextvars import ContextVar

_DRESSED: ContextVar[bool] = ContextVar("dressed", default=False)
_PAGED: ContextVar[Collection[str]] = ContextVar("paged", default=())


def is_dressed() -> bool:
    return _DRESSED.get()


def has_page(entry_id: str) -> bool:
    """Whether a link to this entry can give the page that it is on."""
    return entry_id in _PAGED.get()


@contextmanager
def styled(dressed: bool) -> Iterator[None]:
    token = _DRESSED.set(dressed)
    try:
        yield
    finally:
        _DRESSED.reset(token)


@contextmanager
def paging(entry_ids: Collection[str]) -> Iterator[None]:
    """Links to these entries get page numbers. Each must be anchored under its id."""
    token = _PAGED.set(entry_ids)
    try:
        yield
    finally:
        _PAGED.reset(token)
