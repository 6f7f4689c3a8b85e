from datetime import date

import pytest
from msgspec.structs import replace

from rustbelt_desktop.campaign.clue import Clue
from rustbelt_desktop.campaign.log import PAGE_LENGTH, LogEntry, LogPage, length_of
from rustbelt_desktop.campaign.note import Note
from rustbelt_desktop.campaign.prop import Prop
from rustbelt_desktop.campaign.relationship import Relationship
from rustbelt_desktop.campaign.root import Campaign
from rustbelt_desktop.campaign.rustbelt.character import RustbeltCharacter
from rustbelt_desktop.campaign.rustbelt.condition import Tracks
from rustbelt_desktop.campaign.rustbelt.psyche import Limit, Vice
from rustbelt_desktop.campaign.rustbelt.stakes import Pressure
from rustbelt_desktop.campaign.scene import Scene
from rustbelt_desktop.campaign.web import Web
from rustbelt_desktop.campaign.yarn import CastMember, Yarn
from rustbelt_desktop.edits import CHARACTERS, in_one_step
from rustbelt_desktop.games.registry import REGISTRY
from rustbelt_desktop.log.lines import (
    add_to_log,
    delete_line,
    fullness_warning,
    log_entries,
    paragraph,
)
from rustbelt_desktop.model import limits
from rustbelt_desktop.model.errors import InputError
from rustbelt_desktop.model.records import find
from rustbelt_desktop.prose.reading import plain_text
from rustbelt_desktop.secrecy.players import players_campaign
from rustbelt_desktop.sessions.journal import (
    by_scene,
    drop_rolls,
    journal_of,
    name_scene,
    scene_title,
    write_in_journal,
)
from rustbelt_desktop.sessions.knowledge import hidden_clues, learn, unlearn
from rustbelt_desktop.sessions.playing import (
    SESSIONS,
    delete_session,
    end_session,
    resume_session,
    start_session,
)
from rustbelt_desktop.sessions.sheet_changes import changes_on_sheet
from rustbelt_desktop.sessions.tapestry import move_in_story, tapestry_of
from rustbelt_desktop.yarns.carrying import carry_scenes
from rustbelt_desktop.yarns.cast import YARNS
from rustbelt_desktop.yarns.playing import improvise_scene, play_scene
from rustbelt_desktop.yarns.versions import add_version, new_version
from rustbelt_desktop.yarns.web_diagram import web_of

GAMES = REGISTRY.games
START, END = start_session(GAMES, date(2031, 5, 17)), end_session(GAMES)
ADA = RustbeltCharacter(
    id="ada",
    name="Ada",
    vices=(Vice(id="gin", text="Gin", grip=3),),
    limits=(Limit(id="lie", text="Won't lie"),),
)
SPY = RustbeltCharacter(id="spy", name="Mole", kind="npc", secret=True)
PUMP = Scene(
    id="pump",
    name="At the *pump*",
    present=("ada",),
    happened="They never saw the valve.",
    secret_clues=(Clue(id="salt", text="Salt on the handle"), Clue(id="boot", text="A boot")),
)
WELL = Scene(
    id="well", name="Down the well", present=("ada", "spy"), pressures=(Pressure(entry="gin"),)
)
CAMPAIGN = Campaign(
    characters=(ADA, SPY),
    notes=(
        Note(id="why", name="Why the salt?", kind="thread"),
        Note(id="who", name="Who pays the Mole?", kind="thread", secret=True),
        Note(id="guild", name="Guild", kind="faction", members=("ada",)),
        Note(id="far", name="Far Company", kind="faction"),
    ),
    yarns=(
        Yarn(
            id="one",
            name="Salt",
            cast=(CastMember(character="ada"), CastMember(character="spy", secret_role="extra")),
            secret_scenes=(PUMP, WELL),
            secret_props=(Prop(id="rope", name="Rope", scene="well"),),
        ),
        Yarn(id="two", name="Rain"),
    ),
)
HARDEN = CHARACTERS.item("ada").set(
    replace(
        ADA,
        vices=(replace(ADA.vices[0], grip=4),),
        limits=(replace(ADA.limits[0], lost=True),),
        tracks=Tracks(blood=5),
    )
)


def after(*edits, campaign=CAMPAIGN):
    return in_one_step(*edits)(campaign)


def line(text, **fields):
    return add_to_log(LogEntry(text=text, **fields))


def words(campaign, session=0):
    return [it.text or it.note for it in journal_of(campaign.log, campaign.sessions[session].id)]


@pytest.fixture(scope="module")
def played():
    return after(
        START,
        play_scene(GAMES, "one", PUMP),
        add_to_log(paragraph("The handle gave.")),
        add_to_log(paragraph("It was sawn through.", secret=True)),
        line("Ada rolls"),
        line(
            "Ada pays 5 Blood",
            kind="price",
            working="5 Blood",
            secret_working="A marker",
            about=("ada",),
        ),
        line("Mole Pushes", kind="price", about=("spy",)),
        learn("Salt on the handle", "salt"),
        HARDEN,
        END,
    )


def test_lines_go_to_the_session_that_is_being_played():
    campaign = after(line("a"), START, line("b"), END, line("c"), START, line("d"))
    assert (words(campaign), words(campaign, 1)) == (["b"], ["d"])
    assert [it.text for it in journal_of(campaign.log, None)] == ["a", "c"]
    assert [(it.name, it.date) for it in campaign.sessions][1] == ("Session 2", "2031-05-17")
    with pytest.raises(InputError, match="Session 2 is still being played"):
        START(campaign)


def test_the_recap_tells_the_players_what_they_saw_and_the_gm_the_rest(played):
    (session,) = played.sessions
    assert plain_text(played, session.recap).replace("\n\n", "\n").split("\n") == [
        "Scenes",
        "• At the *pump*: The handle gave.",
        "Prices paid",
        "• Ada pays 5 Blood",
        "Who changed",
        '• Ada: Vice "Gin": Grip 3 → 4; Limit "Won\'t lie": lost for good',
        "Learned",
        "• Salt on the handle",
        "Still open",
        "• Why the salt?",
    ]
    secret = plain_text(played, session.secret_recap)
    for told in ("sawn", "valve", "A marker", "Mole Pushes", "A boot", "Who pays", "Down the well"):
        assert told in secret
    assert "Why the salt?" not in secret and "Gin" not in secret


def test_a_resumed_session_is_drafted_again_unless_the_gm_has_rewritten_it(played):
    more = in_one_step(resume_session(GAMES), learn("A boot", "boot"), END)
    assert "A boot" in more(played).sessions[0].recap
    rewrite = SESSIONS.item(played.sessions[0].id).field(lambda it: it.recap).set("Mine")
    assert after(rewrite, more, campaign=played).sessions[0].recap == "Mine"


def test_a_sheet_is_marked_since_the_last_session_began_even_on_a_new_version(played):
    marks = ['Vice "Gin": Grip 3 → 4', 'Limit "Won\'t lie": lost for good', "Blood: 0 → 5"]
    ada = find(played.characters, "ada")
    assert [it.words for it in changes_on_sheet(GAMES, players_campaign(played), ada)] == marks
    version = new_version(played, ada, played.yarns[1])
    later = add_version(GAMES, "two", ada, version)(played)
    changes = changes_on_sheet(GAMES, later, version)
    assert [it.words for it in changes] == marks and changes[0].key == version.vices[0].id
    second = after(START, END, campaign=played)
    assert changes_on_sheet(GAMES, second, ada) == [] and second.sessions[0].sheets == ()


def test_dropping_rolls_keeps_the_story_and_deleting_takes_the_journal(played):
    session_id = played.sessions[0].id
    assert words(drop_rolls(session_id)(played)) == [
        "Scene: At the *pump*",
        "The handle gave.",
        "It was sawn through.",
    ]
    gone = delete_session(session_id)(played)
    assert gone.log == () and gone.known[0].session is None


def test_a_paragraph_goes_into_a_full_page_of_an_old_session():
    rolls = [LogEntry(text=str(number)) for number in range(PAGE_LENGTH)]
    campaign = after(START, *map(add_to_log, rolls), END, START, line("later"))
    first = campaign.sessions[0].id
    campaign = after(
        write_in_journal(first, paragraph("middle"), after=rolls[0].id),
        write_in_journal(first, paragraph("end")),
        campaign=campaign,
    )
    assert words(campaign) == ["0", "middle", *map(str, range(1, PAGE_LENGTH)), "end"]
    assert max(len(page.entries) for page in campaign.log) == PAGE_LENGTH
    assert words(campaign, 1) == ["later"]


def test_a_full_log_gives_up_its_oldest_rolls_and_has_room_again_after_a_deletion():
    roll, kept = LogEntry(text="Roll"), paragraph("Mine")
    pages = [
        LogPage(entries=(roll,) * PAGE_LENGTH) for _ in range(limits.LOG_ENTRIES // PAGE_LENGTH)
    ]
    pages[0] = LogPage(entries=(kept, *pages[0].entries[1:]))
    full = Campaign(log=tuple(pages))
    assert "oldest rolls" in fullness_warning(full.log) and not fullness_warning(full.log[:1])
    rolled = line("New")(full)
    assert rolled.log[0].entries == (kept,) and rolled.log[-1].entries[-1].text == "New"
    thinned = after(delete_line(kept.id), line("New"), campaign=full)
    assert length_of(thinned.log) == limits.LOG_ENTRIES


def test_an_improvised_scene_is_headed_by_the_name_that_it_is_given_later():
    campaign = after(
        START, name_scene("Yard"), improvise_scene(GAMES), line("a"), name_scene("Roof")
    )
    scenes = by_scene(log_entries(campaign.log))
    assert [scene_title(it.heading) for it in scenes] == ["Yard", "Roof"]
    assert campaign.stage.title == "Roof" and scenes[1].lines[-1].text == "a"


def test_a_clue_is_learned_once_and_gives_nothing_away():
    told = learn("A boot of [[#spy]]", "boot")
    campaign = after(told, told)
    assert len(campaign.known) == 1 and [it.clue.id for it in hidden_clues(campaign)] == ["salt"]
    assert "Mole" not in repr(players_campaign(campaign))
    assert "A boot" not in repr(players_campaign(unlearn("boot")(campaign)))


def test_a_scene_moves_with_its_props_and_takes_the_other_yarns_version():
    version = new_version(CAMPAIGN, ADA, CAMPAIGN.yarns[1])
    campaign = after(
        add_version(GAMES, "two", ADA, version), carry_scenes(GAMES, "one", "two", {"well"})
    )
    source, target = campaign.yarns
    assert (source.secret_scenes, source.secret_props) == ((PUMP,), ())
    (scene,) = target.secret_scenes
    assert (scene.id, scene.present) == ("well", (version.id, "spy"))
    assert scene.pressures[0].entry == version.vices[0].id
    assert [(it.character, it.secret_role) for it in target.cast][1:] == [("spy", "extra")]
    assert target.secret_props == CAMPAIGN.yarns[0].secret_props


def test_a_copied_scene_is_a_fresh_one(played):
    source, target = carry_scenes(GAMES, "one", "two", {"pump", "well"}, copying=True)(played).yarns
    pump, well = target.secret_scenes
    assert source == played.yarns[0] and not (pump.played or pump.happened)
    assert well.id != "well" and target.secret_props[0].scene == well.id


def test_the_tapestry_runs_in_the_storys_time_with_psyche_along_the_way(played):
    flashback = Yarn(
        id="young",
        name="Young",
        situation="Before [[Far Company]] left.",
        cast=(CastMember(character="girl"),),
    )
    girl = RustbeltCharacter(id="girl", name="Ada (Young)", lineage="ada", limits=ADA.limits)
    campaign = after(CHARACTERS.add(girl), YARNS.add(flashback), campaign=played)
    campaign = after(move_in_story("young", 0), move_in_story("two", 1), campaign=campaign)
    assert [it.id for it in campaign.yarns] == ["one", "two", "young"]
    tapestry = tapestry_of(GAMES, campaign)
    assert [(it.yarn.name, it.played) for it in tapestry.bands] == [
        ("Young", "Not yet played"),
        ("Rain", "Not yet played"),
        ("Salt", "Session 1"),
    ]
    assert {it.name: it.knots for it in tapestry.strands} == {
        "Ada": {0: [], 2: ['Vice "Gin": new, Grip 4', 'Limit "Won\'t lie": lost for good']},
        "Guild": {0: [], 2: []},
    }
    everything = tapestry_of(GAMES, campaign, everything=True).strands
    assert [it.name for it in everything] == ["Ada", "Mole", "Guild", "Far Company"]


def test_a_faction_stands_in_the_web_by_a_member_or_a_tie():
    def names(campaign):
        return [it.figure.name for it in web_of(campaign, "one").nodes]

    assert names(CAMPAIGN) == ["Ada", "Mole", "Guild"]
    tied = replace(CAMPAIGN, web=Web(relationships=(Relationship(first="far", second="ada"),)))
    web = web_of(tied, "one")
    assert web.ties[0].sentence == "Far Company → is tied to → Ada"
    assert [(a.name, b.name) for a, b in web.memberships] == [("Guild", "Ada")]
    assert len({(it.x, it.y) for it in web.nodes}) == 4
