from random import Random

import pytest
from msgspec.structs import replace

from rustbelt_desktop.campaign.hex_map import County, HexMap, Place
from rustbelt_desktop.campaign.root import Campaign
from rustbelt_desktop.games.registry import REGISTRY
from rustbelt_desktop.maps.derive import with_derived_rust
from rustbelt_desktop.maps.describe import hex_text
from rustbelt_desktop.maps.editing import all_explored
from rustbelt_desktop.maps.generate.recipe import Recipe
from rustbelt_desktop.maps.generate.region import generate
from rustbelt_desktop.maps.journeys import travel
from rustbelt_desktop.maps.layers import painted
from rustbelt_desktop.maps.reshuffle import reshuffle
from rustbelt_desktop.maps.routes import plan_route, travels
from rustbelt_desktop.maps.setting import situated, trail
from rustbelt_desktop.maps.whereabouts import move_party, party_rust, rust_at_place
from rustbelt_desktop.sample import sample_campaign

TOWN = HexMap(
    id="town",
    columns=8,
    rows=6,
    scale=200,
    unit="yards",
    places=(Place(id="inn", column=3, row=3, closer_map="cellar"),),
)
CELLAR = HexMap(id="cellar", sort="plan", places=(Place(id="still"),))


def around(town):
    """A town in Harrow County at Rust 13, with a cellar under its inn."""
    region = HexMap(
        id="region",
        counties=(County(name="Harrow County"),),
        places=(Place(id="millrace", column=2, row=2, closer_map=town.id),),
    )
    region = painted(painted(region, "county", {(2, 2): 1}), "rust", {(2, 2): 13})
    return Campaign(maps=(CELLAR, town, region))


@pytest.mark.parametrize("town", [TOWN, with_derived_rust(TOWN)])
def test_a_closer_map_has_the_rust_and_county_of_its_place_at_any_depth(town):
    campaign = move_party("town", (1, 1))(around(town))
    assert (
        hex_text(situated(campaign, town), (1, 1)) == "0202 · Rust 13 · No terrain · Harrow County"
    )
    assert hex_text(situated(campaign, CELLAR), (9, 9)) == "Rust 13 · Harrow County"
    assert (party_rust(campaign), rust_at_place(campaign, "still")) == (13, 13)
    assert [place.id for _, place in trail(campaign, CELLAR)] == ["millrace", "inn"]


def test_paint_covers_what_is_inherited_and_is_handed_down():
    town = replace(TOWN, counties=(County(name="The Mill's Land"),))
    campaign = around(painted(painted(town, "rust", {(3, 3): 30}), "county", {(3, 3): 1}))
    assert hex_text(situated(campaign, CELLAR), (0, 0)) == "Rust 30 · The Mill's Land"


def test_a_reshuffle_leaves_a_town_in_a_county_alone():
    done = reshuffle(TOWN, 100, 2, True, Random(1), situated(around(TOWN), TOWN))
    assert done.after == TOWN


def test_a_region_keeps_its_own_rust_and_a_ring_of_maps_ends():
    region = generate(Recipe(columns=20, rows=15))
    region = replace(region, id="inner", places=(Place(closer_map="region"),))
    campaign = around(region)
    assert situated(campaign, region) is region
    assert [len(trail(campaign, each)) for each in campaign.maps] == [0, 0, 1]


@pytest.mark.parametrize("seed", range(5))
def test_a_reshuffle_leaves_every_railway_in_one_piece(seed):
    before = sample_campaign().maps[0]
    after = reshuffle(before, 100, 3, True, Random(seed)).after
    assert [way.id for way in after.ways] == [way.id for way in before.ways]
    for was, now in zip(before.ways, after.ways, strict=True):
        ends = {it.id for it in before.places if it.at in (was.hexes[0], was.hexes[-1])}
        if was.kind != "river":
            assert all(it.at in now.hexes for it in after.places if it.id in ends)


def test_a_journey_moves_the_party_and_the_clock_and_uncovers_the_way():
    land = all_explored(HexMap(columns=9, rows=9), False)
    route = plan_route(land, [(1, 1), (1, 6)], travels()["foot"], False)
    before = Campaign(maps=(land,))
    after = travel(REGISTRY.games, land, route, route.seconds)(before)
    assert after.party.at == (1, 6)
    assert after.clock.seconds - before.clock.seconds == 6 * 3600  # 15 miles, at 2.5 an hour
    assert list(filter(after.maps[0].is_explored, land.block.hexes())) == list(route.hexes)
