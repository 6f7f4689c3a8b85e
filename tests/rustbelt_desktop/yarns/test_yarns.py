from itertools import combinations, product
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

from rustbelt_desktop.campaign.log import LogEntry
from rustbelt_desktop.campaign.relationship import Relationship
from rustbelt_desktop.campaign.root import Campaign
from rustbelt_desktop.campaign.rustbelt.abilities import Ability, Trait
from rustbelt_desktop.campaign.rustbelt.character import RustbeltCharacter
from rustbelt_desktop.campaign.rustbelt.psyche import Faith, Hunger, Limit, Vice, Woe
from rustbelt_desktop.campaign.scene import ACT_KEYS, Scene
from rustbelt_desktop.campaign.web import SPAN, Pin, Web
from rustbelt_desktop.campaign.yarn import CastMember, Yarn
from rustbelt_desktop.edits import CHARACTERS
from rustbelt_desktop.games.registry import REGISTRY
from rustbelt_desktop.games.rustbelt.pressure import (
    hard_choice,
    pressure_board,
    pressure_points,
    set_pressure,
)
from rustbelt_desktop.log.lines import add_to_log, newest_first
from rustbelt_desktop.maps.whereabouts import party_rust, rust_at_place
from rustbelt_desktop.model.links import without_broken_links
from rustbelt_desktop.model.records import find
from rustbelt_desktop.sample import sample_campaign
from rustbelt_desktop.secrecy.players import players_campaign
from rustbelt_desktop.yarns.cast import both_sides_hint, cast_of, yarn_title_of
from rustbelt_desktop.yarns.changes import changes
from rustbelt_desktop.yarns.playing import play_scene
from rustbelt_desktop.yarns.plot import plot_hint, running_order, with_scene_moved
from rustbelt_desktop.yarns.versions import add_version, new_version, versions_of
from rustbelt_desktop.yarns.web_diagram import web_of
from rustbelt_desktop.yarns.web_geometry import WebFrame
from tests.support.importing import exported, imported

SAMPLE = sample_campaign()
YARN = find(SAMPLE.yarns, "dead-letters")
MARA = RustbeltCharacter(
    id="mara",
    name="Mara",
    hungers=(Hunger(id="h", text="A home"),),
    vices=(Vice(id="v", text="Radiator gin", grip=3),),
    faiths=(Faith(id="f", text="The road provides", lost=True),),
    woes=(Woe(id="w", text="Left him behind", healed=True),),
    limits=(Limit(id="l", text="Won't kill"),),
)
PIKE = RustbeltCharacter(id="pike", name="Pike", kind="npc")


def test_the_sample_yarn_is_whole():
    assert without_broken_links(SAMPLE) is SAMPLE
    assert {scene.act for scene in YARN.secret_scenes} == set(ACT_KEYS)
    for scene in YARN.secret_scenes:
        assert scene.place and scene.present and scene.purpose and scene.opening
        assert scene.pressures
        assert scene.act == "denouement" or (scene.obstacles and scene.prices)


@pytest.mark.parametrize(
    ("first", "second", "hinted"),
    [
        ({"secret_role": "protagonist"}, {"secret_role": "antagonist", "player": " ann "}, True),
        ({"secret_opponent": "pike"}, {"secret_role": "supporting", "player": "Ann"}, True),
        ({"secret_role": "protagonist"}, {"secret_role": "supporting", "player": "Ann"}, False),
        ({"secret_role": "protagonist"}, {"secret_role": "antagonist", "player": "Bo"}, False),
        ({"secret_role": "protagonist"}, {"secret_role": "antagonist"}, False),
    ],
)
def test_one_player_on_both_sides_gets_a_hint(first, second, hinted):
    cast = (CastMember(character="mara", **first), CastMember(character="pike", **second))
    campaign = Campaign(characters=(replace(MARA, player="Ann"), PIKE))
    hint = both_sides_hint(cast_of(campaign, Yarn(cast=cast)))
    assert hint.startswith("Ann holds both sides of a conflict: Mara and Pike") == hinted


def test_scenes_are_numbered_act_by_act_and_can_be_moved():
    scenes = (Scene(id="a", act="climax"), Scene(id="b"), Scene(id="c"))

    def order(scenes):
        return [(it.id, it.act) for _, it in running_order(Yarn(secret_scenes=scenes))]

    assert [each for each, _ in order(scenes)] == ["b", "c", "a"]
    assert order(with_scene_moved(scenes, "c", "climax", 9))[1:] == [
        ("a", "climax"),
        ("c", "climax"),
    ]
    assert order(with_scene_moved(scenes, "c", "exposition", 0))[0] == ("c", "exposition")
    assert with_scene_moved(scenes, "c", "exposition", 1) is scenes


def test_each_structure_has_its_own_advice():
    scenes = (Scene(), Scene(act="climax"))
    assert "opening conflict" in plot_hint(Yarn(secret_scenes=scenes))
    assert "flashbacks" in plot_hint(Yarn(structure="in_medias_res", secret_scenes=scenes))
    assert "no climax" in plot_hint(Yarn(structure="slice_of_life", secret_scenes=scenes))
    assert plot_hint(YARN) == ""


def test_playing_a_scene_sets_the_table_and_moves_the_party():
    scene = find(YARN.secret_scenes, "road-closed")
    after = play_scene(REGISTRY.games, YARN.id, scene)(SAMPLE)
    assert (after.stage.title, after.stage.present) == ("Road Closed", scene.present)
    assert [it.challenge for it in after.stage.secret_obstacles] == [
        it.challenge for it in scene.obstacles
    ]
    assert [it.text for it in after.stage.secret_prices] == [it.text for it in scene.prices]
    assert party_rust(after) == rust_at_place(SAMPLE, "detour") != party_rust(SAMPLE)
    assert find(find(after.yarns, YARN.id).secret_scenes, scene.id).played
    assert next(newest_first(after.log)).text == "Scene: Road Closed"


def test_the_board_reads_the_scenes_and_the_log():
    yarn = Yarn(
        id="y", cast=(CastMember(character="mara"),), secret_scenes=(Scene(), Scene(id="s"))
    )
    campaign = set_pressure("y", "s", "h", True)(Campaign(characters=(MARA,), yarns=(yarn,)))
    campaign = add_to_log(LogEntry(text="Indulges", about=("mara", "v")))(campaign)
    rows = pressure_board(campaign, campaign.yarns[0])
    assert [(row.point.kind_name, row.scenes, row.times_logged, row.untouched) for row in rows] == [
        ("Hunger", (2,), 0, False),
        ("Vice", (), 1, False),
        ("Lost Faith", (), 0, True),
        ("Woe", (), 0, False),
        ("Limit", (), 0, True),
    ]


def test_any_two_entries_make_a_hard_choice():
    points = list(pressure_points([replace(MARA, name="Mara {x}")]))
    for chance, cost in product(points, repeat=2):
        offer, yes, no = hard_choice(chance, cost, Random(1)).text.split("\n")
        before, after = offer.split(", but only if ")
        assert chance.entry.text in before and cost.entry.text in after
        assert f"Mara {{x}}'s {cost.kind_name}" in yes and chance.kind_name in no


def test_a_new_version_takes_over_one_yarn_and_leaves_the_rest():
    old = find(SAMPLE.characters, "hollis")
    other = Yarn(id="other", name="Other", cast=(CastMember(character="hollis"),))
    before = replace(SAMPLE, yarns=(YARN, other))
    version = new_version(before, old, YARN)
    after = add_version(REGISTRY.games, YARN.id, old, version)(before)
    assert version.name == "Hollis Teague (Dead Letters)" and changes(old, version) == []
    assert (yarn_title_of(after, version.id), yarn_title_of(after, "hollis")) == (
        "Dead Letters",
        "Other",
    )
    boards = [
        [(it.point.text, it.scenes) for it in pressure_board(c, c.yarns[0])]
        for c in (before, after)
    ]
    assert boards[0] == boards[1]
    assert len(web_of(after, YARN.id).ties) == len(web_of(before, YARN.id).ties)
    assert all(("hollis" in it.known_by) == (version.id in it.known_by) for it in after.spells)
    assert new_version(after, version, YARN).name == "Hollis Teague (Dead Letters 2)"
    assert imported(exported(after), campaign=after).changes == ()


def test_versions_stay_together_when_the_first_is_deleted():
    later = (replace(PIKE, id=each, lineage="pike") for each in "ab")
    left = CHARACTERS.remove("pike")(Campaign(characters=(PIKE, MARA, *later))).characters
    assert [each.id for each in versions_of(left, left[-1])] == ["a", "b"]


def test_changes_are_told_in_words():
    later = new_version(Campaign(), MARA, Yarn(name="Winter"))
    later = replace(
        later,
        vices=(replace(later.vices[0], text="Radiator gins", grip=7),),
        woes=(),
        limits=(replace(later.limits[0], lost=True),),
        abilities=replace(later.abilities, tough=Ability(score=6)),
        traits=(Trait(name="Limp"),),
    )
    assert changes(MARA, later) == [
        'Vices, "Radiator gin", text: "Radiator gin" → "Radiator gins"',
        'Vices, "Radiator gin", grip: 3 → 7',
        'Woes: dropped "Left him behind"',
        'Limits, "Won\'t kill", lost: no → yes',
        "Abilities, tough: 4 → 6",
        'Traits: gained "Limp"',
    ]


@pytest.mark.parametrize("character", SAMPLE.characters, ids=lambda each: each.id)
def test_a_character_of_any_game_can_have_a_version(character):
    version = replace(new_version(SAMPLE, character, YARN), player="Ann")
    assert [line.split(":")[0] for line in changes(character, version)] == ["Player"]
    blank = type(character)(name=character.own_name)
    assert any(line.startswith("Concept: nothing → ") for line in changes(blank, character))


def test_deleting_someone_leaves_nothing_of_them_in_a_yarn():
    after = CHARACTERS.remove("tarr")(SAMPLE)
    yarn = find(after.yarns, YARN.id)
    assert "'tarr" not in repr((yarn, after.web))
    assert len(yarn.secret_scenes) == len(YARN.secret_scenes)


def test_players_get_the_situation_and_no_more():
    yarn = find(players_campaign(SAMPLE).yarns, YARN.id)
    assert (yarn.situation, yarn.questions) == (YARN.situation, YARN.questions)
    assert "tarr" in {each.character for each in yarn.cast}
    for spoiler in ("antagonist", "conductor", "detour", "transfer", "vesper"):
        assert spoiler in repr(YARN).lower() and spoiler not in repr(yarn).lower()


@given(
    st.lists(st.tuples(st.integers(0, SPAN), st.integers(0, SPAN)), min_size=2, max_size=8),
    st.lists(st.tuples(st.integers(0, 7), st.integers(0, 7), st.text(max_size=30)), max_size=14),
)
def test_however_a_web_is_arranged_nothing_on_it_overlaps(places, ties):
    people = tuple(RustbeltCharacter(id=str(at)) for at in range(len(places)))
    web = Web(
        relationships=tuple(
            Relationship(first=str(a), second=str(b), name=name) for a, b, name in ties
        ),
        pins=tuple(Pin(character=str(at), x=x, y=y) for at, (x, y) in enumerate(places)),
    )
    diagram, frame = web_of(Campaign(characters=people, web=web)), WebFrame((500, 400), (80, 30))
    boxes = frame.boxes_apart(diagram)
    arrows = frame.arrows(diagram, boxes, lambda caption: (5 * len(caption), 12))
    assert len(boxes) == len(people) and len(arrows) == len(diagram.ties)
    areas = [*boxes.values(), *(arrow.label for arrow in arrows if arrow.label)]
    assert not any(first.meets(second) for first, second in combinations(areas, 2))


def test_brackets_in_a_name_or_a_yarns_title_outlast_a_new_version():
    doc = replace(MARA, name="Doc (the Elder) Harlan")
    version = new_version(Campaign(), doc, Yarn(name="Salt (II)"))
    assert version.own_name == doc.name and changes(doc, version) == []
