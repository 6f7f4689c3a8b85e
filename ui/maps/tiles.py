"""The map at one zoom, cached in square tiles. An edit redraws only the pixels that it changes."""

import time
from collections.abc import Iterator
from dataclasses import replace
from itertools import product
from operator import ne

from PySide6.QtCore import QPoint, QRect, QRectF
from PySide6.QtGui import QColor, QImage, QPainter

from rustbelt_desktop.campaign.hex_map import HexMap
from rustbelt_desktop.maps.art.ground import ground_marks, paint_reach
from rustbelt_desktop.maps.art.lettering import Lettering
from rustbelt_desktop.maps.art.marks import Look
from rustbelt_desktop.maps.art.squares import WIDEST_WAY
from rustbelt_desktop.maps.layers import changed_blocks
from rustbelt_desktop.maps.picture_maps import tracing_bounds
from rustbelt_desktop.maps.plans.walls import bounds_of as bounds_of_wall
from rustbelt_desktop.model.hex_grid import Bounds, Hex
from rustbelt_desktop.model.picture import Picture
from ui.maps.painting import bounds_of, draw_marks, measure, pixels_of
from ui.state.threads import Job, Report

TILE = 256
TILES_KEPT = 200
FRAME_SECONDS = 0.012
LARGE_MAP = 12_000
FAR_SIDE = 5
"""A map of this many cells is lettered on a thread, and from this far off it is drawn there too."""
MANY_CHUNKS = 30

Key = tuple[int, int]


def _all_over(it: HexMap) -> tuple[object, ...]:
    """A change to any of these shows everywhere."""
    tracing = it.secret_tracing, it.tracing_size, it.tracing_right, it.tracing_down
    return it.hidden, it.rust_looks, it.grid, it.scale, it.unit, it.backdrop is None, tracing


def _lettered(it: HexMap) -> tuple[object, ...]:
    return it.labels, it.ways, it.counties, it.hidden


def _signs(hex_map: HexMap) -> list[tuple[object, ...]]:
    """What is drawn of each place, so that typing a description letters nothing again."""
    return [
        (it.id, it.name, it.kind, it.at, it.secret, it.room and (it.room.number, it.room.areas))
        for it in hex_map.places
    ]


def _rebuilt(old: HexMap, new: HexMap) -> Iterator[Bounds]:
    """Around each room, door, stamp and tile of the picture that differs."""
    if old.places is not new.places:
        for room in {it for _, it in old.rooms} ^ {it for _, it in new.rooms}:
            yield from (area.bounds.grown(2) for area in room.areas)
    if old.barriers is not new.barriers:
        yield from (bounds_of_wall(it.ends).grown(2) for it in {*old.barriers} ^ {*new.barriers})
    if old.fixtures is not new.fixtures:
        yield from (it.area.bounds.grown(1) for it in {*old.fixtures} ^ {*new.fixtures})
    if old.backdrop and new.backdrop and old.backdrop is not new.backdrop:
        yield from map(new.backdrop.bounds_of, {*old.backdrop.tiles} ^ {*new.backdrop.tiles})


def _square(key: Key) -> QRect:
    return QRect(key[0] * TILE, key[1] * TILE, TILE, TILE)


class Tiles:
    """Everything is in device pixels from the map's corner."""

    def __init__(self, hex_map: HexMap, party: Hex | None, look: Look) -> None:
        self.map, self._party, self.look = hex_map, party, look
        self._images: dict[Key, QImage] = {}
        self._dirty: dict[Key, QRect] = {}
        self._stand_in: tuple[float, dict[Key, QImage]] = (1, {})
        self._lettering: Lettering | None = None
        self._tracing: tuple[Picture, QImage] | None = None
        self.counties_repainted = False
        """Their names may now be off centre, which `letter_again` mends."""

    @property
    def lettering(self) -> Lettering:
        if self._lettering is None:
            self._lettering = Lettering(self.map, self._party, self.look, measure)
        return self._lettering

    @property
    def _is_large(self) -> bool:
        return self.map.sort != "picture" and self.map.columns * self.map.rows > LARGE_MAP

    def slow_job(self, view: QRect) -> Job | None:
        """What is too slow to do between two frames, if anything. `adopt` takes its result."""
        missing = [key for key in self._keys(view) if key not in self._images]
        is_far = self.look.side < FAR_SIDE * self.look.hairline
        if not (missing and self._is_large and (self._lettering is None or is_far)):
            return None
        twin = Tiles(self.map, self._party, self.look)
        twin._lettering = self._lettering

        def job(report: Report) -> Tiles:
            for done, key in enumerate(missing):
                report(done)
                twin._render(key)
            return twin

        return job

    def adopt(self, twin: "Tiles") -> None:
        """Whatever was edited while it was drawn is drawn again."""
        if (twin.map.id, twin.map.block, twin.look) == (self.map.id, self.map.block, self.look):
            twin.show(self.map, self._party)
            self._lettering = self._lettering or twin._lettering
            for key in twin._images.keys() - self._images.keys():
                self._images[key] = twin._images[key]
                if key in twin._dirty:
                    self._dirty[key] = twin._dirty[key]

    def zoom(self, look: Look) -> None:
        """The old tiles are stretched to stand in, until the new ones are drawn."""
        if self._images:
            self._stand_in = self.look.side, self._images
        self.look, self._images, self._dirty, self._lettering = look, {}, {}, None

    def show(self, hex_map: HexMap, party: Hex | None) -> None:
        """Take up an edit of the same map, at the same size."""
        old, old_party, self.map, self._party = self.map, self._party, hex_map, party
        all_over = _all_over(old) != _all_over(hex_map)
        if self._is_large and (all_over or sum(map(ne, old.chunks, hex_map.chunks)) > MANY_CHUNKS):
            self.zoom(self.look)
            return
        if all_over:
            self._spoil(hex_map.bounds)
        if old.chunks is not hex_map.chunks:
            for block in changed_blocks(old, hex_map):
                self._spoil(block.bounds.grown(paint_reach(hex_map, self.look)))
            counties = ([chunk.county for chunk in each.chunks] for each in (old, hex_map))
            self.counties_repainted |= next(counties) != next(counties)
        if old.ways is not hex_map.ways:
            for way in set(old.ways) ^ set(hex_map.ways):
                columns, rows = zip(*way.hexes, strict=True)
                block = hex_map.lattice.block_between(
                    (min(columns), min(rows)), (max(columns), max(rows))
                )
                self._spoil(block.bounds.grown(WIDEST_WAY + self.look.weight(0, 4)))
        for bounds in _rebuilt(old, hex_map):
            self._spoil(bounds.grown(self.look.weight(0, 3)))
        places_differ = old.places is not hex_map.places and _signs(old) != _signs(hex_map)
        if party != old_party or places_differ or _lettered(old) != _lettered(hex_map):
            self.letter_again()

    def letter_again(self) -> None:
        self.counties_repainted = False
        if self._lettering:
            before, self._lettering = set(self._lettering.spacing.placed), None
            for each in before ^ set(self.lettering.spacing.placed):
                # Far enough to take in the figures that it hid, or now hides.
                self._spoil(each.bounds.grown(4 * self.look.small))

    def draw(self, painter: QPainter, view: QRect, render: bool = True) -> bool:
        """False if there was not time to bring every tile in view up to date."""
        deadline, complete = time.perf_counter() + (FRAME_SECONDS if render else 0), True
        keys = sorted(
            self._keys(view),
            key=lambda key: (_square(key).center() - view.center()).manhattanLength(),
        )
        for key in keys:
            if key not in self._images or key in self._dirty:
                if render and time.perf_counter() < deadline:
                    self._render(key)
                else:
                    complete = False
        painter.save()
        whole = pixels_of(self.map.bounds, self.look.side)
        painter.setClipRect(whole)
        if not complete:
            painter.fillRect(whole & view, QColor(self.look.paper))
            self._draw_stand_in(painter)
        for key in keys:
            if key in self._images:
                self._images[key] = self._images.pop(key)  # the most recently seen come last
                painter.drawImage(key[0] * TILE, key[1] * TILE, self._images[key])
        painter.restore()
        for key in list(self._images)[: -max(TILES_KEPT, len(keys))]:
            del self._images[key]
            self._dirty.pop(key, None)
        if complete:
            self._stand_in = (1, {})
        return complete

    def _keys(self, pixels: QRect) -> Iterator[Key]:
        pixels = pixels & pixels_of(self.map.bounds, self.look.side)
        if not pixels.isEmpty():
            yield from product(
                range(pixels.left() // TILE, pixels.right() // TILE + 1),
                range(pixels.top() // TILE, pixels.bottom() // TILE + 1),
            )

    def _spoil(self, bounds: Bounds) -> None:
        pixels = pixels_of(bounds, self.look.side)
        many = pixels.width() * pixels.height() > len(self._images) * TILE * TILE
        for key in self._images if many else self._keys(pixels):
            if key in self._images and pixels.intersects(_square(key)):
                self._dirty[key] = self._dirty.get(key, QRect()) | (pixels & _square(key))

    def _draw_stand_in(self, painter: QPainter) -> None:
        side, images = self._stand_in
        painter.save()
        painter.scale(self.look.side / side, self.look.side / side)
        for key, image in images.items():
            painter.drawImage(_square(key).topLeft(), image)
        painter.restore()

    def _render(self, key: Key) -> None:
        if key not in self._images:
            self._images[key] = QImage(TILE, TILE, QImage.Format.Format_RGB32)
        area, side = self._dirty.pop(key, _square(key)), self.look.side
        bounds = bounds_of(area, side)
        with QPainter(self._images[key]) as painter:
            painter.translate(QPoint() - _square(key).topLeft())
            painter.setClipRect(area)
            painter.fillRect(area, QColor(self.look.paper))
            look = replace(self.look, tracing=self._draw_tracing(painter))
            draw_marks(painter, ground_marks(self.map, bounds, look), side)
            draw_marks(painter, self.lettering.marks(self.map, bounds), side)

    def _draw_tracing(self, painter: QPainter) -> bool:
        hex_map, picture = self.map, self.map.secret_tracing
        if picture is None or "tracing" in hex_map.hidden:
            return False
        if self._tracing is None or self._tracing[0] is not picture:
            self._tracing = picture, QImage.fromData(picture.jpeg)
        image = self._tracing[1]
        if image.isNull():
            return False
        bounds = tracing_bounds(hex_map, picture.size)
        left, top, right, bottom = (edge * self.look.side for edge in bounds)
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        painter.drawImage(QRectF(left, top, right - left, bottom - top), image)
        return True
