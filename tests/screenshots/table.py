from tests.support.table import Table


def take(camera):
    user = Table(camera.window)
    page, tray = user.go("Table"), camera.window.tray
    user.menu("4. Road Closed", of=user.find("Next scene"))
    user.click("Roll against this obstacle")
    user.click("To be forgiven")
    user.type("Challenge to meet", 18)
    user.throws(2, 4, 1, 3, 3, 1)
    user.click("Roll Performance")
    user.type("Paid in Sweat", 2)
    user.click("Pay in Injury")
    user.write("Torn fingernails")
    camera.shoot("table")
    user.click("Push", within=tray)
    user.click("Next roll")

    page.show_entry("round")
    user.click("Take it")
    user.click("Give Deputy Lyle Coy quick Rustbelt stats")
    user.pick("Deputy Lyle Coy", "With", "Give them", "County revolver")
    user.pick("Deputy Lyle Coy", "Who", "Always Gives")
    user.pick("Odalie Crane", "With", "Pistols")
    user.pick("Hollis Teague", "Does", "dodges")
    user.pick("Junie Sprocket", "To", "Deputy")
    user.pick("Mister Tuesday", "To", "Hollis")
    user.throws(9, 4, 8, 9, 8, 3, 7, 2, 6, 1, 7, 6)
    user.click("Roll the round")
    camera.shoot("round")
    user.click("Push", within=page)
    user.click("Push", within=page)
    camera.shoot("deadlock")
