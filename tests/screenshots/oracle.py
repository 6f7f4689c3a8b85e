from rustbelt_desktop.dice.source import RandomDice
from rustbelt_desktop.model.records import find
from ui.state.requests import RollFor


def take(camera):
    user, desk = camera.user, camera.window.desk
    desk.settings.change(animation=False)
    desk.dice = RandomDice(4)
    page = user.go("Oracle")
    desk.ask_tray(RollFor(find(desk.document.campaign.characters, "junie")))
    user.choose("Against", "Marguerite")
    user.choose("Their skill", "↓")
    user.click("Roll d100")
    camera.shoot("oracle")

    page.show_entry("conflict")
    user.click("Oracle mode")
    user.choose("Attack", "Deputy")
    user.click("With hit location")
    user.click("Roll damage")
    camera.shoot("oracle-conflict")
