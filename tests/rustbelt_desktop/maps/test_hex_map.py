import difflib
import json

import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

from rustbelt_desktop.campaign.chunks import HIGHEST, LAND
from rustbelt_desktop.campaign.hex_map import County, HexMap, Label, Place, Way
from rustbelt_desktop.campaign.root import Campaign
from rustbelt_desktop.maps.editing import (
    filled,
    region_at,
    rust_raised,
    rust_smoothed,
    without_county,
)
from rustbelt_desktop.maps.layers import changed_blocks, painted, read, read_flat, with_flat
from rustbelt_desktop.maps.resizing import resize_origin, resized
from rustbelt_desktop.maps.whereabouts import (
    MAPS,
    move_party_to,
    party_rust,
    rust_at_place,
)
from rustbelt_desktop.model.errors import InputError
from rustbelt_desktop.model.hex_grid import disc, line, neighbours
from rustbelt_desktop.sample import sample_campaign
from rustbelt_desktop.secrecy.maps import known_maps
from rustbelt_desktop.secrecy.players import players_campaign
from rustbelt_desktop.storage.campaign_file import decode_campaign, encode_campaign

paint = st.dictionaries(
    st.tuples(st.integers(0, 39), st.integers(0, 19)), st.integers(1, HIGHEST), max_size=40
)


@given(paint)
def test_paint_reads_back_the_same_every_way_and_after_saving(values):
    blank = HexMap(columns=40, rows=20)
    saved = encode_campaign(Campaign(maps=(painted(blank, "rust", values),)))
    (hex_map,) = decode_campaign(saved).maps
    columns = read(hex_map, "rust")
    assert {
        at: columns[at[0]][at[1]] for at in blank.block.hexes() if columns[at[0]][at[1]]
    } == values
    assert all(hex_map.value("rust", at) == value for at, value in values.items())
    assert with_flat(blank, "rust", read_flat(hex_map, "rust")) == hex_map
    blocks = list(changed_blocks(blank, hex_map))
    assert all(any(block.has(at) for block in blocks) for at in values)


def test_a_dab_copies_one_chunk_and_changes_one_line_of_the_file():
    before = sample_campaign()
    after = MAPS.item("route-9").update(lambda old: painted(old, "terrain", {(5, 5): 1}))(before)
    pairs = zip(before.maps[0].chunks, after.maps[0].chunks, strict=True)
    assert sum(old is not new for old, new in pairs) == 1
    lines = (encode_campaign(each).decode().splitlines() for each in (before, after))
    assert sum(each.startswith("+ ") for each in difflib.unified_diff(*lines)) == 1


@pytest.mark.parametrize(
    ("fields", "fault"),
    [
        ({"columns": 501}, "columns: must be at most 500"),
        ({"chunks": [{"terrain": "1"}]}, "terrain"),
        ({"ways": [{"steps": "06"}]}, "steps"),
        ({"ways": [{"steps": "1" * 60_000}] * 2}, "limit of 100,000 hexes"),
    ],
)
def test_a_map_that_is_damaged_or_past_a_limit_is_refused(fields, fault):
    with pytest.raises(InputError, match=fault):
        decode_campaign(json.dumps({"version": 1, "maps": [fields]}).encode())


def test_the_party_sets_the_rust_in_play():
    campaign = sample_campaign()
    assert party_rust(campaign) == rust_at_place(campaign, "kessler") == 5
    assert party_rust(move_party_to("vesper")(campaign)) >= 30
    assert rust_at_place(campaign, "nowhere") is None
    assert party_rust(MAPS.remove("route-9")(move_party_to("vesper")(campaign))) == 5


def test_the_players_copy_holds_nothing_of_unexplored_hexes():
    hidden = disc((10, 5), 2)
    hex_map = HexMap(
        columns=20,
        rows=10,
        counties=(County(name="Lost County"),),
        places=(Place(name="Unseen", column=10, row=5), Place(name="Seen", secret_notes="Hush")),
        labels=(Label(name="Beyond", column=10, row=4),),
        ways=(Way().along(line((2, 5), (18, 5))),),
    )
    for layer in (*LAND, "unexplored"):
        hex_map = painted(hex_map, layer, dict.fromkeys(hidden, 1))
    hex_map = painted(hex_map, "terrain", {(0, 0): 4})
    (public,) = players_campaign(Campaign(maps=(hex_map,))).maps
    assert [sum(read_flat(public, layer)) for layer in LAND] == [4, 0, 0, 0]
    assert (public.counties, public.labels) == ((), ())
    assert [(place.name, place.secret_notes) for place in public.places] == [("Seen", "")]
    assert len(public.ways) == 2
    known = [at for way in public.ways for at in way.hexes]
    assert known == [at for at in hex_map.ways[0].hexes if at not in hidden]


def test_a_closer_map_is_as_secret_as_the_places_that_lead_to_it():
    def leading_to(name, closer, **more):
        return HexMap(id=name, places=(Place(closer_map=closer, **more),))

    cellar, crypt = leading_to("cellar", "crypt"), leading_to("crypt", "region")
    region = leading_to("region", "cellar", secret=True)
    assert known_maps((region, cellar, crypt)) == (region,)
    assert players_campaign(Campaign(maps=(region, cellar, crypt))).maps == (
        replace(region, places=()),
    )
    assert len(known_maps((leading_to("region", "cellar"), cellar, crypt))) == 3


@given(st.sets(st.tuples(st.integers(0, 7), st.integers(0, 5)), min_size=12), st.booleans())
def test_a_fill_reaches_what_can_be_walked_to(walls, unexplored):
    walls -= {(3, 2)}
    layer = "unexplored" if unexplored else "terrain"
    hex_map = painted(HexMap(columns=8, rows=6), layer, dict.fromkeys(walls, 1))
    reached = {(3, 2)}
    for _ in range(48):
        reached |= {
            near for at in reached for near in neighbours(at) if hex_map.block.has(near)
        } - walls
    after = filled(hex_map, "terrain", region_at(hex_map, "terrain", (3, 2), unexplored), 6)
    assert {at for at in after.block.hexes() if after.value("terrain", at) == 6} == reached


def test_rust_is_raised_within_bounds_and_smoothed_towards_its_neighbours():
    hex_map = painted(HexMap(), "rust", {(5, 5): 34, (20, 20): HIGHEST})
    assert rust_raised(hex_map, [(5, 5), (9, 9), (20, 20)], 3) == {
        (5, 5): 37,
        (9, 9): 23,
        (20, 20): HIGHEST,
    }
    assert rust_smoothed(hex_map, [(5, 5), (9, 9)]) == {(5, 5): 22}


def test_resizing_moves_the_land_together_and_loses_no_place():
    before = sample_campaign().maps[0]
    origin = resize_origin(before, 45, 30, (0.5, 0.5))
    larger = resized(before, 45, 30, origin)
    assert origin == (4, 4)
    assert resized(larger, before.columns, before.rows, (-4, -4)) == before
    smaller = resized(before, 10, 10)
    assert len(smaller.places) == len(before.places)
    assert all(smaller.block.has(at) for way in smaller.ways for at in way.hexes)
    assert all(smaller.block.has(place.at) for place in smaller.places)
    with pytest.raises(InputError, match="500 by 500"):
        resized(before, 501, 10)


def test_a_deleted_county_goes_back_to_the_expanse():
    before = sample_campaign().maps[0]
    after = without_county(before, before.counties[0])
    assert set(read_flat(after, "county")) == {0, 2, 3}
