"""Where a value sits in the campaign, and the pure edits that can be made there."""

from collections.abc import Callable
from typing import Any, Generic, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from rustbelt_desktop.model.errors import InputError
from rustbelt_desktop.model.links import without_broken_links
from rustbelt_desktop.model.records import AnyItem
from rustbelt_desktop.model.selector import selected_fields
from rustbelt_desktop.model.shape import fields_of

Root = TypeVar("Root")
Value = TypeVar("Value")
Inner = TypeVar("Inner")


class ById(Struct, frozen=True):
    """The step from a list to one of its items."""

    id: str


Step = str | ById
LIST_WORDS = {
    "acts": "people in one roll",
    "board": "ideas on the board",
    "cast": "people in one Yarn",
    "choices": "hard choices",
    "chunks": "pieces of ground on one map",
    "gear": "pieces of gear",
    "group": "casters",
    "known": "things that the players know",
    "lingering": "lingering spells",
    "personality": "personality traits",
    "plays": "open rolls",
    "present": "people in one scene",
    "results": "kept results",
    "ways": "paths",
}
"""What a list holds, where its field's name is not the word that a GM would use."""


def step_into(value: Any, step: Step) -> Any:
    """A record's field or a list's item; None if the item is gone."""
    if isinstance(step, str):
        return getattr(value, step)
    wanted = step.id
    for item in value:
        if item.id == wanted:
            return item
    return None


def _plural(field_name: str) -> str:
    name = field_name.removeprefix("secret_")
    return LIST_WORDS.get(name, name.replace("_", " "))


def _updated(value: Any, steps: tuple[Step, ...], change: Callable[[Any], Any]) -> Any:
    if not steps:
        changed = change(value)
        return value if changed == value else changed
    step, rest = steps[0], steps[1:]
    if value is None:
        return None
    if isinstance(step, ById):
        for index, old in enumerate(value):
            if old.id == step.id:
                new = _updated(old, rest, change)
                return value if new is old else (*value[:index], new, *value[index + 1 :])
        return value
    old = getattr(value, step)
    new = _updated(old, rest, change)
    if new is old:
        return value
    longest = fields_of(type(value))[step].longest
    if longest is not None and new is not None and len(new) > longest:
        what = "characters in one text field" if isinstance(new, str) else _plural(step)
        raise InputError(f"The limit is {longest:,} {what}.")
    return replace(value, **{step: new})


class Address(Struct, Generic[Value], frozen=True):
    """The way to a value, such as `CHARACTERS.item(id).field(lambda it: it.name)`.

    The methods that are verbs give an edit. An edit returns the very same campaign if it changes
    nothing, or if its item is gone.
    """

    steps: tuple[Step, ...] = ()

    def field(self, selector: Callable[[Value], Inner]) -> "Address[Inner]":
        return Address((*self.steps, *selected_fields(selector)))

    def item(self: "Address[tuple[AnyItem, ...]]", item_id: str) -> "Address[AnyItem]":
        return Address((*self.steps, ById(item_id)))

    def of_type(self, kind: type[Inner]) -> "Address[Inner]":
        """The same address, for a caller that knows which of several types is there."""
        return Address(self.steps)

    def read(self, root: object) -> Value | None:
        """None if an item on the way is gone."""
        value: Any = root
        for step in self.steps:
            if value is not None:
                value = step_into(value, step)
        found: Value | None = value
        return found

    def update(self, change: Callable[[Value], Value]) -> Callable[[Root], Root]:
        return lambda root: _updated(root, self.steps, change)

    def set(self, value: Value) -> Callable[[Root], Root]:
        return self.update(lambda _: value)

    def add(self: "Address[tuple[Inner, ...]]", *items: Inner) -> Callable[[Root], Root]:
        return self.update(lambda old: (*old, *items))

    def move(
        self: "Address[tuple[AnyItem, ...]]", item_id: str, index: int
    ) -> Callable[[Root], Root]:
        def move(items: tuple[AnyItem, ...]) -> tuple[AnyItem, ...]:
            moved = [item for item in items if item.id == item_id]
            others = [item for item in items if item.id != item_id]
            at = max(0, index)
            return (*others[:at], *moved, *others[at:])

        return self.update(move)

    def remove(self: "Address[tuple[AnyItem, ...]]", *item_ids: str) -> Callable[[Root], Root]:
        """Delete items from the list here, and every link to them anywhere."""
        drop: Callable[[Any], Any] = self.update(
            lambda items: tuple(item for item in items if item.id not in item_ids)
        )
        return lambda root: without_broken_links(drop(root))
