"""The Conflict tab: it is set up, and then played out for as long as its roll stands."""

from functools import partial

from PySide6.QtCore import Signal

from rustbelt_desktop.games.rustbelt.conflict.contest import Contest
from ui.games.rustbelt.receipt import commit
from ui.games.rustbelt.setup_or_result import SetupOrResult
from ui.games.rustbelt.table.conflict.progress import ConflictProgress
from ui.games.rustbelt.table.conflict.setup import ConflictSetup
from ui.state.desk import Desk
from ui.widgets.campaign_view import CampaignView
from ui.widgets.layouts import column


class ConflictView(CampaignView):
    attack_requested = Signal(object, object, object)
    """The ids of the attacker, the target and the weapon."""

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._setup = ConflictSetup(self.campaign)
        self._flow = SetupOrResult(desk, self._setup, "Back to the open conflict")
        self.setLayout(column(self._flow))
        self._setup.roll_requested.connect(self._roll)
        self.document.replaced.connect(self._setup.start_afresh)

    def _roll(self) -> None:
        planned = self._setup.contest
        if not planned or not (contest := self.desk.roll(self, planned.with_rolls)):
            return
        strains = (member.effort.pay_strain for member in contest.members)
        rolled = commit(self.document, "Roll", contest.roll_entry(), *strains)
        progress = ConflictProgress(self.desk, contest)
        progress.finished.connect(partial(self._finish, contest))
        progress.attack_requested.connect(self.attack_requested)
        self._flow.show_result(progress, rolled)
        progress.focus_next_step()

    def _finish(self, contest: Contest, keep_rolls: bool) -> None:
        rolls = {each.effort.character.id: each.rolled for each in contest.members}
        self._setup.start_afresh(rolls if keep_rolls else None)
        self._flow.set_aside()
