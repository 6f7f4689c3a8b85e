"""The Layers tab: each can be hidden and locked."""

from functools import partial
from typing import TypeVar, get_args

from PySide6.QtWidgets import QCheckBox, QLayout, QWidget

from rustbelt_desktop.campaign.hex_map import TRACING_SIDE, LayerKey, RustLook
from rustbelt_desktop.maps.legend import LAYER_NAMES
from ui.maps.commands import Commands
from ui.maps.editor import MapEditor
from ui.state.part import Part
from ui.theme import GRID, font
from ui.widgets.buttons import IconButton, button
from ui.widgets.fields import NumberField
from ui.widgets.labels import quiet, show_if
from ui.widgets.layouts import STRETCH, Flow, add_to, column, holding, row
from ui.widgets.picture_field import PictureField

Key = TypeVar("Key", bound=str)


def _set_member(part: Part[tuple[Key, ...]], label: str, member: Key, wanted: bool) -> None:
    part.update(label, lambda old: tuple(sorted({*old, member} if wanted else {*old} - {member})))


class Layers(QWidget):
    def __init__(self, editor: MapEditor, commands: Commands) -> None:
        super().__init__()
        self._editor, self._part, self._commands = editor, editor.part, commands
        layout = column(spacing=2)
        self._rows = {key: holding(self._row(key)) for key in LAYER_NAMES if key != "tracing"}
        self._rust_looks = holding(self._looks())
        for key, each in self._rows.items():
            add_to(layout, each, *([self._rust_looks] if key == "rust" else []))
        self._underlay = holding(column(self._row("tracing"), self._tracing(), spacing=2))
        add_to(layout, editor.desk.gm_only(holding(column(self._underlay))))
        layout.addSpacing(GRID)
        add_to(layout, quiet("A hidden layer is also left off prints and exports."), STRETCH)
        self.setLayout(layout)
        editor.map_changed.connect(self._follow)
        self._follow()

    def _follow(self) -> None:
        if shown := self._editor.shown:
            show_if(self._rows["walls"], shown.sort == "plan")
            show_if(self._rows["stamps"], shown.sort == "plan")
            show_if(self._rows["rust"], self._editor.with_rust)
            show_if(self._rust_looks, self._editor.with_rust and shown.sort == "hexes")
            show_if(self._underlay, shown.backdrop is None)

    def _row(self, key: LayerKey) -> QLayout:
        name, hidden, locked = (
            LAYER_NAMES[key],
            self._part.field(lambda it: it.hidden),
            self._part.field(lambda it: it.locked),
        )
        shown = QCheckBox(name)
        shown.setAccessibleName(f"Show {name}")
        shown.setMinimumHeight(26)
        shown.clicked.connect(lambda on: _set_member(hidden, f"Show or hide {name}", key, not on))
        hidden.watch(shown, lambda keys: shown.setChecked(key not in keys))
        if key == "grid":
            return row(shown)
        lock = IconButton("map-unlock", f"Lock {name}")
        lock.setCheckable(True)
        lock.clicked.connect(lambda on: _set_member(locked, f"Lock or unlock {name}", key, on))

        def show_lock(keys: tuple[str, ...]) -> None:
            lock.setChecked(key in keys)
            lock.set_icon("map-lock" if key in keys else "map-unlock")

        locked.watch(lock, show_lock)
        return row((shown, 1), lock)

    def _looks(self) -> QLayout:
        part, boxes = self._part.field(lambda it: it.rust_looks), {}
        for look in get_args(RustLook):
            box = boxes[look] = QCheckBox(look.capitalize())
            box.setAccessibleName(f"Rust as {look}")
            box.setFont(font("small"))
            box.clicked.connect(partial(self._choose_look, look, box))

        def show(looks: tuple[str, ...]) -> None:
            for look, box in boxes.items():
                box.setChecked(look in looks)

        part.watch(self, show)
        indented = column(*boxes.values(), spacing=0)
        indented.setContentsMargins(20, 0, 0, 4)
        return indented

    def _choose_look(self, look: RustLook, box: QCheckBox) -> None:
        _set_member(
            self._part.field(lambda it: it.rust_looks),
            "Change how Rust shows",
            look,
            box.isChecked(),
        )

    def _tracing(self) -> QWidget:
        part = self._part
        picture = PictureField(
            self._editor.desk, part.field(lambda it: it.secret_tracing), "Picture", TRACING_SIDE
        )
        fields = holding(
            Flow(
                *(
                    NumberField(field, f"Picture {word.lower()}", prefix=f"{word} ", suffix="%")
                    for field, word in (
                        (part.field(lambda it: it.tracing_size), "Size"),
                        (part.field(lambda it: it.tracing_right), "Right"),
                        (part.field(lambda it: it.tracing_down), "Down"),
                    )
                ),
                spacing=4,
            )
        )
        part.field(lambda it: it.secret_tracing).watch(
            fields, lambda some: fields.setEnabled(bool(some))
        )
        adopt = button(
            "Make it the map",
            self._commands.adopt_tracing,
            tip="It will then print, and players will see it",
        )
        part.field(lambda it: it.secret_tracing).watch(
            adopt, lambda some: show_if(adopt, bool(some))
        )
        controls = holding(column(row(picture, (fields, 1)), adopt))
        part.field(lambda it: it.locked).watch(
            controls, lambda keys: controls.setEnabled("tracing" not in keys)
        )
        return controls
