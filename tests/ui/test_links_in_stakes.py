"""A link in what is prepared for a scene reads as a name wherever it is shown."""

from msgspec.structs import replace

from rustbelt_desktop.campaign.c2020.scene import C2020Scene, SceneCheck
from rustbelt_desktop.campaign.clue import Clue
from rustbelt_desktop.campaign.hundred_lite.scene import HundredLiteScene, PreparedCheck
from rustbelt_desktop.campaign.rustbelt.stakes import Obstacle, Pressure, ReservedPrice
from rustbelt_desktop.storage.campaign_file import write_campaign
from rustbelt_desktop.yarns.cast import YARNS
from tests.support.pdf import all_text
from tests.support.views import words_on

FIELDS = ("task", "danger", "price", "how", "outcome", "check", "won", "roll", "lost")


def with_links(gm):
    said = {field: f"{field}: [[#queenie]]" for field in FIELDS}
    yarn = gm.campaign.yarns[0]
    scene = replace(
        yarn.secret_scenes[0],
        obstacles=(Obstacle(text=said["task"], danger=said["danger"]),),
        prices=(ReservedPrice(text=said["price"]),),
        pressures=(Pressure(entry=gm.campaign.characters[0].hungers[0].id, how=said["how"]),),
        secret_clues=(Clue(text="A stain", critical=said["outcome"]),),
        hundred_lite=HundredLiteScene(
            checks=(PreparedCheck(text=said["check"], success=said["won"]),)
        ),
        c2020=C2020Scene(checks=(SceneCheck(text=said["roll"], failure=said["lost"]),)),
    )
    scenes = YARNS.item(yarn.id).field(lambda it: it.secret_scenes)
    gm.window.document.apply("Prepare", scenes.set((scene,)))
    return scene


def test_on_the_form_the_table_the_tray_paper_and_markdown(gm, cli, tmp_path):
    gm.window.desk.open_entry(with_links(gm).id)
    assert gm.find("Obstacle").toPlainText() == "task: Queenie Marlow"
    gm.click("Play this scene")
    gm.click("Roll against this Challenge")
    on_screen = "\n".join(words_on(gm.window))
    assert "how: Queenie Marlow" in on_screen and "[[" not in on_screen
    assert "danger: Queenie Marlow" in words_on(gm.window.tray)

    path = tmp_path / "links.rustbelt"
    write_campaign(path, gm.campaign)
    cli("export", path, "-o", tmp_path / "yarn.pdf", "--only", "yarns")
    cli("export", path, "-o", tmp_path / "vault", "--only", "yarns")
    printed = " ".join(all_text(tmp_path / "yarn.pdf").split())
    written = next(tmp_path.glob("vault/Yarns/Dead*")).read_text("utf-8")
    for field in FIELDS:
        assert f"{field}: Queenie Marlow" in printed
        assert f"{field}: [[Queenie Marlow]]" in written
