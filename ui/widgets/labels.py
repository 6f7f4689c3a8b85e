"""Text on screen. Qt takes anything that looks like HTML for HTML, so labels come from here."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QPalette
from PySide6.QtWidgets import QLabel, QSizePolicy, QWidget

from rustbelt_desktop.model.wording import one_line, shorten
from ui.theme import FontRole, font


def label(
    text: str = "", role: FontRole = "body", *, quiet: bool = False, wrap: bool = False
) -> QLabel:
    widget = QLabel()
    widget.setTextFormat(Qt.TextFormat.PlainText)
    widget.setText(text)
    widget.setWordWrap(wrap)
    if wrap:
        widget.setMinimumWidth(1)  # or one long word would widen the whole page
    if role != "body":
        widget.setFont(font(role))
    if quiet:
        widget.setForegroundRole(QPalette.ColorRole.PlaceholderText)
    return widget


def quiet(text: str = "") -> QLabel:
    """An explanation beside a field."""
    return label(text, "small", quiet=True, wrap=True)


def show_if(widget: QWidget, wanted: bool) -> None:
    """Like setVisible, but safe before the widget has a parent, when it would open as a window."""
    if wanted and widget.parentWidget() is None:
        widget.setAttribute(Qt.WidgetAttribute.WA_WState_ExplicitShowHide, False)
    else:
        widget.setVisible(wanted)


class Hint(QLabel):
    """The book's advice about what has been entered. It takes no room while it has none."""

    def __init__(self) -> None:
        super().__init__()
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setWordWrap(True)
        self.setMinimumWidth(1)
        self.setFont(font("italic"))
        self.setForegroundRole(QPalette.ColorRole.Link)
        self.hide()

    def say(self, text: str) -> None:
        self.setText(text)
        show_if(self, bool(text))


class ElidedLabel(QLabel):
    """One line of a user's text that gives way, rather than widening its row."""

    def __init__(self, text: str = "", role: FontRole = "body") -> None:
        super().__init__()
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setText(text)
        self.setFont(font(role))
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    def sizeHint(self) -> QSize:
        return QSize(40, self.fontMetrics().height())

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def paintEvent(self, event: QPaintEvent) -> None:
        line = one_line(self.text(), 500)
        shown = self.fontMetrics().elidedText(line, Qt.TextElideMode.ElideRight, self.width())
        with QPainter(self) as painter:
            painter.drawText(self.rect(), self.alignment(), shown)


def as_tip(text: str) -> str:
    """A tooltip has no plain-text mode, so escape it. This also lets it wrap."""
    escaped = text.replace("&", "&amp;").replace("<", "&lt;").replace("\n", "<br>")
    return f"<qt>{escaped}</qt>" if text else ""


def set_tip(widget: QWidget, text: str) -> None:
    widget.setToolTip(as_tip(text))


def as_caption(text: str) -> str:
    """A user's text for a button, a tab or a menu, where & would mark a shortcut."""
    return shorten(text, 60).replace("&", "&&")
