"""The Table page: where whichever game is being played shows its own Table."""

from sheets.interface.printout import Printout
from ui.interface.game import GameUis
from ui.interface.page import Page
from ui.sessions.session_button import SessionButton
from ui.state.desk import Desk
from ui.theme import GRID
from ui.widgets.inputs import ChoiceInput
from ui.widgets.labels import show_if
from ui.widgets.layouts import column, holding, row
from ui.widgets.lazy import LazyStack


class TablePage(Page):
    """A tab here is a game, by its key."""

    def __init__(self, desk: Desk, games: GameUis) -> None:
        super().__init__(desk)
        self._specs = {key: game.table for key, game in games.items() if game.table}
        self._choices = {key: self._game_choice() for key in self._specs}
        self._bars = {
            key: holding(row(SessionButton(desk), choice, spacing=4))
            for key, choice in self._choices.items()
        }
        self._played: list[str] = []
        self._key = ""
        self._stack = LazyStack()
        self.setLayout(column(self._stack))
        self.campaign.field(lambda it: it.rulesets).watch(self, self._offer_games)

    @property
    def table(self) -> Page:
        return self._stack.turn_to(self._specs[self._key].make, self.desk, self._bars[self._key])

    def current_tab(self) -> str:
        return self._key

    def show_tab(self, key: str) -> None:
        if key in self._played:
            self._key = key
            self._choices[key].choose(key)
            self.setFocusProxy(self.table)

    def current_entry(self) -> str | None:
        return self.table.current_entry()

    def show_entry(self, entry_id: str) -> None:
        self.table.show_entry(entry_id)

    def printouts(self) -> list[Printout]:
        return self.table.printouts()

    def _game_choice(self) -> ChoiceInput:
        choice = ChoiceInput("Game at the Table")
        choice.setSizeAdjustPolicy(ChoiceInput.SizeAdjustPolicy.AdjustToContents)
        choice.setMinimumWidth(7 * GRID)
        choice.activated.connect(lambda: self.show_tab(choice.chosen))
        return choice

    def _offer_games(self, rulesets: tuple[str, ...]) -> None:
        self._played = [key for key in dict.fromkeys(rulesets) if key in self._specs]
        for choice in self._choices.values():
            choice.offer((key, self.desk.games[key].title) for key in self._played)
            show_if(choice, len(self._played) > 1)
        if self._played:
            self.show_tab(self._played[0])
