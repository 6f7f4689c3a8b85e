"""What a faction has besides its texts: what it wants, its members and its clocks."""

from functools import partial

from PySide6.QtWidgets import QLayout, QWidget

from rustbelt_desktop.campaign.note import MOST_SEGMENTS, FactionClock, Note
from rustbelt_desktop.model.limits import LABEL_LIMIT
from rustbelt_desktop.model.wording import shorten
from rustbelt_desktop.prose.reading import Paragraph, Run
from rustbelt_desktop.prose.targets import link_targets
from ui.state.desk import Desk
from ui.state.part import Part
from ui.theme import GRID
from ui.widgets.buttons import IconButton
from ui.widgets.campaign_view import CampaignView
from ui.widgets.fields import CheckField, NumberField, TextField
from ui.widgets.item_rows import ItemRows
from ui.widgets.labels import label
from ui.widgets.layouts import STRETCH, Flow, Panel, captioned, clear, holding, row
from ui.widgets.marks import Marks, MarksField
from ui.widgets.picker import Picker, characters, npc_maker
from ui.widgets.prose_view import ProseView
from ui.widgets.text_area import TextArea


def faction_panel(desk: Desk, note: Part[Note]) -> QWidget:
    wants = TextArea(note.field(lambda it: it.secret_wants), "What it wants", lines=1)
    clocks = ItemRows(note.field(lambda it: it.clocks), "clock", partial(_clock_row, desk))
    add_clock = clocks.add_button(lambda: FactionClock(secret=not desk.secrets_hidden))
    return Panel(
        "Faction",
        desk.gm_only(holding(captioned("What it wants, for the GM only", wants))),
        captioned("Members", _Members(desk, note.field(lambda it: it.members))),
        row(label("Clocks", "small", quiet=True), STRETCH, add_clock),
        clocks,
    )


def _clock_row(desk: Desk, clock: Part[FactionClock], owner: QWidget) -> QLayout:
    place = holding(boxes := row())
    place.setFixedWidth(Marks("", MOST_SEGMENTS).sizeHint().width() - 4 * GRID)

    def draw_boxes(count: int) -> None:
        clear(boxes)
        marks = MarksField(clock.field(lambda it: it.ticked), "Clock", count)
        marks.setMaximumWidth(marks.sizeHint().width())
        boxes.addWidget(marks, 1)
        boxes.addStretch()

    segments = clock.field(lambda it: it.segments)
    segments.watch(owner, draw_boxes)
    return row(
        (TextField(clock.field(lambda it: it.text), "What is coming", "What is coming"), 1),
        place,
        NumberField(segments, "Segments", prefix="of "),
        desk.gm_only(CheckField(clock.field(lambda it: it.secret), "Secret", "Secret clock")),
    )


class _Members(CampaignView):
    def __init__(self, desk: Desk, members: Part[tuple[str, ...]]) -> None:
        super().__init__(desk)
        self.part = members
        self._listed: list[tuple[str, str]] = []
        self._flow = Flow()
        self._picker = Picker(desk, "Add a member", characters, "Add someone…", npc_maker(desk))
        self._picker.setFixedWidth(17 * GRID)
        self._picker.activated.connect(self._add)
        self.setLayout(row(self._picker, (self._flow, 1)))
        members.watch(self, lambda _: self._show())
        self.campaign.watch(self, lambda _: self._show())  # a member may be renamed

    def _add(self) -> None:
        if chosen := self._picker.chosen:
            self.part.update("Add member", lambda ids: ids if chosen in ids else (*ids, chosen))
        self._picker.choose(None)

    def _remove(self, member: str) -> None:
        self.part.update("Remove member", lambda ids: tuple(it for it in ids if it != member))

    def _show(self) -> None:
        if not self.part.value and not self._listed:
            return
        targets = link_targets(self.desk.document.shown)
        members = filter(None, map(targets.with_id, self.part.value))
        listed = [(it.id, shorten(it.title, LABEL_LIMIT)) for it in members]
        if listed == self._listed:
            return
        self._listed = listed
        clear(self._flow)
        for member, title in listed:
            name = ProseView(self.desk, "Member")
            name.setWordWrap(False)
            name.show_blocks([Paragraph((Run(title, link=member),))])
            remove = IconButton("close", f"Remove {title}", partial(self._remove, member))
            self._flow.addWidget(holding(row(name, remove, spacing=0)))
