"""The Oracle page: the random tables, and a tab for each tool that the campaign's games bring."""

from rustbelt_desktop.model.records import find
from rustbelt_desktop.tables.kinds import RESULT_KIND
from sheets.characters import blank_sheet, character_cards
from sheets.interface.printout import Printout
from ui.interface.game import GameUis
from ui.interface.page import RULES_PAGE, EntryView, Page
from ui.state.desk import Desk
from ui.state.document import Spot
from ui.tables.tab import TABLES_TAB
from ui.widgets.buttons import IconButton
from ui.widgets.labels import set_tip
from ui.widgets.lazy import LazyStack
from ui.widgets.tabs import PageTabs

REMEMBERED = "oracle/tab"
EVERY_GAME = ""


class OraclePage(Page):
    def __init__(self, desk: Desk, games: GameUis) -> None:
        super().__init__(desk)
        self._specs = [(key, tab) for key, game in games.items() for tab in game.oracle_tabs]
        self._specs.append((EVERY_GAME, TABLES_TAB))
        self._specs.sort(key=lambda each: each[1].order)
        self._stack = LazyStack()
        self.tabs = PageTabs("Oracle", "Oracle tabs", (tab.title for _, tab in self._specs))
        self._rules = IconButton("rules", "Rules", self._show_rules, text="Rules")
        self.lay_out(
            "", self._stack, (self.tabs.heading, self.tabs), (self._rules, self.print_button())
        )
        self.campaign.field(lambda it: it.rulesets).watch(self, self._offer_tabs)
        self.show_tab(desk.settings.recall(REMEMBERED))
        self.tabs.currentChanged.connect(self._show_current)
        self._show_current()

    @property
    def view(self) -> EntryView:
        return self._stack.turn_to(self._specs[self.tabs.currentIndex()][1].make, self.desk)

    @property
    def _game(self) -> str:
        """The key of the game that the open tab belongs to, or else of the main game."""
        return self._specs[self.tabs.currentIndex()][0] or self.desk.main_game.key

    def current_tab(self) -> str:
        return self._specs[self.tabs.currentIndex()][1].key

    def show_tab(self, key: str) -> None:
        for index, (_, tab) in enumerate(self._specs):
            if tab.key == key and self.tabs.isTabVisible(index):
                self.tabs.setCurrentIndex(index)

    def current_entry(self) -> str | None:
        return self.view.current_entry()

    def show_entry(self, entry_id: str) -> None:
        """A kept result is with the generator that made it, or else with the tables."""
        if result := find(self.document.shown.secret_results, entry_id):
            self.show_tab(TABLES_TAB.key)
            for game, tab in self._specs:
                if result.generator and game and RESULT_KIND in tab.shows:
                    self.show_tab(tab.key)
        elif find(self.document.shown.tables, entry_id):
            self.show_tab(TABLES_TAB.key)
        self.view.show_entry(entry_id)

    def printouts(self) -> list[Printout]:
        from sheets.reference import aid_printout, aids_of
        from ui.tables.view import TablesView

        if isinstance(self.view, TablesView) and (tables := self.view.printouts()):
            return tables
        game, cast = self.desk.paper.games[self._game], self.campaign.value.characters
        npcs = {it.id for it in cast if it.ruleset == self._game and not it.is_player_character}
        title = f"{self.document.title}, NPC cards"
        cards = character_cards(self.desk.paper, "NPCs on index cards", npcs, title)
        blank = blank_sheet(game, "Blank NPC sheet")
        return [*map(aid_printout, aids_of(game)), *([cards] if npcs else []), blank]

    def _offer_tabs(self, rulesets: tuple[str, ...]) -> None:
        self.tabs.offer([game in (*rulesets, EVERY_GAME) for game, _ in self._specs])

    def _show_current(self) -> None:
        self.setFocusProxy(self.view)
        name = f"{self.desk.games[self._game].title} rules"
        self._rules.setAccessibleName(name)
        set_tip(self._rules, name)
        self.desk.settings.remember(REMEMBERED, self.current_tab())

    def _show_rules(self) -> None:
        self.desk.show(Spot(RULES_PAGE, self._game))
