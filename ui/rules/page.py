"""The Rules page: a searchable reference for the games that the campaign plays."""

from html import escape

from PySide6.QtCore import QEvent, QSize, Qt
from PySide6.QtGui import QFontMetrics, QKeySequence, QTextCharFormat, QTextCursor
from PySide6.QtWidgets import QTextBrowser, QTextEdit, QTreeWidget, QTreeWidgetItem

from rustbelt_desktop.interface.reference import RULING_MARK, Rule, RuleTable, Ruling, Topic
from sheets.interface.printout import Printout
from ui.interface.page import Page
from ui.state.desk import Desk
from ui.theme import GRID, FontRole, colours, font
from ui.widgets.buttons import action
from ui.widgets.inputs import SearchInput
from ui.widgets.labels import label
from ui.widgets.layouts import slim_scroll_bar
from ui.widgets.panes import LEFT, Panes

ANCHOR = Qt.ItemDataRole.UserRole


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
        self.text.document().setDocumentMargin(2 * GRID)
        for area in (self._contents, self.text):
            slim_scroll_bar(area)
        panes = Panes(
            desk.settings,
            "rules",
            (self._contents, self.text, None),
            ("the topics", ""),
            (200, 400, 0),
        )
        self._hits: list[QTextCursor] = []
        self._hit = 0
        self._count = label("", "small", quiet=True)
        self._search.setFixedWidth(26 * GRID)
        controls = (self._count, self._search, self.print_button())
        self.lay_out("Rules", panes, (panes.toggles[LEFT],), controls)
        self.setFocusProxy(self._search)
        action(self, "Search", self._search.setFocus, QKeySequence.StandardKey.Find)
        action(self, "Next match", self._next_hit, QKeySequence.StandardKey.FindNext)
        self._search.textChanged.connect(self._show)
        self._search.returnPressed.connect(self._next_hit)
        self._contents.currentItemChanged.connect(self._scroll_to)
        self._contents.itemClicked.connect(self._scroll_to)
        self.campaign.field(lambda it: it.rulesets).watch(self, self._show)

    def show_entry(self, entry_id: str) -> None:
        self._search.clear()
        self.text.scrollToAnchor(entry_id)

    def printouts(self) -> list[Printout]:
        from sheets.reference import aid_printout, aids_of

        games = (self.desk.paper.games[key] for key in self.campaign.value.rulesets)
        return [aid_printout(aid) for game in games for aid in aids_of(game)]

    def changeEvent(self, event: QEvent) -> None:
        if event.type() in (QEvent.Type.PaletteChange, QEvent.Type.FontChange) and self.layout():
            bar = self.text.verticalScrollBar()
            place = bar.value()
            self._show()
            bar.setValue(place)

    def _scroll_to(self, item: QTreeWidgetItem | None, _: object = None) -> None:
        if item:
            self.text.scrollToAnchor(item.data(0, ANCHOR))

    def _show(self, _: object = None) -> None:
        words, html = self._search.text(), []
        self._contents.clear()
        for ruleset in self.campaign.value.rulesets:
            topics = [topic for topic in self.desk.games[ruleset].topics() if topic.mentions(words)]
            if not topics:
                continue
            game = _item(
                self._contents.invisibleRootItem(), self.desk.games[ruleset].title, ruleset
            )
            game.setFont(0, font("bold"))
            html.append(
                _heading(self.desk.games[ruleset].title, ruleset, "title", colours().text.name())
            )
            for topic in topics:
                _item(game, topic.title, f"{ruleset}/{topic.key}")
                html.append(_topic(topic, ruleset))
        self._contents.expandAll()
        self.text.setHtml("".join(html) or f"<p>No rule mentions “{escape(words)}”.</p>")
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


def _heading(text: str, anchor: str, role: FontRole, colour: str) -> str:
    style = (
        f"font: bold {font(role).pixelSize()}px 'Space Mono'; color: {colour}; margin: 16px 0 4px"
    )
    return f'<p style="{style}"><a name="{anchor}">{escape(text.upper())}</a></p>'


def _topic(topic: Topic, ruleset: str) -> str:
    heading = _heading(topic.title, f"{ruleset}/{topic.key}", "heading", colours().accent.name())
    return heading + "".join(
        _table(part) if isinstance(part, RuleTable) else _rule(part) for part in topic.parts
    )


def _rule(rule: Rule) -> str:
    mark = (
        f' <i style="color: {colours().tears.name()}">({RULING_MARK})</i>'
        if isinstance(rule, Ruling)
        else ""
    )
    return f'<p style="margin: 7px 0"><b>{escape(rule.lead)}</b> {escape(rule.text)}{mark}</p>'


def _table(table: RuleTable) -> str:
    style = f"border-bottom: 1px solid {colours().line.name()}; padding: 3px 16px 3px 0"
    # Tables without headings come in runs, and a first column of one width lines them up.
    first = "" if table.headings else ' width="32%"'
    rows = [
        "".join(
            f'<{tag} align="left"{"" if at else first} style="{style}">{escape(cell)}</{tag}>'
            for at, cell in enumerate(cells)
        )
        for tag, cells in (("th", table.headings), *(("td", row) for row in table.rows))
        if cells
    ]
    body = "".join(f"<tr>{row}</tr>" for row in rows)
    width = "" if table.headings else ' width="100%"'
    return f'<table{width} style="border-collapse: collapse; margin: 6px 0">{body}</table>'
