"""Investigations: of a clue that was prepared, or of nothing in particular."""

from operator import itemgetter

from PySide6.QtWidgets import QLayout, QWidget

from rustbelt_desktop.campaign.clue import DEGREES, Clue
from rustbelt_desktop.campaign.hundred_lite.rolls import Finding
from rustbelt_desktop.campaign.root import Campaign
from rustbelt_desktop.edits import Edit
from rustbelt_desktop.files.text import whole_text
from rustbelt_desktop.games.hundred_lite.investigation import (
    improvise,
    investigate_clue,
    outcome_text,
    tell_finding,
    usual_outcomes,
)
from rustbelt_desktop.model.address import Address
from rustbelt_desktop.model.limits import LINE_LIMIT, NAME_LIMIT, PARAGRAPH_LIMIT
from rustbelt_desktop.model.wording import capitalised, clip, shorten
from rustbelt_desktop.sessions.knowledge import learn
from rustbelt_desktop.yarns.cast import YARNS
from rustbelt_desktop.yarns.playing import scene_in_play
from ui.games.hundred_lite.requests import ShowCheck
from ui.games.hundred_lite.rolling.check_picker import CheckPicker
from ui.state.desk import Desk
from ui.state.part import Part
from ui.widgets.buttons import button
from ui.widgets.captioned_lines import captioned_lines
from ui.widgets.fields import TextField
from ui.widgets.inputs import LineInput
from ui.widgets.item_rows import ItemRows
from ui.widgets.labels import Hint, label, quiet
from ui.widgets.layouts import STRETCH, Panel, add_to, clear, column, holding, row
from ui.widgets.prose_view import ProseView
from ui.widgets.text_area import TextArea

MOST_LISTED = 30


def _outcome_fields(clue: Part[Clue]) -> QWidget:
    lines = (
        (it.title(), TextArea(clue.field(itemgetter(it)), f"On a {it}", usual_outcomes()[it], 1))
        for it in DEGREES
    )
    return holding(captioned_lines(*lines))


def clue_outcomes(clue: Part[Clue]) -> QWidget:
    """For a scene's form: what each of the four degrees brings."""
    outcomes = _outcome_fields(clue)
    outcomes.hide()
    unfold = button("Outcomes", tip="Write what each degree of a d100 check brings with the clue.")
    unfold.setAccessibleName("Outcomes")
    unfold.setCheckable(True)
    unfold.toggled.connect(outcomes.setVisible)
    forget = button(
        "Mark as not found", lambda: clue.field(lambda it: it.found_with).set("Reset clue", None)
    )
    controls = holding(column(row(unfold, forget, STRETCH, spacing=4), outcomes, spacing=4))

    def show(value: Clue) -> None:
        forget.setVisible(value.found_with is not None)
        unfold.setText(f"Outcomes ({len(value.prepared)})" if value.prepared else "Outcomes")

    clue.watch(controls, show)
    return controls


class InvestigationPanel(Panel):
    """The clues of the scene in play, and a way to find one that nobody prepared."""

    def __init__(self, desk: Desk, campaign: Part[Campaign]) -> None:
        self._desk = desk
        self._listed: object = None
        self.picker, self._clues = CheckPicker(desk, "Investigator"), column()
        self._sought = LineInput("What is searched", "Anything else: the desk, the witness…")
        self._sought.setMaxLength(LINE_LIMIT)
        self._sought.returnPressed.connect(self._improvise)
        findings = campaign.field(lambda it: it.hundred_lite.findings)
        self._findings = ItemRows(findings, "finding", self._finding, spacing=12)
        super().__init__(
            "Investigation",
            quiet("Whoever looks finds a clue. Their check decides only how well it goes."),
            self.picker,
            self._clues,
            row((self._sought, 1), button("Improvise", self._improvise), spacing=4),
            self._findings,
        )
        campaign.watch(self, self._show)

    def _show(self, campaign: Campaign) -> None:
        now = scene_in_play(campaign)
        known = {each.clue for each in campaign.known}
        clues = [(it, it.id in known) for it in now.scene.secret_clues[:MOST_LISTED]] if now else []
        if clues != self._listed:
            self._listed = clues
            clear(self._clues)
            if now:
                scene = (
                    YARNS.item(now.yarn.id).field(lambda it: it.secret_scenes).item(now.scene.id)
                )
                at = scene.field(lambda it: it.secret_clues)
                add_to(self._clues, *(self._clue(at.item(it.id), it, told) for it, told in clues))

    def _clue(self, at: Address[Clue], clue: Clue, told: bool) -> QLayout:
        def investigate() -> None:
            if check := self._desk.roll(self, self.picker.roll):
                self._apply(investigate_clue(at, clue, self.picker.plan, check))

        def tell() -> None:
            self._desk.document.apply("Tell the players", learn(clue.text, clue.id))

        text, found = ProseView(self._desk, "Clue"), Hint()
        text.show_prose(clip(clue.text, PARAGRAPH_LIMIT))
        words = column(text, found, spacing=0)
        buttons = column(button("Investigate", investigate), spacing=2)
        if clue.found_with:
            outcome = outcome_text(self._desk.document.shown, clue, clue.found_with)
            found.say(f"Found, with a {clue.found_with}. {clip(outcome, PARAGRAPH_LIMIT)}")
            if not told:
                buttons.addWidget(button("Tell the players", tell))
        buttons.addStretch(1)
        return row((words, 1), buttons)

    def _apply(self, edit: Edit) -> None:
        if self._desk.document.apply("Investigate", edit):
            self._desk.ask_tray(ShowCheck(self.picker.plan))

    def _improvise(self) -> None:
        if check := self._desk.roll(self, self.picker.roll):
            sought = whole_text(self._sought.text()).strip()
            self._sought.clear()
            self._apply(improvise(sought, self.picker.plan, check))
            if fields := self._findings.findChildren(TextField):
                fields[-1].setFocus()

    def _finding(self, finding: Part[Finding], owner: QWidget) -> QLayout:
        words = label(wrap=True)
        found = TextField(
            finding.field(lambda it: it.secret_found), "What is found", "What is the clue?"
        )
        tell = button(
            "Tell the players",
            lambda: self._desk.document.apply("Tell the players", tell_finding(finding.value)),
        )
        found.returnPressed.connect(tell.click)

        def show(value: Finding) -> None:
            about = f"{capitalised(shorten(value.sought, NAME_LIMIT))}: " if value.sought else ""
            words.setText(f"{about}a {value.degree}. {usual_outcomes()[value.degree]}")
            tell.setEnabled(bool(value.secret_found.strip()))

        finding.watch(owner, show)
        return column(
            words, self._desk.gm_only(holding(row((found, 1), tell, spacing=4))), spacing=2
        )
