from tests.support.screen import open_screen, players_window
from tests.support.table import Table


def take(camera):
    user = Table(camera.window)
    user.go("Table")
    open_screen(user)
    user.menu("4. Road Closed", of=user.find("Next scene"))
    user.click("Roll against this Challenge")
    user.click("To be forgiven")
    user.type("Challenge to meet", 17)
    user.throws(2, 4, 1, 3, 3, 1)
    user.click("Roll Performance")
    camera.shoot("screen", players_window(user))
