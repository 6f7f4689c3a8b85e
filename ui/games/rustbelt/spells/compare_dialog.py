"""A spell beside a variant of it."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from rustbelt_desktop.campaign.rustbelt.spell import Spell
from rustbelt_desktop.games.rustbelt.magic.costing import cost_as_cast
from rustbelt_desktop.games.rustbelt.magic.group import group_of
from rustbelt_desktop.games.rustbelt.magic.risks import unaided_risks
from rustbelt_desktop.games.rustbelt.magic.variants import nearest_variant
from rustbelt_desktop.model.limits import NAME_LIMIT
from rustbelt_desktop.model.records import find
from rustbelt_desktop.model.wording import listed, percent, shorten
from ui.games.rustbelt.spells.sigil_view import SigilView
from ui.games.rustbelt.spells.spell_table import Row, row_grid, working_rows
from ui.state.desk import Desk
from ui.widgets.dialogs import FormDialog
from ui.widgets.labels import ElidedLabel, quiet
from ui.widgets.layouts import STRETCH, Panel, Scrolled, add_to, clear, row
from ui.widgets.picker import Picker


class CompareDialog(FormDialog):
    """Accepting it asks for the `other` to be opened. The campaign must have a second spell."""

    def __init__(self, parent: QWidget, desk: Desk, spell: Spell, rust: int) -> None:
        self._campaign, self._spell, self._rust = desk.document.shown, spell, rust
        self._picker = Picker(
            desk, "Compare with", lambda it: [each for each in it.spells if each.id != spell.id]
        )
        nearest = nearest_variant(spell, self._campaign.spells)
        self._picker.choose(nearest.id if nearest else None)
        self._table = Panel("")
        top = row((ElidedLabel(spell.title, "title"), 1), quiet("beside"), (self._picker, 1))
        super().__init__(parent, "Compare", "Open the other", top, (Scrolled(self._table), 1))
        self.resize(960, 690)
        self._picker.activated.connect(self._show)
        self._show()

    @property
    def other(self) -> Spell:
        return find(self._campaign.spells, self._picker.chosen) or self._spell

    def _rows(self, spell: Spell) -> list[Row]:
        campaign, rust = self._campaign, self._rust
        price, wild = unaided_risks(campaign, spell, cost_as_cast(spell, rust).challenge, rust)
        names = listed(each.title for each in group_of(campaign, spell)) or "An average caster"
        return [
            ("Risk of a Price", percent(price), f"{shorten(names, NAME_LIMIT)}, unaided"),
            ("Gets out of hand", percent(wild), f"At Rust {rust}"),
            *working_rows(campaign, spell, rust),
        ]

    def _show(self) -> None:
        clear(self._table.body)
        pair = self._spell, self.other
        grid = row_grid([self._rows(spell) for spell in pair], first_row=1)
        for place, spell in enumerate(pair):
            sigil = SigilView(200)
            sigil.setFixedSize(220, 220)
            sigil.show_spell(spell, self._rust)
            grid.addWidget(sigil, 0, 2 + 2 * place, Qt.AlignmentFlag.AlignLeft)
        grid.setRowMinimumHeight(0, 236)
        add_to(self._table.body, grid, STRETCH)
