"""The Print page: tick the parts of a Yarn's packet, see it, and print it."""

from collections.abc import Callable, Mapping
from functools import partial

from msgspec.structs import replace
from PySide6.QtCore import QTimer
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QCheckBox, QRadioButton, QWidget

from rustbelt_desktop.campaign.packet import PacketChoice
from rustbelt_desktop.edits import CAMPAIGN
from rustbelt_desktop.model.records import find
from rustbelt_desktop.yarns.packet_choice import Pick, with_ticks
from rustbelt_desktop.yarns.packet_contents import PacketContents
from rustbelt_desktop.yarns.plot import likeliest_yarn
from sheets.interface.pieces import PacketPart
from sheets.interface.printout import Printout
from sheets.kit.options import PrintOptions
from sheets.packet.packet import packet, ticked_parts
from sheets.packet.parts import packet_parts
from ui.interface.page import Page
from ui.packet.part_row import PartRow, text_button
from ui.printing.output import print_pdf, save_pdf
from ui.printing.paper_choices import PaperChoices
from ui.printing.preview import Preview, page_count
from ui.state.desk import Desk
from ui.theme import GRID
from ui.widgets.buttons import button
from ui.widgets.inputs import ChoiceInput
from ui.widgets.labels import set_tip
from ui.widgets.layouts import STRETCH, Flow, Panel, Scrolled, captioned, column, row

BOTH_SIDES = "packet/both sides"
NOTHING = "Tick a part to put it in the packet."
Send = Callable[[QWidget, Desk, Printout, PrintOptions], bool]


class PrintPage(Page):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._loose_choice = PacketChoice()
        """Stands in for the Yarn's own while none is chosen."""
        self._yarn_chosen = False
        self._last_opened: PartRow | None = None
        self._yarn, self._paper = ChoiceInput("Yarn"), PaperChoices(self, desk.settings)
        self._for_gm = QRadioButton("The GM's packet")
        self._for_players = QRadioButton("The players' handouts")
        self._for_gm.setChecked(True)
        self._parts = packet_parts(desk.paper)
        self._rows = {part.key: PartRow(part) for part in self._parts}
        self._changed_only = QCheckBox("Only the sheets that changed")
        self._whole_scenes = QCheckBox("Keep each scene on one page")
        set_tip(self._changed_only, "Since each was last printed, or saved as a PDF.")
        self._both_sides = QCheckBox("Print on both sides")
        self._fillable = QCheckBox("Fillable sheets")
        self._both_sides.setChecked(bool(desk.settings.recall(BOTH_SIDES)))
        set_tip(
            self._both_sides,
            "Adds blank backs, so that each handout starts on a fresh leaf. "
            "Choose two-sided in the printer's own dialog too.",
        )
        set_tip(self._fillable, "In the saved PDF, the character sheets can be typed in.")
        self.preview = Preview()
        count = page_count(self.preview, self._both_sides.isChecked)
        self._senders = (
            button("Save PDF…", lambda: self._send(save_pdf)),
            button("Print…", lambda: self._send(print_pdf), primary=True),
        )
        paper = Flow(*self._paper.inputs, self._both_sides, self._fillable)
        self._list = self._choices()
        body = row(self._list, (column(paper, (self.preview, 1)), 1))
        self.lay_out("Print", body, after=(count, *self._senders))
        self._connect()

    def _choices(self) -> Scrolled:
        layout = column(
            Panel(
                "",
                captioned("Yarn", self._yarn),
                column(self._for_gm, self._for_players, spacing=2),
            ),
            Panel(
                "Parts",
                column(*self._rows.values(), spacing=0),
                column(self._changed_only, self._whole_scenes, spacing=2),
                actions=(
                    text_button("None", "Untick every part", self._untick_all),
                    text_button("Usual", "Go back to the usual packet", self._reset),
                ),
            ),
            STRETCH,
        )
        layout.setContentsMargins(0, 0, 4, 0)
        choices = Scrolled(layout)
        choices.setFixedWidth(
            max(18 * self.fontMetrics().height(), layout.minimumSize().width()) + 2 * GRID
        )
        return choices

    def _connect(self) -> None:
        for part_row in self._rows.values():
            part_row.ticked.connect(partial(self._ticked, part_row.part))
            part_row.opened.connect(partial(self._opened, part_row))
        self._list.verticalScrollBar().rangeChanged.connect(self._list_resized)
        self._whole_scenes.clicked.connect(
            lambda on: self._choose(replace(self._choice, whole_scenes=on))
        )
        self._changed_only.clicked.connect(
            lambda on: self._choose(replace(self._choice, changed_only=on))
        )
        for each in (self._for_gm, self._for_players):
            each.clicked.connect(self._start_afresh)
        self._yarn.activated.connect(self._yarn_picked)
        self._paper.changed.connect(self._refresh)
        self._both_sides.clicked.connect(self._sides_ticked)
        self._secrets_hidden = self.desk.secrets_hidden
        self.document.replaced.connect(self._campaign_opened)
        self.document.changed.connect(self._campaign_changed)
        self._refresh()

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
        both_sides = self._both_sides.isChecked()
        return [packet(self.desk.paper, title, self._yarn.chosen, None, both_sides, self._choice)]

    def offer_printouts(self) -> None:
        """This page is its own print dialog."""
        self._send(print_pdf)

    @property
    def _options(self) -> PrintOptions:
        return self._paper.options(self._for_players.isChecked(), self._fillable.isChecked())

    @property
    def _choice(self) -> PacketChoice:
        yarn = find(self.document.campaign.yarns, self._yarn.chosen)
        return yarn.secret_packet if yarn else self._loose_choice

    def _send(self, send: Send) -> None:
        send(self, self.desk, self.printouts()[0], self._options)

    def _campaign_changed(self) -> None:
        """Not through a part, which sees no change to the choice while secrets are hidden."""
        if self._secrets_hidden != self.desk.secrets_hidden:
            self._secrets_hidden = self.desk.secrets_hidden
            self._start_afresh()
        elif self.isVisible():
            self._refresh()

    def _campaign_opened(self) -> None:
        self._yarn_chosen, self._loose_choice = False, PacketChoice()
        self._start_afresh()

    def _yarn_picked(self) -> None:
        self._yarn_chosen = True
        self._start_afresh()

    def _ticked(self, part: PacketPart, ticks: Mapping[Pick, bool]) -> None:
        """Ticking one of a part's things ticks the part, and the preview turns to what came in."""
        added = [pick.id for pick, on in ticks.items() if on]
        self._choose(with_ticks(self._choice, {**ticks, part.pick: True} if added else ticks))
        if added:
            self.preview.turn_to(added[0], part.anchor())

    def _opened(self, part_row: PartRow) -> None:
        self.preview.turn_to(part_row.part.anchor())
        self._last_opened = part_row

    def _list_resized(self, _least: int, _most: int) -> None:
        """An opened list gets its room some turns of the event loop after the click."""
        if part_row := self._last_opened:
            QTimer.singleShot(0, self, lambda: self._list.ensureWidgetVisible(part_row, 0, GRID))

    def _untick_all(self) -> None:
        self._choose(with_ticks(self._choice, {part.pick: False for part in self._parts}))

    def _reset(self) -> None:
        self._choose(PacketChoice())

    def _choose(self, choice: PacketChoice) -> None:
        if self._yarn.chosen is None:
            self._loose_choice = choice
            self._refresh()
            return
        yarn = CAMPAIGN.field(lambda it: it.yarns).item(self._yarn.chosen)
        edit = yarn.field(lambda it: it.secret_packet).set(choice)
        self.document.replace("Cut the packet", edit(self.document.campaign))

    def _sides_ticked(self) -> None:
        self.desk.settings.remember(BOTH_SIDES, "yes" if self._both_sides.isChecked() else "")
        self._refresh()

    def _start_afresh(self) -> None:
        """The old pages go at once: they may be the GM's."""
        self.preview.clear()
        self._refresh()

    def _refresh(self) -> None:
        campaign = self.document.shown
        self._yarn.offer(
            [*((it.id, it.title) for it in campaign.yarns), (None, "None: the whole campaign")]
        )
        if not self._yarn_chosen:
            self._yarn.choose(likeliest_yarn(campaign))
        self._for_gm.setEnabled(not self.desk.secrets_hidden)
        if self.desk.secrets_hidden:
            self._for_players.setChecked(True)
        if not self.isVisible():
            return
        options = self._options
        whole, choice = self.document.campaign, self._choice
        contents = PacketContents(self.desk.games, whole, self._yarn.chosen, choice=choice)
        if options.player:
            contents = contents.players_copy(self.document.for_players)
        ticked = ticked_parts(self.desk.paper, choice)
        keys, replaced = {it.key for it in ticked}, {it.replaces for it in ticked}
        for key, part_row in self._rows.items():
            part_row.show_contents(contents, key in keys, key in replaced)
        self._whole_scenes.setChecked(choice.whole_scenes)
        self._changed_only.setChecked(choice.changed_only)
        anything = any(each.box.isChecked() for each in self._rows.values())
        for each in self._senders:
            each.setEnabled(anything)
        if anything:
            if self.preview.pdf is None and not self.preview.partial:
                self.preview.clear("Making the preview…")
            self.preview.request(self.printouts()[0], whole, options)
        else:
            self.preview.clear(NOTHING)

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self._refresh()
