"""Preparing checks in a scene."""

from PySide6.QtWidgets import QLayout, QWidget

from rustbelt_desktop.campaign.c2020.scene import PreparedCircumstance, SceneCheck
from ui.games.c2020.checks.modifiers import circumstance_menu
from ui.games.c2020.form.life import stat_field
from ui.games.c2020.numbers import SignedField, narrow
from ui.games.c2020.span_field import SpanField
from ui.state.part import Part
from ui.widgets.buttons import IconButton
from ui.widgets.captioned_lines import captioned_lines
from ui.widgets.fields import CheckField, NumberField, TextField
from ui.widgets.folding_row import FoldingRow
from ui.widgets.item_rows import ItemRows
from ui.widgets.labels import label, quiet
from ui.widgets.layouts import Panel, column, row
from ui.widgets.text_area import TextArea

GUIDANCE = "Whoever lacks the Trait Defaults to the Stat. Each is one click away on the Table."


def checks_panel(checks: Part[tuple[SceneCheck, ...]]) -> Panel:
    rows = ItemRows(checks, "C2020 check", _check, spacing=16)
    return Panel("C2020 checks", quiet(GUIDANCE), rows, actions=(rows.add_button(SceneCheck),))


def _circumstance(each: Part[PreparedCircumstance], owner: QWidget) -> QLayout:
    return row(
        (TextField(each.field(lambda it: it.reason), "Circumstance reason", "Why?"), 1),
        CheckField(each.field(lambda it: it.unknown), "Secret", "Secret circumstance"),
        SignedField(each.field(lambda it: it.amount), "Circumstance"),
        spacing=4,
    )


def _check(check: Part[SceneCheck], owner: QWidget) -> QLayout:
    rows = ItemRows(check.field(lambda it: it.circumstances), "circumstance", _circumstance, 2)
    menu = circumstance_menu(lambda reason: rows.add(PreparedCircumstance(reason=reason)))
    menu.setParent(owner, menu.windowFlags())
    tn = NumberField(check.field(lambda it: it.difficulty), "TN of the check", prefix="TN ")
    trait = FoldingRow(
        TextField(check.field(lambda it: it.trait), "Trait to check", "Its name on the sheets"),
        stat_field(check.field(lambda it: it.stat), "Stat to check"),
        narrow(tn, "TN 00"),
        IconButton("plus", "Prepare a circumstance", text="Circumstance ", menu=menu),
        letters=12,
    )
    needs = FoldingRow(
        TextField(check.field(lambda it: it.tools), "Tools", "For a task"),
        label("Takes", "small", quiet=True),
        SpanField(check.field(lambda it: it.seconds), "Takes"),
        letters=12,
    )
    text = TextArea(
        check.field(lambda it: it.text), "Prepared check", "What is attempted?", lines=1
    )
    return captioned_lines(
        ("Check", text),
        ("Trait", column(trait, rows, spacing=2)),
        ("Tools", needs),
        ("Success", TextArea(check.field(lambda it: it.success), "On a success", lines=1)),
        ("Failure", TextArea(check.field(lambda it: it.failure), "On a failure", lines=1)),
    )
