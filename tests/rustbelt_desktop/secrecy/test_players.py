from msgspec.structs import replace

from rustbelt_desktop.campaign.log import LogEntry
from rustbelt_desktop.campaign.root import Campaign
from rustbelt_desktop.campaign.rustbelt.character import RustbeltCharacter
from rustbelt_desktop.campaign.rustbelt.psyche import Vice
from rustbelt_desktop.campaign.rustbelt.spell import Spell
from rustbelt_desktop.campaign.yarn import Yarn
from rustbelt_desktop.cast.secrets import reveal
from rustbelt_desktop.edits import CHARACTERS, STAGE, in_one_step
from rustbelt_desktop.log.lines import add_to_log, log_entries
from rustbelt_desktop.model.links import link_fields, links_in
from rustbelt_desktop.model.records import find
from rustbelt_desktop.model.shape import records_in
from rustbelt_desktop.sample import sample_campaign
from rustbelt_desktop.secrecy.hidden_edits import with_secrets_kept
from rustbelt_desktop.secrecy.players import Earlier, players_campaign
from rustbelt_desktop.yarns.cast import YARNS, add_to_cast

SAMPLE = sample_campaign()
UNMET = {"deputy-coy", "marguerite-flint", "mister-tuesday", "wren", "conductor"}


def ids(entries):
    return {each.id for each in entries}


def npc(name, **fields):
    return RustbeltCharacter(id=name, name=name, kind="npc", **fields)


def test_the_samples_secret_npcs_are_nowhere_in_the_players_campaign():
    public = players_campaign(SAMPLE)
    assert ids(SAMPLE.characters) - ids(public.characters) == UNMET
    links = {
        link
        for record in records_in(public)
        for field in link_fields(type(record))
        for link in links_in(record, field)
    }
    assert links.isdisjoint(UNMET)


def test_a_spell_is_secret_if_it_is_marked_or_only_secret_people_know_it():
    spells = (
        Spell(id="marked", secret=True),
        Spell(id="theirs", known_by=("spy",)),
        Spell(id="shared", known_by=("spy", "cook")),
        Spell(id="nobody's"),
    )
    campaign = Campaign(characters=(npc("spy", secret=True), npc("cook")), spells=spells)
    public = players_campaign(campaign)
    assert [(it.id, it.known_by) for it in public.spells] == [
        ("shared", ("cook",)),
        ("nobody's", ()),
    ]
    assert ids(players_campaign(campaign, {"spy"}).spells) == {"theirs", "shared", "nobody's"}


def test_a_log_line_about_a_secret_entry_is_left_out():
    campaign = Campaign(characters=(npc("spy", secret=True, vices=(Vice(id="gin"),)), npc("cook")))
    for text, about in (("a", ("spy",)), ("b", ("cook", "gin")), ("c", ("cook", "long gone"))):
        campaign = add_to_log(LogEntry(text=text, about=about))(campaign)
    assert [it.text for it in log_entries(players_campaign(campaign).log)] == ["c"]


def test_what_an_edit_did_not_touch_stays_the_same_object():
    earlier = Earlier()
    before = players_campaign(SAMPLE, earlier=earlier)
    edited = CHARACTERS.item("odalie").field(lambda it: it.name).set("Odile")(SAMPLE)
    after = players_campaign(edited, earlier=earlier)
    assert after.maps is before.maps and after.characters[1] is before.characters[1]
    assert after == players_campaign(edited)
    revealed = reveal("wren")(edited)
    assert players_campaign(revealed, earlier=earlier) == players_campaign(revealed)


def test_what_is_remembered_follows_each_entry_that_becomes_a_secret_or_stops_being_one():
    earlier, campaign = Earlier(), SAMPLE
    for name in ("characters", "spells", "notes", "maps") * 2:
        for at, entry in enumerate(getattr(campaign, name)):
            entries = list(getattr(campaign, name))
            entries[at] = replace(entry, secret=not entry.secret)
            campaign = replace(campaign, **{name: tuple(entries)})
            remembered, fresh = players_campaign(campaign, (), earlier), players_campaign(campaign)
            assert replace(remembered, maps=()) == replace(fresh, maps=()), entry.name
            assert [it.places for it in remembered.maps] == [it.places for it in fresh.maps]


def test_a_new_npc_starts_secret_when_first_cast_and_any_reveal_clears_it():
    hero, spy = RustbeltCharacter(id="hero"), npc("spy")
    campaign = Campaign(characters=(hero, spy), yarns=(Yarn(id="one"), Yarn(id="two")))
    campaign = add_to_cast("one", [hero, spy])(campaign)
    assert ids(players_campaign(campaign).characters) == {"hero"}
    for revealing in (reveal("spy"), reveal("spy", "one")):
        met = revealing(campaign)
        assert [it.character for it in players_campaign(met).yarns[0].cast] == ["hero", "spy"]
        public = players_campaign(add_to_cast("two", [spy])(met))
        assert ids(public.characters) == {"hero", "spy"} and public.yarns[1].cast == ()


def test_writing_back_what_a_hidden_page_saw_loses_no_secret():
    whole = STAGE.field(lambda it: it.present).set(("odalie", "wren"))(SAMPLE)
    shown = players_campaign(whole)
    tarr = replace(find(shown.characters, "tarr"), name="Tarr")
    edit = in_one_step(
        CHARACTERS.item("tarr").set(tarr),
        STAGE.field(lambda it: it.present).set(("junie",)),
        YARNS.item("dead-letters").set(replace(shown.yarns[0], name="Letters")),
    )
    kept = with_secrets_kept(edit(whole), whole, shown)
    assert tarr.secret_notes == ""
    assert find(kept.characters, "tarr") == replace(find(whole.characters, "tarr"), name="Tarr")
    assert kept.stage.present == ("junie", "wren")
    assert kept.yarns[0].secret_scenes == whole.yarns[0].secret_scenes
    assert set(kept.yarns[0].cast) == set(whole.yarns[0].cast)


def test_deleting_someone_while_secrets_are_hidden_takes_their_secret_ties_too():
    deleted = CHARACTERS.remove("odalie")(SAMPLE)
    assert with_secrets_kept(deleted, SAMPLE, players_campaign(SAMPLE)) == deleted
