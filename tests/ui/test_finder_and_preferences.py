import pytest

from rustbelt_desktop.storage.backups import backups_of


def go_to(user, words):
    found = []

    def search(dialog):
        user.type("Find anything", words)
        found.extend(row[1] for row in user.find("Results").rows)
        user.press("Return")

    with user.answering(search):
        user.press("Ctrl+K")
    return found


@pytest.mark.parametrize(
    ("words", "page", "entry"),
    [
        ("queenie", "cast", "queenie"),
        ("lamp burning room 6 whom", "cast", "queenie"),
        ("Route 9", "map", "route-9"),
        ("rules manaburn", "rules", None),
    ],
)
def test_ctrl_k_goes_to_what_it_finds(gm, words, page, entry):
    gm.go("Table")
    go_to(gm, words)
    assert gm.window.workspace.key == page
    assert entry is None or gm.page.current_entry() == entry


def test_ctrl_k_finds_a_spell_a_scene_and_a_place(gm):
    yarn, spell = gm.campaign.yarns[0], gm.campaign.spells[3]
    for name, page in (
        (spell.name, "spells"),
        (yarn.secret_scenes[1].name, "yarns"),
        ("Kessler", "map"),
    ):
        assert go_to(gm, name)[0].startswith(name)
        assert gm.window.workspace.key == page


def test_ctrl_k_runs_menu_commands_and_the_pages_buttons(user):
    go_to(user, "quick npc")
    assert len(user.campaign.characters) == 1
    go_to(user, "theme dark")
    assert user.window.desk.settings.value.theme == "dark"


def test_ctrl_k_runs_a_buttons_menu_for_what_is_open_now(gm):
    gm.find("New version for a Yarn").menu().aboutToShow.emit()
    gm.page.show_entry("hollis")
    go_to(gm, "new version night run")
    assert gm.campaign.characters[-1].name == "Hollis Teague (The Night Run)"


def test_ctrl_k_finds_a_rated_relationship_once(gm):
    assert go_to(gm, "uneasy partners") == ["Uneasy partners 4"]


def test_ctrl_k_finds_no_secret_while_they_are_hidden(gm):
    assert "The Conductor" in go_to(gm, "honor a valid transfer")
    gm.press("Ctrl+Shift+H")
    assert go_to(gm, "honor a valid transfer") == []


def test_preferences_take_effect_at_once_and_are_kept(gm, start, tmp_path):
    name, sizes = gm.find("Name"), []

    def change(dialog):
        gm.choose("Paper", "Letter")
        gm.click("Keep a dated backup at each save")
        for size in ("Largest", "Normal"):
            gm.choose("Text size", size)
            sizes.append(
                (name.font().pixelSize(), gm.find("Concept", within=gm.page).font().pixelSize())
            )
        gm.click("Close")

    with gm.answering(change, tmp_path / "game"):
        gm.menu("Edit", "Preferences")
        gm.press("Ctrl+S")
    assert sizes == [(26, 17), (20, 13)]
    assert backups_of(gm.campaign.id) == []
    gm.window.close()
    assert start().window.desk.settings.paper == "letter"


def test_a_campaign_of_one_game_shows_only_that_games_controls(start):
    user = start()
    user.choose("New campaigns play", "C2020")
    user.click("New campaign")
    user.click("New character")
    assert user.campaign.characters[0].ruleset == "c2020"
    pages = user.window.workspace.sidebar.buttons
    assert pages["world"].isVisible() and not pages["spells"].isVisible()

    def tick_the_rustbelt(dialog):
        user.click("The Rustbelt")
        user.type("Title", "Both\n")

    with user.answering(tick_the_rustbelt):
        user.menu("Edit", "Campaign Details")
    assert (user.campaign.title, user.campaign.rulesets) == ("Both", ("c2020", "rustbelt"))
    assert user.find("Spells page")
