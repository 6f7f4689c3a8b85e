"""Hours, days and weeks: healing at the book's rates, and timed Effects running down."""

from functools import partial

from PySide6.QtWidgets import QCheckBox, QWidget

from rustbelt_desktop.campaign.clock import DAY, HOUR, MINUTE, WEEK
from rustbelt_desktop.campaign.root import Campaign
from rustbelt_desktop.campaign.rustbelt.character import RustbeltCharacter
from rustbelt_desktop.campaign.rustbelt.condition import TRACK_KEYS
from rustbelt_desktop.clock.passing import pass_time
from rustbelt_desktop.edits import Edit, in_one_step, no_change
from rustbelt_desktop.games.rustbelt.cast import rustbelt_cast
from rustbelt_desktop.games.rustbelt.changes import Change, apply_changes
from rustbelt_desktop.games.rustbelt.play.clockwork import in_care, put_in_care
from rustbelt_desktop.games.rustbelt.time.recovery import after_time, feels_time
from rustbelt_desktop.interface.game import TimeSpent
from rustbelt_desktop.model.limits import LABEL_LIMIT, LINE_LIMIT
from rustbelt_desktop.model.wording import clip, duration, shorten
from ui.state.desk import Desk
from ui.state.part import Part
from ui.widgets.buttons import button
from ui.widgets.inputs import ChoiceInput, NumberInput
from ui.widgets.labels import ElidedLabel, Hint, quiet, set_tip, show_if
from ui.widgets.layouts import STRETCH, Flow, Panel, clear, column, row

MOST_LISTED = 40
UNITS = ((MINUTE, "minute"), (HOUR, "hour"), (DAY, "day"), (WEEK, "week"))
ACTIVITIES = (("resting", "resting"), ("asleep", "asleep"), ("at work", "hard at work"))
GROUPS = ((False, "for the whole cast"), (True, "for those in the scene"))
SPANS: dict[str, tuple[int, int, TimeSpent]] = {
    "An hour's rest": (1, HOUR, "resting"),
    "A night's sleep": (8, HOUR, "asleep"),
    "A day": (1, DAY, "resting"),
    "A week": (1, WEEK, "resting"),
}


class _Patient(QWidget):
    """One character's healing, in numbers that the GM can overwrite."""

    def __init__(self, character: RustbeltCharacter, treated: bool) -> None:
        super().__init__()
        self.character_id = character.id
        self._before = self._after = character
        self._span: tuple[int, TimeSpent] = (0, "resting")
        name = shorten(character.title, LABEL_LIMIT)
        self._healed = {
            key: NumberInput(f"{key.title()} healed for {name}", prefix=f"{key.title()} −")
            for key in TRACK_KEYS
        }
        for key, number in self._healed.items():
            number.setMaximum(character.tracks[key])
            number.setEnabled(number.maximum() > 0)
            number.setFixedWidth(number.fontMetrics().horizontalAdvance("Sweat −00") + 30)
            number.valueChanged.connect(self._preview)
        self._in_care = QCheckBox("In shock, but under treatment")
        self._in_care.setAccessibleName(f"{name} is under treatment")
        set_tip(self._in_care, "Without treatment, a character in shock does not heal.")
        self._in_care.setChecked(treated)
        self._in_care.toggled.connect(lambda: self.pass_time(*self._span))
        self._outcome = Hint()
        numbers = row((ElidedLabel(character.title, "bold"), 1), *self._healed.values(), spacing=4)
        self.setLayout(column(numbers, self._in_care, self._outcome, spacing=2))
        show_if(self._in_care, character.tracks.in_shock)

    @property
    def change(self) -> Change:
        healed = {key: number.value() for key, number in self._healed.items()}
        return Change(self._before, self._after.with_tracks(self._before.tracks.healed(**healed)))

    @property
    def care(self) -> Edit:
        in_shock = self._before.tracks.in_shock
        return put_in_care(self.character_id, self._in_care.isChecked()) if in_shock else no_change

    def pass_time(self, minutes: int, activity: TimeSpent) -> None:
        self._span = minutes, activity
        self._after = after_time(self._before, minutes, activity, self._in_care.isChecked())
        for key, number in self._healed.items():
            number.show_value(self._before.tracks[key] - self._after.tracks[key])
        self._preview()

    def carry_on(self, old: "_Patient") -> None:
        """Take over the GM's own figures, unless the character has changed since."""
        if old._before is self._before:
            self._in_care.setChecked(old._in_care.isChecked())
            for key, number in self._healed.items():
                number.setValue(old._healed[key].value())

    def _preview(self) -> None:
        self._outcome.say(clip(self.change.summary, LINE_LIMIT))


class Rest(Panel):
    """Lets time pass, and shows what it would heal."""

    def __init__(self, desk: Desk, campaign: Part[Campaign]) -> None:
        super().__init__("Rest and sleep")
        self._desk, self._campaign = desk, campaign
        self._patients: list[_Patient] = []
        self._unlisted: list[RustbeltCharacter] = []
        self._count = NumberInput("How long", 1, 999, 1)
        self._unit = ChoiceInput("Unit of time", UNITS)
        self._unit.choose(HOUR)
        self._activity = ChoiceInput("Spent", ACTIVITIES)
        self._in_scene = ChoiceInput("For whom", GROUPS)
        self._list = column(spacing=4)
        spans = (button(text, partial(self._set_span, *span)) for text, span in SPANS.items())
        self.body.addLayout(Flow(*spans, spacing=4))
        self.body.addLayout(
            row(self._count, (self._unit, 2), (self._activity, 3), (self._in_scene, 4), spacing=4)
        )
        self.body.addLayout(self._list)
        self.body.addLayout(row(STRETCH, button("Let the time pass", self._commit, primary=True)))
        self._count.valueChanged.connect(self._preview)
        self._unit.activated.connect(self._preview)
        self._activity.activated.connect(self._preview)
        self._in_scene.activated.connect(self._show)
        for part in (
            campaign.field(lambda it: it.characters),
            campaign.field(lambda it: it.stage.present),
        ):
            part.watch(self, lambda _: self._show())

    @property
    def _span(self) -> tuple[int, TimeSpent]:
        return self._count.value() * self._unit.chosen // MINUTE, self._activity.chosen

    def _set_span(self, count: int, unit: int, activity: TimeSpent) -> None:
        self._count.show_value(count)
        self._unit.choose(unit)
        self._activity.choose(activity)
        self._preview()

    def _show(self) -> None:
        campaign = self._campaign.value
        cast = [
            each
            for each in rustbelt_cast(campaign)
            if feels_time(each) and (not self._in_scene.chosen or each.id in campaign.stage.present)
        ]
        old_patients = {each.character_id: each for each in self._patients}
        clear(self._list)
        treated = in_care(campaign)
        self._patients = [_Patient(each, each.id in treated) for each in cast[:MOST_LISTED]]
        self._unlisted = cast[MOST_LISTED:]
        for patient in self._patients:
            self._list.addWidget(patient)
        if self._unlisted:
            self._list.addWidget(quiet(f"{len(self._unlisted):,} more heal at the book's rates."))
        elif not cast:
            self._list.addWidget(quiet("Nobody has anything to heal, or an Effect to wait out."))
        self._preview()
        for patient in self._patients:
            if old := old_patients.get(patient.character_id):
                patient.carry_on(old)

    def _preview(self) -> None:
        self._unit.offer(
            (unit, name + ("s" if self._count.value() > 1 else "")) for unit, name in UNITS
        )
        for patient in self._patients:
            patient.pass_time(*self._span)

    def _commit(self) -> None:
        minutes, activity = self._span
        changes = [patient.change for patient in self._patients]
        changes += (Change(each, after_time(each, minutes, activity)) for each in self._unlisted)
        text = f"Time passes: {duration(minutes * MINUTE)}, {self._activity.currentText()}"
        # The clock moves for everyone. Those who are listed then get the GM's own figures.
        passing = pass_time(
            self._desk.games, minutes * MINUTE, "at work" if self._in_scene.chosen else activity
        )
        edit = in_one_step(
            passing, *(it.care for it in self._patients), apply_changes(text, changes)
        )
        if self._desk.document.apply("Let time pass", edit):
            self._desk.notice.emit(f"{text}.")
