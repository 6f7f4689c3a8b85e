from sheets.games.rustbelt.reference import AIDS
from sheets.reference import aid_printout


def take(camera):
    user = camera.user
    user.go("Table").show_entry("dynamics")
    user.choose("Whose Psyche", "Odalie")
    user.click("Tempted")
    user.click("Resist, and swear off it")
    user.type("New Faith", "Sleep is the only honest thing left")
    camera.shoot("dynamics")
    user.click("Carry it out")
    user.page.show_entry("time")
    user.click("A night's sleep")
    camera.shoot("time")
    user.go("Rules")
    user.type("Search the rules", "withdrawal")
    camera.shoot("rules")
    camera.print("gm-screen", aid_printout(AIDS[0]))
