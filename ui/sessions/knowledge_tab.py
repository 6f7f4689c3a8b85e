"""What the players know, beside the clues that they have still to find."""

from PySide6.QtWidgets import QLayout, QWidget

from rustbelt_desktop.campaign.clue import Known
from rustbelt_desktop.model.limits import LINE_LIMIT, PARAGRAPH_LIMIT
from rustbelt_desktop.model.records import find
from rustbelt_desktop.model.wording import clip
from rustbelt_desktop.prose.reading import plain_text
from rustbelt_desktop.sessions.knowledge import HiddenClue, hidden_clues, learn, new_known
from sheets.interface.printout import Printout
from sheets.sessions.printouts import KNOWN_PRINTOUT
from ui.sessions.printing_tab import PrintingTab
from ui.state.desk import Desk
from ui.state.part import Part
from ui.widgets.buttons import button
from ui.widgets.following_scroll import FollowingScroll
from ui.widgets.item_rows import ItemRows
from ui.widgets.labels import quiet, show_if
from ui.widgets.layouts import STRETCH, Panel, column, row
from ui.widgets.prose_view import ProseView
from ui.widgets.text_area import TextArea
from ui.widgets.two_lines import TwoLineList

KNOWN = "Clues that they have found, and anything else that you add. Players may read this list."
NONE_HIDDEN = "No clue is waiting. Put clues in a Yarn's scenes."


class KnowledgeTab(PrintingTab):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._hidden: list[HiddenClue] = []
        rows = ItemRows(self.campaign.field(lambda it: it.known), "fact", self._row, spacing=8)
        add = rows.add_button(lambda: new_known(self.document.campaign))
        known = Panel("What the players know", quiet(KNOWN), rows, actions=(add,))
        self.list, self._words = TwoLineList("Clues still to find"), ProseView(desk, "The clue")
        self.list.current_changed.connect(self._show_clue)
        self._buttons = (
            button("They find it", self._reveal, primary=True),
            button("Open its scene", self._open_scene),
        )
        hidden = Panel("Still to find", (self.list, 1), self._words, row(*self._buttons, STRETCH))
        self.setLayout(row((FollowingScroll(column(known, STRETCH)), 3), (desk.gm_only(hidden), 2)))
        for part in (
            self.campaign.field(lambda it: it.yarns),
            self.campaign.field(lambda it: it.known),
            self.campaign.field(lambda it: it.stage),
        ):
            part.watch(self, lambda _: self._show())

    def printouts(self) -> list[Printout]:
        return [KNOWN_PRINTOUT]

    @property
    def _current(self) -> HiddenClue | None:
        return next((it for it in self._hidden if it.clue.id == self.list.current_id), None)

    def _row(self, known: Part[Known], owner: QWidget) -> QLayout:
        when = quiet()

        def show(_: object) -> None:
            session = find(self.campaign.value.sessions, known.value.session)
            when.setText(session.title if session else "")
            show_if(when, session is not None)

        for part in (known, self.campaign.field(lambda it: it.sessions)):
            part.watch(owner, show)
        text = TextArea(known.field(lambda it: it.text), "Known fact", "What they learned", lines=1)
        return column(text, when, spacing=1)

    def _show(self) -> None:
        campaign = self.campaign.value
        self._hidden = hidden_clues(campaign)
        self.list.show_rows(
            [
                (
                    it.clue.id,
                    plain_text(campaign, clip(it.clue.text, LINE_LIMIT)),
                    f"{it.yarn.title} · {it.scene.title}",
                )
                for it in self._hidden
            ]
        )
        self._show_clue()

    def _show_clue(self) -> None:
        current = self._current
        self._words.show_prose(clip(current.clue.text, PARAGRAPH_LIMIT) if current else NONE_HIDDEN)
        for each in self._buttons:
            each.setEnabled(current is not None)

    def _reveal(self) -> None:
        if current := self._current:
            self.document.apply("Reveal clue", learn(current.clue.text, current.clue.id))

    def _open_scene(self) -> None:
        if current := self._current:
            self.desk.open_entry(current.scene.id)
