"""The palette of components: the book's, the flavoured ones and the user's own."""

from collections.abc import Sequence

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence

from rustbelt_desktop.campaign.rustbelt.components import AnyComponent
from rustbelt_desktop.games.rustbelt.magic.catalogue import catalogue
from rustbelt_desktop.games.rustbelt.magic.complexity import categories, gain, subtotal
from rustbelt_desktop.games.rustbelt.magic.describing import detail, title
from rustbelt_desktop.model.limits import NAME_LIMIT
from rustbelt_desktop.model.records import find
from rustbelt_desktop.model.wording import shorten, signed
from ui.games.rustbelt.spells.board.palette import Palette, PaletteRow
from ui.state.part import Part
from ui.widgets.buttons import action
from ui.widgets.inputs import ChoiceInput
from ui.widgets.labels import set_tip

SHELVES = {"all": "All", "book": "Book", "flavoured": "Ideas", "mine": "Mine"}
NONE_SAVED = "Nothing saved yet. Right-click a component in a spell to keep it here."


def _item(component: AnyComponent) -> PaletteRow:
    named = bool(component.label.strip())
    words = detail(component) if named else subtotal(component.category, [component]).why.lower()
    return PaletteRow(shorten(title(component), NAME_LIMIT), words, component)


class ComponentPalette(Palette):
    """Each row shows the Complexity that it would add to the open spell."""

    def __init__(self, saved: Part[tuple[AnyComponent, ...]]) -> None:
        self._shelf = ChoiceInput("Shelf", SHELVES.items())
        self._have: Sequence[AnyComponent] = ()
        super().__init__("components", lambda it: signed(gain(it, self._have)), "+999", self._shelf)
        self._saved = saved
        self._shelf.setMinimumContentsLength(3)
        set_tip(self._shelf, "The book's components, the app's ideas, or those you have saved")
        self.search.setPlaceholderText("Search")
        self._forget = action(
            self.list,
            "Forget this saved component",
            self._forget_current,
            QKeySequence.StandardKey.Delete,
            local=True,
        )
        self.list.setContextMenuPolicy(Qt.ContextMenuPolicy.ActionsContextMenu)
        self.list.selectionModel().currentChanged.connect(self._allow_forgetting)
        self._shelf.activated.connect(self._restock)
        saved.watch(self, lambda _: self._restock())

    def compare_with(self, components: Sequence[AnyComponent]) -> None:
        self._have = components
        self.list.renote()

    def _restock(self) -> None:
        chosen = self._shelf.chosen
        ready = [it for key, shelf in catalogue().items() if chosen in ("all", key) for it in shelf]
        mine = self._saved.value if chosen in ("all", "mine") else ()
        shelves = [(PaletteRow("My components", icon="spells"), [_item(each) for each in mine])]
        shelves += [
            (
                PaletteRow(guide.name, guide.rule_in_words, icon=f"magic-{key}"),
                [_item(each) for each in ready if each.category == key],
            )
            for key, guide in categories().items()
        ]
        self.stock(shelves, "" if mine or ready else NONE_SAVED)

    def _allow_forgetting(self) -> None:
        current = self.list.current
        self._forget.setEnabled(bool(current and find(self._saved.value, current.id)))

    def _forget_current(self) -> None:
        if current := self.list.current:
            self._saved.remove("Forget component", current.id)
