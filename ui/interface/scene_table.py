"""The shape of a game's Table: the people in the scene, beside a few tabs."""

from collections.abc import Callable, Sequence
from functools import partial

from msgspec import Struct
from PySide6.QtWidgets import QWidget

from rustbelt_desktop.campaign.character import Character
from rustbelt_desktop.campaign.root import Campaign
from rustbelt_desktop.cast.present import PRESENT, absent_players, leave_the_scene
from rustbelt_desktop.model.limits import LABEL_LIMIT
from rustbelt_desktop.model.records import Filed
from rustbelt_desktop.model.wording import shorten
from ui.interface.page import Page
from ui.state.desk import Desk
from ui.theme import GRID
from ui.widgets.buttons import IconButton, button
from ui.widgets.campaign_view import CampaignView
from ui.widgets.clock_button import ClockButton
from ui.widgets.folding_row import FoldingRow
from ui.widgets.labels import ElidedLabel, quiet
from ui.widgets.layouts import STRETCH, Child, Panel, Scrolled, column, row
from ui.widgets.lazy import Built, LazyStack
from ui.widgets.panes import LEFT, Panes
from ui.widgets.picker import Picker, npc_maker
from ui.widgets.tab_order import focus_near
from ui.widgets.tabs import PageTabs

MOST_CARDS = 40
NOBODY = "Nobody is in the scene. Add someone above, or play a scene of a Yarn."


class PersonCard(Panel):
    """Someone in the scene. A game adds to `heading` and `body`, and extends `show_person`."""

    def __init__(self, desk: Desk, character_id: str) -> None:
        self.desk, self.character_id = desk, character_id
        self._name = ElidedLabel("", "bold")
        self.heading = row((self._name, 1), spacing=2)
        sheet = IconButton("cast", "Open the sheet", partial(desk.open_entry, character_id))
        leave = IconButton("close", "Leave the scene", self._leave)
        super().__init__("", row((self.heading, 1), sheet, leave, spacing=0))
        self.body.setContentsMargins(GRID, 4, 4, GRID)
        self.body.setSpacing(4)

    def show_person(self, campaign: Campaign, character: Character) -> None:
        self._name.setText(character.title)
        self.setAccessibleName(shorten(character.title, LABEL_LIMIT))

    def _leave(self) -> None:
        self.desk.document.apply("Leave the scene", leave_the_scene(self.character_id))


class ScenePeople(CampaignView):
    """A card for each of those in the scene, under the ways to add one."""

    def __init__(
        self, desk: Desk, make_card: Callable[[Desk, str], PersonCard], *above: Child
    ) -> None:
        super().__init__(desk)
        self._make_card = make_card
        self._cards: dict[str, PersonCard] = {}
        self._column, self._advice = column(spacing=4), quiet()
        self._adding = Picker(desk, "Add to the scene", _absent, "Add someone…", npc_maker(desk))
        self._adding.activated.connect(self._add_chosen)
        self._players = button("The players", self._add_players, tip="Add every player character")
        cards = Scrolled(column(self._column, self._advice, STRETCH))
        adding = row((self._adding, 1), self._players, spacing=4)
        self.body = column(adding, *above, (cards, 1), spacing=4)
        self.setLayout(self.body)
        self.campaign.watch(self, self._show)

    def _show(self, campaign: Campaign) -> None:
        cast = {each.id: each for each in campaign.characters}
        present = [each for each in dict.fromkeys(campaign.stage.present) if each in cast]
        shown = present[:MOST_CARDS]
        if shown != list(self._cards):
            for gone in set(self._cards) - set(shown):
                self._cards[gone].hide()
                self._cards[gone].deleteLater()
            old = self._cards
            self._cards = {key: old.get(key) or self._make_card(self.desk, key) for key in shown}
            for at, card in enumerate(self._cards.values()):
                self._column.removeWidget(card)
                self._column.insertWidget(at, card)
        for key, card in self._cards.items():
            card.show_person(campaign, cast[key])
        more = len(present) - len(shown)
        self._advice.setText(f"And {more:,} more." if more else "" if present else NOBODY)
        self._players.setEnabled(bool(absent_players(campaign)))

    def _add_chosen(self) -> None:
        if self._adding.chosen:
            self.document.apply("Add to the scene", PRESENT.add(self._adding.chosen))
            self._adding.choose(None)

    def _add_players(self) -> None:
        self.document.apply("Add to the scene", PRESENT.add(*absent_players(self.document.shown)))


def _absent(campaign: Campaign) -> list[Filed]:
    return [each for each in campaign.characters if each.id not in campaign.stage.present]


class TableTab(Struct, frozen=True):
    key: str
    title: str
    make: Callable[[Desk], QWidget]
    wide: bool = False
    """It takes the room of the people's cards too."""


class SceneTable(Page):
    """An entry here is a tab, by its key. Each is built when it is first shown."""

    PEOPLE_WIDTH = 388

    def __init__(
        self, desk: Desk, people: QWidget, tabs: Sequence[TableTab], game_choice: QWidget
    ) -> None:
        super().__init__(desk)
        self._specs = tabs
        self.tabs = PageTabs("Table", "Table tabs", (tab.title for tab in tabs))
        self._beside, self._body = LazyStack(), LazyStack()
        self._panes = Panes(
            desk.settings,
            "table",
            (people, self._beside, None),
            ("who is in the scene", ""),
            (self.PEOPLE_WIDTH, 400, 0),
        )
        self._body.addWidget(self._panes)
        self._toggle = self._panes.toggles[LEFT]
        titles = row(self._toggle, self.tabs.heading, self.tabs, STRETCH, spacing=4)
        bar = FoldingRow(titles, ClockButton(desk, self.campaign), game_choice)
        bar.setMinimumWidth(1)  # it folds in a narrow window, and so must not hold that open
        self.setLayout(column(bar, (self._body, 1), margin=GRID))
        self.setFocusProxy(self.tabs)
        self.tabs.currentChanged.connect(lambda: self.show_current())
        self.tabs.entered.connect(self._enter_tab)
        self.tabs.tabBarClicked.connect(self._panes.bring_editor_forward)
        self.show_current()

    def current_entry(self) -> str:
        return self._specs[self.tabs.currentIndex()].key

    def show_entry(self, entry_id: str) -> None:
        for at, tab in enumerate(self._specs):
            if tab.key == entry_id:
                self.tabs.setCurrentIndex(at)

    def show_current(self) -> QWidget:
        tab = self._specs[self.tabs.currentIndex()]
        self._body.setCurrentWidget(self._panes)
        self._toggle.setEnabled(not tab.wide)
        return (self._body if tab.wide else self._beside).turn_to(tab.make, self.desk)

    def turn_to(self, make: Callable[[Desk], Built]) -> Built:
        """To one of the tabs that stand beside the people."""
        self.tabs.setCurrentIndex([tab.make for tab in self._specs].index(make))
        self._panes.bring_editor_forward()
        return self._beside.turn_to(make, self.desk)

    def count_in_tab(self, key: str, count: int) -> None:
        """Say in a tab's title how many things are open there."""
        for at, tab in enumerate(self._specs):
            if tab.key == key:
                self.tabs.setTabText(at, f"{tab.title} ({count})" if count else tab.title)

    def _enter_tab(self) -> None:
        view = self.show_current()
        view.setFocus() if view.focusProxy() else focus_near(view)
