from rustbelt_desktop.dice.source import RandomDice
from sheets.characters import character_sheets
from sheets.games.registry import PAPER_REGISTRY
from tests.support.user import pause


def take(camera):
    user, tray = camera.user, camera.window.tray
    user.page.show_entry("vex")
    user.click("Check this Skill")
    user.type("Target number", 15)
    user.click("Specialization: postal systems")
    camera.window.desk.dice = RandomDice(seed=3)
    user.click("Roll", within=tray)
    pause(500)
    camera.shoot("c2020")
    camera.print(
        "c2020-sheet", character_sheets(PAPER_REGISTRY, "Sheet", {"marlowe-9"}), player=True
    )

    camera.window.document.stack.setClean()
    camera.window.files.open_sample("c2020")
    user.go("Table")
    user.click("Next turn")
    user.click("Set up")
    user.click("Guided scalpel rig")
    user.throws(9)
    user.click("Roll", within=tray)
    user.click("Keep as a task")
    user.menu("10 minutes", of=user.find("Clock"))
    camera.shoot("c2020-table")
