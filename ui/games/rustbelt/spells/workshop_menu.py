"""The menu of what is kept beside the spells: methods, custom arts, and spell files."""

from functools import partial

from PySide6.QtWidgets import QMenu

from rustbelt_desktop.campaign.rustbelt.spell import Spell
from rustbelt_desktop.campaign.rustbelt.workshop import Art, Method
from rustbelt_desktop.edits import in_one_step
from rustbelt_desktop.files.text import whole_text
from rustbelt_desktop.files.whole_files import write_file
from rustbelt_desktop.games.rustbelt.cast import rustbelt_cast
from rustbelt_desktop.games.rustbelt.magic.workshop_edits import (
    ARTS,
    METHODS,
    SPELLS,
    keep_art,
    save_method,
    spell_from,
)
from rustbelt_desktop.model.errors import at_place
from rustbelt_desktop.model.records import find
from ui.interface.list_page import ListPage
from ui.widgets.buttons import Slot, action
from ui.widgets.dialogs import FormDialog, choose_destination, choose_files, reporting
from ui.widgets.inputs import LineInput
from ui.widgets.labels import as_caption, quiet
from ui.widgets.layouts import captioned
from ui.widgets.picker import Picker


class WorkshopMenu(QMenu):
    def __init__(self, page: ListPage[Spell]) -> None:
        super().__init__(page)
        self._page, self._desk, self._document = page, page.desk, page.document
        self.aboutToShow.connect(self._stock)

    def offer_methods(self, menu: QMenu, browse_library: Slot) -> None:
        """Fill the New button's menu."""
        menu.clear()
        action(menu, "From the library…", browse_library)
        for method in self._document.shown.workshop.methods:
            start = partial(self._start_from, method)
            action(menu, f"From the method: {self._name_of(method)}", start)
        if not self._document.shown.workshop.methods:
            menu.addAction("A saved method can start a spell from here").setEnabled(False)
        menu.addSeparator()
        action(menu, "Import spells…", self.import_spells)

    def import_spells(self) -> None:
        from ui.importing.preview import import_paths

        if paths := choose_files(self._page, self._desk.settings, "Import", {"Spells": [".json"]}):
            import_paths(self._page, self._desk, paths)

    def _stock(self) -> None:
        for submenu in self.findChildren(QMenu):
            submenu.deleteLater()
        self.clear()
        campaign, is_open = self._document.shown, self._page.current is not None
        action(self, "Save as a method…", self._save_method).setEnabled(is_open)
        forget = self.addMenu("Forget a method")
        for method in campaign.workshop.methods:
            edit = partial(self._document.apply, "Forget method", METHODS.remove(method.id))
            action(forget, self._name_of(method), edit)
        forget.setEnabled(not forget.isEmpty())
        self.addSeparator()
        action(self, "New custom art…", lambda: self._edit_art(Art()))
        arts = self.addMenu("Edit a custom art")
        for art in campaign.workshop.arts:
            action(arts, as_caption(art.title), partial(self._edit_art, art))
        arts.setEnabled(not arts.isEmpty())
        self.addSeparator()
        action(self, "Import spells…", self.import_spells)
        chosen = set(self._page.list.selected_ids)
        selected = [spell for spell in campaign.spells if spell.id in chosen]
        for words, spells in (("the selected", selected), ("all", list(campaign.spells))):
            export = action(self, f"Export {words} as JSON…", partial(self._export, spells))
            export.setEnabled(bool(spells))

    def _name_of(self, method: Method) -> str:
        magician = find(self._document.shown.characters, method.magician)
        return as_caption(method.title + (f" ({magician.title})" if magician else ""))

    def _start_from(self, method: Method) -> None:
        self._page.add_and_name(spell_from(method))

    def _save_method(self) -> None:
        from ui.games.rustbelt.spells.arts_dialog import MOST_TYPED

        spell = self._page.current
        assert spell
        name = LineInput("Name of the method")
        name.setMaxLength(MOST_TYPED)
        name.setText(spell.title)
        name.selectAll()
        magician = Picker(self._desk, "Magician", rustbelt_cast, "Nobody in the cast")
        magician.choose(next(iter(spell.known_by), None))
        dialog = FormDialog(
            self._page,
            "Save as a method",
            "Save",
            quiet(
                "Keeps this spell's components and Ability. The New menu starts a spell from them."
            ),
            captioned("Name", name),
            captioned("Magician", magician),
        )
        dialog.setMinimumWidth(380)
        if dialog.run():
            edit = save_method(spell, whole_text(name.text()), magician.chosen)
            self._document.apply("Save method", edit)

    def _edit_art(self, art: Art) -> None:
        from ui.games.rustbelt.spells.arts_dialog import ArtDialog

        dialog = ArtDialog(self._page, art, self._document.shown.workshop)
        if not dialog.run():
            return
        if dialog.deleted:
            self._document.apply("Delete art", ARTS.remove(art.id))
            return
        edits = [keep_art(dialog.art)]
        if not art.name and (spell := self._page.current):
            edits.append(SPELLS.item(spell.id).field(lambda it: it.art).set(dialog.art.name))
        self._document.apply("Change art" if art.name else "New art", in_one_step(*edits))

    def _export(self, spells: list[Spell]) -> None:
        from rustbelt_desktop.games.rustbelt.magic.spell_file import spells_json

        name = spells[0].title if len(spells) == 1 else f"{self._document.title}, spells"
        if path := choose_destination(self._page, self._desk.settings, "Export", name, ".json"):
            with reporting(self._page, "The spells were not exported."), at_place(path):
                write_file(path, spells_json(spells, self._document.shown))
                self._desk.notice.emit(f"Saved {path}")
