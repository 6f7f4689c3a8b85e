"""Preparing checks in a scene."""

from PySide6.QtWidgets import QLayout, QWidget

from rustbelt_desktop.campaign.hundred_lite.degrees import DIFFICULTIES
from rustbelt_desktop.campaign.hundred_lite.scene import PreparedCheck
from ui.games.hundred_lite.rolling.hit_rows import ATTRIBUTES
from ui.state.part import Part
from ui.widgets.captioned_lines import captioned_lines
from ui.widgets.fields import ChoiceField, NumberField, TextField
from ui.widgets.folding_row import FoldingRow
from ui.widgets.item_rows import ItemRows
from ui.widgets.labels import quiet
from ui.widgets.layouts import Panel
from ui.widgets.text_area import TextArea

GUIDANCE = "Whoever lacks the skill rolls the attribute. Each is one click away on the Table."


def checks_panel(checks: Part[tuple[PreparedCheck, ...]]) -> Panel:
    rows = ItemRows(checks, "d100 check", _check, spacing=16)
    return Panel("d100 checks", quiet(GUIDANCE), rows, actions=(rows.add_button(PreparedCheck),))


def _check(check: Part[PreparedCheck], owner: QWidget) -> QLayout:
    difficulties = ((key, key.title()) for key in DIFFICULTIES)
    opposition = NumberField(
        check.field(lambda it: it.opposition), "Opposed at", prefix="GM ", suffix="%"
    )
    opposition.setSpecialValueText("Unopposed")
    return captioned_lines(
        (
            "Check",
            TextArea(
                check.field(lambda it: it.text), "Prepared check", "What is attempted?", lines=1
            ),
        ),
        (
            "Skill",
            FoldingRow(
                TextField(
                    check.field(lambda it: it.skill), "Skill to check", "Its name on the sheets"
                ),
                ChoiceField(check.field(lambda it: it.attribute), "Attribute to check", ATTRIBUTES),
                ChoiceField(check.field(lambda it: it.difficulty), "Difficulty", difficulties),
                opposition,
                letters=12,
            ),
        ),
        ("Success", TextArea(check.field(lambda it: it.success), "On a success", lines=1)),
        ("Failure", TextArea(check.field(lambda it: it.failure), "On a failure", lines=1)),
    )
