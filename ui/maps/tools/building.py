"""The tools that build a site plan: rooms, corridors, walls, doors, stairs and stamps."""

import math
from collections.abc import Iterator

from msgspec.structs import replace

from rustbelt_desktop.campaign.hex_map import Fixture, HexMap, Place, room_index
from rustbelt_desktop.campaign.site_plan import Area, Room, RoomForm, barrier_between
from rustbelt_desktop.edits import Edit, in_one_step
from rustbelt_desktop.maps.art.marks import RUST, Look, Shape
from rustbelt_desktop.maps.art.plans import fixture_marks, wall_shape
from rustbelt_desktop.maps.plans.floors import floor_reached, other_end
from rustbelt_desktop.maps.plans.rooms import (
    FORM_NAMES,
    cleared,
    next_number,
    room_to_join,
    usual_name,
    with_room,
)
from rustbelt_desktop.maps.plans.stamps import OTHER_END, fixture_of, kept_on, stamps
from rustbelt_desktop.maps.plans.walls import Edge, edge_of, wall_near, with_barriers, with_opening
from rustbelt_desktop.maps.whereabouts import MAPS
from rustbelt_desktop.model.hex_grid import Hex, Point
from rustbelt_desktop.model.records import find
from ui.maps.editor import OPENINGS, MapEditor
from ui.maps.tools.tool import AreaTool, Pointer, Tool, highlight


class RoomTool(AreaTool):
    """With Shift, the drag adds to the room that is selected."""

    @property
    def form(self) -> RoomForm:
        return self.editor.hand.form

    def finish(self, area: Area, shift: bool) -> None:
        editor, form = self.editor, self.form
        if not editor.may_edit("walls"):
            return
        under = editor.map.room_at((area.column, area.row))
        if under and area.width == area.height == 1 and not shift:
            editor.select(under.id)
            return
        near = room_index(editor.whole.places).meeting(area.bounds)
        if not all(find(editor.map.places, each.id) for each in near):
            editor.desk.notice.emit("Show the secrets before building there.")
            return
        chosen = find(editor.map.places, editor.selected) if shift else None
        joined = chosen if chosen and chosen.room else room_to_join(editor.map, area, form)
        number = next_number(editor.whole_floors)
        # What is drawn while the players watch would vanish if they had not entered it.
        room = Room(number=number, form=form, entered=editor.desk.secrets_hidden)
        place = find(editor.whole.places, joined.id if joined else None)
        drawn = place or Place(name=usual_name(room), room=room)
        if editor.change(f"Draw {FORM_NAMES[form].lower()}", lambda it: with_room(it, area, drawn)):
            editor.select(drawn.id if find(editor.map.places, drawn.id) else None)


class CorridorTool(RoomTool):
    @property
    def form(self) -> RoomForm:
        return "corridor"


class ClearTool(AreaTool):
    """What cannot be seen, or is on a locked layer, is spared."""

    def finish(self, area: Area, shift: bool) -> None:
        shown, whole = self.editor.map, self.editor.whole
        if self.editor.may_edit("walls"):
            open_stamps = () if "stamps" in (*shown.locked, *shown.hidden) else shown.fixtures
            spared: set[object] = {each.id for each in (*whole.places, *whole.fixtures)}
            spared -= {each.id for each in (*shown.places, *open_stamps)}
            spared |= set(whole.barriers) - set(shown.barriers)
            self.editor.change("Knock down", lambda plan: cleared(plan, area, spared))


class WallTool(Tool):
    """From one corner of a square to another, at any angle."""

    precise = carries = True

    def __init__(self, editor: MapEditor) -> None:
        super().__init__(editor)
        self._start: Point | None = None

    def _corner(self) -> Point:
        _, _, right, bottom = self.editor.map.bounds
        x, y = (math.floor(each + 0.499) for each in self.point)
        return min(max(0, x), right), min(max(0, y), bottom)

    def press(self, pointer: Pointer) -> None:
        self._start = self._corner() if self.editor.may_edit("walls") else None

    def release(self) -> None:
        start, self._start = self._start, None
        if start and start != self._corner():
            wall = barrier_between(*edge_of(start, self._corner()), "wall")
            self.editor.change("Draw wall", lambda it: with_barriers(it, (*it.barriers, wall)))

    def cancel(self) -> None:
        self._start = None

    def put_down(self) -> None:
        self.cancel()

    def overlay(self, hover: Hex | None, look: Look) -> Iterator[Shape]:
        if hover:
            end = self._corner()
            yield wall_shape([[self._start or (end[0] - 0.01, end[1]), end]], look, square=False)


class DoorTool(Tool):
    precise = True

    def _edge(self) -> Edge | None:
        return wall_near(self.editor.map, self.point)

    def press(self, pointer: Pointer) -> None:
        name, kind, secret = OPENINGS[self.editor.hand.opening]
        if (edge := self._edge()) is None:
            self.editor.desk.notice.emit(f"Click on a wall to put a {name.lower()} in it.")
        elif self.editor.may_edit("walls"):
            self.editor.change(name, lambda plan: with_opening(plan, edge, kind, secret))

    def double_click(self, pointer: Pointer) -> None:
        """The second click would take the door out again."""

    def overlay(self, hover: Hex | None, look: Look) -> Iterator[Shape]:
        if hover and (edge := self._edge()):
            yield from highlight([edge], look, RUST, 4)


class StampTool(Tool):
    """A click puts one down at its usual size, and a drag stretches it."""

    carries = True

    def __init__(self, editor: MapEditor) -> None:
        super().__init__(editor)
        self._ends: tuple[Hex, Hex] | None = None

    @property
    def stamp(self) -> str:
        return self.editor.hand.stamp

    def _fixture(self, start: Hex, end: Hex) -> Fixture:
        block = self.editor.map.block
        fixture = fixture_of(self.stamp, block.nearest(start), self.editor.hand.turns)
        if start != end:
            columns, rows = self.editor.map.lattice.block_between(start, block.nearest(end))
            fixture = replace(fixture, width=len(columns), height=len(rows))
            fixture = fixture.moved_to((columns.start, rows.start))
        return kept_on(block, fixture)

    def press(self, pointer: Pointer) -> None:
        if self.editor.map.block.has(pointer.at) and self.editor.may_edit("stamps"):
            self._ends = pointer.at, pointer.at

    def drag(self, pointer: Pointer) -> None:
        if self._ends:
            self._ends = self._ends[0], pointer.at

    def release(self) -> None:
        """Stairs and ladders get their other end, if there is a floor for it."""
        ends, self._ends, editor = self._ends, None, self.editor
        if ends:
            fixture = self._fixture(*ends)
            edits = [_adding(editor.map, fixture)]
            reached = floor_reached(editor.whole_floors, editor.map, fixture)
            if reached and fixture.stamp in OTHER_END and reached.block.has(fixture.at):
                edits.append(_adding(reached, other_end(fixture)))
            editor.desk.document.apply(
                f"Add {stamps()[self.stamp].name.lower()}", in_one_step(*edits)
            )

    def double_click(self, pointer: Pointer) -> None:
        """The second click would lay another on the first."""

    def cancel(self) -> None:
        self._ends = None

    def put_down(self) -> None:
        self.cancel()

    def overlay(self, hover: Hex | None, look: Look) -> Iterator[Shape]:
        if ends := self._ends or (hover and self.editor.map.block.has(hover) and (hover, hover)):
            for shape in fixture_marks([self._fixture(*ends)], look):
                yield Shape(shape.lines, shape.fill, shape.stroke, shape.width, 0.7)


class StairsTool(StampTool):
    @property
    def stamp(self) -> str:
        return self.editor.hand.stairs


def _adding(plan: HexMap, fixture: Fixture) -> Edit:
    return MAPS.item(plan.id).field(lambda it: it.fixtures).add(fixture)
