"""An evening of Hundred Lite, in a campaign of that game alone."""

from rustbelt_desktop.campaign.root import Campaign
from rustbelt_desktop.log.lines import newest_first
from tests.support.one_game import RUSTBELT_TERMS, restart, rustbelt_terms_on_every_page
from tests.support.pdf import all_text


def test_from_a_new_hero_through_a_restart_in_mid_fight_to_a_packet(user, start, tmp_path):
    user.window.document.load(Campaign(rulesets=("hundred_lite",)), None)
    user.click("New character")
    user.write("Ada")
    user.type("Body", 80)
    user.click("Add skill")
    user.write("Fencing")
    user.type("Skill rating", 65)
    user.click("Add attack")
    user.write("Sabre")
    user.choose("Skill to hit with", "Fencing")
    user.throws(60)
    user.click("Roll this skill")
    assert user.logged[-1] == "Ada, Fencing check: critical" and "Critical" in user.reads()

    user.go("Yarns")
    user.click("New Yarn")
    user.write("The Mill")
    with user.answering("Add"):
        user.click("Add to the cast")
    user.turn_to("Parts of the Yarn", "Scenes")
    user.click("Add a scene to Conflict")
    user.write("The loft")
    user.click("Add d100 check")
    user.write("Cross the beam")
    user.type("On a failure", "It gives way")
    user.click("Play this scene")
    user.click("Start session")
    user.throws(85, 12)
    user.click("Roll it")
    assert "It gives way" in user.reads(user.window.tray)
    user.type("What is searched", "the sacks\n")
    user.write("Gunpowder\n")
    assert user.logged[-2:] == ["Ada investigates the sacks: success", "Learned: Gunpowder"]

    user.window.tray.hide()
    user.turn_to("Table tabs", "Fight")
    user.type("Add by name", "Miller\n")
    user.click("Start the fight")
    user.click("Act now")
    assert "Miller acts, and Ada rolls to defend" in user.reads()
    user.throws(81, 7)
    user.click("Roll d100")
    assert "The attack hits" in user.reads()
    user.click("Roll damage")
    user.click("Persists")

    user = restart(user, start, tmp_path / "game")
    user.go("Table")
    assert "Body 80 → 73" in user.reads(user.page)
    user.click("Apply")
    user.click("Next round")
    user.throws(3)
    user.click("Roll again")
    user.click("Apply")
    assert user.logged[-1] == "Ada: Body 73 → 70" and not user.find_all("Roll again")
    user.find("Combatants").select(user.campaign.hundred_lite.conflict.combatants[1].id)
    user.click("Act now")
    assert user.find("Target", within=user.page).value() == 65
    assert user.find("Against", within=user.page).currentText() == "Miller"
    user.click("End the fight")
    assert user.logged[-1] == "The fight ends in round 2"

    user.go("Oracle")
    user.click("Next scene")
    user.type("Scene title", "The yard")
    assert "The yard" in user.reads(user.find("Journal"))
    user.type("Add a thread", "Who bought the powder?\n")
    user.type("Question", "Why here?", within=user.page)
    user.click("Open question", within=user.page)
    user.type("What it means", "The mill is on the border")
    line = next(newest_first(user.campaign.log))
    assert line.note == "The mill is on the border" and "app's own tables" in line.working
    assert user.campaign.hundred_lite.oracle.questions[0].words in line.text

    assert rustbelt_terms_on_every_page(user) == []
    user.window.desk.open_entry(user.campaign.yarns[0].secret_scenes[0].id)
    user.click("Played")  # or the packet would leave the scene out
    user.go("Print")
    with user.answering(tmp_path / "packet.pdf"):
        user.click("Save PDF…")
    text = all_text(tmp_path / "packet.pdf")
    assert [it for it in ("Fencing 65", "Cross the beam", "It gives way") if it not in text] == []
    assert RUSTBELT_TERMS.findall(text) == []


def test_the_welcome_screen_opens_a_sample_that_is_ready_to_play(start):
    user = start()
    user.click("Hundred Lite sample")
    user.go("Table")
    user.throws(61)
    user.click("Roll Climbing")
    assert user.logged == ["Ines Varga, Climbing check: failure"]
