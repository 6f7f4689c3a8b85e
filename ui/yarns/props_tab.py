"""Letters, tickets and notices, to print, cut out and hand over."""

from functools import partial

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtWidgets import QListWidget, QMenu, QWidget

from rustbelt_desktop.campaign.prop import Prop, PropKind
from rustbelt_desktop.model.limits import LABEL_LIMIT
from rustbelt_desktop.model.records import find
from rustbelt_desktop.model.wording import shorten
from rustbelt_desktop.yarns.cast import cast_of
from rustbelt_desktop.yarns.plot import running_order
from rustbelt_desktop.yarns.props import PROP_GUIDES
from sheets.kit.options import PrintOptions
from sheets.props.printouts import prop_alone, prop_to_cut_out
from ui.interface.yarn_tab import YarnTab
from ui.printing.preview import Preview
from ui.printing.print_dialog import offer_printouts
from ui.props.fields import PropFields, kinds
from ui.state.desk import Desk
from ui.state.part import Part
from ui.widgets.buttons import IconButton, action
from ui.widgets.following_scroll import FollowingScroll
from ui.widgets.labels import label, quiet
from ui.widgets.layouts import STRETCH, Panel, column, holding, row
from ui.widgets.tab_order import focus_first

ADVICE = (
    "A letter, a telegram or a wanted poster, to put in a player's hand when its moment comes. "
    "Add one, and it is set in type as you write."
)
ROWS_SHOWN = 9


class PropsTab(YarnTab):
    def __init__(self, desk: Desk, yarn_id: str) -> None:
        super().__init__(desk, yarn_id)
        self._props = self.yarn.field(lambda it: it.secret_props)
        self._prop: Part[Prop] | None = None
        self._fields: QWidget | None = None
        self._chosen: str | None = None
        self._list = QListWidget()
        self._list.setAccessibleName("Props")
        self._list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._list.setFixedHeight(ROWS_SHOWN * (self.fontMetrics().height() + 4))
        action(self._list, "Move up", lambda: self._move(-1), "Alt+Up", local=True)
        action(self._list, "Move down", lambda: self._move(1), "Alt+Down", local=True)
        self._advice, self._size = quiet(ADVICE), label("", "small", quiet=True)
        self._remove = IconButton("trash", "Remove prop", self._remove_chosen)
        self._form = column()
        self.preview = Preview()
        printing = IconButton("print", "Print this prop", self._print, text="Print this prop")
        self._result = holding(
            column((self.preview, 1), row(self._size, STRETCH, printing), spacing=2)
        )
        actions = (self._add_button(), self._remove)
        panel = Panel("Props", self._advice, self._list, self._form, actions=actions)
        self.scrolled = FollowingScroll(column(panel, STRETCH))
        self.setLayout(row((self.scrolled, 3), (self._result, 2)))
        self._list.currentRowChanged.connect(self._row_chosen)
        self._props.watch(self, lambda _: self._refresh())

    def show_entry(self, entry_id: str) -> None:
        if find(self._props.value, entry_id):
            self._chosen = entry_id
            self._refresh()

    def _add_button(self) -> IconButton:
        menu = QMenu(self)
        for kind, name in kinds():
            menu.addAction(name, partial(self._add, kind))
        return IconButton("plus", "Add prop", text="Add", menu=menu)

    def _add(self, kind: PropKind) -> None:
        prop = Prop(kind=kind, wear=0 if kind == "card" else 1)
        if self._props.add("Add prop", prop):
            self.show_entry(prop.id)
            if self._fields:
                focus_first(self._fields)

    def _remove_chosen(self) -> None:
        if self._chosen:
            self._props.remove("Remove prop", self._chosen)

    def _move(self, by: int) -> None:
        if self._chosen:
            self._props.move("Move prop", self._chosen, self._list.currentRow() + by)

    def _print(self) -> None:
        if prop := find(self._props.value, self._chosen):
            offer_printouts(self, self.desk, [prop_to_cut_out(prop)])

    def _row_chosen(self, at: int) -> None:
        if at >= 0:
            self.show_entry(self._props.value[at].id)

    def _refresh(self) -> None:
        props = self._props.value
        nearest = props[min(max(0, self._list.currentRow()), len(props) - 1)] if props else None
        prop = find(props, self._chosen) or nearest
        self._chosen = prop.id if prop else None
        self._show_list(prop)
        self._advice.setVisible(prop is None)
        for widget in (self._list, self._remove, self._result, self._fields):
            if widget:
                widget.setVisible(prop is not None)
        if prop is None:
            self.preview.clear()
            return
        if self._prop is None or self._prop.value.id != prop.id:
            self.preview.clear()
            self._turn_to(prop)
        width, height = PROP_GUIDES[prop.kind].millimetres
        self._size.setText(f"{width} × {height} mm")
        self.preview.request(prop_alone(prop), self.document.for_players, PrintOptions())

    def _show_list(self, chosen: Prop | None) -> None:
        props = self._props.value
        lines = [shorten(it.title, LABEL_LIMIT) + (" ✓" if it.handed_over else "") for it in props]
        with QSignalBlocker(self._list):
            if self._list.count() != len(lines):
                self._list.clear()
                self._list.addItems(lines)
            for at, line in enumerate(lines):
                self._list.item(at).setText(line)
            self._list.setCurrentRow(props.index(chosen) if chosen else -1)

    def _turn_to(self, prop: Prop) -> None:
        if self._prop:
            self._prop.follow(prop.id)
            return
        self._prop = self._props.item(self, prop.id)
        self._fields = PropFields(
            self.desk,
            self._prop,
            lambda part: self.link_field(part, "Handed over in", self._scenes),
            lambda part: self.link_field(part, "In the bundle of", self._holders),
        )
        self._form.addWidget(self._fields)

    def _scenes(self) -> list[tuple[str | None, str]]:
        order = running_order(self.yarn.value)
        return [(None, "No one scene"), *((it.id, f"{at}. {it.title}") for at, it in order)]

    def _holders(self) -> list[tuple[str | None, str]]:
        held = (it for it in cast_of(self.campaign.value, self.yarn.value) if it.held_by_player)
        return [(None, "Nobody"), *((it.character.id, it.character.title) for it in held)]
