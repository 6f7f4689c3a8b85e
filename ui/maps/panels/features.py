"""The form for the selected place, label, stamp or path."""

from collections.abc import Callable
from typing import get_args

from PySide6.QtWidgets import QLayout, QWidget

from rustbelt_desktop.campaign.hex_map import Fixture, Label, LabelSize, MapFeature, Place, Way
from rustbelt_desktop.maps.legend import WAY_NAMES
from rustbelt_desktop.maps.plans.stamps import stamps
from ui.maps.commands import Commands
from ui.maps.editor import LABELS, PLACES, STAMPS, FeatureList, MapEditor
from ui.maps.panels.place_fields import PlaceFields
from ui.state.part import Part
from ui.theme import font
from ui.widgets.buttons import IconButton, button
from ui.widgets.fields import CheckField, ChoiceField, NumberField, TextField
from ui.widgets.labels import label
from ui.widgets.layouts import STRETCH, column, holding, row
from ui.widgets.tab_order import focus_first


class FeatureForm(QWidget):
    def __init__(self, editor: MapEditor, commands: Commands, named: Callable[[], object]) -> None:
        """`named` is called when Enter is pressed in the name."""
        super().__init__()
        self._editor, self._commands, self._named = editor, commands, named
        self._forms: dict[FeatureList, tuple[Part[MapFeature], QWidget]] = {}
        self._column = column()
        self.setLayout(self._column)
        editor.selection_changed.connect(self._follow)
        editor.part.field(lambda it: it.locked).watch(self, lambda _: self._follow())

    def focus_name(self) -> None:
        focus_first(self)

    def _follow(self) -> None:
        field, feature = self._editor.selection or (None, None)
        if field and feature and field not in self._forms:
            part = self._editor.part.field(field.of).item(self, feature.id)
            self._forms[field] = part, holding(self._form(field, part))
            self._column.addWidget(self._forms[field][1])
        for each, (part, form) in self._forms.items():
            if feature and each == field:
                part.follow(feature.id)
                form.setEnabled(each.layer not in self._editor.map.locked)
            form.setVisible(each == field)

    def _stamp_form(self, part: Part[Fixture]) -> QLayout:
        editor, choices = self._editor, [(key, each.name) for key, each in stamps().items()]
        kind = ChoiceField(part.field(lambda it: it.stamp), "Kind of stamp", choices)
        width = NumberField(part.field(lambda it: it.width), "Stamp's width")
        height = NumberField(part.field(lambda it: it.height), "Stamp's height")
        secret = editor.desk.gm_only(CheckField(part.field(lambda it: it.secret), "Secret"))
        return column(
            row((kind, 1), IconButton("trash", "Delete stamp", editor.delete_selection), spacing=2),
            row(width, label("by"), height, label("squares"), STRETCH),
            row(button("Turn", editor.turn_stamp, tip="Q"), secret, STRETCH),
        )

    def _form(self, features: FeatureList, part: Part[MapFeature]) -> QLayout:
        if features is STAMPS:
            return self._stamp_form(part.of_type(Fixture))
        noun = features.noun
        name = TextField(
            part.field(lambda it: it.name), f"{noun.capitalize()} name", f"Name the {noun}"
        )
        name.setFont(font("bold"))
        name.returnPressed.connect(self._named)
        delete = IconButton("trash", f"Delete {noun}", self._editor.delete_selection)
        head = row((name, 1), delete, spacing=2)
        secret = self._editor.desk.gm_only(CheckField(part.field(lambda it: it.secret), "Secret"))
        if features is PLACES:
            return column(
                head, PlaceFields(self._editor, self._commands, part.of_type(Place), secret)
            )
        if features is LABELS:
            sizes = [(size, size.capitalize()) for size in get_args(LabelSize)]
            choice = ChoiceField(part.of_type(Label).field(lambda it: it.size), "Label size", sizes)
        else:
            choice = ChoiceField(
                part.of_type(Way).field(lambda it: it.kind), "Kind of path", WAY_NAMES.items()
            )
        return column(head, row((choice, 1), secret))
