"""The tray's tab for any dice at all, in free notation."""

from fractions import Fraction
from functools import partial

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QLayout, QWidget

from rustbelt_desktop.campaign.die import Die
from rustbelt_desktop.campaign.log import LogEntry
from rustbelt_desktop.campaign.saved_roll import SavedRoll
from rustbelt_desktop.dice.chances import chance_at_least, distribution
from rustbelt_desktop.dice.expression import groups_in
from rustbelt_desktop.dice.notation import LONGEST, NotationError, parse, with_d66_as_digits
from rustbelt_desktop.dice.rolling import Roll, roll
from rustbelt_desktop.log.rolls import log_roll
from rustbelt_desktop.model.errors import InputError
from rustbelt_desktop.model.limits import LINE_LIMIT
from rustbelt_desktop.model.records import find
from rustbelt_desktop.model.wording import capitalised, clip, percent
from ui.interface.tray_panel import TrayPanel
from ui.state.desk import Desk
from ui.state.part import Part
from ui.state.requests import OpenInTray, TrayRequest
from ui.widgets.buttons import IconButton, button
from ui.widgets.dice_view import DiceView
from ui.widgets.fields import TextField
from ui.widgets.inputs import LineInput, NumberInput
from ui.widgets.item_rows import ItemRows
from ui.widgets.labels import ElidedLabel, Hint, quiet, show_if
from ui.widgets.layouts import STRETCH, Flow, Panel, Scrolled, column, row
from ui.widgets.odds_chart import Bar, OddsChart
from ui.widgets.typed_dice import FacesField
from ui.widgets.work import Worker

QUICK = ("d4", "d6", "d8", "d10", "d12", "d20", "d100", "2d10")
EXAMPLES = (
    "4d10kh1 keeps the highest. 4d6dl1 drops the lowest. d10! explodes. 5xd10 multiplies. "
    "d10/2 rounds up. 2d6r1 rerolls ones. 5d10>=8 counts. 4dF is Fate dice. "
    "{d8,d6}kh1 takes the better."
)
MOST_BARS = 40
PAUSE_MS = 150


def _bars(chances: dict[int, Fraction], target: int) -> list[Bar]:
    """A wide spread is gathered into bands, and tails too thin to see are left off."""
    peak = max(chances.values())
    seen = [total for total, chance in chances.items() if chance * 2000 >= peak]
    band = -(-(seen[-1] - seen[0] + 1) // MOST_BARS) if len(seen) > MOST_BARS else 1
    gathered: dict[int, float] = {}
    for total in seen:
        start = total - (total - target) % band  # so that no band straddles the target
        gathered[start] = gathered.get(start, 0) + float(chances[total])
    return [Bar(str(start), chance, start >= target) for start, chance in gathered.items()]


def _odds(text: str, target: int) -> tuple[list[Bar], str]:
    chances = distribution(text)
    mean = sum((total * chance for total, chance in chances.items()), Fraction())
    reaching = percent(sum(chance for total, chance in chances.items() if total >= target))
    if any(it.is_endless for it in groups_in(parse(text))):  # the chart leaves off their tails
        try:
            reaching = percent(chance_at_least(text, target))
        except InputError:
            reaching = f"about {reaching}"
    words = f"{reaching} · mean {float(mean):,.1f}" if abs(mean) < 1e12 else reaching
    return _bars(chances, target), words


class FreeDice(TrayPanel):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._notation = LineInput("Dice notation", "3d10+2")
        self._notation.setMaxLength(LONGEST + 1)
        self._trouble, self._faces = Hint(), FacesField(desk)
        self._digits = button(
            "Roll d66 as digits",
            lambda: self._roll_this(with_d66_as_digits(self._text) or self._text),
            tip="d66 is one die of 66 sides. d6*10+d6 reads two d6 as tens and units.",
        )
        self._target = NumberInput("At least", -9999, 99999, 10, prefix="At least ")
        self._chance = ElidedLabel()
        self._chart = OddsChart("Chance of each total")
        self._dice = DiceView(desk.settings)
        self._total = ElidedLabel(role="numeral")
        self._total.setAccessibleName("Total")
        self._working = quiet("Roll something, and it shows here and goes in the log.")
        self._saved = ItemRows(
            self.campaign.field(lambda it: it.saved_rolls), "saved roll", self._saved_row
        )
        quick = Flow(spacing=4, column_width=52)
        for text in QUICK:
            quick.addWidget(each := button(text, partial(self._roll_this, text)))
            each.setMinimumWidth(1)
        keep = IconButton("plus", "Save this roll", self._save, text="Save")
        body = column(
            Panel(
                "",
                row(
                    (self._notation, 1),
                    self._faces,
                    button("Roll", self._roll, primary=True),
                    spacing=4,
                ),
                self._trouble,
                quick,
                self._digits,
                self._total,
                self._dice,
                self._working,
            ),
            Panel("Odds", row(self._target, (self._chance, 1)), self._chart, quiet(EXAMPLES)),
            Panel("Saved rolls", self._saved, actions=(keep,)),
            STRETCH,
        )
        self.setLayout(column(Scrolled(body)))
        self._total.hide()
        self._worker = Worker(self)
        self._worker.done.connect(self._show_odds)
        self._worker.failed.connect(self._show_no_odds)
        self._pause = QTimer(self, singleShot=True, interval=PAUSE_MS)
        self._pause.timeout.connect(self._work_out_odds)
        self._notation.returnPressed.connect(self._roll)
        self._faces.returnPressed.connect(self._roll)
        self._notation.textChanged.connect(self._changed)
        self._target.valueChanged.connect(self._changed)
        self._changed()

    def load(self, request: TrayRequest) -> None:
        rolls = self.campaign.value.saved_rolls
        if isinstance(request, OpenInTray) and (saved := find(rolls, request.entry_id)):
            self._notation.setText(saved.notation)

    @property
    def _text(self) -> str:
        return self._notation.text().strip() or self._notation.placeholderText()

    def _changed(self) -> None:
        show_if(self._digits, with_d66_as_digits(self._text) is not None)
        self._worker.cancel()
        self._pause.start()

    def _work_out_odds(self) -> None:
        text, target = self._text, self._target.value()
        self._trouble.say("")
        self._worker.submit(lambda _: _odds(text, target))

    def _show_odds(self, odds: tuple[list[Bar], str]) -> None:
        self._chart.show_bars(odds[0])
        self._chance.setText(odds[1])

    def _show_no_odds(self, error: Exception) -> None:
        if not isinstance(error, InputError):
            raise error
        self._show_odds(([], ""))
        self._complain(error)

    def _complain(self, error: InputError) -> None:
        if isinstance(error, NotationError):
            self._trouble.say(f"{capitalised(error.place)}: {error.cause}.")
        else:
            self._trouble.say(f"{error}. It can still be rolled.")

    def _roll_this(self, text: str, name: str = "") -> None:
        self._notation.setText(text)
        self._roll(name)

    def _roll(self, name: str = "") -> None:
        try:
            parse(self._text)
            result = self._faces.roll(partial(roll, self._text))
        except NotationError as error:
            self._complain(error)
            self._notation.setFocus()
            self._notation.setCursorPosition(error.position)
            return
        if result:
            self._show_roll(result)
            called = f"{name} ({self._text})" if name else self._text
            entry = LogEntry(text=f"{called}: {result.total}", working=result.working)
            self.document.apply("Roll dice", log_roll(entry, self._dice.dice))

    def _show_roll(self, result: Roll) -> None:
        self._total.setText(str(result.total))
        self._total.show()
        self._working.setText(clip(result.working, LINE_LIMIT))
        self._dice.show_dice(
            [
                Die(face, die.sides, die.chosen and stands, not (die.kept and stands))
                for die in result.dice
                for faces, stands in ((die.rerolled, False), (die.faces, True))
                for face in faces
            ]
        )

    def _save(self) -> None:
        self._saved.add(SavedRoll(notation=self._text))

    def _saved_row(self, saved: Part[SavedRoll], owner: QWidget) -> QLayout:
        return row(
            (TextField(saved.field(lambda it: it.name), "Roll name", "Name"), 3),
            (TextField(saved.field(lambda it: it.notation), "Roll notation"), 2),
            IconButton(
                "dice", "Roll this", lambda: self._roll_this(saved.value.notation, saved.value.name)
            ),
            spacing=2,
        )
