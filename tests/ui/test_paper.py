"""Props, the packet's choice and returned sheets, in the window and on the command line."""

from msgspec.structs import replace
from PySide6.QtCore import Qt

from rustbelt_desktop.campaign.root import Campaign
from rustbelt_desktop.campaign.rustbelt.character import RustbeltCharacter
from rustbelt_desktop.campaign.scene import Scene
from rustbelt_desktop.campaign.yarn import CastMember, Yarn
from rustbelt_desktop.storage.campaign_file import read_campaign, write_campaign
from tests.support.forms import fillable_sheet, filled
from tests.support.pdf import all_text, page_texts
from ui.importing.preview import import_paths

MARA = RustbeltCharacter(id="mara", name="Mara", concept="Drifter")
SCENES = (Scene(id="one", name="First"), Scene(id="two", name="Second"))
YARN = Yarn(id="y", name="Tale", cast=(CastMember(character="mara"),), secret_scenes=SCENES)
CAMPAIGN = Campaign(characters=(MARA,), yarns=(YARN,))


def test_a_prop_is_previewed_as_it_is_written_and_shown_to_the_players(user, qtbot):
    document = user.window.document
    document.load(CAMPAIGN, None)
    user.go("Yarns").turn_to("props")
    next(it for it in user.find("Add prop").menu().actions() if it.text() == "Telegram").trigger()
    user.type("Prop text", "Come home")
    preview = user.find("Page preview")
    qtbot.waitUntil(lambda: preview.settled and bool(preview.pdf), timeout=30_000)
    assert "COME HOME" in all_text(preview.pdf)
    user.click("Handed over")
    user.click("Show to players")
    (prop,) = document.campaign.yarns[0].secret_props
    assert prop.handed_over and document.campaign.screen.exhibit.entry == prop.id
    user.click("Remove prop")
    user.press("Ctrl+Z")
    assert user.find("Prop text").toPlainText() == "Come home"


def test_the_cut_is_kept_with_the_yarn_and_printing_is_remembered(user, tmp_path):
    document = user.window.document
    document.load(CAMPAIGN, None)
    user.go("Print")
    user.click("Choose Scenes")
    scenes = user.find("Scenes to print")
    scenes.setCurrentRow(1)
    scenes.item(1).setCheckState(Qt.CheckState.Unchecked)
    user.click("Rules references")
    assert document.campaign.yarns[0].secret_packet.left_out == ("two",)
    with user.answering(tmp_path / "packet.pdf"):
        user.click("Save PDF…")
    words = all_text(tmp_path / "packet.pdf")
    assert "1. First" in words and "2. Second" not in words and "GM screen" not in words
    user.click("Only the sheets that changed")
    assert not user.find("Character sheets").isEnabled()


def test_one_part_alone_takes_two_clicks_and_the_preview_turns_to_what_is_ticked(user, qtbot):
    document = user.window.document
    document.load(CAMPAIGN, None)
    user.go("Print")
    preview = user.find("Page preview")

    def pages():
        qtbot.waitUntil(lambda: preview.settled and bool(preview.pdf), timeout=30_000)
        return page_texts(preview.pdf)

    user.click("Untick every part")
    user.click("Character sheets")
    assert len(pages()) == 1
    user.click("Name cards")
    assert len(pages()) == preview.page_in_view == 2 and "Page 2 · 2 pages" in user.reads()
    user.click("Go back to the usual packet")
    assert document.campaign == CAMPAIGN


def _clash(tmp_path):
    typed = {"concept": "Smuggler", "tough": "7"}
    (tmp_path / "mara.pdf").write_bytes(filled(fillable_sheet(CAMPAIGN, "mara"), typed))
    return replace(CAMPAIGN, characters=(replace(MARA, concept="Preacher"),))


def test_the_window_asks_whose_value_stands_and_makes_one_undo_step(user, tmp_path):
    document, since = user.window.document, _clash(tmp_path)
    document.load(since, None)

    def take_theirs(dialog):
        user.click("Take the player's: “Smuggler”", within=dialog)
        user.click("Continue", within=dialog)

    with user.answering("Import", take_theirs):
        import_paths(user.window, user.window.desk, [tmp_path / "mara.pdf"])
    (mara,) = document.campaign.characters
    assert (mara.concept, mara.abilities.tough.score) == ("Smuggler", 7)
    document.stack.undo()
    assert document.campaign == since


def test_the_command_line_says_which_it_kept(cli, tmp_path):
    write_campaign(tmp_path / "game.rustbelt", _clash(tmp_path))
    status, said, _ = cli("import", tmp_path / "game.rustbelt", tmp_path / "mara.pdf")
    assert status == 0 and "Tough: 4 → 7" in said and "kept the campaign's “Preacher”" in said
    assert read_campaign(tmp_path / "game.rustbelt").characters[0].concept == "Preacher"
