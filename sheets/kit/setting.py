"""What holds for all the blocks of the book that this thread is writing.

Blocks are made, measured and drawn far from their book, and the style changes all three.
"""

from collections.abc import Collection, Iterator
from contextlib import AbstractContextManager, contextmanager
from contextvars import ContextVar
from typing import TypeVar

Value = TypeVar("Value")

_DRESSED: ContextVar[bool] = ContextVar("dressed", default=False)
_PAGED: ContextVar[Collection[str]] = ContextVar("paged", default=())
_MARKED: ContextVar[Collection[str]] = ContextVar("marked", default=())


def is_dressed() -> bool:
    return _DRESSED.get()


def has_page(entry_id: str) -> bool:
    """Whether a link to this entry can give the page that it is on."""
    return entry_id in _PAGED.get()


def is_marked(key: str) -> bool:
    """Whether the field with this key, or its line, is to be pointed out as changed."""
    return key.rpartition("/")[2] in _MARKED.get()


@contextmanager
def _holding(variable: ContextVar[Value], value: Value) -> Iterator[None]:
    token = variable.set(value)
    try:
        yield
    finally:
        variable.reset(token)


def styled(dressed: bool) -> AbstractContextManager[None]:
    return _holding(_DRESSED, dressed)


def paging(entry_ids: Collection[str]) -> AbstractContextManager[None]:
    """Links to these entries get page numbers. Each must be anchored under its id."""
    return _holding(_PAGED, entry_ids)


def marking(keys: Collection[str]) -> AbstractContextManager[None]:
    return _holding(_MARKED, keys)
