import pytest
from PIL import Image, ImageChops
from PySide6.QtCore import QPointF
from PySide6.QtTest import QTest

from rustbelt_desktop.maps.whereabouts import party_rust
from rustbelt_desktop.model.hex_grid import Bounds
from tests.support.pdf import all_text
from tests.ui.test_map import LEFT, NO_KEYS, Mapper
from ui.maps.gm_view import gm_view
from ui.maps.players_map import PlayersMap


class Builder(Mapper):
    def tap(self, x, y):
        """At a point, in squares."""
        at = (QPointF(x, y) * self.canvas.side + self.canvas.corner).toPoint()
        QTest.mouseClick(self.canvas, LEFT, NO_KEYS, at)

    def double_click(self, at):
        QTest.mouseDClick(self.canvas, LEFT, NO_KEYS, self.canvas.position_of(at))
        QTest.mouseRelease(self.canvas, LEFT, NO_KEYS, self.canvas.position_of(at))


@pytest.fixture
def plan(user):
    builder = Builder(user)
    with builder.answering("Make it"):
        builder.click("Blank site plan…")
    return builder


def test_five_rooms_with_doors_take_fifteen_gestures_print_and_are_undone(plan, tmp_path):
    """Two gestures made the plan, and left the Room tool in hand."""
    blank = plan.campaign
    rooms = (
        ((2, 2), (9, 7)),
        ((10, 2), (15, 7)),
        ((2, 8), (6, 12)),
        ((7, 8), (11, 12)),
        ((12, 8), (15, 12)),
    )
    doors = (10, 4.5), (4.5, 8), (8.5, 8), (13.5, 8), (2, 4.5)
    for corners in rooms:
        plan.stroke(*corners)
    plan.click("Door tool")
    for door in doors:
        plan.tap(*door)
    assert 2 + len(rooms) + 1 + len(doors) <= 15
    assert [room.number for _, room in plan.map.rooms] == [1, 2, 3, 4, 5]
    assert [it.ends[0] for it in plan.map.barriers] == [(10, 4), (4, 8), (8, 8), (13, 8), (2, 4)]
    built = plan.campaign
    for _ in (*rooms, *doors):
        plan.key("Ctrl+Z")
    assert plan.campaign == blank
    for _ in (*rooms, *doors):
        plan.key("Ctrl+Y")
    assert plan.campaign == built
    with plan.answering("Save PDF…", tmp_path / "plan.pdf"):
        plan.click("Print or save as PDF")
    text = all_text(tmp_path / "plan.pdf")
    assert all(f"Room {number}" in text for number in range(1, 6))
    assert "Door" in text and "40 by 30 feet" in text and "One square is 5 feet" in text


def test_stamps_stairs_and_floors_and_what_is_redrawn_is_a_fresh_drawing(plan):
    plan.stroke((2, 2), (9, 7))
    plan.picture()
    plan.key("C")
    plan.stroke((8, 4), (14, 4))
    plan.stroke((14, 4), (14, 9))
    assert [place.name for place in plan.map.places] == ["Room 1", "Corridor 2"]
    plan.key("S")
    plan.key("Q")
    plan.stroke((2, 2))
    plan.key("L")
    plan.stroke((7, 6))
    plan.key("D")
    plan.click("Secret door")
    plan.tap(10, 4.5)
    plan.key("K")
    plan.stroke((14, 8), (15, 9))
    plan.key("V")
    plan.key("Escape")
    assert [(it.stamp, it.width, it.turns) for it in plan.map.fixtures] == [
        ("boiler", 3, 1),
        ("stairs_up", 2, 1),
    ]
    assert plan.map.barriers[0].secret and plan.map.room_at((14, 8)) is None
    patched = plan.picture()
    plan.canvas.show_map(plan.page.editor.map, None, afresh=True)
    assert max(high for _, high in ImageChops.difference(patched, plan.picture()).getextrema()) < 40
    ground = plan.map
    plan.menu("Floor above", of=plan.find("Add a floor"))
    plan.stroke((2, 2), (9, 7))
    assert [(it.stamp, it.at) for it in plan.map.fixtures] == [("stairs_down", (7, 6))]
    assert plan.map.places[0].name == "Room 3"
    plan.key("V")
    plan.double_click((7, 6))
    assert plan.map.id == ground.id
    plan.tab("Map")
    plan.type("Map name", "Mill")
    assert [each.name for each in plan.campaign.maps] == ["Mill", "Mill, upstairs"]
    plan.click("Delete map")
    assert not plan.campaign.maps


def test_a_building_is_generated_for_a_place_and_the_trail_leads_back(gm):
    gm = Builder(gm)
    gm.window.desk.open_entry("cinder-falls")
    gm.click("Move the party here")
    rust = party_rust(gm.campaign)

    def accept(dialog):
        gm.until(dialog.accept_button.isEnabled)
        gm.click("Add this map", within=dialog)

    with gm.answering(accept):
        gm.menu("Generate a building", of=gm.find("New closer map"))
    floor = gm.map.places[0]
    gm.stroke(floor.at)
    assert f"Shop floor · Rust {rust} · Sumner County · Not entered" in gm.reads()
    gm.click("Another idea for Description")
    assert gm.map.places[0].description not in ("", floor.description)
    gm.type("The room's Rust", 33)
    gm.click("Move the party here")
    assert party_rust(gm.campaign) == 33 and gm.map.places[0].room.entered
    gm.click("Up to Route 9")
    assert (gm.map.id, gm.page.editor.selected) == ("route-9", "cinder-falls")


def test_a_picture_is_scaled_uncovered_and_followed_by_the_players(user, tmp_path, qtbot):
    Image.new("RGB", (800, 600), "blue").save(tmp_path / "Docks.png")
    gm = Builder(user)
    with gm.answering(tmp_path / "Docks.png"):
        gm.click("From a picture…")
    gm.click("Set the picture's scale")

    def answer(dialog):
        gm.type("Distance", 200, within=dialog)
        gm.choose("Grid", "Squares", within=dialog)
        gm.click("Set", within=dialog)

    with gm.answering(answer):
        gm.stroke((20, 20), (120, 20))
        gm.until(lambda: gm.map.grid.measured)
    assert (gm.map.name, gm.map.scale, gm.map.grid.shape) == ("Docks", 20, "squares")
    assert gm.map.span == pytest.approx(10, abs=0.1)
    gm.key("N")
    gm.click("Hide the whole map")
    gm.stroke((150, 100))
    gm.key("X")
    gm.stroke((0, 0), (99, 49))
    assert [gm.map.is_explored(at) for at in ((99, 49), (100, 49), (152, 102))] == [
        True,
        False,
        True,
    ]
    qtbot.addWidget(screen := PlayersMap())
    screen.resize(400, 300)
    screen.show_campaign(gm.window.document.for_players, gm.map.id)
    screen.show()
    gm.until(lambda: screen.settled)
    image = screen.grab().toImage()
    seen, covered = (image.pixelColor(screen.position_of(at)) for at in ((45, 25), (45, 125)))
    assert seen.red() < 50 and covered.red() > 200
    pointed, view = [], gm_view(gm.window.desk)
    view.pointed.connect(lambda *spot: pointed.append(spot))
    gm.key("G")
    gm.stroke((60, 60))
    assert pointed == [(gm.map.id, pytest.approx((60.5, 60.5), abs=0.5))] and view.bounds is None
    gm.key("+")
    screen.look_at(view.bounds)
    assert Bounds(*screen.in_view).grown(0.01).holds(view.bounds)
