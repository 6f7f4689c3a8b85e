from PySide6.QtCore import Qt

from rustbelt_desktop.interface.selection import Selection
from rustbelt_desktop.prose.reading import plain_text
from rustbelt_desktop.rules.house import topics_of
from rustbelt_desktop.sample import sample_campaign
from sheets.campaign import campaign_printout
from sheets.games.registry import PAPER_REGISTRY
from sheets.interface.printout import make_pdf
from sheets.kit.options import PrintOptions
from tests.support.pdf import all_text


def test_a_faction_gets_a_want_a_member_and_a_clock_that_a_click_ticks(user):
    user.go("World")
    user.click("New faction")
    user.write("Ferry Company")
    user.type("What it wants", "The only crossing")
    user.choose("Add a member", "Boss Harlan")
    user.click("Add clock")
    user.type("What is coming", "The strike")
    clock = user.find("Clock")
    user.click(clock, at=clock.box(2).center().toPoint())
    (note,), (harlan,) = user.campaign.notes, user.campaign.characters
    assert (note.name, note.secret_wants) == ("Ferry Company", "The only crossing")
    assert note.members == (harlan.id,) and note.clocks[0].progress == "2 of 4"
    user.press("Ctrl+Z")
    assert user.find("Clock").value == 0

    user.choose("Kind", "thread")
    user.click("Thread closed")
    assert user.campaign.notes[0].closed and not user.find_all("Add clock")
    user.type(user.find("Kind").lineEdit(), "rumour")
    assert user.campaign.notes[0].kind == "rumour"


def test_the_first_evening_goes_from_the_board_to_characters_and_a_yarn(start):
    user = start()
    user.click("Start from the situation")
    user.type("Add to the people", "Mara Voss, a ferry pilot\nBoss Harlan\nIke: her brother\n")
    user.type("Add to the places", "Tallow Landing, six sheds and a winch\n")
    user.type("Add to the facts", "The river is rising.\n")
    for way, index in (("Player's", 0), ("NPC", 0), ("Player's", 0), ("Place", 0), ("Note", 0)):
        user.click(way, index)
    campaign = user.campaign
    assert [(it.name, it.concept, it.is_player_character) for it in campaign.characters] == [
        ("Ike", "Her brother", True),
        ("Boss Harlan", "", False),
        ("Mara Voss", "A ferry pilot", True),
    ]
    assert campaign.maps[0].places[0].description == "Six sheds and a winch"
    assert campaign.notes[0].name == "The river is rising"

    user.click("Fill in the characters")
    left, right = user.find_all("Concept")
    assert left.mapToGlobal(left.rect().topRight()).x() < right.mapToGlobal(right.pos()).x()
    user.type(right, "Pilot")
    assert user.campaign.characters[2].concept == "Pilot"

    user.click("Go back")
    user.click("Start a Yarn from the board")
    (yarn,) = user.campaign.yarns
    assert len(yarn.cast) == 3
    assert "• Mara Voss: A ferry pilot" in plain_text(user.campaign, yarn.situation)


def test_a_new_campaign_asks_which_game_and_offers_the_situation(gm):
    def answer(dialog):
        gm.choose("New campaigns play", "C2020", within=dialog)
        gm.click("Start from the situation", within=dialog)
        gm.click("Start", within=dialog)

    with gm.answering(answer):
        gm.menu("File", "New Campaign")
    assert gm.campaign.rulesets == ("c2020",) and gm.find_all("Add to the ideas")


def test_house_rules_are_written_on_a_topic_or_as_one_and_are_searched(user, qtbot):
    page = user.go("Rules")
    assert "change nothing that the app rolls" in user.reads()
    topics = user.find("Topics")
    topics.setCurrentItem(topics.findItems("Combat", Qt.MatchFlag.MatchRecursive)[0])
    topics.setFocus()
    user.press("F2")
    user.write("Knives are *always* Slick.")
    user.click("Add a topic")
    user.write("Snacks")
    user.type("House rule", "The last to Give buys.")
    user.click("Done")
    qtbot.waitUntil(lambda: "The last to Give buys." in page.text.toPlainText())
    user.type("Search the rules", "knives always")
    assert "House rule.\nKnives are always Slick." in page.text.toPlainText()
    assert "Snacks" not in page.text.toPlainText()
    game = user.window.desk.main_game
    assert [it.title for it in topics_of(game, user.campaign) if it.mentions("buys last")][
        -1
    ] == "Snacks"


def test_notes_print_with_their_clocks_and_the_players_copy_has_no_secret():
    notes = campaign_printout(PAPER_REGISTRY, "Notes", Selection(("notes",)))
    gms, players = (
        " ".join(all_text(make_pdf(notes, sample_campaign(), PrintOptions(player=it))).split())
        for it in (False, True)
    )
    for secret in ("The last sack is burned", "A quiet County", "pink paper slip", "Wren"):
        assert secret in gms and secret not in players
    assert "Route 9 is closed for good (1 of 6)" in players


def test_house_rules_are_on_the_gms_screen():
    rules = campaign_printout(PAPER_REGISTRY, "Rules", Selection(("reference",), ("The Rustbelt",)))
    text = " ".join(all_text(make_pdf(rules, sample_campaign(), PrintOptions())).split())
    assert "says aloud what the Price looks like" in text and "lands in the coffee" in text
