"""Body, Mind and Will in a form: each one's rating, and where it stands now."""

from collections.abc import Callable
from functools import partial
from operator import itemgetter

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from rustbelt_desktop.campaign.hundred_lite.attributes import (
    ATTRIBUTE_KEYS,
    HIGHEST_RATING,
    Attribute,
    Attributes,
)
from rustbelt_desktop.model.wording import listed
from ui.state.part import Part
from ui.theme import font
from ui.widgets.buttons import IconButton, Slot, button
from ui.widgets.fields import CheckField, NumberField
from ui.widgets.gesture import Gesture
from ui.widgets.inputs import NumberInput
from ui.widgets.labels import Hint, label
from ui.widgets.layouts import STRETCH, Flow, column, holding, row


def attribute_fields(
    attributes: Part[Attributes], roll: Callable[[str], object] | None = None
) -> QWidget:
    """With `roll`, a click on an attribute's name hands it the key."""
    hint = Hint()
    restore = button(
        "Restore",
        lambda: attributes.update("Restore attributes", Attributes.unhurt),
        tip="Take away all damage, and both marks.",
    )
    cells = (
        _attribute(
            attributes.field(itemgetter(key)), key.title(), partial(roll, key) if roll else None
        )
        for key in ATTRIBUTE_KEYS
    )
    marks = (
        CheckField(attributes.field(lambda it: it.broken), "Broken"),
        CheckField(attributes.field(lambda it: it.shaken), "Shaken"),
    )
    fields = holding(column(Flow(*cells, column_width=128), row(*marks, STRETCH, restore), hint))

    def show(value: Attributes) -> None:
        down = f"{listed(value.down).capitalize()}." if value.down else ""
        hint.say(f"{down} {value.hint}".strip())
        restore.setEnabled(value != value.unhurt())

    attributes.watch(fields, show)
    return fields


def _attribute(attribute: Part[Attribute], name: str, roll: Slot | None) -> QWidget:
    rating, now = (
        NumberField(attribute.field(lambda it: it.rating), name),
        NumberInput(f"{name} now"),
    )
    now.setPrefix("now ")
    now.setMaximum(HIGHEST_RATING)
    rating.setFont(font("numeral"))
    rating.setAlignment(Qt.AlignmentFlag.AlignCenter)
    title = IconButton("dice", f"Roll {name}", roll, text=name) if roll else label(name)
    title.setFont(font("bold"))
    cell = holding(column(row(rating, title, STRETCH, spacing=2), now, spacing=2))
    gesture = Gesture()

    def store(current: int) -> None:
        attribute.update(f"Change {name}", lambda old: old.at(current), gesture.key())
        now.show_value(attribute.value.current)

    attribute.watch(cell, lambda value: now.show_value(value.current))
    now.valueChanged.connect(store)
    now.editingFinished.connect(gesture.end)
    return cell
