"""What can be done to a map as a whole."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QMenu, QWidget

from rustbelt_desktop.campaign.hex_map import HexMap, LayerKey, Place
from rustbelt_desktop.campaign.root import Campaign
from rustbelt_desktop.edits import Edit, in_one_step
from rustbelt_desktop.files.pictures import ENDINGS
from rustbelt_desktop.files.text import whole_text
from rustbelt_desktop.files.whole_files import read_file
from rustbelt_desktop.maps.bare import bare_map, in_place_of
from rustbelt_desktop.maps.derive import with_derived_rust
from rustbelt_desktop.maps.describe import size_text
from rustbelt_desktop.maps.editing import blank_plan, closer_map_of
from rustbelt_desktop.maps.importing import VTT_ENDINGS, import_picture, import_vtt
from rustbelt_desktop.maps.picture_maps import square_of_hex, with_tracing_as_map
from rustbelt_desktop.maps.plans.floors import new_floor, renamed, with_fresh_ids
from rustbelt_desktop.maps.reshuffle import reshuffle
from rustbelt_desktop.maps.resizing import resize_map
from rustbelt_desktop.maps.setting import situated
from rustbelt_desktop.maps.whereabouts import MAPS, find_place, move_party
from rustbelt_desktop.model.errors import at_place
from rustbelt_desktop.model.links import duplicate_of
from rustbelt_desktop.secrecy.maps import known_maps, standing_alone
from ui.interface.page import MAP_PAGE
from ui.maps.dialogs import ask_new_map, ask_new_plan, ask_reshuffle, ask_size
from ui.maps.editor import MapEditor
from ui.maps.tools.moved import Moved
from ui.state.document import Spot
from ui.widgets.buttons import action
from ui.widgets.dialogs import choose_file, reporting
from ui.widgets.work import wait_for

RESHUFFLED: tuple[LayerKey, ...] = ("terrain", "rust", "places", "paths", "labels", "explored")


class Commands:
    def __init__(self, page: QWidget, editor: MapEditor, moved: Moved) -> None:
        self._page, self._editor, self._moved = page, editor, moved
        self._desk = editor.desk

    def new_menu(self, menu: QMenu, place: Callable[[], Place | None] = lambda: None) -> QMenu:
        """Every way to make a map. With a place, it is that place's closer map."""
        for text, command in (
            ("Generate a region…", self.generate),
            ("Generate a town…", self.generate_town),
            ("Generate a building…", self.generate_building),
            ("Blank hex map", self.new),
            ("Blank site plan", self.new_plan),
            ("From a picture or Universal VTT…", self.from_file),
        ):
            if place() is None:
                action(menu, f"{text.removesuffix('…')}…", command)
            elif command != self.generate:
                action(menu, text, partial(lambda make: make(place()), command))
        return menu

    def new(self, place: Place | None = None) -> None:
        hex_map = closer_map_of(place) if place else ask_new_map(self._page)
        if hex_map and self._add("New map", [hex_map], place):
            self._editor.take(tool="brush", layer="terrain")

    def new_plan(self, place: Place | None = None) -> None:
        plan = blank_plan(place.name) if place else ask_new_plan(self._page)
        if plan and self._add("New site plan", [plan], place):
            self._editor.take(tool="room")

    def generate(self, place: Place | None = None) -> None:
        from ui.maps.generate_dialog import ask_region

        maps = with_fresh_ids(ask_region(self._page, self._desk))
        bare = bare_map(self._desk.document.campaign)
        if not (maps and bare) or place:
            self._add("Generate a map", maps, place)
        elif self._desk.document.apply(
            "Generate a map", MAPS.item(bare.id).set(in_place_of(bare, maps[0]))
        ):
            self._desk.notice.emit("The places that you had named are on it. Drag them about.")

    def generate_town(self, place: Place | None = None) -> None:
        from ui.maps.generate_dialog import ask_town

        self._add("Generate a town", with_fresh_ids(ask_town(self._page, self._desk, place)), place)

    def generate_building(self, place: Place | None = None) -> None:
        from ui.maps.generate_dialog import ask_building

        floors = with_fresh_ids(ask_building(self._page, self._desk, place))
        self._add("Generate a building", floors, place)

    def from_file(self, place: Place | None = None) -> None:
        types = {"Pictures and Universal VTT": (*ENDINGS, *VTT_ENDINGS)}
        if path := choose_file(self._page, self._desk.settings, "Choose a map", types):
            read = import_vtt if path.suffix.lower() in VTT_ENDINGS else import_picture
            name = place.name if place else whole_text(path.stem)
            with reporting(self._page, "The map was not brought in."), at_place(path):
                done = wait_for(
                    self._page, "Reading the map", lambda _: read(Campaign(), read_file(path), name)
                )
                if done and self._add("New map", list(done.campaign.maps), place):
                    added = f"Added a map of {size_text(done.campaign.maps[0])}"
                    self._desk.notice.emit("; ".join((added, *done.warnings)))

    def add_floor(self, up: bool) -> None:
        with reporting(self._page, "No floor was added."):
            if self._add("Add a floor", [new_floor(self._editor.whole_floors, up)]):
                self._editor.take(tool="room")

    def duplicate(self) -> None:
        ground, *others = self._editor.whole_floors
        ground = standing_alone(ground, known_maps(self._desk.document.campaign.maps))
        floors = renamed([ground, *others], duplicate_of(ground).name)
        self._add("Duplicate map", with_fresh_ids(floors))

    def delete(self) -> None:
        """A ground floor takes the others with it."""
        shown = self._editor.map
        doomed = [shown] if shown.floor_of else self._editor.whole_floors
        self._desk.document.apply("Delete map", MAPS.remove(*(each.id for each in doomed)))
        noun = "floor" if shown.floor_of else "map"
        self._desk.notice.emit(f"Deleted the {noun}. Undo brings it back.")

    def resize(self) -> None:
        whole = self._editor.whole
        if answer := ask_size(self._page, whole):
            self._desk.document.apply("Resize map", resize_map(whole, *answer))

    def adopt_tracing(self) -> None:
        whole, party = self._editor.whole, self._editor.party
        if made := wait_for(self._page, "Making the map", lambda _: with_tracing_as_map(whole)):
            after, zoom = made
            edits: list[Edit] = [MAPS.item(whole.id).set(after)]
            if party and whole.sort == "hexes":
                edits.append(move_party(whole.id, square_of_hex(after, party, zoom)))
            self._desk.document.apply("Make the picture the map", in_one_step(*edits))
            self._desk.notice.emit("The picture is the map. Players see it where it is uncovered.")

    def derive(self) -> None:
        whole = self._editor.whole
        if self._editor.may_edit("rust") and (
            after := wait_for(self._page, "Deriving Rust", lambda _: with_derived_rust(whole))
        ):
            self._editor.change("Derive Rust", lambda _: after)
            inherits = situated(self._desk.document.campaign, after).chunks is not after.chunks
            how = (
                "is the place's, and higher in ruins and slums"
                if inherits
                else "now rises from the cities"
            )
            self._desk.notice.emit(f"Rust {how}. What you painted is kept.")

    def reshuffle(self) -> None:
        whole = self._editor.whole
        if not all(map(self._editor.is_unlocked, RESHUFFLED)):
            return
        held, rng = situated(self._desk.document.campaign, whole), self._desk.rng
        if answer := ask_reshuffle(self._page):
            with reporting(self._page, "The Expanse was not reshuffled."):
                done = wait_for(
                    self._page, "Reshuffling", lambda _: reshuffle(whole, *answer, rng, held)
                )
                if done and done.after == whole:
                    self._desk.notice.emit("Nothing in the Expanse is free to move.")
                elif done and self._desk.document.apply("Reshuffle the Expanse", done.apply):
                    self._moved.show(done)

    def export(self) -> None:
        from ui.maps.export_dialog import export_from_window

        export_from_window(self._page, self._desk, self._editor.map)

    def _add(self, label: str, floors: list[HexMap], place: Place | None = None) -> bool:
        """A place that has a closer map which is hidden just now keeps that one."""
        edits: list[Edit] = [MAPS.add(*floors)]
        found = find_place(self._desk.document.campaign, place.id) if place else None
        if floors and found and not found[1].closer_map:
            address = MAPS.item(found[0].id).field(lambda it: it.places).item(found[1].id)
            edits.append(address.field(lambda it: it.closer_map).set(floors[0].id))
        added = bool(floors) and self._desk.document.apply(
            label, in_one_step(*edits), spot=Spot(MAP_PAGE, floors[0].id)
        )
        if added:
            self._editor.open(floors[0].id)
            self._page.setFocus()
        return added
