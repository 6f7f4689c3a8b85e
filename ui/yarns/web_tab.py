"""The web of relationships, the list of its ties, and the form of the chosen tie."""

from collections.abc import Iterator

from msgspec.structs import replace
from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QListWidget

from rustbelt_desktop.campaign.relationship import Relationship
from rustbelt_desktop.campaign.root import Campaign
from rustbelt_desktop.model.limits import LINE_LIMIT
from rustbelt_desktop.model.records import Filed, find
from rustbelt_desktop.model.wording import clip
from rustbelt_desktop.yarns.web_diagram import Diagram, Node, Tie, pin_in_place, unpin, web_of
from ui.interface.page import EntryView
from ui.state.desk import Desk
from ui.state.part import Part
from ui.theme import GRID
from ui.widgets.buttons import IconButton, action, button
from ui.widgets.fields import CheckField, TextField
from ui.widgets.gesture import Gesture
from ui.widgets.inputs import ChoiceInput
from ui.widgets.labels import quiet, show_if
from ui.widgets.layouts import STRETCH, column, holding, row, slim_scroll_bar
from ui.widgets.picker import Picker
from ui.yarns.web_canvas import WebCanvas

HOW = (
    "Drag people about, or use Space and the arrows. A dashed line is a secret, and a broad one "
    "joins a faction to a member."
)
TOO_FEW = "A web takes two people. Make them on the Cast page, and cast them on the Story tab."
NO_TIES = "Nobody is tied to anybody yet. Click someone, and then Add."
RATED = "This one has a rating, and is changed on its characters' forms."


class WebTab(EntryView):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._own = self.campaign.field(lambda it: it.web.relationships)
        self._diagram, self._tie_id = Diagram(), ""
        self._tie: Part[Relationship] | None = None
        self._gesture = Gesture()
        self._scope = ChoiceInput("Whose web")
        self._scope.activated.connect(self._show)
        self.canvas, self._advice = WebCanvas(), quiet()
        self.canvas.moved.connect(self._move)
        self.canvas.tie_chosen.connect(self.show_entry)
        self._list = QListWidget()
        self._list.setAccessibleName("Relationships")
        self._list.setWordWrap(True)
        self._list.setSpacing(2)
        self._list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._list.currentRowChanged.connect(
            lambda at: self.show_entry(self._diagram.ties[at].relationship.id)
        )
        slim_scroll_bar(self._list)
        action(self._list, "Delete", self._delete, QKeySequence.StandardKey.Delete, local=True)
        self._first, self._second = (Picker(desk, it, self._ends) for it in ("From", "To"))
        self._first.activated.connect(self._point)
        self._second.activated.connect(self._point)
        self._fields = column(self._first, self._second, spacing=4)
        self._form, self._rated = holding(self._fields), quiet(RATED)
        self._add = IconButton("plus", "Add a relationship", self._new, text="Add")
        self._remove = IconButton("trash", "Delete relationship", self._delete)
        side = holding(
            column(
                self._scope,
                (self._list, 1),
                self._form,
                self._rated,
                row(self._add, STRETCH, self._remove),
                spacing=4,
            )
        )
        side.setMaximumWidth(32 * GRID)
        side.setMinimumWidth(23 * GRID)
        ring = button("Ring", self._ring, tip="Put everyone back in a ring.")
        drawing = column((self.canvas, 1), row((self._advice, 1), ring), spacing=4)
        self.setLayout(row((side, 1), (drawing, 3)))
        self.campaign.watch(self, lambda _: self._show())

    @property
    def yarn_id(self) -> str | None:
        chosen: str | None = self._scope.chosen
        return chosen

    @property
    def _current(self) -> Tie | None:
        return next((it for it in self._diagram.ties if it.relationship.id == self._tie_id), None)

    def show_yarn(self, yarn_id: str | None) -> None:
        self.catch_up()
        self._scope.choose(yarn_id)
        self._show()

    def current_entry(self) -> str:
        return self._tie_id

    def show_entry(self, entry_id: str) -> None:
        self.catch_up()
        here = any(tie.relationship.id == entry_id for tie in self._diagram.ties)
        if not here and find(self.campaign.value.relationships, entry_id):
            self._scope.choose(None)
        self._tie_id = entry_id
        self._show()

    def _show(self) -> None:
        campaign = self.campaign.value
        self._scope.offer(
            [(None, "Everyone"), *((it.id, f"Cast of {it.title}") for it in campaign.yarns)]
        )
        diagram = web_of(campaign, self.yarn_id)
        lines = [f"{tie.number}. {clip(tie.sentence, LINE_LIMIT)}" for tie in diagram.ties]
        self._diagram = diagram
        if self._current is None:
            self._tie_id = diagram.ties[0].relationship.id if diagram.ties else ""
        with QSignalBlocker(self._list):
            for _ in range(self._list.count() - len(lines)):
                self._list.takeItem(len(lines))
            for at, line in enumerate(lines[: self._list.count()]):
                self._list.item(at).setText(line)
            self._list.addItems(lines[self._list.count() :])
            self._list.setCurrentRow(self._current.number - 1 if self._current else -1)
        self.canvas.show_diagram(diagram, self._tie_id)
        crowd = (
            f" {diagram.left_out:,} with the fewest ties are not drawn." if diagram.left_out else ""
        )
        advice = HOW if diagram.ties else NO_TIES
        self._advice.setText(advice + crowd if diagram.nodes[1:] else TOO_FEW)
        self._add.setEnabled(len(diagram.nodes) > 1)
        self._show_form(self._current)

    def _show_form(self, tie: Tie | None) -> None:
        own = tie is not None and find(self._own.value, self._tie_id) is not None
        show_if(self._form, own)
        show_if(self._rated, tie is not None and not own)
        self._remove.setEnabled(own)
        if not (tie and own):
            return
        if self._tie is None:
            self._tie = self._own.item(self, self._tie_id)
            self._name = TextField(
                self._tie.field(lambda it: it.name), "Relationship", "owes, loves, fears…"
            )
            self._fields.insertWidget(1, self._name)
            secret = CheckField(
                self._tie.field(lambda it: it.secret), "Secret", "Secret relationship"
            )
            self._fields.addWidget(self.desk.gm_only(secret))
        self._tie.follow(self._tie_id)
        for box, end in ((self._first, tie.first), (self._second, tie.second)):
            box.choose(end.id)

    def _ends(self, campaign: Campaign) -> Iterator[Filed]:
        return (Filed(id=it.id, name=it.name) for it in self._diagram.figures)

    def _point(self) -> None:
        """Choosing the one who is at the other end turns the arrow round."""
        if (tie := self._current) and self._tie:
            first, second = self._first.chosen, self._second.chosen
            if first == second:
                first, second = tie.second.id, tie.first.id
            self._tie.update(
                "Change relationship", lambda it: replace(it, first=first, second=second)
            )

    def _new(self) -> None:
        """From whoever is chosen on the web, to the first that they have no tie with."""
        first = (self.canvas.chosen or self._diagram.nodes[0]).figure
        pairs = [{tie.first.id, tie.second.id} for tie in self._diagram.ties]
        known = set[str]().union(*(pair for pair in pairs if first.id in pair))
        others = (each for each in self._diagram.figures if each.id != first.id)
        tie = Relationship(first=first.id, second=min(others, key=lambda it: it.id in known).id)
        if self._own.add("Add relationship", tie):
            self.show_entry(tie.id)
            self._name.setFocus()

    def _delete(self) -> None:
        if self._remove.isEnabled():
            self._own.remove("Delete relationship", self._tie_id)

    def _move(self, node: Node, by_key: bool) -> None:
        gesture = (node.figure.id, self._gesture.key()) if by_key else None
        self.document.apply("Rearrange the web", pin_in_place(node), gesture)

    def _ring(self) -> None:
        self.document.apply("Rearrange the web", unpin(self._diagram.figures))
