from PySide6.QtWidgets import QScrollArea

from rustbelt_desktop.campaign.screen import Exhibit
from tests.ui.test_cast import listed


def is_in_view(widget):
    return widget.visibleRegion().boundingRect() == widget.rect()


def test_psyche_abilities_traits_and_tracks_are_in_view_at_once(gm):
    gm.page.show_entry("hollis")
    for _ in range(2):
        names = ("Hunger", "Vice", "Faith", "Woe", "Limit", "Uncanny", "Trait", "Tears track")
        assert all(is_in_view(each) for name in names for each in gm.find_all(name, gm.page))
        gm.press("Ctrl+T")
    woe, deepness = gm.find("Woe"), gm.find("Deepness")
    assert abs(woe.geometry().center().y() - deepness.geometry().center().y()) <= 1
    assert woe.width() > woe.fontMetrics().horizontalAdvance(woe.text())


def test_a_hint_shows_while_its_section_is_empty_or_in_use_and_moves_nothing(user):
    hint = "A pleasure that has started"
    user.click("New character")
    assert hint in user.reads()
    user.click("Add Vice")
    assert hint in user.reads() and "Tough Question: Is it really so bad" in user.reads()
    where = user.find("Tough").mapToGlobal(user.find("Tough").pos())
    user.click("Name")
    assert hint not in user.reads()
    assert user.find("Tough").mapToGlobal(user.find("Tough").pos()) == where


def test_a_random_character_opens_at_its_name(gm):
    name = gm.find("Name")
    (form,) = (each for each in gm.page.findChildren(QScrollArea) if each.isAncestorOf(name))
    form.ensureWidgetVisible(gm.find("Secret notes"))
    assert not is_in_view(name)
    gm.click("Random character")
    gm.write("Ada")
    assert is_in_view(name) and gm.page.current.name == "Ada"


def test_the_sheet_opens_large_enough_to_read(gm):
    gm.press("Ctrl+T")
    assert not gm.page.preview.isVisible()
    gm.click("Show or hide the sheet")
    assert gm.page.preview.width() >= 690 and is_in_view(gm.find("Name"))


def test_a_version_stands_beside_its_original(gm):
    gm.page.show_entry("hollis")
    gm.menu("For The Claim", of=gm.find("New version for a Yarn"))
    names = listed(gm)
    assert names[names.index("Hollis Teague") + 1] == "Hollis Teague (The Claim)"


def test_a_faith_is_set_against_a_vice_and_freed_again(gm):
    gm.click("Faith")
    gm.menu("Against Vice", of=gm.find("Faith against"))
    assert gm.page.current.faiths[0].against == "odalie-vice-1"
    gm.menu("Against nothing", of=gm.find("Faith against"))
    assert gm.page.current.faiths[0].against is None


def test_an_effects_rarer_fields_open_under_it(gm):
    gm.click("Add Effect")
    gm.write("Bad foot")
    gm.click("Injury, wound, bonus and time", -1)
    gm.click("Injury", within=gm.page)
    gm.choose("Wound", "Gangrene")
    assert gm.page.current.effects[-1].summary == "Injury: Bad foot, gangrene (1 Blood a scene)"


def test_an_npc_is_marked_missing_and_shown_to_the_players(gm):
    assert not gm.find_all("Met, missing or dead")
    gm.page.show_entry("tarr")
    gm.choose("Met, missing or dead", "Missing")
    gm.click("Show to players", within=gm.page)
    assert gm.page.current.fate == "missing"
    assert gm.campaign.screen.exhibit == Exhibit(aspect="portrait", entry="tarr")
