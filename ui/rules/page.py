"""The Rules page: a searchable reference for the games that the campaign plays."""

from functools import partial
from html import escape
from urllib.parse import unquote

from PySide6.QtCore import QEvent, QSize, Qt, QTimer, QUrl
from PySide6.QtGui import (
    QCursor,
    QFontMetrics,
    QKeySequence,
    QShowEvent,
    QTextCharFormat,
    QTextCursor,
)
from PySide6.QtWidgets import QMenu, QTextBrowser, QTextEdit, QTreeWidget, QTreeWidgetItem

from rustbelt_desktop.campaign.house_rule import HouseRule
from rustbelt_desktop.campaign.root import Campaign
from rustbelt_desktop.campaign.screen import Exhibit
from rustbelt_desktop.model.records import find
from rustbelt_desktop.rules.house import rules_on, topic_key, topics_of
from sheets.interface.printout import Printout
from ui.interface.page import Page
from ui.rules.house_panel import HousePanel
from ui.rules.topic_html import NOTE, SHOW, heading_html, topic_html
from ui.state.desk import Desk
from ui.theme import GRID, colours, font
from ui.widgets.buttons import IconButton, action
from ui.widgets.inputs import SearchInput
from ui.widgets.labels import label, quiet
from ui.widgets.layouts import column, holding, row, slim_scroll_bar
from ui.widgets.links import follow_link, show_card
from ui.widgets.panes import LEFT, Panes
from ui.widgets.prose_html import anchor_at
from ui.widgets.show_to_players import TITLE as SHOW_TITLE
from ui.widgets.show_to_players import show_to_players

ANCHOR = Qt.ItemDataRole.UserRole
WORDS_ONLY = "House rules are words only: they change nothing that the app rolls or works out."
SETTLE_MS = 300


class RulesPage(Page):
    """An entry here is a topic, whose id is its ruleset and key: "rustbelt/combat"."""

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._search = SearchInput("Search the rules", "Search the rules")
        self._contents = QTreeWidget()
        self._contents.setHeaderHidden(True)
        self._contents.setIndentation(GRID)
        self._contents.setRootIsDecorated(False)
        self._contents.setAccessibleName("Topics")
        self._contents.setItemsExpandable(False)
        self.text = QTextBrowser(openLinks=False)
        self.text.setAccessibleName("The rules")
        flags = Qt.TextInteractionFlag  # not links by keyboard, or Tab would stop at every one
        self.text.setTextInteractionFlags(
            flags.TextSelectableByMouse | flags.LinksAccessibleByMouse
        )
        self.text.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.text.document().setDocumentMargin(2 * GRID)
        for area in (self._contents, self.text):
            slim_scroll_bar(area)
        self._house_rules = self.campaign.field(lambda it: it.house_rules)
        self._editor: HousePanel | None = None
        self._reading = row((column((self.text, 1), quiet(WORDS_ONLY), spacing=4), 2))
        panes = Panes(
            desk.settings,
            "rules",
            (self._contents, holding(self._reading), None),
            ("the topics", ""),
            (200, 400, 0),
        )
        self._hits: list[QTextCursor] = []
        self._hit = 0
        self._stale = False
        self._written: tuple[object, ...] = ()
        self._drawn: tuple[HouseRule, ...] = ()
        self._count = label("", "small", quiet=True)
        self._search.setFixedWidth(26 * GRID)
        self._games_menu = QMenu(self)
        self._games_menu.aboutToShow.connect(self._list_games)
        add = IconButton(
            "plus", "Add a topic", self._add_topic, text="Add a topic", menu=self._games_menu
        )
        controls = (self._count, self._search, add, self.print_button())
        self.lay_out("Rules", panes, (panes.toggles[LEFT],), controls)
        self.setFocusProxy(self._search)
        action(self, "Search", self._search.setFocus, QKeySequence.StandardKey.Find)
        action(self, "Next match", self._next_hit, QKeySequence.StandardKey.FindNext)
        self._search.textChanged.connect(self._show)
        self._search.returnPressed.connect(self._next_hit)
        self._contents.currentItemChanged.connect(self._scroll_to)
        self._contents.itemClicked.connect(self._scroll_to)
        action(
            self._contents,
            "Write your note",
            partial(self._on_chosen_topic, NOTE),
            "F2",
            local=True,
        )
        self._contents.setContextMenuPolicy(Qt.ContextMenuPolicy.ActionsContextMenu)
        action(self._contents, SHOW_TITLE, partial(self._on_chosen_topic, SHOW))
        self.text.anchorClicked.connect(self._follow)
        self.text.highlighted.connect(self._show_card)
        self._settle = QTimer(self, singleShot=True, interval=SETTLE_MS)
        self._settle.timeout.connect(self._show_again)
        self.campaign.field(lambda it: it.rulesets).watch(self, self._show)
        self.campaign.watch(self, self._follow_house_rules)
        desk.secrets_toggled.connect(self._show_again)

    def show_entry(self, entry_id: str) -> None:
        """It also takes the id of a house rule."""
        self._search.clear()
        if self._settle.isActive():
            self._show_again()
        rule = find(self._house_rules.value, entry_id)
        self.text.scrollToAnchor(f"{rule.game}/{topic_key(rule)}" if rule else entry_id)

    def printouts(self) -> list[Printout]:
        from sheets.reference import aid_printout, aids_of

        games = (self.desk.paper.games[key] for key in self.campaign.value.rulesets)
        return [aid_printout(aid) for game in games for aid in aids_of(game)]

    def changeEvent(self, event: QEvent) -> None:
        if event.type() in (QEvent.Type.PaletteChange, QEvent.Type.FontChange) and self.layout():
            self._show_again()

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        if self._stale:
            self._show_again()

    def _show_again(self) -> None:
        """A page that is out of sight waits until it is shown."""
        self._settle.stop()
        self._stale = not self.isVisible()
        if self._stale:
            return
        bar = self.text.verticalScrollBar()
        place = bar.value()
        self._show()
        bar.setValue(place)

    def _follow_house_rules(self, campaign: Campaign) -> None:
        """Any edit may rename what one of them links to."""
        if campaign.house_rules or self._drawn:
            self._settle.start()
        if self._editor and not find(campaign.house_rules, self._editor.rule.value.id):
            self._editor.hide()

    def _follow(self, url: QUrl) -> None:
        verb, _, topic = url.toString().partition("/")
        if topic:
            self._on_topic(verb, unquote(topic))
        elif anchor := anchor_at(verb):
            follow_link(self.text, self.desk, anchor, QCursor.pos())

    def _on_chosen_topic(self, verb: str) -> None:
        item = self._contents.currentItem()
        if item and item.parent():
            self._on_topic(verb, item.data(0, ANCHOR))

    def _on_topic(self, verb: str, topic: str) -> None:
        game, _, key = topic.partition("/")
        if verb == NOTE:
            self._write_note(game, key)
        else:
            show_to_players(self, self.desk, Exhibit(aspect="rule", topic=topic))

    def _show_card(self, url: QUrl) -> None:
        anchor = None if "/" in url.toString() else anchor_at(url.toString())
        show_card(self.text, self.desk, anchor, QCursor.pos())

    def _write_note(self, game: str, key: str) -> None:
        if existing := rules_on(self.campaign.value, game, key):
            self._edit(existing[0].id)
        else:
            title = next(it.title for it in self.desk.games[game].topics() if it.key == key)
            self._add(HouseRule(name=title, game=game, topic=key))

    def _list_games(self) -> None:
        self._games_menu.clear()
        for key in self.campaign.value.rulesets:
            text = f"Add a topic to {self.desk.games[key].title}"
            action(self._games_menu, text, partial(self._add_topic, key))

    def _add_topic(self, game: str | None = None) -> None:
        rule = HouseRule(game=game or self.desk.main_game.key)
        self._add(rule)
        self.show_entry(rule.id)

    def _add(self, rule: HouseRule) -> None:
        if self._house_rules.add("Add a house rule", rule):
            self._edit(rule.id)

    def _edit(self, rule_id: str) -> None:
        if self._editor is None:
            self._editor = HousePanel(self._house_rules, rule_id, self._finish)
            self._reading.addWidget(self._editor, 1)
        self._editor.open(rule_id)

    def _finish(self) -> None:
        """A note that was left empty is not kept."""
        if self._editor:
            self._editor.hide()
            rule = self._editor.rule.value
            if not rule.text.strip() and (rule.topic or not rule.name):
                self._house_rules.remove("Remove the house rule", rule.id)

    def _scroll_to(self, item: QTreeWidgetItem | None, _: object = None) -> None:
        if item:
            self.text.scrollToAnchor(item.data(0, ANCHOR))

    def _show(self, _: object = None) -> None:
        """If nothing in it has changed, it keeps the chosen topic and any selected text."""
        words, campaign = self._search.text(), self.document.shown
        self._drawn, html = campaign.house_rules, ""
        found = {
            game: topics
            for game in (self.desk.games[key] for key in self.campaign.value.rulesets)
            if (topics := [it for it in topics_of(game, campaign) if it.mentions(words)])
        }
        for game, topics in found.items():
            books = {topic.key: topic.parts for topic in game.topics()}
            html += heading_html(game.title, game.key, "title", colours().text.name())
            for topic in topics:
                html += topic_html(campaign, game.key, topic, books.get(topic.key, ()))
        if (words, html, font()) == self._written:
            return
        self._written = words, html, font()
        self._contents.clear()
        for game, topics in found.items():
            heading = _item(self._contents.invisibleRootItem(), game.title, game.key)
            heading.setFont(0, font("bold"))
            for topic in topics:
                _item(heading, topic.title, f"{game.key}/{topic.key}")
        self._contents.expandAll()
        self.text.setHtml(html or f"<p>No rule mentions “{escape(words)}”.</p>")
        self._hits, self._hit = self._find(words) if html else [], 0
        self._highlight()

    def _find(self, words: str) -> list[QTextCursor]:
        found = []
        for word in {word for word in words.casefold().split() if len(word) > 1}:
            cursor = QTextCursor()
            while not (cursor := self.text.document().find(word, cursor)).isNull():
                found.append(cursor)
        return sorted(found, key=QTextCursor.position)

    def _next_hit(self) -> None:
        if self._hits:
            self._hit = (self._hit + 1) % len(self._hits)
            self._highlight()

    def _highlight(self) -> None:
        """Every match is underlined, and the current one is filled in and scrolled to."""
        selections = []
        for at, cursor in enumerate(self._hits):
            look = QTextCharFormat()
            look.setFontUnderline(True)
            look.setBackground(colours().accent if at == self._hit else colours().wash)
            if at == self._hit:
                look.setForeground(colours().panel)
            selection = QTextEdit.ExtraSelection()
            selection.cursor, selection.format = cursor, look
            selections.append(selection)
        self.text.setExtraSelections(selections)
        self._count.setText(f"{self._hit + 1} of {len(self._hits)} " if self._hits else "")
        if self._hits:
            place = self.text.cursorRect(self._hits[self._hit])
            if not self.text.viewport().rect().contains(place):
                bar = self.text.verticalScrollBar()
                bar.setValue(bar.value() + place.top() - self.text.viewport().height() // 3)


def _item(parent: QTreeWidgetItem, text: str, anchor: str) -> QTreeWidgetItem:
    item = QTreeWidgetItem(parent, [text])
    item.setData(0, ANCHOR, anchor)
    item.setSizeHint(0, QSize(0, QFontMetrics(font()).height() + GRID))
    return item
