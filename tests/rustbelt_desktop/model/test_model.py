from random import Random

import pytest

import resources
from rustbelt_desktop.campaign.relationship import Relationship
from rustbelt_desktop.campaign.root import Campaign
from rustbelt_desktop.campaign.rustbelt.character import RustbeltCharacter
from rustbelt_desktop.campaign.stage import Stage
from rustbelt_desktop.campaign.web import Web
from rustbelt_desktop.edits import CHARACTERS
from rustbelt_desktop.exchange.copying import copy_entries
from rustbelt_desktop.games.registry import REGISTRY
from rustbelt_desktop.games.rustbelt.ideas import ideas, quick_npc
from rustbelt_desktop.model.errors import InputError
from rustbelt_desktop.model.links import with_new_ids, without_broken_links
from rustbelt_desktop.model.records import Item
from rustbelt_desktop.model.shape import records_in
from rustbelt_desktop.sample import sample_campaign


def ids_in(record):
    return {each.id for each in records_in(record) if isinstance(each, Item)}


def test_an_edit_shares_all_that_it_does_not_touch():
    before = sample_campaign()
    name = CHARACTERS.item("hollis").field(lambda it: it.name)
    after = name.set("Hol")(before)
    assert name.read(after) == "Hol"
    assert after.characters[0] is before.characters[0]
    assert after.characters[1].vices is before.characters[1].vices
    assert name.set("Hol")(after) is after
    assert CHARACTERS.item("nobody").field(lambda it: it.name).set("x")(before) is before


def test_deleting_leaves_no_broken_link():
    campaign = Campaign(
        characters=(RustbeltCharacter(id="a"), RustbeltCharacter(id="b")),
        web=Web(relationships=(Relationship(first="a", second="b"),)),
        stage=Stage(present=("a", "b"), scene="a"),
    )
    after = CHARACTERS.remove("a")(campaign)
    assert (after.web.relationships, after.stage) == ((), Stage(present=("b",)))


def test_the_sample_has_no_broken_link():
    sample = sample_campaign()
    assert without_broken_links(sample) == sample


def test_a_copy_shares_no_id_with_its_original():
    original = sample_campaign().characters[0]
    copy = with_new_ids(original)
    assert len(ids_in(copy)) == len(ids_in(original))
    assert not ids_in(copy) & ids_in(original)


def test_links_among_copied_entries_follow_and_the_rest_are_dropped():
    source = sample_campaign()
    spell = next(each for each in source.spells if "hollis" in each.known_by)
    copied = copy_entries(
        REGISTRY, Campaign(), source, {"hollis", spell.id, source.maps[0].id}
    ).campaign
    assert copied.spells[0].known_by == (copied.characters[0].id,)
    assert len(copied.maps[0].places) == len(source.maps[0].places)
    assert without_broken_links(copied) is copied


def test_the_cast_stops_at_its_limit():
    full = Campaign(characters=(RustbeltCharacter(),) * 10_000)
    with pytest.raises(InputError, match="10,000 characters"):
        CHARACTERS.add(RustbeltCharacter())(full)


@pytest.mark.parametrize("topic", ["hungers", "vices", "faiths", "woes", "limits", "concepts"])
def test_there_are_sixty_different_ideas_of_each_kind(topic):
    assert len(set(ideas(topic))) >= 60


def test_quick_npcs_do_not_repeat_a_name():
    rng, names = Random(1), set()
    for _ in range(300):
        names.add(quick_npc(rng, names).name)
    assert len(names) == 300


def test_there_are_sixty_different_names():
    assert len(set(resources.read_lines("cast/names.txt"))) >= 60
