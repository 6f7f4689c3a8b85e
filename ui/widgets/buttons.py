"""Buttons, and the actions behind menus and keys."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QSize, Qt
from PySide6.QtGui import QAction, QKeyEvent, QKeySequence, QPalette
from PySide6.QtWidgets import (
    QMenu,
    QPushButton,
    QToolButton,
    QWidget,
)

from ui.state.settings import Settings
from ui.theme import colours, font
from ui.widgets.icons import icon
from ui.widgets.labels import set_tip

Slot = Callable[[], object]
Keys = str | QKeySequence.StandardKey | None


class _PrimaryButton(QPushButton):
    def __init__(self, text: str) -> None:
        super().__init__(text)
        self._take_accent()

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.PaletteChange:
            self._take_accent()
        super().changeEvent(event)

    def _take_accent(self) -> None:
        palette, ground = self.palette(), colours().accent.darker(112)
        if palette.color(QPalette.ColorGroup.Active, QPalette.ColorRole.Button) != ground:
            for group in (QPalette.ColorGroup.Active, QPalette.ColorGroup.Inactive):
                palette.setColor(group, QPalette.ColorRole.Button, ground)
                palette.setColor(group, QPalette.ColorRole.ButtonText, colours().panel)
            self.setPalette(palette)


def button(
    text: str, slot: Slot | None = None, *, primary: bool = False, tip: str = ""
) -> QPushButton:
    """`primary` is for the one thing that the user most likely wants next."""
    widget = _PrimaryButton(text) if primary else QPushButton(text)
    widget.setAutoDefault(False)
    if primary:
        widget.setFont(font("bold"))
    if slot:
        widget.clicked.connect(lambda: slot())
    set_tip(widget, tip)
    return widget


class IconButton(QToolButton):
    """Flat until the pointer is over it. `name` is its tooltip and what a screen reader says."""

    def __init__(
        self,
        icon_name: str,
        name: str,
        slot: Slot | None = None,
        *,
        text: str = "",
        menu: QMenu | None = None,
    ) -> None:
        super().__init__()
        self.setAutoRaise(True)
        self.setIconSize(QSize(18, 18))
        self.setAccessibleName(name)
        set_tip(self, name)
        self.set_icon(icon_name)
        if text:
            self.setText(text)
            self.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
        if slot:
            self.clicked.connect(lambda: slot())
        if menu:
            self.setMenu(menu)
            modes = QToolButton.ToolButtonPopupMode
            self.setPopupMode(modes.MenuButtonPopup if slot else modes.InstantPopup)

    def set_icon(self, icon_name: str) -> None:
        self._icon_name = icon_name
        self.setIcon(icon(icon_name, None if self.isEnabled() else colours().line))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Where Space clicks the button, Qt has no key for the menu beside it."""
        if event.key() == Qt.Key.Key_Down and self.menu():
            self.showMenu()
        else:
            super().keyPressEvent(event)

    def changeEvent(self, event: QEvent) -> None:
        if event.type() in (QEvent.Type.PaletteChange, QEvent.Type.EnabledChange):
            self.set_icon(self._icon_name)
        super().changeEvent(event)


def action(
    owner: QWidget, text: str, slot: Slot, keys: Keys = None, *, local: bool = False
) -> QAction:
    """Added to `owner`, a menu or any widget. A `local` key works only with the focus inside it."""
    made = QAction(text, owner)
    made.triggered.connect(lambda: slot())
    if isinstance(keys, str):
        made.setShortcut(QKeySequence(keys))
    elif keys == QKeySequence.StandardKey.Delete:
        # Qt's own list has Ctrl+D on Linux, and lacks the only delete key of a Mac laptop.
        made.setShortcuts([QKeySequence("Del"), QKeySequence("Backspace")])
    elif keys:
        made.setShortcuts(keys)
    if local:
        made.setShortcutContext(Qt.ShortcutContext.WidgetWithChildrenShortcut)
    owner.addAction(made)
    return made


def preference_action(menu: QMenu, text: str, settings: Settings, name: str) -> QAction:
    """A tick in a menu that stands for one of the preferences."""
    made: QAction = action(menu, text, lambda: settings.change(**{name: made.isChecked()}))
    made.setCheckable(True)
    made.setChecked(getattr(settings.value, name))
    menu.aboutToShow.connect(lambda: made.setChecked(getattr(settings.value, name)))
    return made
