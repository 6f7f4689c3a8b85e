"""The tools that paint hexes: brush, eraser, fill, pick, and the brushes for Rust."""

from collections.abc import Collection, Iterable

from msgspec.structs import replace

from rustbelt_desktop.campaign.chunks import Layer
from rustbelt_desktop.campaign.hex_map import HexMap
from rustbelt_desktop.campaign.site_plan import Area
from rustbelt_desktop.maps.editing import (
    carried_ways,
    explored,
    filled,
    region_at,
    rust_raised,
    rust_smoothed,
)
from rustbelt_desktop.maps.layers import painted
from rustbelt_desktop.maps.legend import LAYER_NAMES, terrain_by_code
from rustbelt_desktop.maps.rust import rust_at
from rustbelt_desktop.maps.setting import situated
from rustbelt_desktop.maps.whereabouts import MAPS
from rustbelt_desktop.model.hex_grid import Hex
from rustbelt_desktop.model.records import find
from ui.maps.editor import MapEditor
from ui.maps.tools.tool import AreaTool, Pointer, Tool

STORED_IN: dict[str, Layer] = {
    "terrain": "terrain",
    "rust": "rust",
    "counties": "county",
    "explored": "unexplored",
}


def value_in_hand(editor: MapEditor) -> int | None:
    """None, with a word of advice, if there is nothing to paint with."""
    hand = editor.hand
    if hand.layer != "counties":
        return {"terrain": hand.terrain, "rust": hand.rust}.get(hand.layer, int(not hand.explored))
    county = find(editor.whole.counties, hand.county)
    if county is None:
        editor.desk.notice.emit("Add a County to paint with first.")
    return int(county.code) if county else None


class Brush(Tool):
    verb = "Paint"

    def __init__(self, editor: MapEditor) -> None:
        super().__init__(editor)
        self._last: Hex | None = None
        self._stroked: set[Hex] | None = None

    def footprint(self, at: Hex) -> Collection[Hex]:
        hex_map = self.editor.map
        return set(filter(hex_map.block.has, hex_map.lattice.disc(at, self.editor.hand.size - 1)))

    def press(self, pointer: Pointer) -> None:
        """With Shift, the stroke runs straight from where the last one ended."""
        if self.editor.may_edit(self.editor.hand.layer):
            self._stroked = set()
            self._last = self._last if pointer.shift else None
            self.drag(pointer)

    def drag(self, pointer: Pointer) -> None:
        if self._stroked is None:
            return
        track, self._last = (
            self.editor.map.lattice.line(self._last or pointer.at, pointer.at),
            pointer.at,
        )
        fresh = set[Hex]().union(*map(self.footprint, track)) - self._stroked
        self._stroked |= fresh
        label = f"{self.verb} {LAYER_NAMES[self.editor.hand.layer]}"
        edit = MAPS.item(self.editor.map.id).update(lambda old: self.dab(old, fresh))
        if fresh and not self.apply(label, edit):
            self.release()

    def release(self) -> None:
        super().release()
        self._stroked = None

    def dab(self, hex_map: HexMap, hexes: set[Hex]) -> HexMap:
        return _with_paint(self.editor, hex_map, hexes)

    def situated(self, hex_map: HexMap) -> HexMap:
        return situated(self.editor.desk.document.campaign, hex_map)


def _with_paint(editor: MapEditor, hex_map: HexMap, hexes: Iterable[Hex]) -> HexMap:
    if (value := value_in_hand(editor)) is None:
        return hex_map
    if editor.hand.layer == "explored":
        return explored(hex_map, hexes, editor.hand.explored)
    return painted(hex_map, STORED_IN[editor.hand.layer], dict.fromkeys(hexes, value))


class Rectangle(AreaTool):
    def finish(self, area: Area, shift: bool) -> None:
        editor, layer = self.editor, self.editor.hand.layer
        if editor.may_edit(layer):
            label = f"Paint {LAYER_NAMES[layer]}"
            editor.change(label, lambda old: _with_paint(editor, old, area.squares()))


class Eraser(Brush):
    verb = "Erase"

    def dab(self, hex_map: HexMap, hexes: set[Hex]) -> HexMap:
        layer = self.editor.hand.layer
        if layer == "paths":
            hidden = self.editor.desk.secrets_hidden
            seen = set(filter(hex_map.is_explored, hexes)) if hidden else hexes
            ways = carried_ways(hex_map.ways, lambda at: None if at in seen else at, hidden)
            return replace(hex_map, ways=ways)
        if layer == "explored":
            return explored(hex_map, hexes, False)
        return painted(hex_map, STORED_IN[layer], dict.fromkeys(hexes, 0))


class Raise(Brush):
    """Adds to the Rust under the brush."""

    verb, sign = "Raise", 1

    def dab(self, hex_map: HexMap, hexes: set[Hex]) -> HexMap:
        by = self.sign * self.editor.hand.step
        return painted(hex_map, "rust", rust_raised(self.situated(hex_map), hexes, by))


class Lower(Raise):
    """Takes from the Rust under the brush."""

    verb, sign = "Lower", -1


class Smooth(Brush):
    """Evens out the Rust under the brush."""

    verb = "Smooth"

    def dab(self, hex_map: HexMap, hexes: set[Hex]) -> HexMap:
        return painted(hex_map, "rust", rust_smoothed(self.situated(hex_map), hexes))


class Fill(Tool):
    def press(self, pointer: Pointer) -> None:
        editor, layer = self.editor, self.editor.hand.layer
        if not (editor.map.block.has(pointer.at) and editor.may_edit(layer)):
            return
        if (value := value_in_hand(editor)) is not None:
            stored, spare_the_unseen = (
                STORED_IN[layer],
                editor.desk.secrets_hidden and layer != "explored",
            )
            region = region_at(editor.map, stored, pointer.at, spare_the_unseen)
            editor.change(
                f"Fill {LAYER_NAMES[layer]}", lambda old: filled(old, stored, region, value)
            )


class Pick(Tool):
    """Takes up what is under the pointer, to paint with."""

    def press(self, pointer: Pointer) -> None:
        if self.editor.map.block.has(pointer.at):
            pick_up(self.editor, pointer.at)
            self.editor.take(tool="brush")


def pick_up(editor: MapEditor, at: Hex) -> None:
    """Take what the hex has on the layer in hand."""
    hex_map, layer = editor.map, editor.hand.layer
    if layer == "terrain" and hex_map.value("terrain", at) in terrain_by_code():
        editor.take(terrain=hex_map.value("terrain", at))
    elif layer == "rust":
        editor.take(rust=rust_at(hex_map, at))
    elif layer == "counties" and (county := hex_map.county_at(at)):
        editor.take(county=county.id)
    elif layer == "explored":
        editor.take(explored=hex_map.is_explored(at))
