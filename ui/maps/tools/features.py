"""The tools that put things on the map: paths, places, labels and the party."""

from collections.abc import Iterator

from rustbelt_desktop.campaign.hex_map import Label, MapFeature, Place, Way
from rustbelt_desktop.maps.art.marks import Look, Mark
from rustbelt_desktop.maps.art.ways import eased, pieces_through, way_shapes
from rustbelt_desktop.maps.legend import WAY_NAMES
from rustbelt_desktop.maps.whereabouts import move_party
from rustbelt_desktop.model.hex_grid import Hex
from rustbelt_desktop.model.records import find
from ui.maps.editor import LABELS, PLACES, FeatureList, MapEditor
from ui.maps.tools.tool import Pointer, Tool


class PathTool(Tool):
    """Drag it out, or click from hex to hex and then on the last one again."""

    def __init__(self, editor: MapEditor) -> None:
        super().__init__(editor)
        self._hexes: list[Hex] = []
        self._freehand = self._first_press = False

    def press(self, pointer: Pointer) -> None:
        at = self.editor.map.block.nearest(pointer.at)
        self._first_press = not self._hexes
        if not self._hexes:
            self._hexes = [at] if self.editor.may_edit("paths") else []
        elif at == self._hexes[-1]:
            self._finish()
        else:
            self._hexes += self._leg(at)

    def drag(self, pointer: Pointer) -> None:
        for at in self._leg(pointer.at) if self._hexes else ():
            self._freehand = self._first_press
            if self._hexes[-2:-1] == [at]:
                self._hexes.pop()  # going back rubs it out
            elif len(self._hexes) > 1 and at in self.editor.map.lattice.neighbours(self._hexes[-2]):
                self._hexes[-1] = at  # a corner that the pointer only brushed
            else:
                self._hexes.append(at)

    def release(self) -> None:
        if self._freehand:
            self._finish()

    def cancel(self) -> None:
        self._hexes, self._freehand = [], False

    def put_down(self) -> None:
        self.cancel()

    def overlay(self, hover: Hex | None, look: Look) -> Iterator[Mark]:
        if self._hexes:
            points = eased(
                self._hexes + (self._leg(hover) if hover else []), self.editor.map.lattice
            )
            yield from way_shapes(self.editor.hand.way, list(pieces_through(points)), look)
        yield from super().overlay(hover, look)

    def _leg(self, to: Hex) -> list[Hex]:
        block, leg = self.editor.map.block, self._hexes[-1:]
        lattice = self.editor.map.lattice
        for at in map(block.nearest, lattice.line(leg[0], block.nearest(to))):
            if at in lattice.neighbours(leg[-1]):
                leg.append(at)
        return leg[1:]

    def _finish(self) -> None:
        hexes, kind = self._hexes, self.editor.hand.way
        self.cancel()
        if len(hexes) > 1:
            way = Way(kind=kind).along(hexes, self.editor.map.lattice)
            if self.editor.part.field(lambda it: it.ways).add(
                f"Draw {WAY_NAMES[kind].lower()}", way
            ):
                self.editor.select(way.id)


class _Adding(Tool):
    """A click on one that is already there opens it instead."""

    features: FeatureList

    def make(self) -> MapFeature:
        raise NotImplementedError

    def press(self, pointer: Pointer) -> None:
        editor, features = self.editor, self.features
        if find(features.of(editor.map), pointer.over) and not pointer.shift:
            editor.select(pointer.over)
        elif editor.map.block.has(pointer.at) and editor.may_edit(features.layer):
            feature = self.make().moved_to(pointer.at)
            editor.part.field(features.of).add(f"Add {features.noun}", feature)
            if not find(features.of(editor.map), feature.id):
                return
            editor.select(feature.id)
        else:
            return
        editor.naming_wanted.emit()


class PlaceTool(_Adding):
    features = PLACES

    def make(self) -> MapFeature:
        return Place(kind=self.editor.hand.place)


class LabelTool(_Adding):
    features = LABELS

    def make(self) -> MapFeature:
        return Label()


class PartyTool(Tool):
    carries = True

    def press(self, pointer: Pointer) -> None:
        hex_map = self.editor.map
        if hex_map.block.has(pointer.at):
            self.apply("Move the party", move_party(hex_map.id, pointer.at))

    def drag(self, pointer: Pointer) -> None:
        self.press(pointer)
