import math
from itertools import pairwise

from hypothesis import given
from hypothesis import strategies as st

from rustbelt_desktop.model.hex_grid import (
    HEIGHT,
    Bounds,
    HexBlock,
    centre,
    corners,
    disc,
    distance,
    hex_at,
    line,
    neighbours,
    shifted,
)

hexes = st.tuples(st.integers(-20, 520), st.integers(-20, 520))
points = st.tuples(st.floats(-30, 800), st.floats(-30, 800))


@given(points)
def test_a_point_belongs_to_the_hex_with_the_nearest_centre(point):
    at = hex_at(point)
    nearest_other = min(math.dist(point, centre(other)) for other in neighbours(at))
    assert math.dist(point, centre(at)) <= nearest_other + 1e-9


@given(hexes)
def test_neighbours_face_each_other_across_a_shared_side(at):
    for side, other in enumerate(neighbours(at)):
        assert neighbours(other)[(side + 3) % 6] == at
        assert distance(at, other) == 1
        assert math.isclose(math.dist(centre(at), centre(other)), HEIGHT)
        assert math.dist(corners(at)[side], corners(other)[(side + 4) % 6]) < 1e-9


@given(hexes, hexes)
def test_a_line_takes_the_fewest_steps_from_neighbour_to_neighbour(start, end):
    steps = line(start, end)
    assert (steps[0], steps[-1], len(steps)) == (start, end, distance(start, end) + 1)
    assert all(after in neighbours(before) for before, after in pairwise(steps))


def test_a_line_along_the_top_or_bottom_row_stays_on_the_map():
    block = HexBlock(range(12), range(5))
    for start, end in (((0, 0), (10, 0)), ((1, 4), (11, 4))):
        assert all(map(block.has, line(start, end)))


@given(hexes, st.integers(0, 8))
def test_a_disc_holds_every_hex_within_its_radius(middle, radius):
    found = set(disc(middle, radius))
    assert len(found) == 1 + 3 * radius * (radius + 1)
    assert max(distance(middle, at) for at in found) == radius


@given(hexes, hexes, hexes)
def test_sliding_land_keeps_its_shape(at, start, end):
    assert shifted(start, start, end) == end
    assert [shifted(each, start, end) for each in neighbours(at)] == neighbours(
        shifted(at, start, end)
    )


@given(st.tuples(st.floats(2, 100), st.floats(2, 100)))
def test_the_hexes_touching_some_bounds_include_the_one_under_them(point):
    block = HexBlock(range(100), range(100))
    assert block.touching(Bounds(*point, *point).grown(0.01)).has(hex_at(point))
