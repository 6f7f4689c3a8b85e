"""The fields of the selected place, which on a site plan may be a room."""

from collections.abc import Callable, Iterable
from functools import partial

from msgspec.structs import replace
from PySide6.QtWidgets import QCheckBox, QLayout, QMenu, QWidget

from rustbelt_desktop.campaign.chunks import HIGHEST
from rustbelt_desktop.campaign.hex_map import Place
from rustbelt_desktop.campaign.root import Campaign
from rustbelt_desktop.campaign.site_plan import Room
from rustbelt_desktop.maps.describe import hex_text
from rustbelt_desktop.maps.generate.ideas import Ideas, ideas_for
from rustbelt_desktop.maps.legend import signs
from rustbelt_desktop.maps.plans.rooms import FORM_NAMES
from rustbelt_desktop.maps.whereabouts import move_party_to
from rustbelt_desktop.model.limits import LABEL_LIMIT
from rustbelt_desktop.model.records import Filed
from rustbelt_desktop.model.wording import shorten
from ui.maps.commands import Commands
from ui.maps.editor import MapEditor
from ui.maps.panels.tables_here import TablesHere
from ui.state.part import Part
from ui.widgets.buttons import IconButton, button
from ui.widgets.fields import CheckField, ChoiceField
from ui.widgets.filing import FilingPanel
from ui.widgets.inputs import ChoiceInput, NumberInput
from ui.widgets.labels import as_caption, label, quiet, set_tip, show_if
from ui.widgets.layouts import Flow, captioned, clear, column, holding, row
from ui.widgets.picker import Picker, PickerField, npc_maker
from ui.widgets.text_area import TextArea

MOST_PEOPLE_SHOWN = 40


class RoomFields(QWidget):
    def __init__(self, editor: MapEditor, part: Part[Place]) -> None:
        super().__init__()
        self._editor, self._part = editor, part
        self._form = ChoiceInput("Kind of room", FORM_NAMES.items())
        self._form.activated.connect(
            lambda: self._change("Kind of room", lambda it: replace(it, form=self._form.chosen))
        )
        self._rust = NumberInput("The room's Rust", 0, HIGHEST, prefix="Rust ")
        self._rust.setSpecialValueText("Usual Rust")
        self._rust.valueChanged.connect(
            lambda rust: self._change("Rust", lambda it: replace(it, rust=rust))
        )
        self._entered = QCheckBox("The party has entered")
        set_tip(self._entered, "The players' copy holds only the rooms that they have entered")
        self._entered.clicked.connect(
            lambda on: self._change("Entered", lambda it: replace(it, entered=on))
        )
        self.setLayout(column(row((self._form, 1), self._rust), self._entered, spacing=4))

    def show_room(self, room: Room) -> None:
        self._form.choose(room.form)
        self._rust.show_value(room.rust)
        self._entered.setChecked(room.entered)
        show_if(self._rust, self._editor.with_rust)

    def _change(self, what: str, change: Callable[[Room], Room]) -> None:
        self._part.update(
            f"Change {what}", lambda it: replace(it, room=it.room and change(it.room)), what
        )


class PlaceFields(QWidget):
    def __init__(
        self, editor: MapEditor, commands: Commands, part: Part[Place], secret: QWidget
    ) -> None:
        super().__init__()
        self._editor, self._part, desk = editor, part, editor.desk
        kinds = [(key, sign.name) for key, sign in signs().items()]
        self._kind = ChoiceField(part.field(lambda it: it.kind), "Kind of place", kinds)
        self._room = RoomFields(editor, part)
        self._where, self._tables = quiet(), TablesHere(editor)
        self._people = Flow(spacing=2)
        self._add_person = Picker(
            desk, "Link a character", self._unlinked, "Link a character…", npc_maker(desk)
        )
        self._add_person.activated.connect(self._link)
        closer = part.field(lambda it: it.closer_map)
        self._closer = PickerField(desk, closer, "Closer map", self._other_maps, "None")
        self._open = button("Open", lambda: editor.open(self._closer.chosen))
        self._open.setAccessibleName("Open the closer map")
        menu = commands.new_menu(QMenu(self), lambda: part.value)
        self._new = IconButton("plus", "New closer map", text="New", menu=menu)
        self._pinned = CheckField(part.field(lambda it: it.pinned), "Pinned")
        set_tip(self._pinned, "It stays where it is when the Expanse is reshuffled")
        description = TextArea(
            part.field(lambda it: it.description), "Description", "What the players find", 3
        )
        notes = TextArea(
            part.field(lambda it: it.secret_notes), "Secret notes", "For the GM alone", 2
        )
        self.setLayout(
            column(
                self._where,
                self._tables,
                self._kind,
                self._room,
                self._with_idea(description, Ideas.description),
                desk.gm_only(holding(self._with_idea(notes, Ideas.secret))),
                row(secret, self._pinned),
                captioned("Characters", column(self._people, self._add_person, spacing=2)),
                captioned("Closer map", row((self._closer, 1), self._open, self._new, spacing=4)),
                button("Move the party here", self._bring_party),
                FilingPanel(desk, part),
            )
        )
        part.field(lambda it: it.characters).watch(self, lambda _: self._show_people())
        editor.campaign.field(lambda it: it.characters).watch(self, lambda _: self._show_people())
        editor.map_changed.connect(self._show_map)
        editor.selection_changed.connect(self._show_map)
        part.watch(self, lambda _: self._show_map())

    def _with_idea(self, area: TextArea, idea: Callable[[Ideas, Place], str]) -> QLayout:
        name, desk = area.accessibleName(), self._editor.desk

        def suggest() -> None:
            ideas = ideas_for(desk.games, desk.document.campaign, desk.rng)
            area.part.set(f"Change {name}", idea(ideas, self._part.value))

        another = IconButton("idea", f"Another idea for {name}", suggest)
        return column(row((label(name, "small", quiet=True), 1), another), area, spacing=0)

    def _unlinked(self, campaign: Campaign) -> Iterable[Filed]:
        return (each for each in campaign.characters if each.id not in self._part.value.characters)

    def _other_maps(self, campaign: Campaign) -> Iterable[Filed]:
        shown = self._editor.shown
        return (it for it in campaign.maps if not (shown and it.id == shown.id))

    def _show_map(self) -> None:
        editor, place = self._editor, self._part.value
        if editor.shown and editor.selected == place.id:
            self._where.setText(hex_text(editor.map, place.at, with_rust=editor.with_rust))
            self._tables.show_spot(place.at)
            if place.room:
                self._room.show_room(place.room)
            show_if(self._room, place.room is not None)
            show_if(self._kind, place.room is None)
            show_if(self._pinned, editor.with_rust and editor.map.sort == "hexes")
            show_if(self._open, place.closer_map is not None)
            show_if(self._new, place.closer_map is None)

    def _show_people(self) -> None:
        cast, linked = self._editor.campaign.value.characters, set(self._part.value.characters)
        clear(self._people)
        for person in [each for each in cast if each.id in linked][:MOST_PEOPLE_SHOWN]:
            self._people.addWidget(self._chip(person.id, person.title))

    def _chip(self, person: str, name: str) -> QWidget:
        def unlink() -> None:
            self._part.field(lambda it: it.characters).update(
                "Unlink character", lambda links: tuple(each for each in links if each != person)
            )

        short, visit = shorten(name, LABEL_LIMIT), partial(self._editor.desk.open_entry, person)
        chip = IconButton("cast", f"Open {short}", visit, text=" ")
        chip.setText(as_caption(shorten(name, 21)))
        return holding(row(chip, IconButton("close", f"Unlink {short}", unlink), spacing=0))

    def _link(self) -> None:
        if person := self._add_person.chosen:
            self._add_person.choose(None)
            self._part.field(lambda it: it.characters).add("Link character", person)

    def _bring_party(self) -> None:
        self._editor.desk.document.apply("Move the party", move_party_to(self._part.value.id))
