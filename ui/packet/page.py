"""The Print page: tick the parts of a Yarn's packet, see it, and print it."""

from collections.abc import Callable

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QCheckBox, QRadioButton, QWidget

from rustbelt_desktop.interface.game import has_rust
from rustbelt_desktop.model.records import find
from rustbelt_desktop.model.wording import counted
from rustbelt_desktop.yarns.packet_contents import PacketContents
from rustbelt_desktop.yarns.plot import likeliest_yarn
from sheets.interface.pieces import PacketPart
from sheets.interface.printout import Printout
from sheets.kit.map_options import MapOptions
from sheets.kit.options import PrintOptions
from sheets.packet.packet import packet
from sheets.packet.parts import packet_parts
from ui.interface.page import Page
from ui.printing.output import print_pdf, save_pdf
from ui.printing.preview import Preview
from ui.printing.print_dialog import PAPERS
from ui.state.desk import Desk
from ui.theme import GRID
from ui.widgets.buttons import button
from ui.widgets.inputs import ChoiceInput
from ui.widgets.labels import label, set_tip, show_if
from ui.widgets.layouts import STRETCH, Panel, Scrolled, captioned, column, row

LEFT_OUT, BOTH_SIDES = "packet/left out", "packet/both sides"
BLACK_INK = "packet/black ink"
NOTHING = "Tick a part to put it in the packet."
Send = Callable[[QWidget, Desk, Printout, PrintOptions], bool]


class PrintPage(Page):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._left_out = set(desk.settings.recall(LEFT_OUT).split())
        self._yarn_chosen = False
        self._yarn, self._paper = ChoiceInput("Yarn"), ChoiceInput("Paper", PAPERS)
        self._for_gm = QRadioButton("The GM's packet")
        self._for_players = QRadioButton("The players' handouts")
        self._for_gm.setChecked(True)
        self._parts = packet_parts(desk.paper)
        self._boxes = {part.key: QCheckBox(part.title) for part in self._parts}
        self._notes = {part.key: label("", "small", quiet=True) for part in self._parts}
        self._both_sides = QCheckBox("Print on both sides")
        self._fillable = QCheckBox("Fillable sheets")
        self._both_sides.setChecked(bool(desk.settings.recall(BOTH_SIDES)))
        set_tip(
            self._both_sides,
            "Adds blank backs, so that each handout starts on a fresh leaf. "
            "Choose two-sided in the printer's own dialog too.",
        )
        set_tip(self._fillable, "In the saved PDF, the character sheets can be typed in.")
        self._colour = QCheckBox("Map in colour")
        self._colour.setChecked(not desk.settings.recall(BLACK_INK))
        self.preview, self._count = Preview(), label(quiet=True)
        self._senders = (
            button("Save PDF…", lambda: self._send(save_pdf)),
            button("Print…", lambda: self._send(print_pdf), primary=True),
        )
        body = row(self._choices(), (self.preview, 1))
        self.lay_out("Print", body, after=(self._count, *self._senders))
        self._connect()

    def _choices(self) -> Scrolled:
        parts = (
            row(self._boxes[part.key], STRETCH, self._notes[part.key], spacing=4)
            for part in self._parts
        )
        layout = column(
            Panel(
                "",
                captioned("Yarn", self._yarn),
                column(self._for_gm, self._for_players, spacing=2),
            ),
            Panel("Parts", column(*parts, spacing=3)),
            Panel(
                "Paper",
                self._paper,
                column(self._both_sides, self._colour, self._fillable, spacing=2),
            ),
            STRETCH,
        )
        layout.setContentsMargins(0, 0, 4, 0)
        choices = Scrolled(layout)
        choices.setFixedWidth(15 * self.fontMetrics().height() + GRID)
        return choices

    def _connect(self) -> None:
        for box in self._boxes.values():
            box.clicked.connect(self._parts_ticked)
        for each in (self._for_gm, self._for_players):
            each.clicked.connect(self._start_afresh)
        self._yarn.activated.connect(self._yarn_picked)
        self._paper.activated.connect(lambda: self.desk.settings.change(paper=self._paper.chosen))
        for box in (self._both_sides, self._colour):
            box.clicked.connect(self._paper_ticked)
        self.preview.counted.connect(self._show_count)
        self.desk.settings.changed.connect(self._refresh)
        self.desk.secrets_toggled.connect(self._start_afresh)
        self.document.replaced.connect(self._campaign_opened)
        self.campaign.watch(self, lambda _: self._refresh())

    def current_entry(self) -> str | None:
        chosen: str | None = self._yarn.chosen
        return chosen

    def show_entry(self, entry_id: str) -> None:
        self._yarn.choose(entry_id)
        self._yarn_picked()

    def printouts(self) -> list[Printout]:
        yarn = find(self.campaign.value.yarns, self._yarn.chosen)
        whose = "players' handouts" if self._options.player else "GM's packet"
        title = f"{yarn.title if yarn else self.document.title}, {whose}"
        keys = {part.key for part in self._parts} - self._left_out
        return [
            packet(self.desk.paper, title, self._yarn.chosen, keys, self._both_sides.isChecked())
        ]

    def offer_printouts(self) -> None:
        """This page is its own print dialog."""
        self._send(print_pdf)

    @property
    def _options(self) -> PrintOptions:
        player, maps = self._for_players.isChecked(), MapOptions(self._colour.isChecked())
        return PrintOptions(self.desk.settings.paper, player, self._fillable.isChecked(), maps)

    def _send(self, send: Send) -> None:
        send(self, self.desk, self.printouts()[0], self._options)

    def _campaign_opened(self) -> None:
        self._yarn_chosen = False
        self._start_afresh()

    def _yarn_picked(self) -> None:
        self._yarn_chosen = True
        self._start_afresh()

    def _parts_ticked(self) -> None:
        for key, box in self._boxes.items():
            if box.isEnabled():
                (self._left_out.discard if box.isChecked() else self._left_out.add)(key)
        self.desk.settings.remember(LEFT_OUT, " ".join(sorted(self._left_out)))
        self._refresh()

    def _paper_ticked(self) -> None:
        self.desk.settings.remember(BOTH_SIDES, "yes" if self._both_sides.isChecked() else "")
        self.desk.settings.remember(BLACK_INK, "" if self._colour.isChecked() else "yes")
        self._refresh()

    def _start_afresh(self) -> None:
        """The old pages go at once: they may be the GM's."""
        self.preview.clear()
        self._refresh()

    def _refresh(self) -> None:
        campaign = self.campaign.value
        self._yarn.offer(
            [*((it.id, it.title) for it in campaign.yarns), (None, "None: the whole campaign")]
        )
        if not self._yarn_chosen:
            self._yarn.choose(likeliest_yarn(campaign))
        self._paper.choose(self.desk.settings.paper)
        show_if(self._colour, has_rust(self.desk.games, campaign))
        self._for_gm.setEnabled(not self.desk.secrets_hidden)
        if self.desk.secrets_hidden:
            self._for_players.setChecked(True)
        if not self.isVisible():
            return
        options = self._options
        known = self.document.for_players if options.player else campaign
        contents = PacketContents(self.desk.games, known, self._yarn.chosen, options.player)
        for part in self._parts:
            self._show_part(part, contents)
        anything = any(box.isChecked() for box in self._boxes.values())
        for each in self._senders:
            each.setEnabled(anything)
        if anything:
            if self.preview.pdf is None:
                self.preview.clear("Making the preview…")
            self.preview.request(self.printouts()[0], campaign, options)
        else:
            self.preview.clear(NOTHING)

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self._refresh()

    def _show_part(self, part: PacketPart, contents: PacketContents) -> None:
        allowed = part.for_players or not contents.for_players
        count = part.count(contents)
        for widget in (self._boxes[part.key], self._notes[part.key]):
            widget.setVisible(part.suits(contents))
            set_tip(widget, part.advice if allowed and not count else "")
        self._boxes[part.key].setEnabled(bool(count))
        self._boxes[part.key].setChecked(bool(count) and part.key not in self._left_out)
        note = counted(count, part.noun) if part.noun else ""
        self._notes[part.key].setText(note if count else "none" if allowed else "GM only")

    def _show_count(self, pages: int) -> None:
        leaves = (
            f" on {counted((pages + 1) // 2, 'leaf', 'leaves')}"
            if self._both_sides.isChecked()
            else ""
        )
        self._count.setText(f"{counted(pages, 'page')}{leaves}  " if pages else "")
