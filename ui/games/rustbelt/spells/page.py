"""The Spells page: the grimoire and the palette, the working, and its sigil and cost."""

from collections.abc import Callable, Mapping
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QSplitter, QWidget

from rustbelt_desktop.campaign.root import Cast
from rustbelt_desktop.campaign.rustbelt.spell import Spell
from rustbelt_desktop.campaign.rustbelt.workshop import Art, Lingering
from rustbelt_desktop.games.rustbelt.kinds import SPELL_KIND
from rustbelt_desktop.games.rustbelt.magic.arts import art_of, lacks_a_piece
from rustbelt_desktop.games.rustbelt.magic.carrying import things_to_hand
from rustbelt_desktop.games.rustbelt.magic.costing import at_hand
from rustbelt_desktop.games.rustbelt.magic.group import group_of, group_shortfall
from rustbelt_desktop.games.rustbelt.magic.workshop_edits import SPELLS
from rustbelt_desktop.model.links import with_new_ids
from rustbelt_desktop.model.records import find
from sheets.interface.printout import Printout
from ui.games.rustbelt.spells.component_palette import ComponentPalette
from ui.games.rustbelt.spells.cost_pane import CostPane
from ui.games.rustbelt.spells.editor import SpellEditor
from ui.games.rustbelt.spells.sigil_view import SigilRows
from ui.games.rustbelt.spells.workshop_menu import WorkshopMenu
from ui.interface.list_page import ListPage
from ui.state.desk import Desk
from ui.state.part import Part
from ui.theme import GRID
from ui.widgets.buttons import IconButton, Slot, action, button
from ui.widgets.entry_list import Listing
from ui.widgets.labels import label, set_tip
from ui.widgets.layouts import STRETCH, column, holding, row

ADVICE = (
    "The grimoire is empty.\n"
    "Take a spell from the library and make it your own, or start one from nothing."
)
ROOM_FOR_FOUR = 1180
"""In a page this wide, the palette has a column of its own. Otherwise it is under the list."""
COLUMN = 200


def _names_of(characters: Cast) -> dict[str, str]:
    return {character.id: character.title for character in characters}


class SpellsPage(ListPage[Spell]):
    def __init__(self, desk: Desk) -> None:
        self._names = _names_of(desk.document.shown.characters)
        self._arts = desk.document.shown.workshop.arts
        sorts: dict[str, Callable[[Spell], str]] = {
            "By name": lambda spell: spell.title,
            "By art": lambda spell: f"{self._art(spell).title} {spell.title}",
            "By Power": lambda spell: f"{spell.power:05} {spell.title}",
            "By magician": lambda spell: f"{int(not spell.known_by)}{self._knowers(spell)}",
        }
        super().__init__(
            desk,
            SPELL_KIND.key,
            lambda it: it.spells,
            Listing("spell", self._subtitle, sorts, self._more),
        )
        self.list.setItemDelegate(SigilRows(self.list, lambda key: find(self.entries.value, key)))
        self.editor: SpellEditor | None = None
        self.components = ComponentPalette(self.campaign.field(lambda it: it.workshop.components))
        self.cost = CostPane(desk, self.campaign, self.mentions)
        workshop = WorkshopMenu(self)
        self._safe = button("Make it safe…", self._make_safe)
        self._compare = button("Compare…", self._compare_it, tip="Set it beside a variant")
        self._counter = button("Counter…", self._duel, tip="Pit this spell against another")
        self._cast = button("Cast…", self._cast_it, primary=True, tip="Ctrl+Enter")
        self.build(
            "Spells",
            ADVICE,
            {
                "New spell": lambda: self.add_and_name(Spell()),
                "From the library…": self._browse_library,
                "Import spells…": workshop.import_spells,
            },
            ("the cost", self.cost),
            (
                self._safe,
                self._counter,
                self._cast,
                IconButton("more", "Methods, arts and files", menu=workshop),
            ),
            widths=(204, 312, 300),
        )
        self.more_buttons.addWidget(button("Library…", self._browse_library, tip="Spells to copy"))
        self.more_buttons.addWidget(self._compare)
        self.new_menu.aboutToShow.connect(
            lambda: workshop.offer_methods(self.new_menu, self._browse_library)
        )
        self.cost.lingering.countered.connect(self._duel)
        action(self, "Cast", self._cast.click, "Ctrl+Return")
        action(self, "Search components", self.components.start_search, "Ctrl+E")
        self.campaign.field(lambda it: it.characters).watch(self, self._learn_names)
        self.campaign.field(lambda it: it.workshop.arts).watch(self, self._learn_arts)
        for part in (
            self.campaign.field(lambda it: it.characters),
            self.campaign.field(lambda it: it.stage),
            self.campaign.field(lambda it: it.workshop.arts),
        ):
            part.watch(self, lambda _: self._show(self.current))

    def make_editor(self, part: Part[Spell]) -> QWidget:
        self.editor = SpellEditor(self.desk, self.campaign, part)
        self.editor.show_rust(self.cost.rust)
        self.cost.rust_changed.connect(self.editor.show_rust)
        self.editor.working.foreseen.connect(self.cost.foresee)
        for tray in self.editor.working.trays.values():
            tray.clicked.connect(partial(self.components.turn_to, tray.title))
        part.watch(self, self._show)
        return self.editor

    def entry_opened(self) -> None:
        self._show(self.current)

    def printouts(self) -> list[Printout]:
        from sheets.games.rustbelt.magic.printouts import FORMS, spell_printout, worksheet_printout

        chosen, everything = set(self.list.selected_ids), {it.id for it in self.entries.value}
        grimoire = f"{self.document.title}, spells"
        offers = [("All spells", everything, grimoire)] if everything != chosen else []
        if len(chosen) > 1:
            offers.insert(0, ("The selected spells", chosen, grimoire))
        elif self.current:
            offers.insert(0, ("This spell", chosen, self.current.title))
        spells = (
            spell_printout(which, form, ids, name, ids is chosen)
            for which, ids, name in offers
            for form in FORMS
        )
        return [*spells, worksheet_printout()]

    def _list_pane(self, ways_to_add: Mapping[str, Slot]) -> QWidget:
        heading = label("COMPONENTS", "heading")
        heading.setForegroundRole(self.palette().ColorRole.Link)
        caption = row(heading, STRETCH, label("drag one in", "small", quiet=True))
        self._split = QSplitter(childrenCollapsible=False, handleWidth=GRID)
        self._split.addWidget(super()._list_pane(ways_to_add))
        self._split.addWidget(holding(column(caption, (self.components, 1), spacing=4)))
        self._filing.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
        self._turn_split(self.window().width() >= ROOM_FOR_FOUR)
        return self._split

    def resizeEvent(self, event: QResizeEvent) -> None:
        wide = self.width() >= ROOM_FOR_FOUR
        if wide == self.components.list.compact:
            self._turn_split(wide)
            self.panes.share_out()

    def _turn_split(self, wide: bool) -> None:
        split, ways = self._split, Qt.Orientation
        split.setOrientation(ways.Horizontal if wide else ways.Vertical)
        for pane in (split.widget(0), split.widget(1)):
            if pane:
                pane.setMinimumWidth(COLUMN if wide else 0)
        split.setSizes([1_000, 1_000] if wide else [2_000, 3_000])
        self.components.list.make_compact(not wide)

    def _show(self, spell: Spell | None) -> None:
        campaign = self.campaign.value
        group = group_of(campaign, spell) if spell else []
        self.cost.show_spell(spell)
        self.components.offer_first(things_to_hand(campaign, spell, group) if spell else {})
        self.components.compare_with(at_hand(spell) if spell else ())
        self.components.list.feed(self.editor.working if self.editor and spell else None)
        if self.editor and spell:
            self.editor.working.show_group(group)
        for each in (self._safe, self._compare, self._counter, self.components):
            each.setEnabled(spell is not None)
        too_few = group_shortfall(spell, max(1, len(group))) if spell else ""
        whole = spell is not None and not lacks_a_piece(spell, self._art(spell))
        self._cast.setEnabled(whole and not too_few)
        set_tip(self._cast, too_few or "Ctrl+Enter")

    @property
    def _spell(self) -> Spell:
        """For the buttons that are enabled only while one is open."""
        assert self.current
        return self.current

    def _art(self, spell: Spell) -> Art:
        return art_of(spell, self.document.shown.workshop)

    def _knowers(self, spell: Spell) -> str:
        return ", ".join(self._names[each] for each in spell.known_by if each in self._names)

    def _subtitle(self, spell: Spell) -> str:
        facts = (
            "Secret" if spell.secret else "",
            self._art(spell).title,
            f"Power {spell.power}",
            self._knowers(spell),
        )
        return " · ".join(filter(None, facts))

    def _more(self, spell: Spell) -> str:
        labels = " ".join([each.label for each in spell.components])
        return f"{spell.effect or ''} {spell.description} {labels}"

    def _learn_names(self, characters: Cast) -> None:
        names = _names_of(characters)
        if names != self._names:
            self._names = names
            self.list.describe_again()

    def _learn_arts(self, arts: tuple[Art, ...]) -> None:
        if arts != self._arts:
            self._arts = arts
            self.list.describe_again()

    def _browse_library(self) -> None:
        from ui.games.rustbelt.spells.library_dialog import LibraryDialog

        dialog = LibraryDialog(self, self.desk, self.cost.rust)
        if dialog.run() and dialog.chosen:
            self.add_entries("Copy from the library", *map(with_new_ids, dialog.chosen))

    def _compare_it(self) -> None:
        from ui.games.rustbelt.spells.compare_dialog import CompareDialog

        if len(self.entries.value) < 2:
            self.desk.notice.emit("Duplicate the spell (Ctrl+D) and change the copy, to compare.")
            return
        dialog = CompareDialog(self, self.desk, self._spell, self.cost.rust)
        if dialog.run():
            self.show_entry(dialog.other.id)

    def _make_safe(self) -> None:
        from ui.games.rustbelt.spells.safety_dialog import SafetyDialog

        campaign, spell = self.campaign.value, self._spell
        pools = self.cost.casters.pools
        shelves = things_to_hand(campaign, spell, group_of(campaign, spell)).values()
        to_hand = [thing for shelf in shelves for thing in shelf]
        dialog = SafetyDialog(self, spell, self._art(spell), self.cost.rust, pools, to_hand)
        if dialog.run():
            self.document.apply("Make it safe", SPELLS.item(spell.id).update(dialog.way.applied_to))

    def _cast_it(self) -> None:
        from ui.games.rustbelt.spells.casting.cast_dialog import CastDialog

        CastDialog(self, self.desk, self._spell, self.cost.casters.casters(), self.cost.rust).run()

    def _duel(self, against: Lingering | None = None) -> None:
        from ui.games.rustbelt.spells.casting.counter_dialog import CounterDialog

        magician = self.cost.casters.casters()[0].bearer
        CounterDialog(self, self.desk, self._spell, magician, against).run()
