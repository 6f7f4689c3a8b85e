"""From the welcome to the first packet with the pointer, counting what it takes.

A click counts one, and so does each Enter. A drop-down list or a menu takes two clicks, a field
takes one unless the cursor is in it already, and the file dialog takes one. Letters and
scrolling are free, and nothing is dragged.
"""

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractScrollArea, QApplication

from tests.support.pdf import all_text
from tests.support.user import User

MOST_CLICKS = 100
ACTS = ("Exposition", "Conflict", "Escalation", "Climax")
PARTY = ("Ada Voss", "Bo Tallow", "Cy Marsh", "Dee Harlan")


class Counter(User):
    clicks = 0

    def click(self, name, index=0, within=None, at=None):
        self.clicks += 1
        super().click(name, index, within, at)

    def write(self, text):
        self.clicks += text.count("\n")
        super().write(text)

    def fill(self, name, text):
        field = self.find(name)
        self.click(field.viewport() if isinstance(field, QAbstractScrollArea) else field)
        assert field.window().focusWidget() is field
        self.write(text)

    def click_cell(self, view, row, column=0, keys=Qt.KeyboardModifier.NoModifier):
        self.clicks += 1
        at = view.visualRect(view.model().index(row, column)).center()
        QTest.mouseClick(view.viewport(), Qt.MouseButton.LeftButton, keys, at)

    def pick(self, name, row):
        self.click(name)
        window = self.front
        self.click_cell(self.find("Matches", within=QApplication.activePopupWidget()), row)
        window.windowHandle().requestActivate()

    def _answer(self, dialog, answer):
        self.clicks += not (callable(answer) or isinstance(answer, str))
        super()._answer(dialog, answer)


def make_the_cast(gm):
    for name in PARTY:
        gm.click("New character")
        gm.write(f"{name}\nA pilot\nSam\nPay")
        gm.click("Fill the blanks")
    for _ in range(8):
        gm.click("Quick NPC")


def make_four_spells(gm, qtbot):
    def copy_three(dialog):
        gm.click_cell(dialog.list, 1)
        for row in (2, 3):
            gm.click_cell(dialog.list, row, keys=Qt.KeyboardModifier.ControlModifier)
        gm.pick("Known by", 1)
        gm.click("Copy to the grimoire")

    def teach_one(_):
        gm.click_cell(gm.find("Characters"), 0)
        gm.click("They know it")

    gm.go("Spells")
    with gm.answering(copy_three):
        gm.click("From the library…")
    gm.click("New spell")
    gm.write("Hush")
    gm.fill("Description", "Silence.")
    with gm.answering(lambda dialog: accept(gm, qtbot, dialog)):
        gm.click("Make it safe…")
    with gm.answering(teach_one):
        gm.click("Known by")


def accept(gm, qtbot, dialog):
    qtbot.waitUntil(dialog.accept_button.isEnabled, timeout=30_000)
    gm.click(dialog.accept_button)


def write_the_yarn(gm):
    def cast_everyone(_):
        gm.click("All")
        gm.click("Add")

    gm.go("Yarns")
    gm.click("New Yarn")
    gm.write("Friday")
    gm.fill("Situation", "No ferry.")
    gm.click("Add Tough Question")
    gm.write("Who pays?")
    with gm.answering(cast_everyone):
        gm.click("Add to the cast")
    gm.fill("The truth", "It never left.")

    gm.turn_to("Parts of the Yarn", "Scenes")
    npcs = [it.name for it in gm.campaign.characters[4:]]
    for at, act in enumerate(ACTS):
        gm.click(f"Add a scene to {act}")
        gm.write(f"Our {act.lower()}")
        gm.pick("Place", at + 1)
        for name in npcs[2 * at : 2 * at + 2]:
            gm.click(name)
        gm.fill("Scene notes", "A lie.")
        gm.click("Add Challenge")
        gm.write("Ask")

    gm.turn_to("Parts of the Yarn", "Pressure")
    board = gm.find("Pressure board")
    for at in range(4):
        gm.click_cell(board, 5 * at, board.model().columnCount() - 4 + at)


def test_the_first_packet_takes_at_most_a_hundred_clicks(start, qtbot, tmp_path):
    gm = Counter(start().window)
    gm.click("New campaign")
    make_the_cast(gm)
    make_four_spells(gm, qtbot)
    gm.go("Map")
    with gm.answering(lambda dialog: accept(gm, qtbot, dialog)):
        gm.click("Generate a region…")
    qtbot.waitUntil(lambda: bool(gm.campaign.maps), timeout=30_000)
    write_the_yarn(gm)
    gm.go("Print")
    with gm.answering(tmp_path / "packet.pdf"):
        gm.click("Save PDF…")

    campaign, printed = gm.campaign, all_text(tmp_path / "packet.pdf").casefold()
    assert (len(campaign.characters), len(campaign.spells)) == (12, 4)
    for entry in (*campaign.characters, *campaign.spells, *campaign.maps[0].places[:1]):
        assert entry.name.casefold() in printed
    assert all(it.limits and it.traits for it in campaign.characters[:4])
    for scene in campaign.yarns[0].secret_scenes:
        assert scene.place and scene.pressures and scene.obstacles and len(scene.present) == 6
        assert scene.name.casefold() in printed
    assert gm.clicks <= MOST_CLICKS


def test_a_generated_region_takes_in_the_places_of_the_board(start, qtbot):
    gm = start()
    gm.click("Start from the situation")
    for name in ("Tallow Ferry", "The Sump"):
        gm.type("Add to the places", f"{name}\n")
        gm.click("Make it a place")
    gm.go("Map")
    with gm.answering(lambda dialog: accept(gm, qtbot, dialog)):
        gm.menu("Generate a region", of=gm.find("New map"))
    (region,) = gm.campaign.maps
    named = region.places[-2:]
    assert [it.id for it in named] == [it.became for it in gm.campaign.board]
    assert region.counties and len({it.at for it in region.places}) == len(region.places)
    assert gm.page.editor.shown == region
