"""The form for the selected place, label or path."""

from collections.abc import Callable
from functools import partial
from typing import get_args

from PySide6.QtWidgets import QLayout, QWidget

from rustbelt_desktop.campaign.hex_map import Label, LabelSize, MapFeature, Place, Way
from rustbelt_desktop.edits import in_one_step
from rustbelt_desktop.maps.describe import hex_text
from rustbelt_desktop.maps.editing import closer_map_of
from rustbelt_desktop.maps.legend import WAY_NAMES, signs
from rustbelt_desktop.maps.whereabouts import MAPS, move_party_to
from rustbelt_desktop.model.limits import LABEL_LIMIT
from rustbelt_desktop.model.records import find
from rustbelt_desktop.model.wording import shorten
from ui.maps.editor import LABELS, PLACES, FeatureList, MapEditor
from ui.state.part import Part
from ui.theme import font
from ui.widgets.buttons import IconButton, button
from ui.widgets.fields import CheckField, ChoiceField, TextField
from ui.widgets.inputs import ChoiceInput
from ui.widgets.labels import as_caption, quiet, set_tip
from ui.widgets.layouts import Flow, captioned, clear, column, holding, row
from ui.widgets.tab_order import focus_first
from ui.widgets.text_area import TextArea

MOST_PEOPLE_SHOWN = 40


class FeatureForm(QWidget):
    def __init__(self, editor: MapEditor, named: Callable[[], object]) -> None:
        """`named` is called when Enter is pressed in the name."""
        super().__init__()
        self._editor, self._named = editor, named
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

    def _form(self, features: FeatureList, part: Part[MapFeature]) -> QLayout:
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
            return column(head, PlaceFields(self._editor, part.of_type(Place), secret))
        if features is LABELS:
            sizes = [(size, size.capitalize()) for size in get_args(LabelSize)]
            choice = ChoiceField(part.of_type(Label).field(lambda it: it.size), "Label size", sizes)
        else:
            choice = ChoiceField(
                part.of_type(Way).field(lambda it: it.kind), "Kind of path", WAY_NAMES.items()
            )
        return column(head, row((choice, 1), secret))


class PlaceFields(QWidget):
    def __init__(self, editor: MapEditor, part: Part[Place], secret: QWidget) -> None:
        super().__init__()
        self._editor, self._part = editor, part
        kinds = [(key, sign.name) for key, sign in signs().items()]
        self._where = quiet()
        self._people = Flow(spacing=2)
        self._add_person = ChoiceInput("Link a character")
        self._add_person.activated.connect(self._link)
        self._closer = ChoiceField(part.field(lambda it: it.closer_map), "Closer map")
        self._open = button("Open", self._open_closer)
        self._open.setAccessibleName("Open or make the closer map")
        pinned = CheckField(part.field(lambda it: it.pinned), "Pinned")
        set_tip(pinned, "It stays where it is when the Expanse is reshuffled")
        notes = TextArea(
            part.field(lambda it: it.secret_notes), "Secret notes", "For the GM alone", 2
        )
        self.setLayout(
            column(
                self._where,
                ChoiceField(part.field(lambda it: it.kind), "Kind of place", kinds),
                TextArea(
                    part.field(lambda it: it.description), "Description", "What the players find", 3
                ),
                editor.desk.gm_only(holding(captioned("Secret notes", notes))),
                row(secret, pinned),
                captioned("Characters", column(self._people, self._add_person, spacing=2)),
                captioned("Closer map", row((self._closer, 1), self._open, spacing=4)),
                button("Move the party here", self._bring_party),
            )
        )
        part.field(lambda it: it.characters).watch(self, lambda _: self._show_people())
        editor.campaign.field(lambda it: it.characters).watch(self, lambda _: self._show_people())
        editor.map_changed.connect(self._show_map)
        editor.selection_changed.connect(self._show_map)
        part.watch(self, lambda _: self._show_map())

    def _show_map(self) -> None:
        editor, place = self._editor, self._part.value
        if editor.shown and editor.selected == place.id:
            self._where.setText(hex_text(editor.map, place.at))
            others = [(each.id, each.title) for each in editor.maps if each.id != editor.map.id]
            self._closer.offer([(None, "None"), *others])
            self._open.setText("Open" if self._closer.chosen else "New")

    def _show_people(self) -> None:
        cast, linked = self._editor.campaign.value.characters, set(self._part.value.characters)
        clear(self._people)
        for person in [each for each in cast if each.id in linked][:MOST_PEOPLE_SHOWN]:
            self._people.addWidget(self._chip(person.id, person.title))
        others = [(each.id, each.title) for each in cast if each.id not in linked]
        self._add_person.offer([(None, "Link a character…"), *others])
        self._add_person.choose(None)

    def _chip(self, person: str, name: str) -> QWidget:
        def unlink() -> None:
            self._part.field(lambda it: it.characters).update(
                "Unlink character", lambda links: tuple(each for each in links if each != person)
            )

        visit = IconButton(
            "cast",
            f"Open {shorten(name, LABEL_LIMIT)}",
            partial(self._editor.desk.open_entry, person),
            text=" ",
        )
        visit.setText(as_caption(shorten(name, 21)))
        return holding(
            row(
                visit,
                IconButton("close", f"Unlink {shorten(name, LABEL_LIMIT)}", unlink),
                spacing=0,
            )
        )

    def _link(self) -> None:
        if person := self._add_person.chosen:
            self._part.field(lambda it: it.characters).add("Link character", person)

    def _open_closer(self) -> None:
        editor, place = self._editor, self._part.value
        closer = find(editor.maps, place.closer_map)
        if closer is None and not (find(editor.whole.places, place.id) or place).closer_map:
            closer = closer_map_of(place)
            link = self._part.field(lambda it: it.closer_map).address.set(closer.id)
            editor.desk.document.apply("New closer map", in_one_step(MAPS.add(closer), link))
        if closer:
            editor.open(closer.id)

    def _bring_party(self) -> None:
        self._editor.desk.document.apply("Move the party", move_party_to(self._part.value.id))
