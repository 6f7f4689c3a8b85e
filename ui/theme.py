"""The look: warm paper, iron and one accent, in a light and a dark form."""

from functools import cache
from typing import Literal

from msgspec import Struct
from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QFont, QFontDatabase, QPalette
from PySide6.QtWidgets import QApplication

from rustbelt_desktop.storage.unpacked_fonts import font_file, unpacked_path
from ui.state.settings import Preferences

QT_ARGUMENTS = ["rustbelt", "-style", "fusion"]
"""setStyle() would do the same, but loads all of QStyle's enums to do it."""
GRID = 8
TEXT_PIXELS = 13
FONT_SCALES = {"small": 0.92, "italic": 0.92, "heading": 1.08, "title": 1.55, "numeral": 1.6}
SIZE_IS_SET = 0x2  # QFont::SizeResolved
FONT_FILES = ("figo", "figbo", "spacembo")
OUTLINED = (
    "QCheckBox",
    "QLineEdit",
    "QAbstractSpinBox",
    "QListWidget",
    "QTableView",
    "QTreeWidget",
    "QTextEdit",
)

Role = QPalette.ColorRole
FontRole = Literal["body", "bold", "small", "italic", "heading", "title", "numeral"]


class Colours(Struct, frozen=True):
    ground: QColor
    panel: QColor
    text: QColor
    quiet: QColor
    accent: QColor
    blood: QColor
    sweat: QColor
    tears: QColor
    line: QColor
    """Borders and rules."""
    wash: QColor
    """A faint accent, behind what is selected."""


def _colours(names: str) -> Colours:
    return Colours(*(QColor(f"#{name}") for name in names.split()))


LIGHT = _colours("F4EFE6 FFFCF6 26221F 675E56 A8431A 9E2A2B 8A6410 2F6690 D6CCBD EFDCCD")
DARK = _colours("1E1B19 2A2623 ECE4D8 A99E91 E58A55 E57373 D9B44A 7FB2DB 4A433D 4A3326")


def colours() -> Colours:
    """Ask at each paint, so that a change of theme needs nothing more."""
    return DARK if QApplication.palette().color(Role.Window).lightness() < 128 else LIGHT


def font(role: FontRole = "body") -> QFont:
    result = QApplication.font()
    result.setPixelSize(round(max(result.pixelSize(), 1) * FONT_SCALES.get(role, 1)))
    result.setBold(role in ("bold", "heading", "title", "numeral"))
    result.setItalic(role == "italic")
    if role in ("heading", "title"):
        result.setFamilies(["Space Mono", "FiraGO"])
    return result


def apply_theme(preferences: Preferences) -> None:
    system_is_dark = QApplication.styleHints().colorScheme() == Qt.ColorScheme.Dark
    dark = system_is_dark if preferences.theme == "system" else preferences.theme == "dark"
    _load_fonts()
    palette = _palette(DARK if dark else LIGHT)
    if palette != QApplication.palette():
        QApplication.setPalette(palette)
        if dark:
            # Fusion draws an input's edge by darkening the ground, which here leaves no edge.
            palette.setColor(Role.Window, DARK.quiet.darker(125))
            for kind in OUTLINED:
                QApplication.setPalette(palette, kind)  # type: ignore[arg-type]  # takes str
            palette.setColor(Role.Window, DARK.quiet.lighter(120))  # its ring is darkened more
            QApplication.setPalette(palette, "QRadioButton")  # type: ignore[arg-type]
    body = QFont("FiraGO")
    body.setPixelSize(round(TEXT_PIXELS * preferences.text_percent / 100))
    if body != QApplication.font():
        before = QApplication.font().pixelSize()
        QApplication.setFont(body)
        _resize_own_fonts(before, body.pixelSize())


def _resize_own_fonts(before: int, now: int) -> None:
    """A widget that was given a font of its own does not follow the app's."""
    sizes = {round(before * scale): round(now * scale) for scale in (*FONT_SCALES.values(), 1)}
    own = (
        each
        for each in QApplication.allWidgets()
        if each.testAttribute(Qt.WidgetAttribute.WA_SetFont)
    )
    for widget, its in [(each, each.font()) for each in own]:
        if its.pixelSize() in sizes and its.resolveMask() & SIZE_IS_SET:
            its.setPixelSize(sizes[its.pixelSize()])
            widget.setFont(its)


@cache
def _load_fonts() -> None:
    for name in FONT_FILES:
        if QFontDatabase.addApplicationFont(str(unpacked_path(name))) < 0:
            QFontDatabase.addApplicationFontFromData(font_file(name))


def _palette(look: Colours) -> QPalette:
    button = look.panel.lighter(125) if look is DARK else look.ground
    palette = QPalette(button, look.ground)
    roles = {
        look.ground.name(): (Role.Window, Role.AlternateBase),
        look.panel.name(): (Role.Base, Role.ToolTipBase, Role.HighlightedText),
        look.text.name(): (Role.WindowText, Role.Text, Role.ButtonText, Role.ToolTipText),
        look.quiet.name(): (Role.PlaceholderText,),
        look.accent.name(): (Role.Highlight, Role.Accent, Role.Link, Role.LinkVisited),
        look.line.name(): (Role.Mid,),
    }
    for colour, group in roles.items():
        for role in group:
            palette.setColor(role, QColor(colour))
    faded = QColor(look.quiet)
    faded.setAlpha(150)
    for role in (Role.WindowText, Role.Text, Role.ButtonText):
        palette.setColor(QPalette.ColorGroup.Disabled, role, faded)
    return palette
