"""The players' characters side by side, to be filled in together."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QScrollArea, QStackedWidget, QWidget

from rustbelt_desktop.campaign.root import AnyCharacter, Cast
from rustbelt_desktop.model.wording import counted
from rustbelt_desktop.world.board import likely_party
from ui.interface.game import GameUis
from ui.interface.page import EntryView
from ui.state.desk import Desk
from ui.widgets.buttons import IconButton
from ui.widgets.character_ticks import pick_characters
from ui.widgets.empty_state import EmptyState
from ui.widgets.labels import quiet
from ui.widgets.layouts import column, holding, row
from ui.widgets.tab_order import focus_first

ADD = "Add a player's character"
ADVICE = "No player has a character yet.\nPick people from the situation's board, or add one here."
MOST_FORMS = 8


class PartyTab(EntryView):
    def __init__(self, desk: Desk, games: GameUis) -> None:
        super().__init__(desk)
        self._games = games
        self._cast = self.campaign.field(lambda it: it.characters)
        self._forms: dict[str, QWidget] = {}
        self._chosen: set[str] = set()
        self._row = row()
        self._area = QScrollArea(widgetResizable=True)
        self._area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._area.setFrameShape(QFrame.Shape.NoFrame)
        self._area.setWidget(holding(self._row))
        self._count = quiet()
        add = IconButton("plus", ADD, self._add, text=ADD)
        who = IconButton("cast", "Choose who stands here", self._choose, text="Who…")
        self._stack = QStackedWidget()
        self._stack.addWidget(EmptyState(ADVICE, {ADD: self._add}))
        self._stack.addWidget(
            holding(column(row((self._count, 1), who, add), self._area, spacing=4))
        )
        self.setLayout(column(self._stack))
        self._cast.watch(self, self._show)

    def _show(self, cast: Cast) -> None:
        chosen = [it for it in cast if it.id in self._chosen] or likely_party(self.campaign.value)
        shown = chosen[-MOST_FORMS:]
        for gone in self._forms.keys() - {it.id for it in shown}:
            form = self._forms.pop(gone)
            self._row.removeWidget(form)
            form.hide()
            form.deleteLater()
        if sum(it.id not in self._forms for it in shown) > 1:
            self.desk.start_up.begin_again()
        for at, character in enumerate(shown):
            if character.id not in self._forms:
                self._forms[character.id] = self._form(character)
                self._row.insertWidget(at, self._forms[character.id], 1)
                self._forms[character.id].show()
        others = len(chosen) - len(shown)
        self._count.setText(
            f"{counted(len(shown), 'character')}. Tie each of them into the situation, and "
            f"into the others.{f' The Cast page has {others:,} more.' if others else ''}"
        )
        self._stack.setCurrentIndex(1 if shown else 0)

    def _form(self, character: AnyCharacter) -> QWidget:
        holder = holding(layout := column())
        part = self._cast.item(holder, character.id)
        layout.addWidget(self._games[character.ruleset].form(self.desk, part))
        return holder

    def _choose(self) -> None:
        campaign = self.campaign.value
        picked = pick_characters(
            self, campaign, "Side by side", campaign.characters, self._forms.keys(), "Show"
        )
        if picked is not None:
            self._chosen = {it.id for it in picked}
            self._show(campaign.characters)

    def _add(self) -> None:
        character = self.desk.main_game.new_character()
        self._chosen |= {character.id} if self._chosen else set()
        if self._cast.add("New character", character):
            focus_first(self._forms[character.id])
            self._area.ensureWidgetVisible(self._forms[character.id])
