"""Playing an evening in a campaign of one game, in which The Rustbelt should leave no trace."""

import re

from PySide6.QtWidgets import (
    QAbstractButton,
    QApplication,
    QComboBox,
    QLabel,
    QLineEdit,
    QListView,
    QTabBar,
    QTextEdit,
    QWidget,
)

from tests.support.user import PAGES

RUSTBELT_TERMS = re.compile(
    r"\b(Rust|Blood|Sweat|Tears|Psyche|Prices?|Push|Deadlock|Tough Questions?|Hungers?|Vices?|"
    r"Faiths?|Woes?|Manaburn|Challenge|Performance|Uncanny|County|Counties|Expanse|Spells?|"
    r"Odd Pe\w+|Aberrations?)\b|\b(RUST|BLOOD|SWEAT|TEARS|PSYCHE|PRICES?|TOUGH|COUNTY|SPELLS?)\b"
)


def words_in_view(window):
    for each in window.findChildren(QWidget):
        if not each.isVisible():
            continue
        yield each.toolTip()
        if isinstance(each, QLabel | QAbstractButton):
            yield each.text()
        elif isinstance(each, QLineEdit):
            yield each.placeholderText()
        elif isinstance(each, QTextEdit):
            yield f"{each.placeholderText()} {each.toPlainText()}"
        elif isinstance(each, QComboBox):
            yield from map(each.itemText, range(each.count()))
        elif isinstance(each, QTabBar):
            yield from (each.tabText(at) for at in range(each.count()) if each.isTabVisible(at))
        elif isinstance(each, QListView):
            model = each.model()
            shown = (at for at in range(model.rowCount()) if not each.isRowHidden(at))
            yield from (str(model.index(at, 0).data()) for at in shown)


def rustbelt_terms_on_every_page(user):
    """Each with its page, on every tab of every page that the sidebar offers."""
    found = set()

    def look(page, turned):
        QApplication.processEvents()
        found.update((page, it) for it in words_in_view(user.window) if RUSTBELT_TERMS.search(it))
        for bar in user.page.findChildren(QTabBar):
            if bar.isVisible() and bar not in turned:
                for at in filter(bar.isTabVisible, range(bar.count())):
                    bar.setCurrentIndex(at)
                    look(page, [*turned, bar])

    for spec in PAGES:
        if user.find_all(f"{spec.title} page"):
            user.go(spec.title)
            look(spec.title, [])
    return sorted(found)


def restart(user, start, path):
    with user.answering(path):
        user.press("Ctrl+S")
    user.window.close()
    return start()
