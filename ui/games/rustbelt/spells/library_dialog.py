"""Browsing the library of spells, and choosing some to copy into the campaign."""

from msgspec.structs import replace
from PySide6.QtWidgets import QWidget

from rustbelt_desktop.campaign.rustbelt.spell import Spell
from rustbelt_desktop.games.rustbelt.cast import rustbelt_cast
from rustbelt_desktop.games.rustbelt.magic.arts import book_arts
from rustbelt_desktop.games.rustbelt.magic.library import library
from rustbelt_desktop.model.records import find, name_key
from ui.games.rustbelt.spells.sigil_view import SigilRows, SigilView
from ui.games.rustbelt.spells.spell_table import row_grid, working_rows
from ui.state.desk import Desk
from ui.state.part import Part
from ui.widgets.buttons import action
from ui.widgets.dialogs import FormDialog
from ui.widgets.entry_list import EntryList, Listing
from ui.widgets.inputs import SearchInput
from ui.widgets.labels import Hint, label, quiet
from ui.widgets.layouts import STRETCH, Panel, Scrolled, clear, column, holding, row
from ui.widgets.picker import Picker


def _subtitle(spell: Spell) -> str:
    return f"{book_arts()[spell.art].title} · Power {spell.power}"


def _searched(spell: Spell) -> str:
    return " ".join((spell.effect or "", spell.description, *(it.label for it in spell.components)))


class LibraryDialog(FormDialog):
    def __init__(self, parent: QWidget, desk: Desk, rust: int) -> None:
        self._campaign, self._rust = desk.document.shown, rust
        listing = Listing[Spell]("library spell", _subtitle, {}, _searched)
        self.list = EntryList(Part(desk.document, library()), listing)
        self.list.setItemDelegate(SigilRows(self.list, lambda key: find(library(), key)))
        search = SearchInput("Filter the library", "Filter by art, effect or any word")
        shelf = holding(column(search, (self.list, 1), quiet("Ctrl+click picks several.")))
        shelf.setFixedWidth(21 * self.list.fontMetrics().height() - 60)
        self._sigil, self._name = SigilView(230), label("", "title", wrap=True)
        self._sigil.setFixedSize(230, 230)
        self._description, self._have, self._working = label(wrap=True), Hint(), column()
        words = column(STRETCH, self._name, self._description, self._have, STRETCH)
        page = Panel("", row(self._sigil, (words, 1), spacing=16), self._working, STRETCH)
        self._magician = Picker(desk, "Known by", rustbelt_cast, "Nobody yet")
        known = row(label("Known by"), (self._magician, 1), STRETCH)
        body = row(shelf, (column((Scrolled(page), 1), known), 1))
        super().__init__(parent, "Library of spells", "Copy to the grimoire", (body, 1))
        self.resize(980, 660)
        search.textChanged.connect(self.list.filter_by)
        action(search, "To the list", self.list.setFocus, "Down", local=True)
        self.list.current_changed.connect(self._show)
        self.list.doubleClicked.connect(self.accept)
        self._show()

    @property
    def chosen(self) -> list[Spell]:
        known_by = (self._magician.chosen,) if self._magician.chosen else ()
        ids = self.list.selected_ids
        return [replace(spell, known_by=known_by) for spell in library() if spell.id in ids]

    def _show(self) -> None:
        spell = find(library(), self.list.current_id)
        clear(self._working)
        self._sigil.show_spell(spell, self._rust)
        self._name.setText(spell.title if spell else "")
        self._description.setText(spell.description if spell else "Nothing matches the filter.")
        self.accept_button.setEnabled(spell is not None)
        names = (name_key(each.name) for each in self._campaign.spells)
        had = spell is not None and name_key(spell.name) in names
        self._have.say("The grimoire has a spell of this name already." if had else "")
        if spell:
            self._working.addLayout(
                row_grid([list(working_rows(self._campaign, spell, self._rust))])
            )
