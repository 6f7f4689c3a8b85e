"""Where a Yarn starts: its situation, structure, Tough Questions and cast."""

from functools import partial
from typing import Any

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QLayout, QMenu, QWidget

from rustbelt_desktop.campaign.yarn import ToughQuestion, Yarn
from rustbelt_desktop.interface.game import Game, games_played
from rustbelt_desktop.yarns.plot import structures, with_situation
from ui.interface.yarn_tab import YarnTab
from ui.state.desk import Desk
from ui.state.part import Part
from ui.theme import font
from ui.widgets.buttons import IconButton, action
from ui.widgets.fields import ChoiceField, TextField
from ui.widgets.item_rows import ItemRows
from ui.widgets.labels import label, quiet, show_if
from ui.widgets.layouts import STRETCH, Panel, captioned, column, row
from ui.widgets.text_area import TextArea

SITUATION = "Who wants what, and what is about to go wrong? Build it with the players."
TRUTH = "What is really going on, and anything else that you will want on the first page."


class StoryTab(YarnTab):
    def __init__(self, desk: Desk, yarn_id: str) -> None:
        super().__init__(desk, yarn_id)
        truth = Panel(
            "The truth",
            quiet("For the GM only."),
            TextArea(self.yarn.field(lambda it: it.secret_notes), "The truth", TRUTH),
        )
        self._rolled = {"": Yarn()}
        """Each idea by its situation, since Undo can bring any of them back."""
        self._suggest = IconButton("idea", "Roll up a situation", self._roll, text="Idea")
        self._ideas = QMenu(self)
        self._ask = IconButton("idea", "Tough Question ideas", text="Ideas", menu=self._ideas)
        self._asked = self._questions()
        self._cast_place = column()
        self.lay_out(self._situation(), self._asked, self._cast_place, desk.gm_only(truth))
        QTimer.singleShot(0, self, self._add_cast)  # a turn later, so that no one turn is long
        for part in (
            self.yarn.field(lambda it: it.situation),
            self.campaign.field(lambda it: it.rulesets),
        ):
            part.watch(self, lambda _: self._offer_ideas())

    def _add_cast(self) -> None:
        from ui.yarns.cast_panel import CastPanel

        cast = CastPanel(self)
        self._cast_place.addWidget(cast)
        cast.show()

    @property
    def _ideas_game(self) -> Game[Any] | None:
        """The first of the campaign's games that has ideas for a story."""
        played = games_played(self.desk.games, self.campaign.value)
        return next((game for game in played if game.question_ideas()), None)

    def _offer_ideas(self) -> None:
        """None is offered in place of the GM's own words. Only a game that has ideas for Tough
        Questions asks any."""
        for each in (self._asked, self._suggest):
            show_if(each, self._ideas_game is not None)
        self._suggest.setEnabled(self.yarn.value.situation in self._rolled)

    def _roll(self) -> None:
        game, last = self._ideas_game, self._rolled[self.yarn.value.situation]
        if game and (rolled := game.situation_idea(self.document.campaign, self.desk.rng)):
            self._rolled[rolled.situation] = rolled
            self.yarn.update("Roll up a situation", lambda it: with_situation(it, rolled, last))

    def _situation(self) -> Panel:
        name = TextField(self.yarn.field(lambda it: it.name), "Name", "Name")
        name.setFont(font("title"))
        structure = self.yarn.field(lambda it: it.structure)
        choices = ((key, each.name) for key, each in structures().items())
        guidance = quiet()
        structure.watch(guidance, lambda key: guidance.setText(structures()[key].guidance))
        situation = TextArea(
            self.yarn.field(lambda it: it.situation), "Situation", SITUATION, lines=4
        )
        return Panel(
            "",
            name,
            column(
                row(
                    label("Situation, as the players know it", "small", quiet=True),
                    STRETCH,
                    self._suggest,
                ),
                situation,
                spacing=0,
            ),
            captioned(
                "Structure", row(ChoiceField(structure, "Structure", choices), (guidance, 1))
            ),
        )

    def _questions(self) -> Panel:
        def make_row(question: Part[ToughQuestion], owner: QWidget) -> QLayout:
            return row(TextField(question.field(lambda it: it.text), "Tough Question"))

        rows = ItemRows(self.yarn.field(lambda it: it.questions), "Tough Question", make_row)

        def ask(text: str) -> None:
            rows.add(ToughQuestion(text=text))

        def list_ideas() -> None:
            self._ideas.clear()
            for subject, question in self._ideas_game.question_ideas() if self._ideas_game else ():
                action(self._ideas, f"{subject}: {question}", partial(ask, question))

        self._ideas.aboutToShow.connect(list_ideas)
        return Panel(
            "Tough Questions",
            quiet("What the story will make someone take a side on. One is enough."),
            rows,
            actions=(self._ask, rows.add_button(ToughQuestion)),
        )
