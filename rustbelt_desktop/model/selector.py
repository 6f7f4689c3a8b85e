"""Choosing a record's field with a function, which the type checker can follow."""

from collections.abc import Callable
from typing import Any


class _Trail:
    """Stands in for a record, and notes the name of each field that is asked of it."""

    def __init__(self, names: list[str]) -> None:
        self.__names = names

    def __getattr__(self, name: str) -> "_Trail":
        self.__names.append(name)
        return self

    def __getitem__(self, name: str) -> "_Trail":
        return self.__getattr__(name)


def selected_fields(selector: Callable[[Any], object]) -> list[str]:
    """The names that it reads, in order: `lambda it: it.tracks.blood` gives tracks and blood.

    A record that has `__getitem__` may be indexed by a field's name, as in `it.tracks[key]`.
    """
    names: list[str] = []
    if not isinstance(selector(_Trail(names)), _Trail) or not names:
        raise TypeError("a selector must do nothing but read fields")
    return names
