"""The fight: its tracker, beside the turn of whoever is acting."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence

from rustbelt_desktop.campaign.hundred_lite.conflict import Conflict
from rustbelt_desktop.edits import in_one_step
from rustbelt_desktop.games.hundred_lite.combatants import (
    absent_from_scene,
    apply_turn_rule,
    as_it_stands,
    end_conflict,
    join_conflict,
    record_initiative,
    roll_initiative,
    start_fight,
)
from rustbelt_desktop.games.hundred_lite.turns import (
    next_round,
    turn_ended,
    turn_given_to,
    turn_put_off,
)
from rustbelt_desktop.model.limits import LABEL_LIMIT
from rustbelt_desktop.model.wording import shorten
from ui.games.hundred_lite.rolling.hit_rows import damage_options
from ui.games.hundred_lite.sides import Sides
from ui.games.hundred_lite.table.combatant_editor import CombatantEditor
from ui.games.hundred_lite.table.combatant_list import CombatantList
from ui.games.hundred_lite.table.joining_bar import JoiningBar
from ui.games.hundred_lite.table.turn_panel import TurnPanel
from ui.interface.page import EntryView
from ui.state.desk import Desk
from ui.widgets.buttons import IconButton, action, button
from ui.widgets.fields import ChoiceField
from ui.widgets.labels import label
from ui.widgets.layouts import STRETCH, Flow, Panel, column, holding, row
from ui.widgets.tab_order import focus_near

INITIATIVES = (("picked", "The acting player picks the next"), ("checked", "By skill check"))


def _prompt(conflict: Conflict) -> str:
    if not conflict.combatants:
        return "Nobody is here yet. Start with those in the scene, or add someone below."
    if actor := conflict.actor:
        picks = conflict.to_come and not conflict.by_check
        acting = f"{shorten(actor.title, LABEL_LIMIT)} is acting"
        return f"{acting}, and then picks who is next." if picks else f"{acting}."
    if not conflict.under_way:
        return "Starting brings in everyone in the scene."
    if conflict.to_roll:
        return "Choose each player character to set a skill, then roll initiative."
    return "Choose who acts, and press Act now." if conflict.to_come else "The round is over."


class ConflictTab(EntryView):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._conflict = self.campaign.field(lambda it: it.hundred_lite.conflict)
        self._editor: CombatantEditor | None = None
        self.list, joining = CombatantList(), JoiningBar(desk)
        self._round, self._prompt = label("", "numeral"), label(wrap=True)
        self._start = button("Start the fight", self._start_fight, primary=True)
        self._roll = button("Roll initiative", self._roll_initiative, primary=True)
        self._act = button("Act now", self._give_turn, tip="Or double-click the combatant.")
        self._end_turn = button(
            "End turn", lambda: self._step("End turn", turn_ended), primary=True
        )
        self._wait = button("Wait", lambda: self._step("Wait", turn_put_off))
        self._next = button("Next round", lambda: self._step("Next round", next_round))
        self._remove = IconButton("trash", "Remove from the fight", self._remove_current)
        self._end = button("End the fight", self._end_conflict)
        initiative = ChoiceField(
            self._conflict.field(lambda it: it.initiative), "Initiative", INITIATIVES
        )
        tracker = Panel(
            "",
            row(self._round, STRETCH, self._end),
            row(label("Initiative"), (initiative, 1)),
            self._prompt,
            Flow(
                self._start,
                self._roll,
                self._act,
                self._end_turn,
                self._wait,
                self._next,
                spacing=4,
            ),
            (self.list, 1),
            row((joining, 1), self._remove, spacing=2),
            damage_options(self.campaign),
        )
        self._turn = TurnPanel(desk, self.campaign, self._focus_way_on)
        self._right = column(self._turn, STRETCH)
        self.setLayout(column(Sides(tracker, holding(self._right), shares=(4, 5))))
        self.setFocusProxy(joining)
        action(self.list, "Act now", self._give_turn, "Return", local=True)
        delete = QKeySequence.StandardKey.Delete
        action(self.list, "Remove", self._remove_current, delete, local=True)
        self.list.setContextMenuPolicy(Qt.ContextMenuPolicy.ActionsContextMenu)
        self.list.doubleClicked.connect(self._give_turn)
        self.list.current_changed.connect(self._show_current)
        joining.joined.connect(lambda: self.list.select(self._conflict.value.combatants[-1].id))
        for part in (self._conflict, self.campaign.field(lambda it: it.characters)):
            part.watch(self, self._show)
        self._conflict.field(lambda it: it.acting).watch(self, self.list.select)

    def _show(self, _: object) -> None:
        conflict = as_it_stands(self.campaign.value)
        self._round.setText(f"Round {conflict.round}" if conflict.under_way else "No fight")
        self._start.setVisible(not conflict.under_way)
        self._start.setEnabled(bool(conflict.combatants or self.campaign.value.stage.present))
        self._prompt.setText(_prompt(conflict))
        self._roll.setVisible(bool(conflict.to_roll) and conflict.under_way)
        self._wait.setVisible(conflict.by_check)
        self._wait.setEnabled(conflict.can_wait)
        self._end_turn.setEnabled(conflict.actor is not None)
        for control in (self._next, self._remove):
            control.setEnabled(bool(conflict.combatants))
        self._end.setEnabled(conflict.under_way)
        self.list.show_conflict(conflict)

    def _show_current(self) -> None:
        combatant = self.list.current
        self._act.setEnabled(combatant is not None and combatant.id != self._conflict.value.acting)
        if combatant and self._editor is None:
            self._editor = CombatantEditor(self.campaign, combatant.id)
            self._right.insertWidget(1, self._editor)
        if self._editor:
            self._editor.setVisible(combatant is not None)
            if combatant:
                self._editor.show_combatant(combatant)

    def _step(self, label: str, rule: Callable[[Conflict], Conflict]) -> None:
        self.document.apply(label, apply_turn_rule(rule))
        if self._conflict.value.acting:
            focus_near(self._turn, "Roll d100")
        else:
            self.list.setFocus()

    def _focus_way_on(self) -> None:
        (self._end_turn if self._end_turn.isEnabled() else self.list).setFocus()

    def _give_turn(self) -> None:
        if combatant := self.list.current:
            self._step("Give the turn", lambda conflict: turn_given_to(conflict, combatant.id))

    def _start_fight(self) -> None:
        joining = join_conflict(absent_from_scene(self.document.shown))
        self.document.apply("Start the fight", in_one_step(joining, start_fight))

    def _roll_initiative(self) -> None:
        conflict = self.list.conflict
        if rolls := self.desk.roll(self, lambda dice: roll_initiative(dice, conflict)):
            self.document.apply("Roll initiative", record_initiative(conflict, rolls))

    def _remove_current(self) -> None:
        if self.list.current:
            combatants = self._conflict.field(lambda it: it.combatants)
            combatants.remove("Remove from the fight", self.list.current.id)

    def _end_conflict(self) -> None:
        self.document.apply("End the fight", end_conflict)
        self.desk.notice.emit("The fight is over. Undo brings it back.")
