"""A dialog that sets some magic going, and then shows it as the campaign has it."""

from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QDialog, QWidget

from rustbelt_desktop.campaign.root import Campaign
from rustbelt_desktop.edits import Edit
from rustbelt_desktop.games.rustbelt.play.rolling import dice_of
from rustbelt_desktop.model.records import find
from ui.games.rustbelt.settling.line import Lines
from ui.games.rustbelt.settling.steps import steps_of
from ui.games.rustbelt.spells.casting.manaburn_dialog import offer_manaburn
from ui.state.desk import Desk
from ui.theme import GRID
from ui.widgets.buttons import action, button
from ui.widgets.campaign_view import CampaignView
from ui.widgets.dice_view import DiceView
from ui.widgets.following_scroll import FollowingScroll
from ui.widgets.labels import quiet, show_if
from ui.widgets.layouts import STRETCH, column, row

KEPT = "Whatever is still open or owed when you close this waits on the Table."


class PlayDialog(QDialog):
    """Every step is in the campaign at once, so closing it loses nothing."""

    def __init__(self, parent: QWidget, desk: Desk, title: str) -> None:
        super().__init__(parent)
        self.desk = desk
        self._play_id: str | None = None
        self._view = CampaignView(desk)
        self._dice, self._working, self._steps = (
            DiceView(desk.settings),
            quiet(),
            Lines("Steps", offer_manaburn),
        )
        self._note, self._close = quiet(), button("Close", self.accept)
        self._steps.afterwards = self._close
        self.setWindowTitle(title)
        self.setLayout(column((self._view, 1), row((self._note, 1), self._close), margin=GRID + 4))
        self.resize(760, 420)
        action(self, "Undo", self._undo, QKeySequence.StandardKey.Undo)

    def open_with(self, heading: QWidget, setup: QWidget) -> None:
        """`setup` is there until the play has begun."""
        self._setup = setup
        body = column(heading, setup, self._dice, self._working, self._steps, STRETCH)
        self._view.setLayout(column(FollowingScroll(body)))
        self._view.campaign.watch(self, self._show)

    def run(self) -> None:
        self.exec()
        self.deleteLater()

    def begin(self, step: str, play_id: str, edit: Edit) -> None:
        self._play_id = play_id
        if self.desk.document.apply(step, edit):
            self._steps.focus_next_step()

    def _undo(self) -> None:
        """No further back than its own first step."""
        if find(self.desk.document.campaign.rustbelt.plays, self._play_id):
            self.desk.document.stack.undo()

    def _show(self, campaign: Campaign) -> None:
        play = find(campaign.rustbelt.plays, self._play_id)
        rolls = [act.roll for act in play.acts if act.roll] if play else []
        if (dice := [die for roll in rolls for die in dice_of(roll)]) != list(self._dice.dice):
            self._dice.show_dice(dice)
        self._working.setText("\n".join(roll.working for roll in rolls))
        self._steps.show_lines(list(steps_of(self.desk, campaign, play)) if play else [])
        self._note.setText(KEPT if play else "")
        show_if(self._setup, play is None)
