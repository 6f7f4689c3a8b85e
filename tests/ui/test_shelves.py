"""The tag button narrows every list that has tags and an archive."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QTreeWidgetItemIterator

from rustbelt_desktop.yarns.plot import running_order
from ui.yarns.scene_card import SceneCard

TAGS = "Show a tag or the archive"


def test_maps(gm):
    def listed():
        chooser = gm.find("Open map")
        return [chooser.itemText(at) for at in range(chooser.count())]

    gm.go("Map")
    assert not gm.find_all("Add a floor")
    first, second, *_ = listed()
    gm.turn_to("Map tabs", "Map")
    gm.click("Archived")
    gm.choose("Open map", second)
    assert not any(first in name for name in listed())
    gm.menu("The archive", of=gm.find("Show the maps of a tag, or the archive"))
    assert listed() == [f"{first} (archived)"] and gm.page.editor.shown.name == first


def test_places(gm):
    page = gm.go("Map")
    place = gm.campaign.maps[0].places[0]
    page.show_entry(place.id)
    gm.type("Tags", "wet")
    gm.turn_to("Map tabs", "Places")
    places = gm.find("Place list")
    gm.menu("#wet", of=gm.find(TAGS))
    assert places.count() == 1 and place.name in places.item(0).text()
    gm.menu("The archive", of=gm.find(TAGS))
    assert places.count() == 0 and "Nothing matches" in gm.reads()
    gm.click("Show everything")
    gm.type("Filter the places", "#wet")
    assert places.count() == 1


def test_scenes_are_narrowed_and_moved_past_those_out_of_view(gm):
    def names():
        return [scene.name for _, scene in running_order(gm.campaign.yarns[0])]

    def in_view():
        return [it.scene.name for it in gm.page.findChildren(SceneCard) if it.isVisible()]

    order = [scene for _, scene in running_order(gm.campaign.yarns[0])]
    before = names()
    gm.go("Yarns").show_entry(order[3].id)
    gm.click("Archived")
    gm.page.show_entry(order[2].id)
    assert before[3] not in in_view()
    gm.find("Scene board").setFocus()
    gm.press("Alt+Down")
    assert names()[2:5] == [before[3], before[4], before[2]]
    gm.menu("The archive", of=gm.find("Show the scenes of a tag, or the archive"))
    assert in_view() == [before[3]]
    gm.click("Add a scene to Climax")
    assert len(in_view()) == len(before)


def test_tables(gm):
    def listed():
        rows = QTreeWidgetItemIterator(gm.find("Random tables"))
        items = (row.value() for row in rows)
        return [it.text(0) for it in items if it.flags() & Qt.ItemFlag.ItemIsSelectable]

    first, second = gm.campaign.tables[:2]
    gm.window.desk.open_entry(first.id)
    gm.type("Tags", "post")
    gm.menu("#post", of=gm.find(TAGS))
    assert listed() == [first.name]
    gm.window.desk.open_entry(second.id)
    gm.click("Archived")
    gm.menu("The archive", of=gm.find(TAGS))
    assert listed() == [second.name]
    gm.click("Show everything")
    assert first.name in listed() and second.name not in listed()


def test_sessions(gm):
    (session,) = gm.campaign.sessions
    gm.window.desk.open_entry(session.id)
    sessions = gm.find("Sessions")
    gm.menu("The archive", of=gm.find(TAGS))
    assert not sessions.rows
    gm.click("Show everything")
    gm.click("Archived")
    gm.menu("The archive", of=gm.find(TAGS))
    assert [row[0] for row in sessions.rows] == [session.id]


def test_the_sheet_stands_beside_the_form_while_the_tray_is_open(gm):
    gm.go("Cast")
    gm.click("Show or hide the sheet")
    assert gm.window.tray.isVisible() and gm.page.preview.isVisible() and gm.find_all("Concept")
