"""The one way to choose an entry, such as a person or a place: by typing part of its name."""

from collections.abc import Callable, Collection, Iterable, Sequence

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtGui import QKeyEvent, QShowEvent
from PySide6.QtWidgets import QFrame, QListWidget

from rustbelt_desktop.campaign.character import Character
from rustbelt_desktop.campaign.root import Campaign
from rustbelt_desktop.edits import CHARACTERS, Edit
from rustbelt_desktop.files.text import whole_text
from rustbelt_desktop.maps.kinds import PLACE_KIND
from rustbelt_desktop.model.limits import BUTTON_LIMIT, NAME_LIMIT
from rustbelt_desktop.model.records import AnyFiled, Filed, find, name_key
from rustbelt_desktop.model.wording import has_words, one_line, shorten
from ui.state.desk import Desk
from ui.state.part import Part
from ui.widgets.inputs import ChoiceInput, LineInput
from ui.widgets.layouts import column, slim_scroll_bar

Offered = Callable[[Campaign], Iterable[Filed]]
"""Gives the entries that can be chosen."""
Make = Callable[[str], tuple[Filed, Edit]]
"""Given a name that nothing has, gives a new entry and the edit that adds it."""
MAKE = object()


def in_picking_order(
    campaign: Campaign, entries: Iterable[AnyFiled], kept: Collection[str | None] = ()
) -> list[AnyFiled]:
    """Those of the scene first, then by name, with an original ahead of its versions.

    What is archived is left out, unless it is `kept` because it is already chosen.
    """
    here = {*campaign.stage.present, campaign.stage.place}
    offered = [each for each in entries if not each.archived or each.id in kept]
    names = {each.id: each.title.casefold() for each in offered}

    def place(entry: Filed) -> tuple[bool, str, bool, str]:
        original = entry.lineage if isinstance(entry, Character) else None
        own = names[entry.id]
        return entry.id not in here, names.get(original or "", own), bool(original), own

    return sorted(offered, key=place)


class Picker(ChoiceInput):
    """A drop-down list whose popup is searched by typing. `activated` is the user's choosing."""

    def __init__(
        self,
        desk: Desk,
        name: str,
        offered: Offered,
        nothing: str = "",
        make: Make | None = None,
        *,
        chosen: str | None = None,
    ) -> None:
        """`nothing` is the text of a first choice that is no entry, if there is to be one."""
        super().__init__(name)
        self._desk, self._offered, self._nothing, self._make = desk, offered, nothing, make
        self.setMinimumContentsLength(8)
        self.choose(chosen)
        desk.document.changed.connect(self._follow)

    def entries(self, kept: str | None = None) -> list[Filed]:
        campaign = self._desk.document.shown
        return in_picking_order(campaign, self._offered(campaign), [kept or self.chosen])

    def choose(self, value: str | None) -> None:
        """Without emitting a change. With no such entry, it is nothing or else the first.

        Only the chosen one is held here, so an edit costs the same however many there are.
        """
        entry = find(self._offered(self._desk.document.shown), value)
        if entry is None and not self._nothing:
            entry = next(iter(self.entries()), None)
        choice = (entry.id, entry.title) if entry else (None, self._nothing)
        if self._choices != [choice]:
            self._choices = [choice]
            with QSignalBlocker(self):
                self.clear()
                self.addItem(one_line(choice[1]))

    def showPopup(self) -> None:
        self.search()

    def search(self, words: str = "") -> None:
        _Popup(self, words).show()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        typed = event.text().strip() if event.text().isprintable() else ""
        is_chord = event.modifiers() & Qt.KeyboardModifier.ControlModifier
        if (typed and not is_chord) or event.key() in (Qt.Key.Key_Down, Qt.Key.Key_Up):
            self.search(typed)
        else:
            super().keyPressEvent(event)

    def showEvent(self, event: QShowEvent) -> None:
        self.choose(self.chosen)

    def matches(self, words: str) -> list[tuple[object, str]]:
        """What the popup lists: each value with its text. Names that start so come first."""
        found = [each for each in self.entries() if has_words(each.title, words)]
        start = words.strip().casefold()
        found.sort(key=lambda each: not each.title.casefold().startswith(start))
        rows: list[tuple[object, str]] = [(each.id, each.title) for each in found]
        if self._nothing and has_words(self._nothing, words):
            rows.insert(len(rows) if start else 0, (None, self._nothing))
        if self._make and start and all(name_key(it.name) != name_key(words) for it in found):
            rows.append((MAKE, f"Make “{words.strip()}”"))
        return rows

    def take(self, value: object, words: str) -> None:
        """The user has picked one of the `matches`."""
        document = self._desk.document
        if value is MAKE and self._make:
            entry, edit = self._make(whole_text(words.strip()))
            if not document.apply(f"New {shorten(entry.title, BUTTON_LIMIT)}", edit):
                return
            value = entry.id
        self.choose(value if isinstance(value, str) else None)
        self.activated.emit(0)

    def _follow(self) -> None:
        if self.isVisible():
            self.choose(self.chosen)


class PickerField(Picker):
    """A picker that is bound to a link."""

    def __init__(
        self,
        desk: Desk,
        part: Part[str | None],
        name: str,
        offered: Offered,
        nothing: str,
        make: Make | None = None,
    ) -> None:
        super().__init__(desk, name, offered, nothing, make)
        self.part = part
        part.watch(self, self.choose)
        self.activated.connect(lambda: part.set(f"Change {name}", self.chosen))

    def showEvent(self, event: QShowEvent) -> None:
        self.choose(self.part.value)


class _Popup(QFrame):
    LIST_KEYS = (Qt.Key.Key_Up, Qt.Key.Key_Down, Qt.Key.Key_PageUp, Qt.Key.Key_PageDown)
    MOST_LISTED = 200
    ROWS_IN_VIEW = 12

    def __init__(self, picker: Picker, words: str) -> None:
        super().__init__(picker, Qt.WindowType.Popup)
        self._picker = picker
        self._values: list[object] = []
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setFrameShape(QFrame.Shape.StyledPanel)
        self._words, self._list = LineInput("Type a name", "Type a name"), QListWidget()
        self._words.setMaxLength(NAME_LIMIT)
        self._list.setAccessibleName("Matches")
        self._list.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        slim_scroll_bar(self._list)
        self.setLayout(column(self._words, self._list, spacing=2, margin=2))
        self._words.setText(words)
        self._words.textChanged.connect(self._narrow)
        self._words.returnPressed.connect(self._take)
        self._list.itemClicked.connect(self._take)
        self._narrow(words)
        self._place()
        self._words.setFocus()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in self.LIST_KEYS:
            self._list.keyPressEvent(event)
        else:
            super().keyPressEvent(event)
        event.accept()  # or a dialog behind would take Enter for its own button

    def _place(self) -> None:
        picker, room = self._picker, self._picker.screen().availableGeometry()
        line = self.fontMetrics().height()
        self.resize(max(picker.width(), 16 * line), (self.ROWS_IN_VIEW + 3) * line)
        at = picker.mapToGlobal(picker.rect().bottomLeft())
        x, y = min(at.x(), room.right() - self.width()), min(at.y(), room.bottom() - self.height())
        self.move(x, y)

    def _narrow(self, words: str) -> None:
        rows = self._picker.matches(words)[: self.MOST_LISTED]
        self._values = [value for value, _ in rows]
        self._list.clear()
        self._list.addItems([one_line(text) for _, text in rows])
        chosen = self._picker.chosen
        self._list.setCurrentRow(
            self._values.index(chosen) if not words and chosen in self._values else 0
        )

    def _take(self) -> None:
        at, words = self._list.currentRow(), self._words.text()
        self.close()
        if at >= 0:
            self._picker.take(self._values[at], words)


def characters(campaign: Campaign) -> Sequence[Filed]:
    return campaign.characters


def places(campaign: Campaign) -> Iterable[Filed]:
    return PLACE_KIND.entries(campaign)


def npc_maker(desk: Desk) -> Make:
    """Makes an NPC of the campaign's main game, of whom only the name is known."""

    def make(name: str) -> tuple[Filed, Edit]:
        npc = desk.main_game.blank_npc(name)
        return npc, CHARACTERS.add(npc)

    return make
