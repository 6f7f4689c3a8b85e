"""The Spells page: the grimoire over the palette, the working, and its cost."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QSplitter, QWidget

from rustbelt_desktop.campaign.rustbelt.spell import Spell
from rustbelt_desktop.campaign.rustbelt.workshop import Art
from rustbelt_desktop.games.rustbelt.kinds import SPELL_KIND
from rustbelt_desktop.games.rustbelt.magic.arts import art_of, lacks_a_piece
from rustbelt_desktop.games.rustbelt.magic.costing import at_hand
from rustbelt_desktop.games.rustbelt.magic.workshop_edits import SPELLS
from sheets.games.rustbelt.magic.printouts import FORMS, spell_printout, worksheet_printout
from sheets.interface.printout import Printout
from ui.games.rustbelt.spells.casting.cast_dialog import CastDialog
from ui.games.rustbelt.spells.casting.counter_dialog import CounterDialog
from ui.games.rustbelt.spells.component_palette import ComponentPalette
from ui.games.rustbelt.spells.cost_pane import CostPane
from ui.games.rustbelt.spells.editor import SpellEditor
from ui.games.rustbelt.spells.safety_dialog import SafetyDialog
from ui.games.rustbelt.spells.workshop_menu import WorkshopMenu
from ui.interface.list_page import ListPage
from ui.state.desk import Desk
from ui.state.part import Part
from ui.theme import GRID
from ui.widgets.buttons import IconButton, Slot, action, button
from ui.widgets.entry_list import Listing
from ui.widgets.labels import label
from ui.widgets.layouts import STRETCH, column, holding, row

ADVICE = (
    "The grimoire is empty.\n"
    "Start a spell, give it a Power, and drag in components until it is safe to cast."
)


class SpellsPage(ListPage[Spell]):
    def __init__(self, desk: Desk) -> None:
        self._names: dict[str, str] = {}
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
        self.editor: SpellEditor | None = None
        self.components = ComponentPalette(self.campaign.field(lambda it: it.workshop.components))
        self.cost = CostPane(desk, self.campaign)
        workshop = WorkshopMenu(self)
        self._safe = button("Make it safe…", self._make_safe)
        self._counter = button("Counter…", self._duel, tip="Pit this spell against another")
        self._cast = button("Cast…", self._cast_it, primary=True, tip="Ctrl+Enter")
        self.build(
            "Spells",
            ADVICE,
            {
                "New spell": lambda: self.add_and_name(Spell()),
                "Import spells…": workshop.import_spells,
            },
            ("the cost", self.cost),
            (
                self._safe,
                self._counter,
                self._cast,
                IconButton("more", "Methods, arts and files", menu=workshop),
            ),
            widths=(204, 312, 256),
        )
        self.new_menu.aboutToShow.connect(lambda: workshop.offer_methods(self.new_menu))
        action(self, "Cast", self._cast.click, "Ctrl+Return")
        action(self, "Search components", self.components.start_search, "Ctrl+E")
        self.campaign.field(lambda it: it.characters).watch(self, self._learn_names)
        self.campaign.field(lambda it: it.workshop.arts).watch(
            self, lambda _: self.list.describe_again()
        )

    def make_editor(self, part: Part[Spell]) -> QWidget:
        self.editor = SpellEditor(self.desk, self.campaign, part)
        self.editor.show_rust(self.cost.rust)
        self.cost.rust_changed.connect(self.editor.show_rust)
        for tray in self.editor.working.trays.values():
            tray.clicked.connect(partial(self.components.turn_to, tray.title))
        part.watch(self, self._show)
        return self.editor

    def entry_opened(self) -> None:
        self._show(self.current)

    def printouts(self) -> list[Printout]:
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
        split = QSplitter(Qt.Orientation.Vertical, childrenCollapsible=False, handleWidth=GRID)
        split.addWidget(super()._list_pane(ways_to_add))
        split.addWidget(holding(column(caption, (self.components, 1), spacing=4)))
        split.setSizes([2_000, 3_000])
        return split

    def _show(self, spell: Spell | None) -> None:
        self.cost.show_spell(spell)
        self.components.compare_with(at_hand(spell) if spell else ())
        self.components.list.feed(self.editor.working if self.editor and spell else None)
        for each in (self._safe, self._counter, self.components):
            each.setEnabled(spell is not None)
        self._cast.setEnabled(spell is not None and not lacks_a_piece(spell, self._art(spell)))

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
        labels = " ".join(each.label for each in spell.components)
        return f"{spell.effect or ''} {self._knowers(spell)} {spell.description} {labels}"

    def _learn_names(self, characters: tuple[Any, ...]) -> None:
        names = {character.id: character.title for character in characters}
        if names != self._names:
            self._names = names
            self.list.describe_again()

    def _make_safe(self) -> None:
        spell, pools = self._spell, [caster.pool for caster in self.cost.casters.casters]
        dialog = SafetyDialog(self, spell, self._art(spell), self.cost.rust, pools)
        if dialog.run():
            self.document.apply("Make it safe", SPELLS.item(spell.id).update(dialog.way.applied_to))

    def _cast_it(self) -> None:
        CastDialog(self, self.desk, self._spell, self.cost.casters.casters, self.cost.rust).run()

    def _duel(self) -> None:
        CounterDialog(self, self.desk, self._spell, self.cost.casters.casters[0].bearer).run()
