"""What a spell leaves behind when it works."""

from PySide6.QtWidgets import QWidget

from rustbelt_desktop.campaign.rustbelt.spell import EFFECT_TYPES, Spell
from rustbelt_desktop.games.rustbelt.magic.products import IN_DOSES, PRODUCT_NAMES, product_kind
from ui.state.part import Part
from ui.widgets.fields import ChoiceField, NumberField, TextField
from ui.widgets.inputs import ChoiceInput
from ui.widgets.labels import set_tip, show_if
from ui.widgets.layouts import row


class ProductFields(QWidget):
    """The details of the product, shown only for one that has any. `kind` goes elsewhere."""

    def __init__(self, spell: Part[Spell]) -> None:
        super().__init__()
        product = spell.field(lambda it: it.product)
        self.kind = ChoiceInput("What it leaves", PRODUCT_NAMES.items())
        self.kind.setMinimumWidth(72)
        set_tip(self.kind, "What is left behind when the spell works")
        stored = product.field(lambda it: it.kind)
        self.kind.activated.connect(lambda: stored.set("Change what it leaves", self.kind.chosen))
        name = TextField(
            product.field(lambda it: it.name), "Name of what it makes", "Named after the spell"
        )
        self._count = NumberField(product.field(lambda it: it.count), "Doses made", prefix="Doses ")
        effects = ((None, "Any effect"), *((it, f"Only {it}") for it in EFFECT_TYPES))
        self._only = ChoiceField(product.field(lambda it: it.only_for), "It serves", effects)
        self._only.setMinimumContentsLength(9)
        self._only.setMinimumWidth(72)
        self.setLayout(row((name, 1), self._count, self._only, spacing=4))
        self._shown = ""
        spell.watch(self, self._show)

    def _show(self, spell: Spell) -> None:
        kind = product_kind(spell)
        if kind != self._shown:
            self._shown = kind
            self.kind.choose(kind)
            show_if(self._count, kind in IN_DOSES)
            show_if(self._only, kind in ("reagent", "drug"))
            show_if(self, kind not in ("nothing", "lingering"))
