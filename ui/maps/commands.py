"""What can be done to a map as a whole."""

from PySide6.QtWidgets import QWidget

from rustbelt_desktop.campaign.hex_map import HexMap, LayerKey
from rustbelt_desktop.edits import Edit, in_one_step
from rustbelt_desktop.maps.derive import with_derived_rust
from rustbelt_desktop.maps.editing import resize_origin, resized
from rustbelt_desktop.maps.reshuffle import reshuffle
from rustbelt_desktop.maps.whereabouts import MAPS, move_party
from rustbelt_desktop.model.hex_grid import shifted
from rustbelt_desktop.model.links import duplicate_of, with_new_ids
from rustbelt_desktop.secrecy.maps import known_maps, standing_alone
from ui.interface.page import MAP_PAGE
from ui.maps.dialogs import ask_new_map, ask_reshuffle, ask_size
from ui.maps.editor import MapEditor
from ui.maps.tools.moved import Moved
from ui.state.document import Spot
from ui.widgets.dialogs import reporting
from ui.widgets.work import wait_for

RESHUFFLED: tuple[LayerKey, ...] = ("terrain", "rust", "places", "paths", "labels", "explored")


class Commands:
    def __init__(self, page: QWidget, editor: MapEditor, moved: Moved) -> None:
        self._page, self._editor, self._moved = page, editor, moved
        self._desk = editor.desk

    def new(self) -> None:
        if hex_map := ask_new_map(self._page):
            self._add("New map", hex_map)
            self._editor.take(tool="brush", layer="terrain")

    def generate(self) -> None:
        from ui.maps.generate_dialog import GenerateDialog

        dialog = GenerateDialog(self._page, self._desk)
        if dialog.run() and dialog.region:
            self._add("Generate a map", with_new_ids(dialog.region))

    def duplicate(self) -> None:
        known = known_maps(self._desk.document.campaign.maps)
        whole = standing_alone(self._editor.whole, known)
        self._add("Duplicate map", duplicate_of(whole))

    def delete(self) -> None:
        self._desk.document.apply("Delete map", MAPS.remove(self._editor.map.id))
        self._desk.notice.emit("Deleted the map. Undo brings it back.")

    def resize(self) -> None:
        whole, party = self._editor.whole, self._editor.party
        if answer := ask_size(self._page, whole):
            columns, rows, anchor = answer
            origin = resize_origin(whole, columns, rows, anchor)
            with reporting(self._page, "The map was not resized."):
                after = resized(whole, columns, rows, origin)
                edits: list[Edit] = [MAPS.item(whole.id).set(after)]
                if party:
                    at = after.block.nearest(shifted(party, (0, 0), origin))
                    edits.append(move_party(whole.id, at))
                self._desk.document.apply("Resize map", in_one_step(*edits))

    def derive(self) -> None:
        whole = self._editor.whole
        if self._editor.may_edit("rust") and (
            after := wait_for(self._page, "Deriving Rust", lambda _: with_derived_rust(whole))
        ):
            self._editor.change("Derive Rust", lambda _: after)
            self._desk.notice.emit("Rust now rises from the cities. What you painted is kept.")

    def reshuffle(self) -> None:
        whole = self._editor.whole
        if not all(map(self._editor.is_unlocked, RESHUFFLED)):
            return
        if answer := ask_reshuffle(self._page):
            with reporting(self._page, "The Expanse was not reshuffled."):
                done = wait_for(
                    self._page, "Reshuffling", lambda _: reshuffle(whole, *answer, self._desk.rng)
                )
                if done and done.after == whole:
                    self._desk.notice.emit("Nothing in the Expanse is free to move.")
                elif done and self._desk.document.apply("Reshuffle the Expanse", done.apply):
                    self._moved.show(done)

    def export(self) -> None:
        from ui.maps.export_dialog import export_from_window

        export_from_window(self._page, self._desk, self._editor.map)

    def _add(self, label: str, hex_map: HexMap) -> None:
        if self._desk.document.apply(label, MAPS.add(hex_map), spot=Spot(MAP_PAGE, hex_map.id)):
            self._editor.open(hex_map.id)
