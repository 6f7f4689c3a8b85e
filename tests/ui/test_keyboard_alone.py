"""Preparing a game from an empty profile, with no pointer."""

from tests.support.keyboard import push, tab_to
from tests.support.pdf import all_text, bookmarks
from tests.support.views import shown
from ui.widgets.focus_ring import FocusRing


def command(user, words):
    with user.answering(lambda _: (user.write(words), user.press("Return"))):
        user.press("Ctrl+K")


def test_enter_goes_down_a_character_and_leaves_no_blank_rows(user):
    user.click("New character")
    user.write("Ada\nA pilot\nSam\nTo be owed\n\nThe river\n\n\n7\n\n2\n\n\n\n\n\nPoling")
    user.press("Shift+Return")
    user.write("Knots")
    (ada,) = user.campaign.characters
    assert (ada.name, ada.concept, ada.player) == ("Ada", "A pilot", "Sam")
    assert [entry.text for _, entry in ada.psyche()] == ["To be owed", "The river"]
    assert (ada.abilities.tough.score, ada.abilities.grizzled.score) == (7, 2)
    assert [trait.name for trait in ada.traits] == ["Poling", "Knots"]

    user.click("Fill the blanks")
    (filled,) = user.campaign.characters
    assert (filled.hungers, filled.abilities) == (ada.hungers, ada.abilities)
    assert filled.vices and filled.woes and filled.limits
    assert not user.find_all("Fill the blanks")


def test_a_game_is_prepared_with_the_keyboard_alone(start, qtbot, tmp_path):
    user = start()
    push(user, "New campaign")
    for name in ("Ada", "Bo", "Cy", "Dee"):
        user.press("Ctrl+Shift+N")
        user.write(f"{name}\nA ferry hand\n\nWhat {name} wants")
    push(user, "Fill the blanks")
    for _ in range(8):
        command(user, "quick npc")

    def copy_three(_):
        for key in ("Down", "Shift+Down", "Shift+Down", "Return"):
            user.press(key)

    def teach_ada(_):
        user.write("ada")
        user.press("Return")
        user.press("Return")

    user.press("Ctrl+2")
    with user.answering(copy_three):
        push(user, "From the library…")
    user.press("Ctrl+Shift+N")
    user.write("Hush")
    user.press("Ctrl+E")
    user.write("an hour\n")
    with user.answering(teach_ada):
        push(user, "Known by")

    user.press("Ctrl+3")

    def accept_the_region(dialog):
        qtbot.waitUntil(dialog.accept_button.isEnabled, timeout=30_000)
        user.press("Return")

    with user.answering(accept_the_region):
        push(user, "Generate a region…")
    qtbot.waitUntil(lambda: bool(user.campaign.maps), timeout=30_000)

    user.press("Ctrl+5")
    user.press("Ctrl+Shift+N")
    user.write("Friday")

    def cast_everyone(_):
        push(user, "All")
        user.press("Return")

    with user.answering(cast_everyone):
        push(user, "Add to the cast")
    tab_to(user, "Parts of the Yarn")
    user.press("Right")
    for act in ("Exposition", "Conflict", "Escalation", "Climax"):
        push(user, f"Add a scene to {act}")
        user.write(f"Our {act.lower()}")

    user.press("Ctrl+8")
    with user.answering(tmp_path / "packet.pdf"):
        push(user, "Save PDF…")

    campaign = user.campaign
    assert [each.kind for each in campaign.characters] == ["player"] * 4 + ["npc"] * 8
    assert len(campaign.spells) == 4 and len(campaign.yarns[0].cast) == 12
    assert campaign.spells[3].known_by == (campaign.characters[0].id,)
    assert campaign.spells[3].components and campaign.maps[0].counties
    assert len(campaign.yarns[0].secret_scenes) == 4
    assert "Our climax" in all_text(tmp_path / "packet.pdf")
    assert bookmarks(tmp_path / "packet.pdf")


def test_tab_comes_round_through_the_sidebar_the_page_and_the_tray(gm):
    gm.press("Ctrl+5")
    first, passed = gm.window.focusWidget(), []
    while not passed or gm.window.focusWidget() is not first:
        gm.press("Tab")
        passed.append(gm.window.focusWidget().accessibleName())
        assert len(passed) < 500
    wanted = ["Situation", "Dice tray tabs", "Parts of the Yarn", "Yarn list"]
    assert [name for name in passed if name in wanted] == wanted
    assert any(name.endswith(" page") for name in passed)
    gm.press("Shift+Tab")
    assert gm.window.focusWidget().accessibleName() == passed[-2]


def test_a_ring_shows_where_tab_has_gone(gm):
    gm.go("Cast")
    tab_to(gm, "Quick NPC")
    gm.press("Tab")
    (ring,) = shown(gm.window, FocusRing)
    assert ring.parent() is gm.window.focusWidget()
    gm.click("Concept")
    assert not shown(gm.window, FocusRing)
