"""The Yarns page: a tab for each side of the chosen Yarn, and those that take in them all."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QBoxLayout, QWidget

from rustbelt_desktop.campaign.yarn import Yarn
from rustbelt_desktop.model.records import find
from rustbelt_desktop.model.wording import counted
from rustbelt_desktop.prose.syntax import parser
from rustbelt_desktop.yarns.plot import structures
from sheets.interface.printout import Printout
from ui.interface.game import GameUis
from ui.interface.list_page import ListPage
from ui.interface.page import YARNS_PAGE, EntryView
from ui.sessions.printing_tab import PrintingTab
from ui.state.desk import Desk
from ui.state.part import Part
from ui.theme import GRID
from ui.widgets.buttons import IconButton
from ui.widgets.entry_list import Listing
from ui.widgets.idle_jobs import IdleJobs
from ui.widgets.layouts import Child
from ui.widgets.lazy import LazyStack
from ui.widgets.panes import LEFT
from ui.widgets.tabs import PageTabs
from ui.yarns.editor import YarnEditor
from ui.yarns.tabs import SCENES, SESSIONS, STORY_TAB, WEB, WIDE_TABS, web_tab, yarn_tab_specs

SEPARATOR = "\0"
ADVICE = (
    "No Yarns yet.\nA Yarn is one story, of an evening or two. "
    "Start from a situation, and find the characters in it."
)


def _subtitle(yarn: Yarn) -> str:
    return f"{structures()[yarn.structure].name} · {counted(len(yarn.secret_scenes), 'scene')}"


LISTING = Listing("Yarn", _subtitle, {"By name": lambda it: it.title}, lambda it: it.situation)


class YarnsPage(ListPage[Yarn]):
    def __init__(self, desk: Desk, games: GameUis) -> None:
        super().__init__(desk, YARNS_PAGE, lambda it: it.yarns, LISTING)
        specs = yarn_tab_specs(games)
        self._specs = {spec.key: spec for spec, _ in specs}
        self._keys = [*self._specs, *WIDE_TABS]
        self._games = [*(game for _, game in specs), *(None for _ in WIDE_TABS)]
        titles = [spec.title for spec in self._specs.values()]
        titles += (tab.title for tab in WIDE_TABS.values())
        self.tabs = PageTabs("Yarns", "Parts of the Yarn", titles)
        self._body = LazyStack()
        self._editor: YarnEditor | None = None
        self._on_web: str | None = None
        """The Yarn that the web was last turned to."""
        self.build("Yarns", ADVICE, {"New Yarn": self._new}, widths=(180, 520, 0))
        self.tabs.currentChanged.connect(self._show_tab)
        self.campaign.field(lambda it: it.rulesets).watch(self, self._offer_tabs)

    @property
    def tab(self) -> str:
        return self._keys[self.tabs.currentIndex()]

    @property
    def _view(self) -> EntryView | YarnEditor | None:
        return self._body.built(WIDE_TABS[self.tab].make) if self.tab in WIDE_TABS else self._editor

    def turn_to(self, tab: str) -> None:
        if self.tabs.isTabVisible(index := self._keys.index(tab)):
            self.tabs.setCurrentIndex(index)

    def lay_out(
        self,
        title: str,
        body: QWidget | QBoxLayout,
        before: tuple[Child, ...] = (),
        after: tuple[Child, ...] = (),
    ) -> None:
        """The list and editor share their place with the tabs that have the whole page."""
        self._body.addWidget(self.panes)
        super().lay_out("", self._body, (*before, self.tabs.heading, self.tabs), after)

    def print_button(self) -> IconButton:
        self._print = super().print_button()
        return self._print

    def resizeEvent(self, event: QResizeEvent) -> None:
        """In a narrow window the tabs need the room of the heading and of the word Print."""
        styles = Qt.ToolButtonStyle
        roomy = self.width() > self.tabs.sizeHint().width() + 25 * GRID
        self.tabs.heading.setVisible(roomy)
        self._print.setToolButtonStyle(
            styles.ToolButtonTextBesideIcon if roomy else styles.ToolButtonIconOnly
        )

    def make_editor(self, part: Part[Yarn]) -> QWidget:
        self._editor = YarnEditor(self.desk, part, self._specs.get(self.tab, STORY_TAB))
        games = self.campaign.value.rulesets
        specs = zip(self._specs.values(), self._games, strict=False)
        tabs = (partial(self._editor.prepare_tab, spec) for spec, game in specs if game in games)
        IdleJobs(self).add(parser, partial(self._editor.prepare_tab, self._specs[SCENES]))
        later = IdleJobs(self)  # the games' own tabs wait for the pieces of the scene's form
        later.add(*tabs)
        later.put_off()
        return self._editor

    def entry_opened(self) -> None:
        if self._editor:
            self._editor.refresh()
        if self.tab == WEB and (web := self._body.built(web_tab)):
            web.show_yarn(self.list.current_id)

    def current_entry(self) -> str:
        """The tab and what is open on it, as well as the Yarn, so that undo comes back to all."""
        view = self._view
        inner = view.current_entry() if view else None
        return SEPARATOR.join((self.tab, self.list.current_id or "", inner or ""))

    def show_entry(self, entry_id: str) -> None:
        """It also takes the id of a scene, a prop, a relationship or a session."""
        tab, yarn_id, inner = self._whereabouts(entry_id)
        if yarn_id:
            super().show_entry(yarn_id)
        self.turn_to(tab)
        view = self._view
        if view and inner and tab == self.tab:
            view.show_entry(inner)

    def show_tab(self, key: str) -> None:
        if key in self._keys:
            self.turn_to(key)

    def printouts(self) -> list[Printout]:
        from sheets.packet.packet import packet_printouts

        view = self._view
        if isinstance(view, PrintingTab):
            return view.printouts()
        web = self._body.built(web_tab)
        web_shows = web.yarn_id if web and self.tab == WEB else self.list.current_id
        yarn = find(self.entries.value, web_shows)
        title = yarn.title if yarn else self.document.title
        return packet_printouts(self.desk.paper, self.campaign.value, title, web_shows, self.tab)

    def _whereabouts(self, entry_id: str) -> tuple[str, str, str]:
        tab, *rest = entry_id.split(SEPARATOR)
        if tab in self._keys and len(rest) == 2:
            return tab, rest[0], rest[1]
        campaign = self.campaign.value
        for yarn in campaign.yarns:
            if yarn.id == entry_id:
                return self.tab if self.tab in self._specs else STORY_TAB.key, yarn.id, ""
            for tab, spec in self._specs.items():
                if find(spec.items(yarn), entry_id):
                    return tab, yarn.id, entry_id
        if find(campaign.relationships, entry_id):
            return WEB, "", entry_id
        if find(campaign.sessions, entry_id):
            return SESSIONS, "", entry_id
        return self.tab, "", ""

    def _new(self) -> None:
        self.turn_to(STORY_TAB.key)
        self.add_and_name(Yarn())

    def _show_tab(self) -> None:
        if self.tab in WIDE_TABS:
            self._body.turn_to(WIDE_TABS[self.tab].make, self.desk)
            web = self._body.built(web_tab)
            if web and self.tab == WEB and self._on_web != self.list.current_id:
                self._on_web = self.list.current_id
                web.show_yarn(self._on_web)
        else:
            if self._editor:
                self._editor.show_tab(self._specs[self.tab])
            self._body.setCurrentWidget(self.panes)
        self.panes.toggles[LEFT].setEnabled(self.tab not in WIDE_TABS)

    def _offer_tabs(self, rulesets: tuple[str, ...]) -> None:
        self.tabs.offer([game is None or game in rulesets for game in self._games])
