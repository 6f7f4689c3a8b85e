from rustbelt_desktop.campaign.note import Note
from rustbelt_desktop.campaign.root import Campaign
from rustbelt_desktop.exchange.copying import companions, copy_entries
from rustbelt_desktop.games.registry import REGISTRY
from rustbelt_desktop.model.records import find
from rustbelt_desktop.prose.binding import LinkNames
from rustbelt_desktop.prose.reading import plain_text, read_prose
from rustbelt_desktop.prose.targets import link_targets
from rustbelt_desktop.sample import sample_campaign
from rustbelt_desktop.search import findables, ranked
from rustbelt_desktop.secrecy.players import players_campaign
from rustbelt_desktop.world.kinds import NOTES
from rustbelt_desktop.world.links import with_links_kept
from rustbelt_desktop.world.mentions import mentions_of

SAMPLE = sample_campaign()


def world(text, **target):
    return Campaign(notes=(Note(id="a", name="A", text=text), Note(id="b", name="Mill", **target)))


def reads(campaign):
    return plain_text(campaign, campaign.notes[0].text)


def edited(campaign, edit):
    return with_links_kept(campaign, edit(campaign))


def test_a_link_by_name_or_by_id_survives_a_rename():
    rename = NOTES.item("b").field(lambda it: it.name).set("Forge")
    assert reads(edited(world("[[mill]], [[#b]], \\[[Mill]]"), rename)) == "Forge, Forge, [[Mill]]"


def test_a_link_to_what_is_deleted_keeps_its_name_unless_that_was_a_secret():
    assert edited(world("[[#b]]"), NOTES.remove("b")).notes[0].text == "[[Mill]]"
    assert "Mill" not in repr(edited(world("[[#b]] [[Mill]]", secret=True), NOTES.remove("b")))


def test_the_players_campaign_has_no_name_or_alias_of_a_secret():
    campaign = world(
        "[[Mill]], [[The Wheel]], [[Mill|a place]]", secret=True, aliases=("The Wheel",)
    )
    public = players_campaign(campaign)
    assert reads(public) == "[unknown], [unknown], a place"
    assert "Mill" not in repr(public) and "Wheel" not in repr(public)


def test_namesakes_and_awkward_names_keep_their_own_links_through_editing():
    names = {"a": "Guard", "b": "Guard", "c": "#1 [old] a|b"}
    targets = link_targets(Campaign(notes=tuple(Note(id=k, name=it) for k, it in names.items())))
    stored, links = "[[#b]] [[#a|him]] [[#c]] [[#gone]] `[[#a]]`", LinkNames()
    written = links.for_editing(targets, stored)
    assert written == "[[Guard]] [[Guard 2|him]] [[1 old a b]] [[unknown]] `[[#a]]`"
    assert links.for_storing(targets, written) == stored


def test_a_links_own_words_do_not_split_a_cell():
    campaign = world("| x | y |\n|-|-|\n| [[Mill|it]] | [[Mill\\|it]] |")
    (table,) = read_prose(campaign, campaign.notes[0].text)
    assert [(cell[0].text, cell[0].link) for cell in table.rows[1]] == [("it", "b")] * 2


def test_an_npc_shows_where_he_is_placed_cast_tied_and_mentioned():
    found = {key: {it.id for it in them} for key, them in mentions_of(SAMPLE, "tarr").items()}
    assert "courthouse" in found["Found at"] and "dead-letters" in found["Cast in"]
    assert "road-closed" in found["In the scenes"] and found["Member of"] == {"sheriffs-office"}
    assert "county-post" in found["Mentioned in"] and found["Tied to"]
    assert "In the scenes" not in mentions_of(players_campaign(SAMPLE), "tarr")


def test_search_reads_aliases_tags_and_the_names_in_links():
    campaign = world("Runs [[#b]] at 5\\*", aliases=("The Wheel",), tags=("river",))

    def found(text):
        return [
            (rank, it.title) for rank, it in ranked(findables(REGISTRY, campaign), text.split())
        ]

    assert found("wheel") == [(1, "Mill"), (2, "A")] and found("#river") == [(2, "Mill")]
    assert found("runs mill 5*") == [(2, "A")] and found("#b") == []


def test_a_magicians_spells_and_a_regions_closer_maps_go_with_them():
    along = companions(REGISTRY, SAMPLE)
    assert any(find(SAMPLE.spells, key) for key in along["hollis"])
    assert not any(find(SAMPLE.characters, key) for key in along["junie"])
    region = SAMPLE.maps[0]
    closer = {place.closer_map for place in region.places if place.closer_map}
    assert closer and closer <= set(along[region.id])


def test_copies_keep_their_links_and_ties_and_name_what_was_left():
    ids = {"sheriffs-office", "lost-bus", "tarr", "odalie", "dead-letters"}
    copied = copy_entries(REGISTRY, Campaign(), SAMPLE, ids).campaign
    office, bus = copied.notes
    assert office.members == (copied.characters[1].id,) != ("tarr",)
    assert f"[[#{bus.id}" in office.text and "[[Courthouse]]" in office.text
    assert len(copied.yarns) == 1 and copied.web.relationships
