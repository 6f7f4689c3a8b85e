"""What a roll came to: its dice, a word to read across the table, and the working."""

from collections.abc import Sequence

from PySide6.QtWidgets import QWidget

from rustbelt_desktop.campaign.die import Die
from rustbelt_desktop.campaign.hundred_lite.rolls import ShownRoll
from rustbelt_desktop.campaign.root import Campaign
from rustbelt_desktop.games.hundred_lite.showing import roll_title
from rustbelt_desktop.model.limits import LINE_LIMIT
from rustbelt_desktop.model.wording import clip
from ui.state.desk import Desk
from ui.state.part import Part
from ui.state.settings import Settings
from ui.widgets.dice_view import DIE_WIDTH, DiceView
from ui.widgets.labels import Hint, label, quiet, show_if
from ui.widgets.layouts import STRETCH, column, row

MOST_BESIDE = 2


class OutcomeView(QWidget):
    """A die or two stand beside the words, and more stand above them."""

    def __init__(self, settings: Settings) -> None:
        super().__init__()
        self._beside, self._above = DiceView(settings), DiceView(settings)
        self._headline = label("", "numeral", wrap=True)
        self._prompt, self._working = Hint(), quiet()
        words = column(self._headline, self._prompt, self._working, STRETCH, spacing=0)
        self.setLayout(column(self._above, row(self._beside, (words, 1)), spacing=2))
        self.hide()

    def show_outcome(
        self,
        dice: Sequence[Die],
        headline: str,
        working: str,
        tumble: bool = True,
        prompt: str = "",
    ) -> None:
        few = len(dice) <= MOST_BESIDE
        for view, wanted in ((self._beside, few), (self._above, not few)):
            view.show_dice(dice if wanted else (), tumble)
            show_if(view, wanted and bool(dice))
        self._beside.setFixedWidth(DIE_WIDTH * len(self._beside.dice))
        self._headline.setText(headline)
        show_if(self._headline, bool(headline))
        self._prompt.say(prompt)
        self._working.setText(working)
        show_if(self, True)


class LastRollView(QWidget):
    """The campaign's last roll, so that it comes back after a restart and goes with an undo."""

    def __init__(self, desk: Desk, campaign: Part[Campaign]) -> None:
        super().__init__()
        self._campaign = campaign
        self._seen: set[str] | None = None
        self._title, self._meaning = label("", "bold", wrap=True), Hint()
        self._outcome = OutcomeView(desk.settings)
        self.setAccessibleName("Last roll")
        self.setLayout(column(self._title, self._outcome, self._meaning, spacing=2))
        campaign.field(lambda it: it.hundred_lite.last_roll).watch(self, self._show)

    def _show(self, roll: ShownRoll | None) -> None:
        """The dice tumble only for a roll that is made while this is in view."""
        fresh = roll is not None and self._seen is not None and roll.id not in self._seen
        self._seen = (self._seen or set()) | ({roll.id} if roll else set())
        show_if(self, roll is not None)
        if roll:
            self._title.setText(clip(roll_title(self._campaign.value, roll), LINE_LIMIT))
            self._outcome.show_outcome(roll.dice, roll.outcome, roll.working, tumble=fresh)
            self._meaning.say(roll.secret_meaning)
