"""Between scenes: the withdrawal, bleeding and gangrene that fall due."""

from dataclasses import dataclass

from PySide6.QtWidgets import QCheckBox

from rustbelt_desktop.campaign.root import Campaign
from rustbelt_desktop.campaign.rustbelt.character import RustbeltCharacter
from rustbelt_desktop.campaign.rustbelt.condition import MOST_BLOOD_LOSS
from rustbelt_desktop.games.rustbelt.cast import rustbelt_cast
from rustbelt_desktop.games.rustbelt.changes import Change, apply_changes
from rustbelt_desktop.games.rustbelt.time.tolls import Toll, after_scene, is_in_play, tolls_of
from rustbelt_desktop.model.limits import LABEL_LIMIT
from rustbelt_desktop.model.wording import shorten
from ui.state.desk import Desk
from ui.state.part import Part
from ui.theme import GRID
from ui.widgets.buttons import button
from ui.widgets.inputs import NumberInput
from ui.widgets.labels import ElidedLabel, Hint, quiet, set_tip
from ui.widgets.layouts import STRETCH, Panel, add_to, clear, column, row
from ui.widgets.tick_list import ElidedCheckBox

MOST_LISTED = 200
NOTHING_DUE = "Nothing falls due: nobody is in withdrawal, bleeding or gangrenous."


@dataclass(frozen=True, slots=True)
class _Line:
    toll: Toll
    in_play: bool
    taken: QCheckBox
    amount: NumberInput
    worsens: QCheckBox | None

    def carry_on(self, old: "_Line") -> None:
        self.taken.setChecked(old.taken.isChecked())
        self.amount.setValue(old.amount.value())
        if self.worsens and old.worsens:
            self.worsens.setChecked(old.worsens.isChecked())


@dataclass(frozen=True, slots=True)
class _Payer:
    character: RustbeltCharacter
    lines: list[_Line]
    outcome: Hint

    @property
    def change(self) -> Change:
        taken = [line for line in self.lines if line.taken.isChecked()]
        amounts = {line.toll.id: line.amount.value() for line in taken}
        worsened = {it.toll.id for it in taken if it.worsens and it.worsens.isChecked()}
        return Change(self.character, after_scene(self.character, amounts, worsened))


class NextScene(Panel):
    def __init__(self, desk: Desk, campaign: Part[Campaign]) -> None:
        self._list = column(spacing=2)
        go = button("Next scene", self._commit, primary=True, tip="Take what is ticked")
        super().__init__("Between scenes", self._list, row(STRETCH, go))
        self._desk, self._campaign = desk, campaign
        self._payers: list[_Payer] = []
        for part in (
            campaign.field(lambda it: it.characters),
            campaign.field(lambda it: it.stage.present),
        ):
            part.watch(self, lambda _: self._show())

    @property
    def _lines(self) -> list[_Line]:
        return [line for payer in self._payers for line in payer.lines]

    def _show(self) -> None:
        """What the GM has changed stays, for each toll that is still the same."""
        old_lines = {(line.toll, line.in_play): line for line in self._lines}
        clear(self._list)
        self._payers = []
        present, room = self._campaign.value.stage.present, MOST_LISTED
        for character in rustbelt_cast(self._campaign.value):
            if tolls := list(tolls_of(character))[:room]:
                room -= len(tolls)
                in_play = is_in_play(character, present)
                away = "" if in_play else " (not in the scene)"
                self._list.addSpacing(GRID if self._payers else 0)
                self._list.addWidget(ElidedLabel(character.title + away, "bold"))
                payer = _Payer(character, [self._line(it, in_play) for it in tolls], Hint())
                self._list.addWidget(payer.outcome)
                self._payers.append(payer)
        for line in self._lines:
            if old := old_lines.get((line.toll, line.in_play)):
                line.carry_on(old)
        if not self._payers:
            self._list.addWidget(quiet(NOTHING_DUE))
        elif not room:
            self._list.addWidget(quiet(f"Only the first {MOST_LISTED} are offered."))
        self._preview()

    def _line(self, toll: Toll, in_play: bool) -> _Line:
        taken = ElidedCheckBox(toll.title + (" (taken this scene already)" if toll.paid else ""))
        taken.setChecked(in_play and not toll.paid)
        taken.toggled.connect(self._preview)
        track = toll.track.title()
        name = f"{track} for {shorten(toll.title, LABEL_LIMIT)}"
        amount = NumberInput(name, 0, MOST_BLOOD_LOSS, toll.amount, suffix=f" {track}")
        amount.valueChanged.connect(self._preview)
        line, worsens = row((taken, 1)), None
        if toll.can_worsen:
            worsens = QCheckBox("Worsens")
            worsens.setAccessibleName(f"{shorten(toll.title, LABEL_LIMIT)} worsens")
            set_tip(worsens, "It costs 1 more Blood next time.")
            worsens.setChecked(True)
            worsens.toggled.connect(self._preview)
            add_to(line, worsens)
        add_to(line, amount)
        self._list.addLayout(line)
        return _Line(toll, in_play, taken, amount, worsens)

    def _preview(self) -> None:
        for payer in self._payers:
            payer.outcome.say(payer.change.summary)

    def _commit(self) -> None:
        changes = [payer.change for payer in self._payers]
        about = [line.toll.id for line in self._lines if line.taken.isChecked()]
        if self._desk.document.apply("Next scene", apply_changes("Next scene", changes, about)):
            self._payers = []
            self._show()
            self._desk.notice.emit("On to the next scene.")
