"""The palette of components: what is to hand, the user's own, the book's and the app's ideas."""

from collections.abc import Sequence
from functools import cache

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QKeySequence

from rustbelt_desktop.campaign.rustbelt.components import AnyComponent
from rustbelt_desktop.files.text import whole_text
from rustbelt_desktop.games.rustbelt.magic.catalogue import blanks, catalogue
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
AFTER_PAINT_MS = 20
"""The shelves are read and filled once the rest of the page is on the screen."""
Shelf = tuple[PaletteRow, Sequence[PaletteRow]]


def _item(component: AnyComponent) -> PaletteRow:
    named = bool(component.label.strip())
    words = detail(component) if named else subtotal(component.category, [component]).why.lower()
    return PaletteRow(shorten(title(component), NAME_LIMIT), words, component)


@cache
def _ready_made(chosen: str) -> list[Shelf]:
    ready = [it for key, shelf in catalogue().items() if chosen in ("all", key) for it in shelf]
    return [
        (
            PaletteRow(guide.name, guide.rule_in_words, icon=f"magic-{key}"),
            [_item(each) for each in ready if each.category == key],
        )
        for key, guide in categories().items()
    ]


class ComponentPalette(Palette):
    """Each row shows the Complexity that it would add to the open spell."""

    def __init__(self, saved: Part[tuple[AnyComponent, ...]]) -> None:
        self._shelf = ChoiceInput("Shelf", SHELVES.items())
        self._have: Sequence[AnyComponent] = ()
        self._to_hand: dict[str, list[AnyComponent]] = {}
        super().__init__("components", lambda it: signed(gain(it, self._have)), "+999", self._shelf)
        self._saved = saved
        self._shelf.setMinimumContentsLength(3)
        set_tip(self._shelf, "The book's components, the app's ideas, or those you have saved")
        self.search.setPlaceholderText("Search or make")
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
        self._first_stock = QTimer(self, singleShot=True, interval=AFTER_PAINT_MS)
        self._first_stock.timeout.connect(self._restock)
        self._first_stock.start()
        saved.watch(self, lambda _: self._restock())

    def compare_with(self, components: Sequence[AnyComponent]) -> None:
        self._have = components
        self.list.renote()

    def offer_first(self, to_hand: dict[str, list[AnyComponent]]) -> None:
        """Shelves of what is carried or in the scene, by their headings."""
        if to_hand != self._to_hand:
            self._to_hand = to_hand
            self._restock()

    def rows_to_make(self, words: str) -> Sequence[PaletteRow]:
        name = shorten(whole_text(words), NAME_LIMIT)
        made = (
            PaletteRow(f"As {categories()[each.category].name.lower()}", detail(each), each)
            for each in blanks(name)
        )
        return [PaletteRow(f"Make “{name}”", icon="plus"), *made]

    def _restock(self) -> None:
        if self._first_stock.isActive():
            return
        chosen = self._shelf.chosen
        mine = self._saved.value if chosen in ("all", "mine") else ()
        shelves: list[Shelf] = [
            (PaletteRow(heading, icon="cast"), [_item(each) for each in things])
            for heading, things in self._to_hand.items()
            if chosen == "all"
        ]
        shelves.append((PaletteRow("My components", icon="spells"), [_item(it) for it in mine]))
        self.stock([*shelves, *_ready_made(chosen)], NONE_SAVED if chosen == "mine" else "")

    def _allow_forgetting(self) -> None:
        current = self.list.current
        self._forget.setEnabled(bool(current and find(self._saved.value, current.id)))

    def _forget_current(self) -> None:
        if current := self.list.current:
            self._saved.remove("Forget component", current.id)
