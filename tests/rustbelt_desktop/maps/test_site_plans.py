import base64
import io
import json
import math
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace
from PIL import Image

from rustbelt_desktop.campaign.hex_map import Place
from rustbelt_desktop.campaign.root import Campaign
from rustbelt_desktop.campaign.site_plan import Area, Room
from rustbelt_desktop.games.registry import REGISTRY
from rustbelt_desktop.maps.editing import blank_plan, explored
from rustbelt_desktop.maps.generate.buildings import BUILDINGS, generate_building
from rustbelt_desktop.maps.generate.draft import FLAT
from rustbelt_desktop.maps.generate.ideas import ideas_for
from rustbelt_desktop.maps.generate.town import TOWN_SIZES, generate_town
from rustbelt_desktop.maps.plans.rooms import cleared, room_moved, with_room
from rustbelt_desktop.maps.plans.stamps import OTHER_END, WAYS_BETWEEN_FLOORS, fixture_of, stamps
from rustbelt_desktop.maps.plans.walls import (
    barred_sides,
    can_step,
    is_walled,
    solid_walls,
    squares_beside,
    with_opening,
)
from rustbelt_desktop.maps.resizing import resized
from rustbelt_desktop.maps.routes import plan_route, travels
from rustbelt_desktop.maps.rust import rust_at
from rustbelt_desktop.maps.universal_vtt import read_vtt, write_vtt
from rustbelt_desktop.model.errors import InputError
from rustbelt_desktop.model.square_grid import across_sides, neighbours
from rustbelt_desktop.secrecy.players import players_campaign
from rustbelt_desktop.storage.campaign_file import decode_campaign, encode_campaign

SEEDS = st.integers(0, 999_999)


def drawn(plan, name, x, y, width, height, form="room"):
    place = Place(id=name, name=name, room=Room(number=len(plan.places) + 1, form=form))
    return with_room(plan, Area(column=x, row=y, width=width, height=height), place)


def two_rooms():
    plan = drawn(drawn(blank_plan("Mill", 12, 8), "hall", 1, 1, 4, 4), "vault", 5, 1, 3, 4)
    plan = with_opening(plan, ((5, 2), (5, 3)), "locked")
    plan = with_opening(plan, ((2, 5), (3, 5)), "door", secret=True)
    plan = with_opening(plan, ((8, 2), (8, 3)), "window")
    return replace(plan, fixtures=(fixture_of("safe", (6, 1)),))


def flood(start, onward):
    reached, waiting = {start}, [start]
    while waiting:
        fresh = set(onward(waiting.pop())) - reached
        reached |= fresh
        waiting += fresh
    return reached


def walkable(floors):
    """From outside, through doors of any kind and by stairs, and never over furniture."""
    levels = {
        it.level: replace(it, barriers=tuple(replace(each, secret=False) for each in it.barriers))
        for it in floors
    }
    under = {
        (it.level, at): each.stamp
        for it in floors
        for each in it.fixtures
        for at in each.area.squares()
    }

    barred = {level: barred_sides(plan) for level, plan in levels.items()}

    def onward(spot):
        level, at = spot
        plan, stamp = levels[level], under.get(spot)
        for near in filter(plan.block.has, across_sides(at)):
            has_floor = level == 0 or plan.room_at(near)
            if (
                has_floor
                and under.get((level, near), FLAT[0]) in FLAT
                and can_step(barred[level], at, near)
            ):
                yield level, near
        if stamp in OTHER_END:
            arrival = level + WAYS_BETWEEN_FLOORS[stamp], at
            assert under.get(arrival) == OTHER_END[stamp], "stairs that lead nowhere"
            yield arrival

    return flood((0, (0, 0)), onward)


@pytest.mark.parametrize("kind", BUILDINGS)
@settings(max_examples=5)
@given(SEEDS)
def test_every_generated_room_can_be_reached(kind, seed):
    floors = generate_building(kind, seed)
    reached = walkable(floors)
    for floor in floors:
        for place, room in floor.rooms:
            squares = [at for area in room.areas for at in area.squares()]
            assert any((floor.level, at) in reached for at in squares), place.name
            assert floor.room_at(place.at) is place and place.description and place.secret_notes
        for door in (it for it in floor.barriers if it.kind != "wall"):
            assert is_walled(floor, door.ends)
            if door.kind != "window":
                assert all((floor.level, at) in reached for at in squares_beside(door.ends))


@pytest.mark.parametrize("kind", BUILDINGS)
def test_a_seed_makes_one_building_which_can_be_saved(kind):
    floors = tuple(generate_building(kind, 5))
    assert floors == tuple(generate_building(kind, 5)) != tuple(generate_building(kind, 6))
    assert decode_campaign(encode_campaign(Campaign(maps=floors))).maps == floors


@settings(max_examples=5)
@given(SEEDS, st.sampled_from(list(TOWN_SIZES)), st.integers(10, 100))
def test_every_street_of_a_town_leads_to_the_highway(seed, size, run_down):
    town = generate_town(seed, size, run_down)
    paved = {at for way in town.ways if way.kind in ("road", "highway") for at in way.hexes}
    assert flood(town.ways[0].at, lambda at: paved.intersection(neighbours(at))) == paved
    assert [way.kind for way in town.ways[:2]] == ["highway", "road"]
    assert town.ways[1].name == "Main Street" and len(town.places) >= 8
    assert all(it.name and it.description and it.secret_notes for it in town.places)
    assert rust_at(town, town.labels[0].at) > rust_at(town, (0, 0))
    assert all(paved.isdisjoint(each.area.squares()) for each in town.fixtures)


def test_ideas_draw_on_the_games_generators():
    ideas = ideas_for(REGISTRY.games, Campaign(), Random(1))
    secrets = [ideas.secret(Place(name="Office")) for _ in range(12)]
    assert len(set(secrets)) == 12 and any(each.startswith("Watch out for") for each in secrets)


def test_there_are_forty_stamps_and_more():
    assert len(stamps()) >= 40
    assert {"boiler", "vat", "conveyor", "bunk", "wreck", "pump"} <= set(stamps())


AREAS = st.tuples(*[st.integers(0, 7)] * 2, *[st.integers(1, 5)] * 2)


@settings(max_examples=30)
@given(st.lists(st.tuples(AREAS, st.sampled_from(("room", "corridor", "yard", None))), max_size=8))
def test_rooms_never_overlap_however_they_are_drawn_and_cut(gestures):
    plan = blank_plan("", 12, 12)
    for number, ((x, y, width, height), form) in enumerate(gestures):
        if form:
            plan = drawn(plan, str(number), x, y, width, height, form)
        else:
            plan = cleared(plan, Area(column=x, row=y, width=width, height=height))
    squares = [at for _, room in plan.rooms for area in room.areas for at in area.squares()]
    assert len(squares) == len(set(squares))
    assert all(plan.room_at(place.at) is place for place in plan.places)


def test_a_room_moves_and_is_resized_with_its_doors_and_stamps():
    plan = two_rooms()
    assert room_moved(plan, plan.places[1], -1, 0) is None
    moved = room_moved(plan, plan.places[1], 2, 3)
    assert moved.fixtures[0].at == (8, 4) and ((10, 5), (10, 6)) in [
        it.ends for it in moved.barriers
    ]
    cut = resized(plan, 4, 8, (-4, 0))
    assert [(it.name, it.room.largest.width) for it in cut.places] == [("hall", 1), ("vault", 3)]
    assert [it.ends[0] for it in cut.barriers] == [(1, 2), (4, 2)] and cut.fixtures[0].at == (2, 1)


def test_a_route_goes_through_the_door():
    route = plan_route(two_rooms(), [(4, 4), (5, 4)], travels()["foot"], True)
    assert {(4, 2), (5, 2)} <= set(route.hexes)


def test_the_players_have_only_the_rooms_and_floors_that_they_have_entered():
    plan = explored(two_rooms(), [(1, 1)])
    upstairs = replace(drawn(blank_plan("Loft"), "loft", 1, 1, 2, 2), floor_of=plan.id, level=1)
    (public,) = players_campaign(Campaign(maps=(plan, upstairs))).maps
    assert [it.name for it in public.places] == ["hall"] and not public.fixtures
    assert [(it.kind, it.ends) for it in public.barriers] == [("door", ((5, 2), (5, 3)))]
    both = Campaign(maps=(plan, explored(upstairs, [(1, 1)])))
    assert len(players_campaign(both).maps) == 2


def png(size):
    Image.new("RGB", size, "tan").save(file := io.BytesIO(), "PNG")
    return file.getvalue()


def test_universal_vtt_holds_walls_with_gaps_for_the_doors_and_is_read_back():
    plan = two_rooms()
    data = write_vtt(plan, png((120, 80)), 10)
    file = json.loads(data)
    assert file["resolution"] == {
        "map_origin": {"x": 0, "y": 0},
        "map_size": {"x": 12, "y": 8},
        "pixels_per_grid": 10,
    }
    assert [it["closed"] for it in file["portals"]] == [True, True, False]
    assert file["portals"][0]["bounds"] == [{"x": 5, "y": 2}, {"x": 5, "y": 3}]
    assert file["portals"][0]["position"] == {"x": 5, "y": 2.5} and file["lights"] == []
    assert sum(math.dist(*wall) for wall in solid_walls(plan)) == 2 * 7 + 3 * 4 - 3
    back, warnings = read_vtt(data, "Mill")
    assert not warnings and (back.columns, back.rows, back.backdrop.square_pixels) == (12, 8, 10)
    assert sorted(solid_walls(back)) == sorted(solid_walls(plan))
    assert [it.kind for it in back.barriers if it.kind != "wall"] == ["door", "door", "window"]


def vtt(**changes):
    origin, size = {"x": 10, "y": 20}, {"x": 4, "y": 3}
    file = {
        "resolution": {"map_origin": origin, "map_size": size, "pixels_per_grid": 10},
        "line_of_sight": [[{"x": 10.5, "y": 21}, {"x": 19, "y": 21}, {"x": 19, "y": 22}]],
        "lights": [{}],
        "image": base64.b64encode(png((40, 30))).decode(),
    }
    return json.dumps(file | changes).encode()


def test_a_cropped_export_is_measured_from_its_origin_and_says_what_is_left_out():
    plan, warnings = read_vtt(vtt(), "Cave")
    assert [it.ends for it in plan.barriers] == [((0.5, 1), (4, 1))]
    assert "1 wall outside" in warnings[0] and "1 light" in warnings[1]


@pytest.mark.parametrize(
    ("data", "said"),
    [
        (b"{", "not a Universal VTT"),
        (vtt(image="AAAA"), "image: not a readable picture"),
        (vtt(portals=[{"bounds": []}]), "portals 1 > bounds: its length must be at least 2"),
        (vtt(resolution={"map_size": {"x": 301, "y": 2}, "pixels_per_grid": 9}), "301 by 2"),
    ],
    ids=range(4),
)
def test_a_bad_universal_vtt_file_is_refused_with_its_cause(data, said):
    with pytest.raises(InputError, match=said):
        read_vtt(data, "Bad")
