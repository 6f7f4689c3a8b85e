"""The inputs that open under a component."""

from operator import attrgetter

from PySide6.QtWidgets import QLayout, QWidget

from rustbelt_desktop.campaign.clock import HOUR, MINUTE
from rustbelt_desktop.campaign.rustbelt.components import LONGEST_TIME, AnyComponent
from rustbelt_desktop.games.rustbelt.magic.complexity import TONGUES
from rustbelt_desktop.games.rustbelt.magic.describing import VICTIMS
from rustbelt_desktop.model.shape import fields_of
from rustbelt_desktop.model.wording import capitalised
from ui.state.part import Part
from ui.widgets.fields import CheckField, ChoiceField, NumberField, TextField
from ui.widgets.gesture import Gesture
from ui.widgets.inputs import NumberInput
from ui.widgets.layouts import Flow, captioned, column, holding

NUMBERS = {
    "count": "Count",
    "sweat": "Sweat",
    "blood": "Blood",
    "days": "Days of harm",
    "bonus": "Bonus",
    "power": "Its Power",
}
FLAGS = {
    "rare": "Rare",
    "lost": "Used up",
    "room_sized": "Room-sized",
    "dramatic": "Dramatic",
    "specific": "For this effect only",
    "delimiting": "Very delimiting",
    "carried": "From their gear",
}
CARRIED = ("accoutrement", "reagents", "sacrifices", "drugs")
CHOICES = {
    "language": ("Language", TONGUES),
    "of": ("Sacrifice of", {key: one for key, (one, _) in VICTIMS.items()}),
}


def component_fields(component: Part[AnyComponent], owner: QWidget) -> QLayout:
    label = TextField(component.field(lambda it: it.label), "Label", "Describe it")
    label.selectAll()
    numbers, flags = Flow(spacing=4), Flow(spacing=4)
    layout = column(label, spacing=4)
    for name in fields_of(type(component.value)):
        part = component.field(attrgetter(name))
        if name in NUMBERS:
            numbers.addWidget(holding(captioned(NUMBERS[name], NumberField(part, NUMBERS[name]))))
        elif name in FLAGS and (name != "carried" or component.value.category in CARRIED):
            flags.addWidget(CheckField(part, FLAGS[name]))
        elif name in CHOICES:
            caption, choices = CHOICES[name]
            words = ((key, capitalised(text)) for key, text in choices.items())
            layout.addWidget(ChoiceField(part, caption, words))
        elif name == "seconds":
            for field in _duration(part, owner):
                numbers.addWidget(holding(captioned(field.accessibleName(), field)))
    for flow in (numbers, flags):
        if flow.count():
            layout.addLayout(flow)
    return layout


def _duration(seconds: Part[int], owner: QWidget) -> list[NumberInput]:
    units = {
        HOUR: NumberInput("Hours", 0, LONGEST_TIME // HOUR),
        MINUTE: NumberInput("Minutes", 0, 59),
        1: NumberInput("Seconds", 0, 59),
    }
    gesture = Gesture()

    def show(left: int) -> None:
        for length, field in units.items():
            count, left = divmod(left, length)
            field.show_value(count)

    def store() -> None:
        total = sum(length * field.value() for length, field in units.items())
        seconds.set("Change Time", min(total, LONGEST_TIME), gesture.key())

    seconds.watch(owner, show)
    for field in units.values():
        field.valueChanged.connect(store)
    return list(units.values())
