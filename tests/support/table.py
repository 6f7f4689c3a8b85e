"""Riggs and Caldwell, from the rulebook's example, and a table set for them."""

from msgspec.structs import replace
from PySide6.QtWidgets import QApplication

from rustbelt_desktop.campaign.root import Campaign
from rustbelt_desktop.campaign.rustbelt.abilities import Abilities, Ability, Trait
from rustbelt_desktop.campaign.rustbelt.character import RustbeltCharacter
from rustbelt_desktop.campaign.rustbelt.gear import Gear
from rustbelt_desktop.campaign.rustbelt.psyche import Hunger
from rustbelt_desktop.campaign.stage import Stage
from rustbelt_desktop.log.lines import newest_first
from rustbelt_desktop.model.records import find
from tests.support.user import User
from ui.games.rustbelt.table.round.cells import HEADINGS

RIGGS = RustbeltCharacter(
    id="riggs",
    name="Riggs",
    abilities=Abilities(tough=Ability(score=7)),
    traits=(Trait(id="locks", name="Lockpicking", rank=2),),
    hungers=(Hunger(id="free", text="To be free"),),
    gear=(Gear(id="ax", name="Wood ax", weight=6, arms_level=3),),
)
CALDWELL = RustbeltCharacter(
    id="caldwell",
    name="Caldwell",
    kind="npc",
    abilities=Abilities(slick=Ability(score=5)),
    gear=(Gear(id="gun", name=".45", arms_level=4, malfunction_rate=4),),
)


class Table(User):
    def set(self, *others, tab="scene", stage=None, riggs=None):
        """`stage` and `riggs` are fields to change."""
        cast = (replace(RIGGS, **riggs or {}), *others, CALDWELL)
        scene = Stage(present=tuple(each.id for each in cast), **stage or {})
        self.window.document.load(Campaign(characters=cast, stage=scene), None)
        self.go("Table").show_entry(tab)
        return self

    def who(self, character_id):
        return find(self.campaign.characters, character_id)

    def tracks(self, character_id):
        tracks = self.who(character_id).tracks
        return tracks.blood, tracks.sweat, tracks.tears

    def effects(self, character_id):
        return [(each.text, each.challenge) for each in self.who(character_id).effects]

    @property
    def log(self):
        """Newest first."""
        return list(newest_first(self.campaign.log))

    def undo(self, steps=1):
        for _ in range(steps):
            self.press("Ctrl+Z")

    def cell(self, name, heading):
        """The middle of a cell of the round's grid."""
        grid = self.find("The round")
        row = [each.cells[0] for each in grid.rows].index(name)
        return grid.visualRect(grid.model().index(row, HEADINGS.index(heading))).center()

    def says(self, name, heading):
        grid = self.find("The round")
        return grid.indexAt(self.cell(name, heading)).data()

    def pick(self, name, heading, *path):
        """Click a cell of the grid, and then each item of its menu, by the start of its text."""
        self.click(self.find("The round").viewport(), at=self.cell(name, heading))
        menu = QApplication.activePopupWidget()
        for text in path:
            item = next(it for it in menu.actions() if it.text().startswith(text))
            inner = item.menu()
            self.click(menu, at=menu.actionGeometry(item).center())
            if inner and not inner.isVisible():
                menu.setActiveAction(item)
            menu = inner
        self.window.activateWindow()

    def enter(self, name, heading, text):
        """Type into a cell of the grid."""
        self.click(self.find("The round").viewport(), at=self.cell(name, heading))
        self.write(f"{text}\n")
        QApplication.processEvents()
