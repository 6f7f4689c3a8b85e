"""Preparing a game from an empty profile, with no pointer."""

from PySide6.QtWidgets import QAbstractButton

from tests.support.pdf import all_text, bookmarks


def tab_to(user, name):
    passed = set()
    for _ in range(300):
        focus = user.front.focusWidget()
        text = focus.text() if isinstance(focus, QAbstractButton) else ""
        if focus and name in (focus.accessibleName(), text):
            return
        passed.add(focus and (focus.accessibleName() or text or repr(focus)))
        user.press("Tab")
    raise AssertionError(f"Tab never reaches {name!r}, only {passed}")


def push(user, name):
    tab_to(user, name)
    user.press("Space")


def test_a_game_is_prepared_with_the_keyboard_alone(start, qtbot, tmp_path):
    user = start()
    push(user, "New campaign")
    for name in ("Ada", "Bo", "Cy"):
        user.press("Ctrl+Shift+N")
        user.write(name)
        push(user, "Add Hunger")
        user.write(f"What {name} wants")
    for _ in range(2):
        push(user, "Quick NPC")

    user.press("Ctrl+2")
    user.press("Ctrl+Shift+N")
    user.write("Hush")
    user.press("Ctrl+E")
    user.write("an hour\n")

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
    tab_to(user, "Parts of the Yarn")
    user.press("Right")
    for act in ("Exposition", "Conflict", "Escalation", "Climax"):
        push(user, f"Add a scene to {act}")
        user.write(f"Our {act.lower()}")

    user.press("Ctrl+8")
    with user.answering(tmp_path / "packet.pdf"):
        push(user, "Save PDF…")

    campaign = user.campaign
    assert [each.kind for each in campaign.characters] == ["player"] * 3 + ["npc"] * 2
    assert campaign.spells[0].components and campaign.maps[0].counties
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
