"""Select and move: a place, a label, a path, the party, or a block of land."""

from collections.abc import Callable, Iterator

from msgspec.structs import replace

from rustbelt_desktop.campaign.chunks import Layer
from rustbelt_desktop.campaign.hex_map import Fixture, HexMap, LayerKey, MapFeature, Place, Way
from rustbelt_desktop.maps.art.lettering import PARTY
from rustbelt_desktop.maps.art.marks import RUST, Look, Mark
from rustbelt_desktop.maps.art.outlines import outline_of
from rustbelt_desktop.maps.editing import carried, land_moved
from rustbelt_desktop.maps.plans.floors import floor_reached
from rustbelt_desktop.maps.plans.rooms import room_moved
from rustbelt_desktop.maps.whereabouts import MAPS, move_party
from rustbelt_desktop.model.hex_grid import Hex, HexBlock, block_between
from ui.maps.editor import FEATURE_LISTS, MapEditor
from ui.maps.tools.tool import Pointer, Tool, highlight

LAND_LAYERS: dict[Layer, LayerKey] = {
    "terrain": "terrain",
    "rust": "rust",
    "derived_rust": "rust",
    "county": "counties",
    "unexplored": "explored",
}
MOST_LAND = 10_000


class Select(Tool):
    carries = True

    def __init__(self, editor: MapEditor) -> None:
        super().__init__(editor)
        self._land: set[Hex] = set()
        self._edge = outline_of(())
        self._on_drag: Callable[[Hex], object] | None = None
        self._moved = False

    def press(self, pointer: Pointer) -> None:
        editor, start = self.editor, pointer.at
        self._moved = False
        if start in self._land:
            self._on_drag = self._land_mover(start)
            return
        self._hold(set())
        if pointer.over == PARTY:
            editor.select(None)
            self._on_drag = self._party_mover(start)
            return
        editor.select(self._feature_under(pointer))
        if editor.selection:
            self._on_drag = self._feature_mover(start)
        elif editor.map.block.has(start) and editor.map.sort == "hexes":
            self._on_drag = lambda at: self._span(
                block_between(start, editor.map.block.nearest(at))
            )

    def drag(self, pointer: Pointer) -> None:
        if self._on_drag:
            self._moved = True
            self._on_drag(pointer.at)

    def release(self) -> None:
        super().release()
        self._on_drag = None
        if not self._moved:
            self._hold(set())

    def double_click(self, pointer: Pointer) -> None:
        """A place opens its closer map, if it has one, and stairs the floor that they lead to."""
        self.press(pointer)
        if selection := self.editor.selection:
            feature = selection[1]
            closer = feature.closer_map if isinstance(feature, Place) else None
            if isinstance(feature, Fixture):
                reached = floor_reached(self.editor.floors, self.editor.map, feature)
                closer = reached.id if reached else None
            self._on_drag = None
            if closer and any(each.id == closer for each in self.editor.maps):
                self.editor.open(closer)
            else:
                self.editor.naming_wanted.emit()

    def cancel(self) -> None:
        super().cancel()
        self.put_down()

    def put_down(self) -> None:
        super().put_down()
        self._on_drag = None
        self._hold(set())

    def overlay(self, hover: Hex | None, look: Look) -> Iterator[Mark]:
        yield from super().overlay(hover, look)
        if self._edge:
            yield from highlight(self._edge, look, RUST, 2.2)

    def _hold(self, land: set[Hex]) -> None:
        self._land, self._edge = land, outline_of(land)

    def _span(self, block: HexBlock) -> None:
        if len(block.columns) * len(block.rows) <= MOST_LAND:
            self._hold(set(block.hexes()))
        else:
            self.editor.desk.notice.emit(f"The limit is {MOST_LAND:,} hexes in a selection.")

    def _feature_under(self, pointer: Pointer) -> str | None:
        hex_map = self.editor.map
        features: list[MapFeature] = [
            each
            for listed in FEATURE_LISTS
            if listed.layer not in hex_map.hidden
            for each in listed.of(hex_map)
        ]
        if any(each.id == pointer.over for each in features):
            return pointer.over
        near = 1 if hex_map.sort == "picture" else 0

        def is_here(each: MapFeature) -> bool:
            if isinstance(each, Fixture):
                return each.area.has(pointer.at)
            if isinstance(each, Place) and each.room:
                return False
            cells = each.hexes if isinstance(each, Way) else [each.at]
            return (
                any(hex_map.lattice.distance(pointer.at, at) <= near for at in cells)
                if near
                else pointer.at in cells
            )

        room = None if "places" in hex_map.hidden else hex_map.room_at(pointer.at)
        return next((each.id for each in features if is_here(each)), room.id if room else None)

    def _party_mover(self, start: Hex) -> Callable[[Hex], object]:
        hex_map, party = self.editor.map, self.editor.party or start
        return lambda at: self.apply(
            "Move the party",
            move_party(
                hex_map.id, hex_map.block.nearest(self.editor.map.lattice.shifted(party, start, at))
            ),
        )

    def _feature_mover(self, start: Hex) -> Callable[[Hex], None]:
        editor = self.editor
        assert editor.selection
        features, feature = editor.selection
        if isinstance(feature, Place) and feature.room:
            return self._room_mover(feature, start)
        address = MAPS.item(editor.map.id).field(features.of).item(feature.id)
        hexes = feature.hexes if isinstance(feature, Way) else [feature.at]
        if isinstance(feature, Fixture):
            hexes.append((feature.area.right - 1, feature.area.bottom - 1))

        def move(at: Hex) -> None:
            layer, fits = features.layer, editor.map.block.has
            if editor.may_edit(layer) and all(
                fits(self.editor.map.lattice.shifted(each, start, at)) for each in hexes
            ):
                moved = feature.moved_to(self.editor.map.lattice.shifted(feature.at, start, at))
                self.apply(f"Move {features.noun}", address.set(moved))

        return move

    def _room_mover(self, place: Place, start: Hex) -> Callable[[Hex], None]:
        before = self.editor.whole

        def move(at: Hex) -> None:
            after = room_moved(before, place, at[0] - start[0], at[1] - start[1])
            if after and self.editor.may_edit("walls"):
                self.apply("Move room", MAPS.item(before.id).set(after))

        return move

    def _land_mover(self, start: Hex) -> Callable[[Hex], None]:
        """Layers that are hidden or locked stay behind, and so do paths."""
        land, before = self._land, self.editor.whole
        fixed = {*before.hidden, *before.locked}

        def move(at: Hex) -> None:
            moves = {each: self.editor.map.lattice.shifted(each, start, at) for each in land}
            if not all(map(before.block.has, moves.values())):
                return
            layers = [layer for layer, key in LAND_LAYERS.items() if key not in fixed]
            after: HexMap = replace(
                land_moved(before, moves, layers),
                places=carried(before.places, {} if "places" in fixed else moves),
                labels=carried(before.labels, {} if "labels" in fixed else moves),
            )
            self.apply("Move land", MAPS.item(before.id).set(after))
            self._hold(set(moves.values()))

        return move
