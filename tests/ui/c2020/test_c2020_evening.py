"""An evening of C2020 Redux, in a campaign of that game alone."""

from rustbelt_desktop.campaign.root import Campaign
from tests.support.one_game import RUSTBELT_TERMS, restart, rustbelt_terms_on_every_page
from tests.support.pdf import all_text


def test_from_a_new_character_through_a_restart_in_mid_task_to_a_packet(user, start, tmp_path):
    user.window.document.load(Campaign(rulesets=("c2020",)), None)
    user.click("New character")
    user.write("Doc")
    user.click("Next life stage")
    user.type("GEN rating", 5)
    user.click("Next life stage")
    assert "5 of 5 talent points left" in user.reads()
    user.click("Skip")
    user.click("Add Skill")
    user.write("Surgery")
    user.type("Skill rating", 6)
    user.click("Add gear")
    user.write("Laser scalpel")
    user.type("Gear bonus", 2)
    user.choose("Trait helped", "Surgery")

    user.go("Yarns")
    user.click("New Yarn")
    user.write("Triage")
    with user.answering("Add"):
        user.click("Add to the cast")
    user.turn_to("Parts of the Yarn", "Scenes")
    user.click("Add a scene to Conflict")
    user.write("The van")
    user.click("Add C2020 check")
    user.write("Close the wound")
    user.type("Trait to check", "surgery")
    user.type("TN of the check", 14)
    user.menu("Improvised tools", of=user.find("Prepare a circumstance"))
    user.type("Takes", 90)
    user.click("Play this scene")
    user.click("Next turn")
    assert "Round 1: Doc" in user.reads()
    user.click("Set up")
    user.click("Careful")
    user.click("Laser scalpel")
    assert "Surgery 6 + 5 + d10 against TN 15" in user.reads()
    user.throws(6)
    user.click("Roll")
    user.click("Keep as a task")
    user.menu("An hour passes", of=user.find("Clock"))
    assert "1 hour of 1 hour 30 minutes, 30 minutes left" in user.reads()
    user.click("Interrupt")

    user = restart(user, start, tmp_path / "game")
    user.go("Table")
    assert "Normal success" in user.reads(user.find("Result"))
    user.turn_to("Table tabs", "Tasks (1)")
    user.click("Continue")
    assert "Surgery 6 + 6 + d10 against TN 15" in user.reads()
    user.throws(2, 9)
    user.click("Roll")
    user.click("Try again", within=user.window.tray)
    assert "Surgery 6 + 4 + d10 against TN 15" in user.reads()
    user.click("Roll")
    user.click("Work to the end")
    assert "Its time is up" in user.reads()

    assert rustbelt_terms_on_every_page(user) == []
    user.window.desk.open_entry(user.campaign.yarns[0].secret_scenes[0].id)
    user.click("Played")  # or the packet would leave the scene out
    user.go("Print")
    with user.answering(tmp_path / "packet.pdf"):
        user.click("Save PDF…")
    text = all_text(tmp_path / "packet.pdf")
    printed = (
        "Laser scalpel (+2 to Surgery)",
        "OPEN TASKS",
        "19 against TN 15",
        "Improvised tools +1",
    )
    assert [it for it in printed if it not in text] == []
    assert RUSTBELT_TERMS.findall(text) == []


def test_the_welcome_screen_opens_a_sample_that_is_ready_to_play(start):
    user = start()
    user.click("C2020 Redux sample")
    user.go("Table")
    user.click("Leave the scene")
    user.choose("Add to the scene", "Bouncer")
    user.click("The players")
    cast = {each.id: each.name for each in user.campaign.characters}
    assert [cast[it] for it in user.campaign.stage.present] == [
        "Dial",
        "Parcel",
        "Bouncer",
        "Suture",
    ]
    user.click("Act", -1)
    user.click("Set up")
    assert "Surgery 6 + d10 against TN 15" in user.reads()
