"""Places' signs and every name, set so that none covers another."""

import math
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import product

from rustbelt_desktop.campaign.hex_map import HexMap, MapFeature, Place, Way
from rustbelt_desktop.maps.art.figures import hex_numbers, numbers_fit, put_signposts, rust_figures
from rustbelt_desktop.maps.art.land import county_colour
from rustbelt_desktop.maps.art.marks import (
    INK,
    Caption,
    Look,
    Measure,
    Stamps,
    between,
    mixed,
)
from rustbelt_desktop.maps.art.room_names import put_room_names
from rustbelt_desktop.maps.art.spacing import Spacing, box_around
from rustbelt_desktop.maps.art.symbols import SECRET_PURPLE, party_symbol, place_symbol
from rustbelt_desktop.maps.art.ways import eased
from rustbelt_desktop.maps.layers import read_flat
from rustbelt_desktop.maps.legend import signs
from rustbelt_desktop.maps.setting import INHERITED
from rustbelt_desktop.model.faces import Face
from rustbelt_desktop.model.hex_grid import Bounds, Hex, Point
from rustbelt_desktop.model.wording import shorten

PLACES_TRIED = 20
PARTY = "the party"
"""The owner of the party's marker. No id is spelled so."""
LONGEST_NAME = 40
NAME_SIZE = 0.42
"""Names grow with the hexes once those are large."""
LABEL_SIZES = {"small": 1.0, "medium": 1.25, "large": 1.7}
AROUND = ((1, 0), (0, 1), (0, -1), (-1, 0), (1, -1), (1, 1), (-1, -1), (-1, 1))


class Lettering:
    """It depends on the map and the size of its hexes, never on what part is in view.

    A name with no room is left out. With `keyed`, as on paper, a place's number in the key
    stands in for it, and there are always some hex numbers to find a place by.
    """

    def __init__(
        self,
        hex_map: HexMap,
        party: Hex | None,
        look: Look,
        measure: Measure,
        keyed: bool = False,
        clear_of: Iterable[Bounds] = (),
    ) -> None:
        self._on_hexes, self._lattice = hex_map.sort == "hexes", hex_map.lattice
        look = replace(look, detailed=not self._on_hexes)
        self._map, self._look = hex_map, look
        self._numbered = keyed or (look.grid and "grid" not in hex_map.hidden)
        self._size = max(look.small, NAME_SIZE if self._on_hexes else NAME_SIZE / 2)
        self.spacing = Spacing(hex_map.bounds, look, measure, 8 * self._size)
        for box in clear_of:
            self.spacing.keep_clear(box)
        ways = () if "paths" in hex_map.hidden else hex_map.ways
        self._paved = {at for way in ways if way.kind != "river" for at in way.hexes}
        key = keyed_places(hex_map)
        places = [place for _, place in key if not (place.room and hex_map.sort == "plan")]
        if "places" not in hex_map.hidden:
            put_room_names(self.spacing, hex_map, self._size)
        discs = self._signs(places)
        if party and "places" not in hex_map.hidden:
            self._party(party, any(place.at == party for _, place in key))
        if "labels" not in hex_map.hidden:
            self._labels()
        numbers = {place.id: str(number) for number, place in key if keyed}
        for rank in (0, 1, 2) if look.has_symbols or keyed else (0,):
            for place in places:
                if signs()[place.kind].rank == rank:
                    self._name(place, discs[place.id], numbers.get(place.id, ""))
            if rank == 0 and "counties" not in hex_map.hidden:
                self._counties()
        if look.has_symbols:
            self._ways(way for way in ways if way.name)
        if keyed and self._on_hexes and not numbers_fit(self.spacing, hex_map):
            put_signposts(self.spacing, hex_map)

    def marks(self, hex_map: HexMap, bounds: Bounds) -> Iterator[Stamps | Caption]:
        """`hex_map` may have been painted since: Rust is read from it afresh."""
        block = hex_map.block.touching(bounds.grown(self._look.small))
        if self._on_hexes and block.columns and block.rows:
            yield from hex_numbers(self.spacing, hex_map, block) if self._numbered else ()
            yield from rust_figures(self.spacing, hex_map, block)
        yield from (each.mark for each in self.spacing.within(bounds.grown(self._size / 2)))

    def _is_paved(self, box: Bounds) -> bool:
        start, end = (box.left, box.top), (box.right, box.bottom)
        xs = [between(start, end, n / 8)[0] for n in range(1, 8)]
        ys = [between(start, end, share)[1] for share in (0.3, 0.7)]
        return any(self._lattice.cell_at(point) in self._paved for point in product(xs, ys))

    def _set(
        self, owner: str, text: str, size: float, face: Face, colour: str, boxes: Iterable[Bounds]
    ) -> bool:
        """In the first free box that keeps off the roads, or else the first that is free."""
        best = None
        for box in filter(self.spacing.is_free, boxes):
            best = best or box
            if not self._is_paved(box):
                best = box
                break
        if best is None:
            return False
        for number, line in enumerate(text.split("\n")):
            wide, tall = self.spacing.extent(line, size, face)
            box = box_around(
                ((best.left + best.right) / 2, best.top + (number + 0.5) * tall), wide, tall
            )
            self.spacing.put(box, self.spacing.caption(line, box, size, face, colour), owner)
        return True

    def _sign_radius(self, major: bool) -> float:
        """From far off, the cities and ghost towns stand out and the rest shrink to dots."""
        if not self._look.has_symbols:
            return self._size * (0.5 if major else 0.22)
        return max(0.52 if self._on_hexes else 0.3, self._size * 0.68) * (1.15 if major else 1)

    def _signs(self, places: list[Place]) -> dict[str, Bounds]:
        sharing: dict[Hex, list[Place]] = {}
        for place in places:
            sharing.setdefault(place.at, []).append(place)
        discs = {}
        for at, group in sharing.items():
            for index, place in enumerate(group):
                major = signs()[place.kind].rank == 0
                radius = self._sign_radius(major)
                x, y = self._lattice.centre(at)
                if len(group) > 1:
                    radius *= 0.8
                    angle = math.tau * index / len(group)
                    x, y = x - radius * math.cos(angle), y - radius * math.sin(angle)
                x = min(max(x, 1.2 * radius), self.spacing.bounds.right - 1.2 * radius)
                y = min(max(y, 1.2 * radius), self.spacing.bounds.bottom - 1.2 * radius)
                symbol = place_symbol(place.kind, self._look.colour, place.secret)
                discs[place.id] = box_around((x, y), 2.4 * radius, 2.4 * radius)
                self.spacing.put(discs[place.id], Stamps(symbol, ((x, y),), radius), place.id)
        return discs

    def _party(self, at: Hex, at_a_place: bool) -> None:
        scale = max(0.6, self._size * 0.85)
        x, y = self._lattice.centre(at)
        middle = x, max(1.1 * scale, y - scale * (1.55 if at_a_place else 0.7))
        marker = Stamps(party_symbol(self._look.colour), (middle,), scale)
        self.spacing.put(box_around(middle, 1.6 * scale, 2.2 * scale), marker, PARTY)

    def _name(self, place: Place, disc: Bounds, number: str) -> None:
        major = signs()[place.kind].rank == 0
        face: Face = "bold" if major else "regular"
        size = self._size * (1.2 if major and self._look.has_symbols else 1)
        x, y, radius = (
            (disc.left + disc.right) / 2,
            (disc.top + disc.bottom) / 2,
            (disc.right - disc.left) / 2 + 0.01,
        )
        name = shorten(place.name, LONGEST_NAME)
        if number and not self._on_hexes:  # there are no hex numbers to find it by
            name = f"{number}. {name}"
        for text in filter(None, (name, number)):
            wide, tall = self.spacing.extent(text, size, face)
            boxes = (
                box_around((x + dx * (radius + wide / 2), y + dy * (radius + tall / 2)), wide, tall)
                for dx, dy in AROUND
            )
            if self._set(place.id, text, size, face, _colour_of(place, INK), boxes):
                return

    def _labels(self) -> None:
        for label in self._map.labels:
            text = shorten(label.name, LONGEST_NAME) or "Label"
            size = self._size * LABEL_SIZES[label.size]
            boxes = self.spacing.near(
                self._lattice.centre(label.at), self.spacing.extent(text, size, "italic"), 2
            )
            if box := next(filter(self.spacing.is_free, boxes), None):
                self._set(label.id, text, size, "italic", _colour_of(label, "#4A342A"), [box])

    def _counties(self) -> None:
        codes, rows = read_flat(self._map, "county"), self._map.rows
        for county in self._map.counties:
            first, last = codes.find(county.code), codes.rfind(county.code)
            if first < 0 or county.id == INHERITED or not shorten(county.name, LONGEST_NAME):
                continue
            stride = 1 + (last - first) // 2_000
            while math.gcd(stride, rows) > 1:  # or it would sample only some of the rows
                stride += 1
            cells = [n for n in range(first, last + 1, stride) if codes[n] == county.code]
            points = [self._lattice.centre(divmod(cell, rows)) for cell in cells]
            x, y = (sum(each) / len(points) for each in zip(*points, strict=True))
            points.sort(key=lambda point: math.hypot(point[0] - x, (point[1] - y) / 2))
            text = "\n".join(shorten(county.name, LONGEST_NAME).upper().rsplit(" ", 1))
            size = self._size * (1.3 if self._look.has_symbols else 1)
            extent = self.spacing.extent(text, size, "heading")
            spread = points[:: 1 + len(points) // 80]
            colour = mixed(county_colour(county.code), INK, 0.35)
            for within in (True, False):
                boxes = (box for point in spread for box in self.spacing.near(point, extent, 0))
                fitting = (box for box in boxes if not within or self._lies_in(box, county.code))
                if self._set(county.id, text, size, "heading", colour, fitting):
                    break

    def _lies_in(self, box: Bounds, code: int) -> bool:
        ends = product((box.left, box.right), (box.top, box.bottom))
        return all(
            self._map.value("county", self._lattice.cell_at(point)) == code for point in ends
        )

    def _ways(self, named: Iterable[Way]) -> None:
        for way in named:
            points, text = eased(way.hexes, self._lattice), shorten(way.name, LONGEST_NAME)
            face: Face = "bold" if way.kind == "highway" else "italic"
            extent = self.spacing.extent(text, self._size, face)
            order = sorted(range(len(points)), key=lambda n: abs(n - len(points) / 2))[
                :PLACES_TRIED
            ]
            boxes = (box for n in order for box in _beside(points, n, *extent))
            if self._map.sort == "plan":  # a street has its name along it
                level = (
                    n
                    for n in range(2, len(points) - 2)
                    if abs(points[n - 2][1] - points[n + 2][1]) < 1
                )
                along = sorted(level, key=lambda n: abs(n - len(points) / 3))
                boxes = (
                    box
                    for each in ([box_around(points[n], *extent) for n in along], list(boxes))
                    for box in each
                )
            colour = _colour_of(way, "#2C6080" if way.kind == "river" else "#5A4210")
            if box := next(filter(self.spacing.is_free, boxes), None):
                self._set(way.id, text, self._size, face, colour, [box])


def _beside(points: list[Point], index: int, wide: float, tall: float) -> Iterator[Bounds]:
    """A box on each side of a line, just clear of it."""
    (x0, y0), (x1, y1) = points[max(0, index - 1)], points[min(len(points) - 1, index + 1)]
    angle, (x, y) = math.atan2(y1 - y0, x1 - x0), points[index]
    dx, dy = math.sin(angle), -math.cos(angle)
    reach = abs(dx) * wide / 2 + abs(dy) * tall / 2 + 0.2
    for side in (reach, -reach):
        yield box_around((x + dx * side, y + dy * side), wide, tall)


def _colour_of(feature: MapFeature, usual: str) -> str:
    return SECRET_PURPLE if feature.secret else usual


def keyed_places(hex_map: HexMap) -> list[tuple[int, Place]]:
    """With their numbers in the key: rooms by their own, and then the rest from left to right."""
    if "places" in hex_map.hidden:
        return []
    rooms = sorted(((room.number, it) for it, room in hex_map.rooms), key=lambda each: each[0])
    numbered = {place.id for _, place in rooms}
    others = (it for it in hex_map.places if it.id not in numbered and hex_map.block.has(it.at))
    first = rooms[-1][0] + 1 if rooms else 1
    return [*rooms, *enumerate(sorted(others, key=lambda place: place.at), first)]
