"""This game's tab of the dice tray: a check, the oracle, or damage."""

from functools import partial

from PySide6.QtWidgets import QRadioButton, QStackedWidget

from rustbelt_desktop.games.hundred_lite.people import person
from rustbelt_desktop.games.hundred_lite.plans import Plan, plan_for
from rustbelt_desktop.model.limits import LINE_LIMIT
from rustbelt_desktop.model.wording import clip
from ui.games.hundred_lite.requests import ShowCheck
from ui.games.hundred_lite.rolling.check_roller import charted_roller
from ui.games.hundred_lite.rolling.damage_roller import DamageRoller
from ui.games.hundred_lite.rolling.outcome_view import OutcomeView
from ui.games.hundred_lite.solo.ask_box import AskBox, chaos_controls, show_answer
from ui.interface.tray_panel import TrayPanel
from ui.state.desk import Desk
from ui.state.requests import RollFor, TrayRequest
from ui.theme import font
from ui.widgets.campaign_view import CampaignView
from ui.widgets.labels import label
from ui.widgets.layouts import STRETCH, Scrolled, column, row


class _Check(CampaignView):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self.roller = charted_roller(desk, self.campaign)
        self.setLayout(column(self.roller))


class _Damage(CampaignView):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self.setLayout(column(DamageRoller(desk, self.campaign)))


class _Oracle(CampaignView):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._oracle = self.campaign.field(lambda it: it.hundred_lite.oracle)
        chaos = self._oracle.field(lambda it: it.chaos)
        ask = AskBox(desk, chaos)
        self._asked, self._outcome = label(wrap=True), OutcomeView(desk.settings)
        self.setLayout(
            column(
                ask,
                self._asked,
                self._outcome,
                label("Chaos", "bold"),
                chaos_controls(chaos, self),
            )
        )
        ask.asked.connect(lambda it: show_answer(self._outcome, self.campaign.value, it, True))
        self._oracle.field(lambda it: it.questions).watch(self, self._show_latest)

    def _show_latest(self, _: object = None) -> None:
        history = self._oracle.value.history()
        self._asked.setText(clip(history[0].text, LINE_LIMIT) if history else "")
        self._asked.setVisible(bool(self._asked.text()))
        self._outcome.setVisible(bool(history))
        if history:
            show_answer(self._outcome, self.campaign.value, history[0], False)


class HundredLiteTray(TrayPanel):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._check = _Check(desk)
        modes = {"Check": self._check, "Oracle": _Oracle(desk), "Damage": _Damage(desk)}
        self._modes, stack = [QRadioButton(name) for name in modes], QStackedWidget()
        for choice, mode in zip(self._modes, modes.values(), strict=True):
            choice.setAccessibleName(f"{choice.text()} mode")
            choice.setFont(font("bold"))
            choice.clicked.connect(partial(stack.setCurrentIndex, stack.count()))
            stack.addWidget(Scrolled(column(mode, STRETCH)))
        self._modes[0].setChecked(True)
        self.setLayout(column(row(*self._modes), (stack, 1)))

    def load(self, request: TrayRequest) -> None:
        match request:
            case RollFor(character) if who := person(self.document.shown, character.id):
                self._show(plan_for(who))
            case ShowCheck(plan):
                self._show(plan)

    def _show(self, plan: Plan) -> None:
        self._modes[0].click()
        self._check.catch_up()
        self._check.roller.take(plan)
