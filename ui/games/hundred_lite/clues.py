"""A scene's clues: writing them, and investigating one."""

from functools import partial
from operator import itemgetter

from PySide6.QtWidgets import QGridLayout, QLayout, QWidget

from rustbelt_desktop.campaign.clue import DEGREES, Clue
from rustbelt_desktop.edits import in_one_step
from rustbelt_desktop.games.hundred_lite.investigation import (
    investigation_entry,
    outcome_text,
    usual_outcomes,
)
from rustbelt_desktop.log.lines import add_to_log
from ui.games.hundred_lite.check_picker import CheckPicker, check_dice
from ui.state.desk import Desk
from ui.state.part import Part
from ui.widgets.buttons import button
from ui.widgets.dice_view import DIE_WIDTH, DiceView
from ui.widgets.item_rows import ItemRows
from ui.widgets.labels import label, quiet, show_if
from ui.widgets.layouts import Flow, Panel, column, holding, row
from ui.widgets.text_area import TextArea


def clues_panel(desk: Desk, part: Part[tuple[Clue, ...]]) -> Panel:
    """Clues are secret, so put the panel in `desk.gm_only`."""
    picker = CheckPicker(desk, "Investigator")
    rows = ItemRows(part, "clue", partial(_clue, desk, picker), spacing=16)
    panel = Panel(
        "Clues",
        quiet("Whoever looks finds the clue. Their d100 check decides only how well it goes."),
        picker,
        rows,
        actions=(rows.add_button(Clue),),
    )
    part.watch(panel, lambda clues: picker.setVisible(bool(clues)))
    return panel


def _outcome_fields(clue: Part[Clue]) -> QWidget:
    grid = QGridLayout()
    grid.setContentsMargins(0, 0, 0, 0)
    grid.setVerticalSpacing(4)
    for at, degree in enumerate(DEGREES):
        field = TextArea(
            clue.field(itemgetter(degree)), f"On a {degree}", usual_outcomes()[degree], lines=1
        )
        grid.addWidget(label(degree.title(), "small", quiet=True), at, 0)
        grid.addWidget(field, at, 1)
    return holding(grid)


def _clue(desk: Desk, picker: CheckPicker, clue: Part[Clue], owner: QWidget) -> QLayout:
    dice, degree, told = DiceView(desk.settings), label("", "bold"), label(wrap=True)
    dice.setFixedWidth(0)
    result = holding(row(dice, (column(degree, told, spacing=0), 1)))
    outcomes = _outcome_fields(clue)
    outcomes.hide()
    rolled: tuple[str, str] | None = None

    def investigate() -> None:
        nonlocal rolled
        if check := desk.roll(owner, picker.roll):
            rolled = clue.value.id, check.degree
            dice.show_dice(check_dice(check))
            entry = investigation_entry(clue.value, check, picker.character)
            found = clue.address.field(lambda it: it.found_with).set(check.degree)
            desk.document.apply("Investigate", in_one_step(add_to_log(entry), found))
            show(clue.value)

    def show(value: Clue) -> None:
        if rolled != (value.id, value.found_with):
            dice.show_dice(())
        dice.setFixedWidth(DIE_WIDTH * len(dice.dice))
        if value.found_with:
            degree.setText(f"Found, with a {value.found_with}")
            told.setText(outcome_text(value, value.found_with))
        for widget in (result, forget):
            show_if(widget, value.found_with is not None)
        unfold.setText(f"Outcomes ({len(value.prepared)})" if value.prepared else "Outcomes")

    unfold = button("Outcomes", tip="Write what each of the four degrees brings.")
    unfold.setAccessibleName("Outcomes")
    unfold.setCheckable(True)
    unfold.toggled.connect(outcomes.setVisible)
    forget = button(
        "Mark as not found", lambda: clue.field(lambda it: it.found_with).set("Reset clue", None)
    )
    clue.watch(owner, show)
    return column(
        TextArea(clue.field(lambda it: it.text), "Clue", "What is always found", lines=1),
        Flow(button("Investigate", investigate), unfold, forget, spacing=4),
        result,
        outcomes,
        spacing=4,
    )
