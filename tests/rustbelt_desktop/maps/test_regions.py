"""Generating, deriving Rust, reshuffling and travelling."""

from collections import Counter
from itertools import combinations
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from rustbelt_desktop.campaign.chunks import LAND
from rustbelt_desktop.campaign.hex_map import HexMap, Place, Way
from rustbelt_desktop.campaign.root import Campaign
from rustbelt_desktop.games.rustbelt.phenomena import band_for, bands, roll_distortion
from rustbelt_desktop.maps.art.lettering import Lettering
from rustbelt_desktop.maps.art.marks import Caption, Look
from rustbelt_desktop.maps.derive import with_derived_rust
from rustbelt_desktop.maps.generate.recipe import Recipe
from rustbelt_desktop.maps.generate.region import generate
from rustbelt_desktop.maps.layers import painted, read_flat
from rustbelt_desktop.maps.reshuffle import loose_hexes, reshuffle
from rustbelt_desktop.maps.routes import plan_route, travels
from rustbelt_desktop.maps.rust import rust_at
from rustbelt_desktop.maps.whereabouts import find_place, move_party_to
from rustbelt_desktop.model.errors import InputError
from rustbelt_desktop.model.hex_grid import disc, line, neighbours
from rustbelt_desktop.sample import sample_campaign
from rustbelt_desktop.storage.campaign_file import decode_campaign, encode_campaign

seeds = st.integers(0, 10_000)
recipes = st.builds(
    Recipe,
    seed=seeds,
    columns=st.integers(1, 40),
    rows=st.integers(1, 30),
    counties=st.integers(1, 30),
    ghost_towns=st.integers(0, 40),
    settled=st.integers(5, 60),
    water=st.integers(0, 40),
    woods=st.integers(0, 70),
    industry=st.integers(0, 70),
)


@given(recipes)
def test_one_seed_makes_one_map_whose_highways_join_every_county(recipe):
    region = generate(recipe)
    assert region == generate(recipe)
    assert decode_campaign(encode_campaign(Campaign(maps=(region,)))).maps == (region,)
    cities = [place for place in region.places if place.kind == "city"]
    assert [region.county_at(city.at) for city in cities] == list(region.counties)
    assert len({county.name for county in region.counties}) == len(cities) > 0
    highways = [set(way.hexes) for way in region.ways if way.kind == "highway"]
    joined = {cities[0].at}
    for _ in highways:
        joined = joined.union(*(each for each in highways if each & joined))
    assert all(city.at in joined and rust_at(region, city.at) == 5 for city in cities)
    for ghost in (place for place in region.places if place.kind == "ghost_town"):
        assert rust_at(region, ghost.at) >= 30 and not region.county_at(ghost.at)


def test_a_usual_region_has_what_was_asked_for_and_land_that_hangs_together():
    region = generate(Recipe(seed=7))
    kinds = Counter(place.kind for place in region.places)
    assert (kinds["city"], kinds["ghost_town"]) == (4, 4)
    alike = [
        region.value("terrain", at) == region.value("terrain", neighbours(at)[2])
        for at in region.block.hexes()
    ]
    assert sum(alike) / len(alike) > 0.5
    assert region.chunks != generate(Recipe(seed=8)).chunks
    assert 6 not in read_flat(generate(Recipe(water=0)), "terrain")
    with pytest.raises(InputError, match="500 by 500"):
        generate(Recipe(columns=100_000))


def test_derived_rust_rises_from_the_city_jumps_at_the_line_and_keeps_handwork():
    hex_map = HexMap(columns=40, rows=12, places=(Place(kind="city", column=2, row=6),))
    hex_map = painted(hex_map, "county", dict.fromkeys(disc((2, 6), 8), 1))
    hex_map = with_derived_rust(painted(hex_map, "rust", {(30, 1): 7}))
    eastward = [rust_at(hex_map, (column, 6)) for column in range(2, 40)]
    assert eastward == sorted(eastward)
    assert eastward[0] == 5 and 10 < eastward[8] <= 15 and 20 <= eastward[9] < eastward[-1]
    assert rust_at(hex_map, (30, 1)) == 7


@settings(max_examples=25)
@given(seeds, st.integers(5, 100), st.integers(1, 8), st.booleans())
def test_a_reshuffle_moves_only_the_expanse_and_loses_nothing(seed, percent, radius, forget):
    before = generate(Recipe(seed=seed, columns=30, rows=20, counties=2))
    places = (replace(each, pinned=number % 2 == 0) for number, each in enumerate(before.places))
    before = replace(before, places=tuple(places))
    done = reshuffle(before, percent, radius, forget, Random(seed))
    after, highways = done.after, [way for way in before.ways if way.kind == "highway"]
    fixed = {at for at in before.block.hexes() if before.county_at(at)}
    fixed |= {at for way in highways for at in way.hexes}
    fixed |= {place.at for place in before.places if place.pinned}

    def land(hex_map, at):
        return [hex_map.value(layer, at) for layer in LAND]

    assert all(land(before, at) == land(after, at) for at in fixed)
    assert all(land(before, at) == land(after, to) for at, to in done.moves.items())
    assert set(done.moves) == set(done.moves.values())
    assert [way for way in after.ways if way.kind == "highway"] == highways
    for old, new in zip(before.places, after.places, strict=True):
        assert new.moved_to(old.at) == old and land(before, old.at) == land(after, new.at)
        assert new.at == old.at or old.at not in fixed
    assert len(done.moves) / len(loose_hexes(before)) == pytest.approx(percent / 100, abs=0.06)
    assert not forget or not any(map(after.is_explored, done.moves))
    assert decode_campaign(encode_campaign(Campaign(maps=(after,)))).maps == (after,)


def test_land_moves_in_patches_and_takes_the_party_with_it():
    campaign = move_party_to("vesper")(sample_campaign())
    done = reshuffle(campaign.maps[0], 100, 3, True, Random(1))
    moves = done.moves
    together = [moves.get(neighbours(at)[3]) == neighbours(to)[3] for at, to in moves.items()]
    assert sum(together) / len(together) > 0.35, "hex by hex, it would be next to none"
    after = done.apply(campaign)
    assert after.party.at == find_place(after, "vesper")[1].at != campaign.party.at


@settings(max_examples=15)
@given(seeds, st.floats(4, 40))
def test_no_name_covers_another_or_leaves_the_map(seed, side):
    region = generate(Recipe(seed=seed, columns=30, rows=20, counties=5, ghost_towns=20))
    region = replace(region, rust_looks=("numbers",))
    lettering = Lettering(region, None, Look(side, 10), lambda text, _: len(text) * 0.55, True)
    boxes = [
        (each.left, each.baseline - each.size * 0.8, each.left + each.width, each.baseline)
        for each in lettering.marks(region, region.block.bounds)
        if isinstance(each, Caption)
    ]
    whole = region.block.bounds
    bounds = [type(whole)(*box) for box in boxes]
    assert bounds and all(map(whole.holds, bounds))
    assert not any(first.meets(second) for first, second in combinations(bounds, 2))


def test_a_car_goes_round_by_the_highway_where_a_walker_cuts_across():
    highway = line((0, 0), (10, 5)) + line((10, 5), (20, 0))[1:]
    hex_map = HexMap(columns=21, rows=12, scale=3, ways=(Way(kind="highway").along(highway),))
    hex_map = painted(
        painted(hex_map, "rust", {(10, 5): 33}), "county", dict.fromkeys(highway[:6], 1)
    )
    drive = plan_route(hex_map, [(0, 0), (20, 0)], travels()["car"], quickest=True)
    assert list(drive.hexes) == highway
    assert (drive.length, drive.seconds, drive.worst_rust) == ("60 miles", 80 * 60, 33)
    assert drive.seconds_in_expanse == 60 * 60
    walk = plan_route(hex_map, [(0, 11), (4, 11)], travels()["foot"], quickest=False)
    assert (walk.length, walk.seconds) == ("12 miles", 12 / 2.5 * 3600)


def test_phenomena_suit_the_rust():
    assert [band_for(rust).least for rust in (1, 9, 10, 29, 30, 80)] == [5, 5, 10, 20, 30, 30]
    assert len({each for band in bands() for each in band.phenomena}) == 80


def test_deeper_rust_distorts_more_and_only_the_time_in_the_expanse(loaded_dice):
    assert roll_distortion(20, 3600, 1800, loaded_dice(3)).text.endswith("takes 1 hour 30 minutes.")
    deep = roll_distortion(40, 3600, 1800, loaded_dice(3))
    assert deep.working == "d10 shows 3, +4 for Rust 40: 7"
    assert "travellers, 1 hour 30 minutes; in the Counties, 3 hours 30 minutes" in deep.text
