"""Walking through every page and tab, and reading what is on them."""

from PySide6.QtCore import QAbstractListModel, QModelIndex, Qt
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QApplication,
    QComboBox,
    QLabel,
    QLineEdit,
    QPlainTextEdit,
    QPushButton,
    QTabBar,
    QTextEdit,
    QToolButton,
    QTreeWidget,
    QWidget,
)

from tests.support.user import PAGES, pause
from ui.interface.list_page import ListPage
from ui.widgets.entry_list import SUBTITLE
from ui.widgets.picker import Picker


def _through_tabs(root, name, seen):
    while not root.window().desk.start_up.over:
        pause(10)
    QApplication.processEvents()
    bars = [bar for bar in root.findChildren(QTabBar) if bar.isVisible() and bar not in seen]
    if not bars:
        yield name
        return
    for index in filter(bars[0].isTabVisible, range(bars[0].count())):
        bars[0].setCurrentIndex(index)
        yield from _through_tabs(root, f"{name} > {bars[0].tabText(index)}", {*seen, bars[0]})
    bars[0].setCurrentIndex(0)


def views(user, campaign):
    """Turns to each view in turn, and gives its name and its widget."""
    window = user.window
    window.document.load(campaign, None)
    for spec in (spec for spec in PAGES if spec.suits(campaign.rulesets)):
        window.show_page(spec.key)
        page = user.page
        entries = page.entries.value if isinstance(page, ListPage) else ()
        last_of_each_type = {type(entry): entry for entry in entries}
        for entry in (*entries[:1], *last_of_each_type.values()) or [None]:
            if entry:
                page.show_entry(entry.id)
            for name in _through_tabs(page, f"{spec.title} {entry.id if entry else ''}", set()):
                yield name, page
    for name in _through_tabs(window.tray, "Tray", set()):
        yield name, window.tray


def shown(root, kind=QWidget):
    return [widget for widget in root.findChildren(kind) if widget.isVisible()]


def _words_in_menu(menu):
    menu.aboutToShow.emit()
    for action in menu.actions():
        yield action.text()
        if action.menu():
            yield from _words_in_menu(action.menu())


def _words_in_rows(model, parent):
    roles = (Qt.ItemDataRole.DisplayRole, Qt.ItemDataRole.ToolTipRole, SUBTITLE)
    is_list = isinstance(model, QAbstractListModel)
    for row in range(model.rowCount(parent)):
        for column in range(1 if is_list else model.columnCount(parent)):
            yield from (str(model.index(row, column, parent).data(role)) for role in roles)
        if isinstance(model.parent(), QTreeWidget):
            yield from _words_in_rows(model, model.index(row, 0, parent))


def words_on(root):
    """All that can be read there, with what tooltips, drop-down lists and menus would show."""
    for widget in shown(root):
        yield from (widget.toolTip(), widget.accessibleName(), widget.accessibleDescription())
        if isinstance(widget, QLabel | QLineEdit | QAbstractButton):
            yield widget.text()
        elif isinstance(widget, QTextEdit | QPlainTextEdit):
            yield widget.toPlainText()
        elif isinstance(widget, Picker):
            yield from (widget.currentText(), *(text for _, text in widget.matches("")))
        elif isinstance(widget, QComboBox | QAbstractItemView):
            yield from _words_in_rows(widget.model(), QModelIndex())
        if isinstance(widget, QToolButton | QPushButton) and widget.menu():
            yield from _words_in_menu(widget.menu())
