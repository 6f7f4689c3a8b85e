import struct
import zlib

import pytest
from PIL import Image, ImageChops
from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtGui import QNativeGestureEvent, QPointingDevice, QWheelEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from rustbelt_desktop.campaign.root import Campaign
from rustbelt_desktop.exchange.copying import copy_entries
from rustbelt_desktop.games.registry import REGISTRY
from rustbelt_desktop.log.lines import log_entries
from rustbelt_desktop.maps.layers import read_flat
from rustbelt_desktop.maps.legend import terrains
from rustbelt_desktop.maps.rust import rust_at
from rustbelt_desktop.maps.whereabouts import MAPS, find_place, party_rust
from rustbelt_desktop.model.hex_grid import disc, line
from rustbelt_desktop.sample import sample_campaign
from rustbelt_desktop.secrecy.players import players_campaign
from tests.support.pdf import all_text
from tests.support.user import User, pause
from ui.state.document import Spot

LEFT, NO_KEYS = Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier
WATER = terrains()["water"].code


class Mapper(User):
    def __init__(self, user):
        super().__init__(user.window)
        self.canvas = self.go("Map").canvas

    @property
    def map(self):
        return self.page.editor.whole

    def hexes_of(self, layer, value):
        return {at for at in self.map.block.hexes() if self.map.value(layer, at) == value}

    def key(self, keys):
        self.canvas.setFocus()
        self.press(keys)

    def hold(self, first, *others):
        QApplication.processEvents()
        QTest.mousePress(self.canvas, LEFT, NO_KEYS, self.canvas.position_of(first))
        for at in others:
            QTest.mouseMove(self.canvas, self.canvas.position_of(at))

    def stroke(self, *hexes):
        self.hold(*hexes)
        QTest.mouseRelease(self.canvas, LEFT, NO_KEYS, self.canvas.position_of(hexes[-1]))

    def tab(self, title):
        self.turn_to("Map tabs", title)

    def until(self, condition):
        for _ in range(1500):
            if condition():
                return
            pause(10)
        raise AssertionError("it never happened")

    def picture(self):
        self.canvas.repaint()
        self.until(lambda: self.canvas.settled)
        image = self.canvas.grab().toImage()
        return Image.frombytes("RGBA", (image.width(), image.height()), bytes(image.constBits()))


@pytest.fixture
def blank(user):
    mapper = Mapper(user)
    with mapper.answering("Make it"):
        mapper.click("Blank hex map…")
    return mapper


@pytest.fixture
def sample(gm):
    return Mapper(gm)


def test_a_stroke_paints_every_hex_on_its_way_and_is_one_undo_step(blank):
    blank.click("Water")
    blank.stroke((2, 2), (9, 2), (9, 8))
    first = blank.hexes_of("terrain", WATER)
    assert first == {*line((2, 2), (9, 2)), *line((9, 2), (9, 8))}
    blank.key("]")
    blank.stroke((20, 10))
    assert blank.hexes_of("terrain", WATER) == first | set(disc((20, 10), 1))
    blank.key("Ctrl+Z")
    assert blank.hexes_of("terrain", WATER) == first
    blank.key("Ctrl+Z")
    assert not any(read_flat(blank.map, "terrain"))
    blank.key("Ctrl+Y")
    assert blank.hexes_of("terrain", WATER) == first


def test_escape_takes_back_the_stroke_under_way(blank):
    before, steps = blank.campaign, blank.window.document.stack.count()
    blank.hold((2, 2), (6, 6))
    assert blank.campaign != before
    blank.key("Escape")
    QTest.mouseRelease(blank.canvas, LEFT)
    assert (blank.campaign, blank.window.document.stack.count()) == (before, steps)


def test_fill_erase_and_pick_have_keys(blank):
    blank.click("Water")
    blank.stroke((4, 0), (4, 23))
    blank.key("F")
    blank.click("Hills")
    blank.stroke((0, 0))
    assert len(blank.hexes_of("terrain", terrains()["hills"].code)) == 4 * 24
    blank.key("E")
    blank.stroke((4, 3))
    blank.key("I")
    blank.stroke((4, 4))
    blank.stroke((9, 9))
    assert [blank.map.value("terrain", at) for at in ((4, 3), (9, 9))] == [0, WATER]


def test_rust_is_set_raised_lowered_and_smoothed_and_deriving_keeps_it(blank):
    blank.key("R")
    blank.type("Rust to paint", 34)
    seen = []
    for key in "RUDS":
        blank.key(key)
        blank.stroke((5, 5))
        seen.append(rust_at(blank.map, (5, 5)))
    assert seen == [34, 36, 34, 22]
    blank.click("Derive Rust")
    assert rust_at(blank.map, (5, 5)) == 22 and 0 not in read_flat(blank.map, "derived_rust")


def test_a_county_is_named_painted_and_read_under_the_pointer(blank):
    blank.click("Counties")
    blank.click("Add County")
    blank.write("Gault County")
    blank.stroke((3, 3), (6, 3))
    assert "0704 · Rust 10 · No terrain · Gault County" in blank.reads()
    blank.click("Delete County")
    assert not any(read_flat(blank.map, "county"))


@pytest.mark.parametrize("control", ["Lock Terrain", "Show Terrain"])
def test_a_locked_or_hidden_layer_is_not_painted(blank, control):
    blank.tab("Layers")
    blank.click(control)
    blank.stroke((3, 3))
    assert not any(read_flat(blank.map, "terrain"))
    assert "The Terrain layer is" in blank.window.statusBar().currentMessage()


def test_paths_are_dragged_or_clicked_out_and_can_be_cut(blank):
    blank.key("P")
    blank.stroke((2, 2), (2, 9))
    blank.click("River")
    for at in ((8, 2), (8, 6), (12, 8), (12, 8)):
        blank.stroke(at)
    highway, river = blank.map.ways
    assert (highway.kind, highway.hexes) == ("highway", line((2, 2), (2, 9)))
    assert (river.kind, river.hexes[4], river.hexes[-1]) == ("river", (8, 6), (12, 8))
    blank.key("E")
    blank.stroke((2, 5))
    assert [len(way.hexes) for way in blank.map.ways[:2]] == [3, 4]


def test_a_place_is_put_down_described_linked_moved_and_deleted(sample):
    sample.key("A")
    sample.click("Mine")
    sample.stroke((2, 20))
    sample.write("Bad Air")
    sample.type("Secret notes", "It breathes")
    sample.choose("Link a character", "Junie")
    sample.key("V")
    sample.stroke((2, 20), (5, 20))
    place = sample.map.places[-1]
    assert (place.name, place.kind, place.at) == ("Bad Air", "mine", (5, 20))
    assert (place.secret_notes, place.characters) == ("It breathes", ("junie",))
    sample.menu("Blank hex map", of=sample.find("New closer map"))
    assert sample.map.name == "Bad Air" and sample.map.id == sample.campaign.maps[-1].id
    sample.window.desk.show_requested.emit(Spot("map", place.id))
    sample.key("Delete")
    assert find_place(sample.campaign, place.id) is None


def test_the_keyboard_alone_paints_labels_and_moves(blank):
    for keys in ("Right", "Return", "T", "Return"):
        blank.key(keys)
    blank.write("Here\n")
    (label,) = blank.map.labels
    assert label.name == "Here" and blank.map.value("terrain", label.at)
    blank.press("V")
    blank.press("Shift+Down")
    assert blank.map.labels[0].at == (label.column, label.row + 1)


def test_a_block_of_land_moves_with_what_stands_on_it(sample):
    before = sample.map
    sample.stroke((24, 17), (26, 14))
    sample.stroke((25, 15), (5, 19))
    assert find_place(sample.campaign, "vesper")[1].at == (5, 19)
    assert rust_at(sample.map, (5, 19)) == rust_at(before, (25, 15))
    assert sample.map.value("terrain", (25, 15)) == 0


def test_a_double_click_opens_the_closer_map(sample):
    QTest.mouseDClick(sample.canvas, LEFT, pos=sample.canvas.position_of((7, 12)) + QPoint(0, 4))
    assert sample.map.id == "kessler-streets"


def test_the_marker_sets_the_rust_in_play(sample):
    sample.key("M")
    sample.stroke((25, 15))
    assert party_rust(sample.campaign) == 36
    assert "The Rust in play is 36" in sample.reads()


def wheel(canvas, at, angle, pixels=(0, 0), phase=Qt.ScrollPhase.NoScrollPhase):
    buttons = Qt.MouseButton.NoButton
    event = QWheelEvent(at, at, QPoint(*pixels), QPoint(*angle), buttons, NO_KEYS, phase, False)
    QApplication.sendEvent(canvas, event)


def test_the_wheel_and_a_pinch_zoom_about_the_pointer(sample):
    canvas, at = sample.canvas, QPointF(200, 300)
    point, side = canvas.point_at(at), canvas.side
    wheel(canvas, at, (0, 240))
    kind, device = Qt.NativeGestureType.ZoomNativeGesture, QPointingDevice.primaryPointingDevice()
    QApplication.sendEvent(canvas, QNativeGestureEvent(kind, device, 2, at, at, at, 0.5, QPointF()))
    assert canvas.side == pytest.approx(side * 1.25**2 * 1.5)
    assert canvas.point_at(at) == pytest.approx(point)


def test_two_fingers_and_space_with_a_drag_pan_without_painting(blank):
    canvas, before = blank.canvas, blank.campaign
    start, side = canvas.position_of((9, 9)), canvas.side
    wheel(canvas, QPointF(200, 300), (0, 120), (0, 30), Qt.ScrollPhase.ScrollUpdate)
    QTest.keyPress(canvas, Qt.Key.Key_Space)
    QTest.mousePress(canvas, LEFT, pos=QPoint(100, 100))
    QTest.mouseMove(canvas, QPoint(150, 110))
    QTest.mouseRelease(canvas, LEFT)
    assert canvas.position_of((9, 9)) - start == QPoint(50, 40)
    assert (canvas.side, blank.campaign) == (side, before)


@pytest.mark.parametrize("look", ["Rust as wash", "Rust as contours", "Rust as numbers"])
def test_what_is_redrawn_after_edits_is_what_a_fresh_drawing_shows(sample, look):
    sample.tab("Layers")
    sample.click(look)
    first = sample.picture()
    for key, hexes in (
        ("1", (4, 4)),
        ("R", (9, 9)),
        ("3", (15, 12)),
        ("P", (20, 6)),
        ("M", (9, 9)),
    ):
        sample.key(key)
        sample.stroke(hexes, (hexes[0] + 3, hexes[1] + 3))
        sample.picture()
    sample.key("Escape")
    sample.until(lambda: not sample.canvas.tiles.counties_repainted)
    patched = sample.picture()
    sample.canvas.show_map(sample.map, sample.page.editor.party, afresh=True)

    def differing(one, other):
        return sum(ImageChops.difference(one, other).convert("L").histogram()[40:])

    assert differing(first, patched) > 1000
    assert differing(sample.picture(), patched) < 10


def test_generating_adds_the_region_in_the_preview(user):
    mapper = Mapper(user)

    def choose(dialog):
        mapper.type("Seed", 12, within=dialog)
        mapper.find("Counties", within=dialog).setValue(3)
        mapper.until(dialog.accept_button.isEnabled)
        mapper.click("Add this map", within=dialog)

    with mapper.answering(choose):
        mapper.click("Generate a region…")
    assert len(mapper.map.counties) == 3
    mapper.key("Ctrl+Z")
    assert "There is no map yet" in mapper.reads()


def test_a_reshuffle_shows_what_moved_and_is_undone(sample):
    before = sample.campaign

    def everything(dialog):
        sample.find("Amount", within=dialog).setValue(100)
        dialog.accept()

    sample.window.desk.rng.seed(1)
    with sample.answering(everything):
        sample.click("Reshuffle the Expanse")
    now = sample.map.number(find_place(sample.campaign, "vesper")[1].at)
    assert f"Vesper: 2616 to {now}" in sample.reads()
    sample.menu("View", "Hide Secrets")
    assert "Vesper" not in sample.reads()
    sample.key("Ctrl+Z")
    assert sample.campaign == before


def test_a_route_is_measured_rolled_for_and_travelled(sample):
    sample.key("O")
    sample.click("Start at the party")
    sample.stroke((25, 15))
    sample.until(lambda: "60 miles" in sample.reads())
    assert "at worst 36" in sample.reads()
    sample.throws(2, 15)
    sample.click("Roll time")
    sample.click("Roll a phenomenon")
    assert "The water tower opens its eye." in sample.reads()
    time, phenomenon = list(log_entries(sample.campaign.log))[-2:]
    assert "d10 shows 2, +3 for Rust 36" in time.working
    assert phenomenon.text.startswith("From Kessler to hex 2616") and phenomenon.secret
    sample.click("Make the journey")
    assert party_rust(sample.campaign) == 36 and sample.map.is_explored((22, 15))


def test_hiding_secrets_takes_them_off_the_screen(sample):
    sample.page.show_entry("number-12")
    assert sample.find("Place name").text() == "The Number 12"
    sample.menu("View", "Hide Secrets")
    assert not sample.find_all("Place name")
    sample.stroke((30, 19))
    assert "3120 · Unexplored" in sample.reads() and not sample.find_all("Place name")
    deep = sample.canvas.position_of((29, 18))
    assert sample.picture().getpixel((deep.x(), deep.y()))[:3] == (0xEA, 0xF6, 0xFB)
    sample.page.show_entry("detour")
    assert sample.find_all("Description") and not sample.find_all("Secret notes")
    sample.tab("Places")
    places = sample.find("Place list")
    names = {places.item(row).text().split("\n")[0] for row in range(places.count())}
    assert "Kessler" in names and not names & {"Vesper", "The Number 12"}


def test_resizing_keeps_the_party_on_its_ground(sample):
    def larger(dialog):
        sample.type("Columns", 44, within=dialog)
        sample.choose("Keep the land at", "Right", within=dialog)
        dialog.accept()

    sample.tab("Map")
    with sample.answering(larger):
        sample.click("Resize…")
    assert "44 by 22 hexes" in sample.reads()
    assert sample.campaign.party.at == find_place(sample.campaign, "kessler")[1].at == (17, 12)


def test_a_picture_is_laid_underneath_and_a_bad_one_is_refused(blank, tmp_path):
    Image.new("RGB", (60, 40), "blue").save(tmp_path / "old map.png")
    whole = (tmp_path / "old map.png").read_bytes()
    header = b"IHDR" + struct.pack(">II", 20_000, 20_000) + whole[24:29]
    huge = whole[:12] + header + struct.pack(">I", zlib.crc32(header)) + whole[33:]
    blank.tab("Layers")
    for data, fault in ((huge, "100 megapixels"), (b"words", "not a readable picture")):
        (tmp_path / "bad.png").write_bytes(data)
        with blank.answering(tmp_path / "bad.png", "Close") as said:
            blank.click("Picture")
        assert fault in said[-1]
    with blank.answering(tmp_path / "old map.png"):
        blank.click("Picture")
    middle = blank.canvas.position_of((18, 12))
    blue, _, red, _ = blank.picture().getpixel((middle.x(), middle.y()))
    assert blue > 240 and red < 20
    assert players_campaign(blank.campaign).maps[0].secret_tracing is None


def test_an_export_does_not_depend_on_the_view(sample, tmp_path):
    def small(dialog):
        sample.type("Hex size", 20, within=dialog)
        assert "20 px flat to flat" in sample.reads(dialog)
        dialog.accept()

    for name in ("first.png", "second.png"):
        with sample.answering(small, tmp_path / name):
            sample.menu("PNG", of=sample.find("Export the map"))
        sample.click("Zoom in")
    assert (tmp_path / "first.png").read_bytes() == (tmp_path / "second.png").read_bytes()


def test_a_poster_is_saved_from_the_window(sample, tmp_path):
    def size(dialog):
        sample.type("Hex size", 12, within=dialog)
        dialog.accept()

    with sample.answering(size, "Save PDF…", tmp_path / "poster.pdf"):
        sample.menu("Tile over", of=sample.find("Export the map"))
    assert "12 mm hexes at 100%" in all_text(tmp_path / "poster.pdf")


def test_with_nothing_selected_the_pane_shows_the_party_and_the_keys(sample):
    assert "The party is at Kessler, in hex 0813. The Rust in play is 5." in sample.reads()
    assert "Smooth Rust" in sample.reads()
    sample.stroke((25, 15))
    assert "Smooth Rust" not in sample.reads()


def test_the_list_of_places_follows_what_is_selected_on_the_map(sample):
    def click_the_first():
        sample.tab("Places")
        places = sample.find("Place list")
        sample.click(places.viewport(), at=places.visualItemRect(places.item(0)).center())
        return sample.page.editor.selection[1].name

    assert click_the_first() == "Cinder Falls"
    sample.stroke((25, 15))
    assert sample.page.editor.selected == "vesper"
    assert click_the_first() == "Cinder Falls"


def test_the_page_fits_a_small_screen(sample):
    sample.window.resize(911, 480)
    pause(50)
    assert (sample.window.width(), sample.window.height()) == (911, 480)
    assert sample.page.layout().minimumSize().width() <= 540
    assert sample.page.layout().minimumSize().height() <= 400


def test_the_eraser_spares_the_paths_that_cannot_be_seen(sample):
    (secret,) = (way for way in sample.map.ways if way.secret)
    sample.menu("View", "Hide Secrets")
    sample.key("P")
    sample.key("E")
    sample.stroke(*secret.hexes)
    assert secret in sample.map.ways
    sample.menu("View", "Hide Secrets")
    sample.stroke(*secret.hexes)
    assert not any(way.secret for way in sample.map.ways)


def test_the_copy_of_a_map_unknown_to_the_players_is_unknown_too(sample):
    kessler = MAPS.item("route-9").field(lambda it: it.places).item("kessler")
    sample.window.document.apply("Hide", kessler.field(lambda it: it.secret).set(True))
    sample.page.show_entry("kessler-streets")
    sample.tab("Map")
    sample.click("Duplicate map")
    assert len(sample.campaign.maps) == len(sample_campaign().maps) + 1
    assert not any("Kessler" in each.name for each in players_campaign(sample.campaign).maps)
    elsewhere = copy_entries(REGISTRY, Campaign(), sample.campaign, {"kessler-streets"}).campaign
    assert len(elsewhere.maps) == 1 and players_campaign(elsewhere).maps == ()


def test_a_reshuffle_respects_a_lock_on_what_is_explored(sample):
    sample.tab("Layers")
    sample.click("Lock Explored")
    with sample.answering():
        sample.click("Reshuffle the Expanse")
    assert "The Explored layer is locked" in sample.window.statusBar().currentMessage()


def test_a_name_with_a_dot_gets_its_ending_and_overwrites_nothing_unasked(sample, tmp_path):
    (there := tmp_path / "Harrow v1.2.png").write_bytes(b"mine")
    for answer in ("Cancel", "Replace"):
        with sample.answering(lambda dialog: dialog.accept(), tmp_path / "Harrow v1.2", answer):
            sample.menu("PNG", of=sample.find("Export the map"))
        assert (there.read_bytes() == b"mine") == (answer == "Cancel")
