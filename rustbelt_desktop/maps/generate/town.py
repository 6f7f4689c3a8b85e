"""A town from a seed: a main street off the highway, blocks along it, and works by the railway."""

import math
from itertools import count, groupby, pairwise, product
from random import Random

from msgspec.structs import replace

from rustbelt_desktop.campaign.hex_map import Fixture, HexMap, Label, Place, PlaceKind, Way, WayKind
from rustbelt_desktop.campaign.site_plan import Area
from rustbelt_desktop.maps.derive import with_derived_rust
from rustbelt_desktop.maps.generate.ideas import Ideas
from rustbelt_desktop.maps.generate.names import Namer
from rustbelt_desktop.maps.layers import painted
from rustbelt_desktop.maps.legend import terrains
from rustbelt_desktop.maps.plans.stamps import fixture_of
from rustbelt_desktop.model.hex_grid import Hex
from rustbelt_desktop.model.lattice import SQUARES
from rustbelt_desktop.model.square_grid import across_sides

TOWN_SIZES = {"village": (3, 1), "town": (5, 2), "city": (7, 3)}
"""Blocks along the main street, and at most so many to each side of it."""
BLOCK_DEPTH = 6
ON_MAIN_STREET: tuple[tuple[str, PlaceKind, str], ...] = (
    ("{}'s Grocery", "shop", "store"),
    ("The {} Tavern", "roadhouse", "store"),
    ("Sheriff", "office", "hall"),
    ("Post Office", "office", "hall"),
    ("{} Hardware", "shop", "store"),
    ("Hotel {}", "roadhouse", "hall"),
    ("{} Savings Bank", "office", "store"),
    ("Town Hall", "office", "hall"),
)
Block = tuple[int, int]
"""Its place along the main street, and how far from it: 0 is just south, and -1 just north."""


def generate_town(
    seed: int, size: str = "town", run_down: int = 25, name: str = "", ideas: Ideas | None = None
) -> HexMap:
    """`run_down` is the percentage of its blocks. Ids come from the seed, as a region's do."""
    town = _Town(Random(f"town {seed}"), *TOWN_SIZES[size])
    return town.finished(run_down, name, ideas or Ideas(Random(seed)))


class _Town:
    def __init__(self, rng: Random, length: int, depth: int) -> None:
        self.rng, self.namer, self.ids = rng, Namer(rng), map(str, count(1))
        self.xs = [rng.randint(11, 13)]
        for _ in range(length):
            self.xs.append(self.xs[-1] + rng.randint(7, 10))
        self.main = 4 + depth * BLOCK_DEPTH
        self.rail = self.main + depth * BLOCK_DEPTH + 5
        self.columns, self.rows = self.xs[-1] + 9, self.rail + 4
        self.works = rng.randrange(length // 2, length)
        """The block whose east street runs on down to the railway."""
        self.blocks = self._blocks(length, depth)
        self.flipped = rng.random() < 0.5, rng.random() < 0.5
        self.taken: set[Hex] = set()
        self.paved: set[Hex] = set()
        self.ground: dict[Hex, str] = {}
        self.ways: list[Way] = []
        self.fixtures: list[Fixture] = []
        self.places: list[Place] = []

    def _blocks(self, length: int, depth: int) -> list[Block]:
        """Deepest near the middle, and by the works."""
        blocks = []
        for along, side in product(range(length), (-1, 1)):
            edge = abs(along + 0.5 - length / 2) / (length / 2)
            deep = round(depth * (1.15 - 0.8 * edge**2) + self.rng.uniform(-0.6, 0.4))
            deep = depth if (along, side) == (self.works, 1) else min(depth, max(1, deep))
            blocks += [(along, n if side > 0 else -1 - n) for n in range(deep)]
        return blocks

    def _inside(self, block: Block) -> Area:
        left, right = self.xs[block[0] : block[0] + 2]
        top = self.main + block[1] * BLOCK_DEPTH
        return Area(column=left + 1, row=top + 1, width=right - left - 1, height=BLOCK_DEPTH - 1)

    def _on_paper(self, at: Hex) -> Hex:
        """It is laid out with the highway to the west and the railway south, and then flipped."""
        (x, y), (across, down) = at, self.flipped
        return self.columns - 1 - x if across else x, self.rows - 1 - y if down else y

    def _way(self, kind: WayKind, stops: list[Hex], name: str = "") -> None:
        squares = SQUARES.line_through(stops)
        self.paved.update(squares if kind == "road" else ())
        reach = 1 if kind == "river" else 0
        self.taken.update(near for at in squares for near in SQUARES.disc(at, reach))
        way = Way(id=next(self.ids), kind=kind, name=name)
        self.ways.append(way.along(list(map(self._on_paper, squares)), SQUARES))

    def _stamp(self, key: str, at: Hex, turns: int = 0) -> Fixture | None:
        fixture = fixture_of(key, at, turns)
        squares = set(fixture.area.squares())
        if (
            squares & self.taken
            or fixture.area.right > self.columns
            or fixture.area.bottom > self.rows
        ):
            return None
        self.taken |= squares
        fixture = replace(fixture, id=next(self.ids)).moved_to(min(map(self._on_paper, squares)))
        self.fixtures.append(fixture)
        return fixture

    def _place(self, name: str, kind: PlaceKind, stamp: str, *spots: Hex) -> None:
        """At the first of the spots that has room."""
        if built := next(filter(None, (self._stamp(stamp, at) for at in spots)), None):
            place = Place(id=next(self.ids), name=name.format(*self.namer.counties(1)), kind=kind)
            self.places.append(
                place.moved_to((built.column + built.width // 2, built.row + built.height // 2))
            )

    def _streets(self) -> None:
        rng, last = self.rng, self.rows - 1
        lean = [
            (rng.randint(2, 7), 0),
            (5, self.main - 4),
            (5, self.main + 4),
            (rng.randint(2, 7), last),
        ]
        self._way("highway", lean, f"Route {rng.randint(2, 98)}")
        far = self.columns - 1, self.main + rng.randint(-3, 3)
        self._way("road", [(5, self.main), (self.xs[-1] + 2, self.main), far], "Main Street")
        self._way("rail", [(0, self.rail), (self.columns - 1, self.rail)])
        if rng.random() < 0.6:
            stops = [(self.columns - rng.randint(3, 5), last * n // 4) for n in range(5)]
            self._way("river", stops)
        lines = sorted({line for _, out in self.blocks for line in (out, out + 1)} - {0})
        for line, name in zip(lines, self.namer.some("streets", len(lines)), strict=True):
            y, beside = (
                self.main + line * BLOCK_DEPTH,
                {(along, line - n) for along in range(len(self.xs)) for n in (0, 1)},
            )
            fronts = {along for along, _ in beside.intersection(self.blocks)}
            for built, run in groupby(range(len(self.xs)), fronts.__contains__):
                alongs = list(run)
                if built:
                    self._way(
                        "road",
                        [(self.xs[alongs[0]], y), (self.xs[alongs[-1] + 1], y)],
                        f"{name} Street",
                    )
        for index, x in enumerate(self.xs):
            outs = [out for along, out in self.blocks if along in (index - 1, index)]
            top, bottom = (self.main + n * BLOCK_DEPTH for n in (min(outs), max(outs) + 1))
            self._way("road", [(x, top), (x, self.rows - 1 if index == self.works + 1 else bottom)])

    def _landmarks(self, good: list[Block], poor: list[Block]) -> None:
        rng, gate = self.rng, self.xs[self.works + 1]
        self._place(self.namer.place("works"), "works", "mill", (gate - 6, self.rail - 4))
        self._place("Freight Depot", "office", "hall", (gate + 1, self.rail - 2))
        self._place("{}'s Gas", "shop", "hall", (7, self.main - 3), (7, self.main + 1))
        for at in Area(column=gate - 8, row=self.rail - 4, width=13, height=4).squares():
            self.ground[at] = "factory"
        wanted = ON_MAIN_STREET[: len(self.xs)]
        fronts = [
            self.xs[0] + 1 + (self.xs[-1] - self.xs[0] - 3) * n // len(wanted)
            for n in range(len(wanted))
        ]
        for index, (entry, x) in enumerate(
            zip(rng.sample(wanted, len(wanted)), fronts, strict=True)
        ):
            y = self.main + 1 if index % 2 else self.main - 2
            self._place(*entry, *((x + by, y) for by in range(5)))
        quiet = sorted(rng.sample(good, len(good)) or poor, key=lambda block: block[1] in (0, -1))
        sited: tuple[tuple[Block, str, PlaceKind, str], ...] = (
            (quiet[0], "{} Chapel", "church", "chapel"),
            (quiet[min(1, len(quiet) - 1)], "{} School", "office", "hall"),
            (poor[0], "{} Salvage", "wreck", "scrap"),
            (poor[-1], "{}'s Rooming House", "home", "hall"),
        )
        for block, name, kind, stamp in sited:
            inside = self._inside(block)
            rows = (inside.row, inside.bottom - 3)[:: -1 if block[1] == 0 else 1]
            spots = ((x, y) for y in rows for x in range(inside.column + 1, inside.right - 2))
            self._place(name, kind, stamp, *spots)

    def _build(self, block: Block, poor: bool) -> None:
        """Shops stand shoulder to shoulder on the main street, and houses apart on the rest."""
        rng, inside = self.rng, self._inside(block)
        around = inside.bounds.grown(1)
        for at in product(*SQUARES.block(range(self.columns), range(self.rows)).touching(around)):
            if inside.has(at) or at not in self.ground:
                self.ground[at] = "slums" if poor else "houses"
        homes = ("shack", "shack", "ruin", "house") if poor else ("house", "house", "cottage")
        central = 0 < block[0] < len(self.xs) - 2 or len(self.xs) < 5
        for x, (y, turns) in product(
            range(inside.column, inside.right), ((inside.row, 2), (inside.bottom - 1, 0))
        ):
            if abs(y - self.main) == 1 and central:
                if rng.random() < 0.85:
                    self._stamp(
                        "ruin" if poor and rng.random() < 0.3 else "store", (x, y - (y < self.main))
                    )
            elif rng.random() < (0.8 if poor else 0.95 if (x - inside.column) % 2 == 0 else 0.2):
                self._stamp(rng.choice(homes), (x, y), turns)
        for x in (inside.column, inside.right - 1):
            self._stamp(rng.choice(homes), (x, inside.row + 2), 1)
        for at in inside.squares():
            if rng.random() < 0.14:
                self._stamp(rng.choice(("rubble", "tyres", "shack")) if poor else "tree", at)

    def _outskirts(self) -> None:
        """Houses straggle along the far side of the last streets."""
        for at in product(range(9, self.columns - 6), range(1, self.rail - 1)):
            beside = [way for way, near in enumerate(across_sides(at)) if near in self.paved]
            if beside and at not in self.ground and self.rng.random() < 0.3:
                self._stamp(self.rng.choice(("house", "cottage", "shack")), at, (beside[0] + 2) % 4)

    def _countryside(self) -> None:
        rng = self.rng
        xs = [0, *sorted(rng.sample(range(6, self.columns - 4, 5), len(self.xs) - 1)), self.columns]
        ys = [0, *range(rng.randint(5, 8), self.rail - 3, 8), self.rail, self.rows]
        for (left, right), (top, bottom) in product(pairwise(xs), pairwise(ys)):
            kind = rng.choice(("grassland", "grassland", "farmland", "farmland", "forest"))
            for at in product(range(left, right), range(top, bottom)):
                if at not in self.ground:
                    self.ground[at] = kind
                    if rng.random() < {"forest": 0.35, "grassland": 0.03}.get(kind, 0):
                        self._stamp("tree", at, rng.randrange(4))

    def finished(self, run_down: int, name: str, ideas: Ideas) -> HexMap:
        works = self.xs[self.works + 1] - 3, self.rail
        nearest = sorted(self.blocks, key=lambda it: math.dist(self._inside(it).bounds[:2], works))
        many = max(1, round(len(nearest) * run_down / 100))
        self._streets()
        self._landmarks(nearest[many:], nearest[:many])
        for index, block in enumerate(nearest):
            self._build(block, index < many)
        self._outskirts()
        self._countryside()
        heart = self._inside(nearest[min(1, many - 1)])
        quarter = Label(id=next(self.ids), name=self.namer.some("quarters", 1)[0])
        town = HexMap(
            id="town",
            name=name or self.namer.place("town"),
            sort="plan",
            columns=self.columns,
            rows=self.rows,
            scale=10,
            unit="yards",
            hidden=("grid",),
            places=tuple(map(ideas.told, self.places)),
            labels=(
                quarter.moved_to(self._on_paper((heart.column + heart.width // 2, heart.row + 2))),
            ),
            ways=tuple(self.ways),
            fixtures=tuple(self.fixtures),
        )
        ground = {self._on_paper(at): terrains()[key].code for at, key in self.ground.items()}
        return with_derived_rust(painted(town, "terrain", ground))
