"""The controls for rolling on one table, and what came up."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QApplication, QCheckBox, QWidget

from rustbelt_desktop.campaign.random_table import MOST_PARTS, KeptResult, ResultPart, name_from
from rustbelt_desktop.model.errors import InputError
from rustbelt_desktop.model.limits import LINE_LIMIT, NAME_LIMIT, TEXT_LENGTH
from rustbelt_desktop.model.wording import capitalised, clip, shorten
from rustbelt_desktop.tables.drawing import Draw, Rolled
from rustbelt_desktop.tables.table import Table
from ui.state.desk import Desk
from ui.tables.rolling import draw_and_log
from ui.theme import GRID
from ui.widgets.buttons import IconButton, button
from ui.widgets.dice_view import DIE_WIDTH, DiceView
from ui.widgets.inputs import ChoiceInput, LineInput, NumberInput
from ui.widgets.labels import Hint, label, quiet, set_tip, show_if
from ui.widgets.layouts import STRETCH, Flow, Scrolled, clear, column, holding, row

WHOLE_ROW, EACH_COLUMN = "row", "each"
MOST_DICE_SHOWN = 3
LINES_IN_VIEW = 8


class Roller(QWidget):
    keep_requested = Signal(KeptResult)

    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self._desk = desk
        self._name, self._drawn = "", list[Rolled]()
        self._table: Table | None = None
        self.roll_button = button("Roll", self.roll, primary=True)
        self.roll_button.setAccessibleName("Roll on the table")
        self._count = NumberInput("How many", 1, MOST_PARTS, 1, prefix="Draw ")
        self._unique = QCheckBox("No repeats")
        self._column = ChoiceInput("What to roll")
        self._column.setMinimumWidth(21 * GRID)
        self._modifier = NumberInput("Modifier", -999, 999, 0, prefix="Modifier ")
        self._notation = LineInput("Other dice", "Other dice")
        self._notation.setFixedWidth(11 * GRID)
        self._notation.returnPressed.connect(self.roll)
        set_tip(self._notation, "Such as 2d6kh1. A total past either end gives that end.")
        self._trouble, self._dice = Hint(), DiceView(desk.settings)
        self._results = column(spacing=4)
        self._list = Scrolled(column(self._results, STRETCH))
        self._list.viewport().setAutoFillBackground(False)
        copy = IconButton("copy", "Copy as text", self._copy)
        keep = button("Keep", self._keep, tip="Save it in the campaign, to edit and to use.")
        self._outcome = holding(
            row(
                column(self._dice, STRETCH),
                (self._list, 1),
                column(keep, row(STRETCH, copy), STRETCH, spacing=2),
            )
        )
        controls = (self._count, self._unique, self._column, self._modifier, self._notation)
        self.setLayout(column(Flow(self.roll_button, *controls), self._trouble, self._outcome))
        self._count.valueChanged.connect(lambda count: self._unique.setEnabled(count > 1))
        self.start_afresh()

    def start_afresh(self) -> None:
        """For another table, which should not inherit a modifier."""
        self._count.setValue(1)
        self._unique.setEnabled(False)
        self._modifier.setValue(0)
        self._notation.clear()
        self._column.choose(WHOLE_ROW)
        self._trouble.say("")
        self._outcome.hide()

    def offer(self, name: str, table: Table | None) -> None:
        self._name, self._table = name, table
        self.roll_button.setEnabled(table is not None)
        headings = table.columns if table else ()
        columns = [(at, f"Only {it or f'column {at + 1}'}") for at, it in enumerate(headings)]
        self._column.offer(
            [(WHOLE_ROW, "The whole row"), (EACH_COLUMN, "Each column by itself"), *columns]
        )
        show_if(self._column, bool(headings))

    def roll(self) -> None:
        if self._table is None:
            return
        chosen = self._column.chosen
        how = Draw(
            count=self._count.value(),
            unique=self._unique.isChecked(),
            column=chosen if isinstance(chosen, int) else None,
            each_column=chosen == EACH_COLUMN,
            modifier=self._modifier.value(),
            notation=self._notation.text().strip(),
        )
        try:
            drawn = draw_and_log(self._desk, self, self._name, self._table, how)
        except InputError as error:
            self._trouble.say(f"{capitalised(str(error))}.")
            return
        self._trouble.say("")
        if drawn:
            self._show(drawn)

    def _show(self, drawn: list[Rolled]) -> None:
        self._drawn = drawn
        faces = () if drawn[1:] else drawn[0].thrown[:MOST_DICE_SHOWN]
        self._dice.setFixedWidth(DIE_WIDTH * len(faces))
        self._dice.show_dice(faces)
        clear(self._results)
        for each in drawn:
            text = label(clip(each.text, LINE_LIMIT), "bold", wrap=True)
            text.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
            aside = " · ".join(filter(None, (each.original, each.working)))
            self._results.addLayout(column(text, quiet(clip(aside, LINE_LIMIT)), spacing=0))
        metrics, room = self.fontMetrics(), max(GRID, self.width() - self._dice.width() - 16 * GRID)
        lines = sum(
            2 + metrics.horizontalAdvance(clip(it.text, LINE_LIMIT)) // room for it in drawn
        )
        self._list.setFixedHeight(min(LINES_IN_VIEW, max(3, lines)) * (metrics.lineSpacing() + 3))
        self._outcome.show()

    def _copy(self) -> None:
        QApplication.clipboard().setText("\n".join(each.text for each in self._drawn))
        self._desk.notice.emit("Copied.")

    def _keep(self) -> None:
        name = shorten(self._name, NAME_LIMIT)
        parts = tuple(ResultPart(label=name, text=it.text[:TEXT_LENGTH]) for it in self._drawn)
        self.keep_requested.emit(KeptResult(name=name_from(parts[0].text), parts=parts))
