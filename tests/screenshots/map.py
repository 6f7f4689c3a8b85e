from sheets.kit.map_options import MapOptions
from sheets.maps.atlas import map_printout
from tests.support.user import pause


def take(camera):
    page = camera.user.go("Map")
    camera.window.tray.hide()
    camera.user.click("Brush tool")
    pause(300)
    while not page.canvas.settled:
        pause(50)
    camera.shoot("map")
    camera.window.desk.open_entry("motel-6")
    pause(300)
    while not page.canvas.settled:
        pause(50)
    camera.shoot("site-plan")
    town = map_printout("Map", {"millrace-streets"}, MapOptions())
    camera.print("town-paper", town, dpi=90)
    camera.print("map-paper", map_printout("Map", {"route-9"}, MapOptions()), dpi=110)
    ink_saving = map_printout("Map", {"route-9"}, MapOptions(colour=False))
    camera.print("map-players", ink_saving, dpi=100, player=True)
