"""The board on which the table builds its situation."""

from functools import partial

from PySide6.QtWidgets import QBoxLayout, QToolButton, QWidget

from rustbelt_desktop.campaign.board import SORTS, Idea, IdeaSort
from rustbelt_desktop.files.text import whole_text
from rustbelt_desktop.prose.binding import LinkNames
from rustbelt_desktop.prose.reading import Paragraph, Run
from rustbelt_desktop.prose.targets import link_targets
from rustbelt_desktop.world.board import make_of_idea, yarn_of_board
from rustbelt_desktop.world.cards import describe
from rustbelt_desktop.world.making import Makeable, with_article
from rustbelt_desktop.yarns.kinds import YARN_KIND
from ui.interface.page import YARNS_PAGE, EntryView
from ui.interface.world_page import PARTY_TAB, WORLD_PAGE
from ui.state.desk import Desk
from ui.state.document import Spot
from ui.state.part import Part
from ui.widgets.buttons import IconButton, button
from ui.widgets.inputs import LineInput
from ui.widgets.labels import quiet, set_tip, show_if
from ui.widgets.layouts import STRETCH, Flow, Panel, Scrolled, column, holding, row
from ui.widgets.prose_view import ProseView
from ui.widgets.text_area import TextArea

ADVICE = (
    "Go round the table. Type whatever everyone agrees on and press Enter, until there is trouble "
    "enough for a story. Then each player picks someone to play."
)
PROMPTS: dict[IdeaSort, str] = {
    "idea": "What might it be about?",
    "person": "A name, and who they are",
    "place": "A name, and what is there",
    "fact": "What is so?",
}
WAYS: dict[str, Makeable] = {
    "Player's": "player's character",
    "NPC": "NPC",
    "Place": "place",
    "Note": "note",
}


class BoardTab(EntryView):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._board = self.campaign.field(lambda it: it.board)
        self._cards: dict[str, _Card] = {}
        self._piles = {sort: column(spacing=12) for sort in SORTS}
        self._start = button("Start a Yarn from the board", self._start_yarn)
        party = partial(desk.show, Spot(WORLD_PAGE, tab=PARTY_TAB))
        top = row(
            (quiet(ADVICE), 1), self._start, button("Fill in the characters", party, primary=True)
        )
        columns = row(*((self._column(sort), 1) for sort in SORTS))
        self.setLayout(column(top, (columns, 1)))
        self._board.watch(self, self._show)

    def _column(self, sort: IdeaSort) -> QBoxLayout:
        line = LineInput(f"Add to the {SORTS[sort].lower()}", PROMPTS[sort])
        pile = Scrolled(column(self._piles[sort], STRETCH))

        def add() -> None:
            targets = link_targets(self.document.campaign)
            text = LinkNames().for_storing(targets, whole_text(line.text().strip()))
            if text and self._board.add("Add to the board", Idea(text=text, sort=sort)):
                line.clear()
                pile.verticalScrollBar().setValue(0)

        line.returnPressed.connect(add)
        if self.focusProxy() is None:
            self.setFocusProxy(line)
        return column(Panel(SORTS[sort], line), (pile, 1))

    def _show(self, board: tuple[Idea, ...]) -> None:
        """The latest is on top, next to where it was typed."""
        for gone in self._cards.keys() - {idea.id for idea in board}:
            card = self._cards.pop(gone)
            for pile in self._piles.values():
                pile.removeWidget(card)
            card.hide()
            card.deleteLater()
        for at, idea in reversed(list(enumerate(board))):
            if idea.id not in self._cards:
                self._cards[idea.id] = _Card(self.desk, self._board, idea.id)
                later = sum(it.sort == idea.sort for it in board[at + 1 :])
                self._piles[idea.sort].insertWidget(later, self._cards[idea.id])
        self._start.setEnabled(bool(board))

    def _start_yarn(self) -> None:
        yarn = yarn_of_board(self.document.shown)
        spot = Spot(YARNS_PAGE, yarn.id)
        if self.document.apply("New Yarn", YARN_KIND.address.add(yarn)):
            self.desk.show(spot)


class _Card(QWidget):
    def __init__(self, desk: Desk, board: Part[tuple[Idea, ...]], idea_id: str) -> None:
        super().__init__()
        self._desk, self._idea = desk, board.item(self, idea_id)
        self._made = ProseView(desk, "What it became", "small")
        self._ways = holding(Flow(*map(self._way, WAYS), spacing=2))
        label = "Take off the board"
        remove = IconButton("close", label, lambda: board.remove(label, idea_id))
        self._text = TextArea(self._idea.field(lambda it: it.text), "On the board", lines=1)
        under = row((self._ways, 1), (self._made, 1), remove, spacing=0)
        self.setLayout(column(self._text, under, spacing=2))
        self._idea.field(lambda it: it.became).watch(self, self._show_made)

    def _way(self, text: str) -> QToolButton:
        made, name = QToolButton(), f"Make it {with_article(WAYS[text])}"
        made.setText(text)
        made.setAccessibleName(name)
        set_tip(made, name)
        made.clicked.connect(lambda: self._make(WAYS[text]))
        return made

    def _make(self, what: Makeable) -> None:
        edit = make_of_idea(self._desk.main_game, self._idea.value, what)
        self._text.setFocus()  # or it falls to the next button, which takes the line away
        self._desk.document.apply(f"Make {with_article(what)}", edit)

    def _show_made(self, entry_id: str | None) -> None:
        campaign = self._desk.document.shown
        entry = link_targets(campaign).with_id(entry_id or "")
        if entry:
            words = describe(self._desk.registry, campaign, entry)
            self._made.show_blocks([Paragraph((Run("→ "), Run(words, link=entry.id)))])
        show_if(self._ways, entry is None)
        show_if(self._made, entry is not None)
