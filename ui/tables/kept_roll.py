"""A roll on a table that has been kept, to be edited."""

from PySide6.QtWidgets import QApplication, QLayout, QWidget

from rustbelt_desktop.campaign.random_table import KeptResult, ResultPart
from ui.state.part import Part
from ui.theme import font
from ui.widgets.buttons import IconButton
from ui.widgets.fields import TextField
from ui.widgets.item_rows import ItemRows
from ui.widgets.layouts import STRETCH, Panel, Scrolled, captioned, column, row
from ui.widgets.text_area import TextArea


class KeptRoll(Scrolled):
    def __init__(self, result: Part[KeptResult]) -> None:
        self.result = result
        name = TextField(result.field(lambda it: it.name), "Name of the result", "Name")
        name.setFont(font("title"))
        copy = IconButton(
            "copy", "Copy as text", lambda: QApplication.clipboard().setText(result.value.text)
        )
        notes = TextArea(result.field(lambda it: it.notes), "Notes on the result", lines=2)
        parts = ItemRows(result.field(lambda it: it.parts), "part", _part_row)
        card = Panel("", row((name, 1), copy), parts, captioned("Notes", notes))
        super().__init__(column(card, STRETCH))


def _part_row(part: Part[ResultPart], owner: QWidget) -> QLayout:
    return row(TextArea(part.field(lambda it: it.text), "Result", lines=1))
