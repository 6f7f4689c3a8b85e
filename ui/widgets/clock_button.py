"""The campaign's clock, for the bar of a Table."""

from functools import partial

from PySide6.QtWidgets import QMenu, QToolButton

from rustbelt_desktop.campaign.clock import DAY, HOUR, LATEST, MINUTE, Clock
from rustbelt_desktop.campaign.root import Campaign
from rustbelt_desktop.clock.passing import CLOCK, pass_time
from rustbelt_desktop.interface.game import TimeSpent
from rustbelt_desktop.model.wording import capitalised
from ui.state.desk import Desk
from ui.state.part import Part
from ui.widgets.buttons import action
from ui.widgets.dialogs import FormDialog
from ui.widgets.inputs import NumberInput
from ui.widgets.labels import quiet
from ui.widgets.layouts import row

WAITS: tuple[tuple[str, int, TimeSpent], ...] = (
    ("10 minutes pass", 10 * MINUTE, "at work"),
    ("An hour passes", HOUR, "at work"),
    ("An hour's rest", HOUR, "resting"),
    ("A night's sleep", 8 * HOUR, "asleep"),
    ("A day passes", DAY, "resting"),
)


class ClockButton(QToolButton):
    """Shows the day and the hour. Its menu moves them on."""

    def __init__(self, desk: Desk, campaign: Part[Campaign]) -> None:
        super().__init__()
        self._desk = desk
        self.setAccessibleName("Clock")
        self.setAutoRaise(True)
        self.setPopupMode(QToolButton.ToolButtonPopupMode.InstantPopup)
        menu = QMenu(self)
        for text, seconds, spent in WAITS:
            action(menu, text, partial(self._wait, text, seconds, spent))
        menu.addSeparator()
        action(menu, "Set the clock…", self._set)
        self.setMenu(menu)
        clock = campaign.field(lambda it: it.clock)
        clock.watch(self, lambda now: self.setText(f"{capitalised(now.words)}  "))

    def _wait(self, label: str, seconds: int, spent: TimeSpent) -> None:
        self._desk.document.apply(label, pass_time(self._desk.games, seconds, spent))

    def _set(self) -> None:
        now = self._desk.document.campaign.clock
        day = NumberInput("Day", 1, LATEST // DAY, now.day, prefix="Day ")
        hour = NumberInput("Hour", 0, 23, now.seconds % DAY // HOUR, suffix=" h")
        minute = NumberInput("Minute", 0, 59, now.seconds % HOUR // MINUTE, suffix=" min")
        note = quiet("This only corrects the clock. Nothing heals or runs down.")
        if FormDialog(self, "Set the clock", "Set", row(day, hour, minute), note).run():
            days = (day.value() - 1) * DAY
            then = Clock(seconds=days + hour.value() * HOUR + minute.value() * MINUTE)
            self._desk.document.apply("Set the clock", CLOCK.set(then))
