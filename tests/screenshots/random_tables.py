import tempfile
from pathlib import Path

from tests.support.shelves import pick_from

ROSTER = """NPC name,Concept,Tough,Haunt,GM notes,Picture
Ida Voss,Baker,5,The mill,Poisoned the well,ida.png
Otto Lund,Smith,strong,The yard,,
Pia Lund,Apprentice,3,The yard,Saw it done,
"""


def take(camera):
    user = camera.user
    camera.window.desk.settings.change(animation=False)
    user.go("Oracle").show_tab("generators")
    pick_from(user, "Generators and results", "Aberration")
    user.type("Rust", "22\n", within=user.page)
    camera.shoot("generators")

    user.turn_to("Oracle tabs", "Tables")
    pick_from(user, "Random tables", "On the county road")
    user.type("How many", 2)
    user.throws(1, 4, 3, 2, 5)
    user.click("Roll on the table")
    camera.shoot("tables")

    def shoot(dialog):
        camera.shoot("import", dialog)
        dialog.reject()

    with tempfile.TemporaryDirectory() as folder:
        (path := Path(folder, "town.csv")).write_text(ROSTER)
        with user.answering(path, shoot):
            user.menu("File", "Import…")
