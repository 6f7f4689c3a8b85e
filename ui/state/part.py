"""One part of the campaign, as a widget sees it.

A widget watches its part and is told only when that part is a new object, so an edit costs the
same however large the rest of the campaign is.
"""

from collections.abc import Callable, Hashable
from typing import Any, Generic, TypeVar

from PySide6.QtCore import QObject
from shiboken6 import isValid

from rustbelt_desktop.edits import Edit
from rustbelt_desktop.model.address import Address, ById, Step, step_into
from rustbelt_desktop.model.records import AnyItem
from rustbelt_desktop.model.selector import selected_fields
from rustbelt_desktop.model.shape import Field, fields_of
from ui.state.document import Document

Value = TypeVar("Value")
Inner = TypeVar("Inner")
_Watcher = tuple[QObject, Callable[[Any], object]]


class Part(Generic[Value]):
    """A value in the campaign that can be watched, and edited with undo."""

    def __init__(
        self, document: Document, value: Value, parent: "Part[Any] | None" = None, step: Step = ""
    ) -> None:
        self.document = document
        self.value = value
        """A deleted item's part keeps its last value, and edits through it do nothing."""
        self._parent, self._step = parent, step
        self._fields: dict[str, Part[Any]] = {}
        self._items: list[tuple[QObject, Part[Any]]] = []
        self._watchers: list[_Watcher] = []

    @property
    def address(self) -> Address[Value]:
        return Address((*self._parent.address.steps, self._step)) if self._parent else Address()

    @property
    def shape(self) -> Field:
        """The bounds that the model declares for this field."""
        assert self._parent and isinstance(self._step, str)
        return fields_of(type(self._parent.value))[self._step]

    def field(self, selector: Callable[[Value], Inner]) -> "Part[Inner]":
        """For example `character.field(lambda it: it.tracks.blood)`."""
        part: Part[Any] = self
        for name in selected_fields(selector):
            if name not in part._fields:
                part._fields[name] = Part(self.document, getattr(part.value, name), part, name)
            part = part._fields[name]
        return part

    def of_type(self, kind: type[Inner]) -> "Part[Inner]":
        """The same part, for a caller that knows which of several types it holds."""
        assert isinstance(self.value, kind)
        part: Part[Any] = self
        return part

    def item(self: "Part[tuple[AnyItem, ...]]", owner: QObject, item_id: str) -> "Part[AnyItem]":
        """An item of this list, kept up to date for as long as `owner` lives."""
        part: Part[AnyItem] = Part(
            self.document, step_into(self.value, ById(item_id)), self, ById(item_id)
        )
        self._items.append((owner, part))
        return part

    def follow(self, item_id: str) -> None:
        """Turn an item's part, and every widget bound to it, to another item of its list."""
        assert self._parent
        self._step = ById(item_id)
        item = step_into(self._parent.value, self._step)
        if item is not None:
            self.take(item)

    def watch(self, owner: QObject, callback: Callable[[Value], object]) -> None:
        """Call it now, and after each change for as long as `owner` lives."""
        self._watchers.append((owner, callback))
        callback(self.value)

    def set(self, label: str, value: Value, merge_key: Hashable = None) -> bool:
        return self._apply(label, self.address.set(value), merge_key)

    def update(
        self, label: str, change: Callable[[Value], Value], merge_key: Hashable = None
    ) -> bool:
        return self._apply(label, self.address.update(change), merge_key)

    def add(self: "Part[tuple[Inner, ...]]", label: str, *items: Inner) -> bool:
        return self._apply(label, self.address.add(*items))

    def remove(self: "Part[tuple[AnyItem, ...]]", label: str, *item_ids: str) -> bool:
        return self._apply(label, self.address.remove(*item_ids))

    def move(self: "Part[tuple[AnyItem, ...]]", label: str, item_id: str, index: int) -> bool:
        return self._apply(label, self.address.move(item_id, index))

    def take(self, value: Value) -> None:
        """Every part below has its new value before any watcher is called."""
        changed: list[Part[Any]] = []
        self._spread(value, changed)
        for part in changed:
            for owner, callback in tuple(part._watchers):
                if isValid(owner):
                    callback(part.value)

    def _spread(self, value: Value, changed: "list[Part[Any]]") -> None:
        if value is self.value:
            return
        self.value = value
        self._watchers = [watcher for watcher in self._watchers if isValid(watcher[0])]
        self._items = [item for item in self._items if isValid(item[0])]
        changed.append(self)
        for name, part in self._fields.items():
            if hasattr(value, name):
                part._spread(getattr(value, name), changed)
        if self._items:
            wanted = [part._step for _, part in self._items]
            for (_, part), item in zip(self._items, _look_up(value, wanted), strict=True):
                if item is not None:
                    part._spread(item, changed)

    def _apply(self, label: str, edit: Edit, merge_key: Hashable = None) -> bool:
        address = self.address
        key = None if merge_key is None else (address, merge_key)
        return self.document.apply(label, edit, key, address=address)


def _look_up(items: Any, steps: list[Any]) -> list[Any]:
    if len(steps) < 4:
        return [step_into(items, step) for step in steps]
    by_id = {item.id: item for item in items}
    return [by_id.get(step.id) for step in steps]
