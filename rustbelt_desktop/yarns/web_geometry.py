"""A web's boxes, arrows and captions, in the units of whatever it is drawn on."""

import math
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace
from functools import partial

from rustbelt_desktop.campaign.web import SPAN
from rustbelt_desktop.model.wording import shorten
from rustbelt_desktop.yarns.web_diagram import Diagram, Tie

Point = tuple[float, float]
Size = tuple[float, float]

MOST_ARROWS = 150
FEW_ARROWS = 40
"""With no more than these, a caption also keeps off the other arrows."""
LONGEST_CAPTION = 48
CAPTION_STOPS = (0.5, 0.42, 0.58, 0.34, 0.66, 0.26, 0.74, 0.18, 0.82)


@dataclass(frozen=True, slots=True)
class Area:
    """A rectangle, by its centre."""

    x: float
    y: float
    width: float
    height: float

    @property
    def corner(self) -> Point:
        return self.x - self.width / 2, self.y - self.height / 2

    def distance_to(self, other: "Area") -> float:
        return math.hypot(self.x - other.x, self.y - other.y)

    def meets(self, other: "Area") -> bool:
        return (
            abs(self.x - other.x) * 2 < self.width + other.width
            and abs(self.y - other.y) * 2 < self.height + other.height
        )

    def stretch_of(self, start: Point, end: Point) -> tuple[float, float] | None:
        """Where a line enters and leaves it, as fractions of the way along."""
        enters, leaves = 0.0, 1.0
        for a, b, low, side in zip(start, end, self.corner, (self.width, self.height), strict=True):
            if a != b:
                near, far = sorted(((low - a) / (b - a), (low + side - a) / (b - a)))
                enters, leaves = max(enters, near), min(leaves, far)
            elif not low <= a <= low + side:
                return None
        return (enters, leaves) if enters <= leaves else None


@dataclass(frozen=True, slots=True)
class Arrow:
    """The line that is drawn for a tie."""

    tie: Tie
    start: Point
    end: Point
    caption: str = ""
    """The tie's own; its number where that has no room; or nothing."""
    label: Area | None = None

    def head(self, length: float) -> list[Point]:
        angle = math.atan2(self.start[1] - self.end[1], self.start[0] - self.end[0])
        x, y = self.end
        barbs = (angle - 0.38, angle + 0.38)
        return [self.end, *((x + length * math.cos(a), y + length * math.sin(a)) for a in barbs)]


@dataclass(frozen=True, slots=True)
class WebFrame:
    """The room for the whole web, and the size of one character's box."""

    size: Size
    box: Size

    def area_at(self, x: float, y: float) -> Area:
        (width, height), (wide, tall) = self.size, self.box
        across, down = (width - wide) * x / SPAN, (height - tall) * y / SPAN
        return Area(wide / 2 + across, tall / 2 + down, wide, tall)

    def place_of(self, x: float, y: float) -> Point:
        """The pin that would put a box's centre here."""
        (width, height), (wide, tall) = self.size, self.box
        return (
            (x - wide / 2) * SPAN / max(1, width - wide),
            (y - tall / 2) * SPAN / max(1, height - tall),
        )

    def boxes(self, diagram: Diagram) -> dict[str, Area]:
        return {node.figure.id: self.area_at(node.x, node.y) for node in diagram.nodes}

    def boxes_apart(self, diagram: Diagram) -> dict[str, Area]:
        """For paper, where one name must not lie on another: it takes the nearest free place."""
        steps = range(0, SPAN + 1, SPAN // 20)
        grid = [self.area_at(x, y) for x in steps for y in steps]
        placed: dict[str, Area] = {}
        for key, box in self.boxes(diagram).items():
            nearest = sorted(grid, key=box.distance_to)
            if free := next(_clear_of((box, *nearest), placed.values()), None):
                placed[key] = free
        return placed

    def arrows(
        self, diagram: Diagram, boxes: dict[str, Area], measure: Callable[[str], Size]
    ) -> list[Arrow]:
        """No caption lies on a box, on another caption, or over the edge."""
        arrows = list(_lines(diagram, boxes))
        taken = list(boxes.values())
        for at, arrow in enumerate(arrows):
            others = arrows[:at] + arrows[at + 1 :] if len(arrows) <= FEW_ARROWS else []
            for caption in _captions(arrow.tie):
                size = measure(caption)
                stops = (Area(*_along(arrow.start, arrow.end, t), *size) for t in CAPTION_STOPS)
                free = list(_clear_of(filter(self._holds, stops), taken))
                if free:
                    label = min(free, key=partial(_crossings, others))
                    arrows[at] = replace(arrow, caption=caption, label=label)
                    taken.append(label)
                    break
        return arrows

    def _holds(self, area: Area) -> bool:
        (x, y), (width, height) = area.corner, self.size
        return 0 <= x <= width - area.width and 0 <= y <= height - area.height


def membership_lines(diagram: Diagram, boxes: dict[str, Area]) -> list[tuple[Point, Point]]:
    """From the middle of a faction's box to that of its member's, to be drawn under both."""
    pairs = (
        (boxes.get(faction.id), boxes.get(member.id)) for faction, member in diagram.memberships
    )
    return [((a.x, a.y), (b.x, b.y)) for a, b in pairs if a and b]


def _clear_of(areas: Iterable[Area], taken: Iterable[Area]) -> Iterator[Area]:
    others = list(taken)
    return (area for area in areas if not any(map(area.meets, others)))


def _crossings(arrows: list[Arrow], area: Area) -> int:
    return sum(area.stretch_of(each.start, each.end) is not None for each in arrows)


def _captions(tie: Tie) -> tuple[str, ...]:
    words = shorten(tie.relationship.caption, LONGEST_CAPTION)
    return (words, str(tie.number)) if words else ()


def _along(start: Point, end: Point, fraction: float) -> Point:
    return start[0] + (end[0] - start[0]) * fraction, start[1] + (end[1] - start[1]) * fraction


def _lines(diagram: Diagram, boxes: dict[str, Area]) -> Iterator[Arrow]:
    """From edge to edge. Several between one pair run side by side."""
    ties = [it for it in diagram.ties if it.first.id in boxes and it.second.id in boxes]
    pairs = [tuple(sorted((it.first.id, it.second.id))) for it in ties[:MOST_ARROWS]]
    between, seen = Counter(pairs), Counter[tuple[str, ...]]()
    for tie, pair in zip(ties, pairs, strict=False):
        first, second = boxes[tie.first.id], boxes[tie.second.id]
        if first.meets(second):
            continue
        seen[pair] += 1
        aside = (seen[pair] / (between[pair] + 1) - 0.5) * min(first.height, first.width)
        low, high = boxes[pair[0]], boxes[pair[1]]
        angle = math.atan2(high.y - low.y, high.x - low.x)
        dx, dy = -math.sin(angle) * aside, math.cos(angle) * aside
        start, end = (first.x + dx, first.y + dy), (second.x + dx, second.y + dy)
        leaves = (first.stretch_of(start, end) or (0, 0))[1]
        enters = (second.stretch_of(start, end) or (1, 1))[0]
        yield Arrow(tie, _along(start, end, leaves), _along(start, end, enters))
