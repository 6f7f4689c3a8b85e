"""The size of paper, the style and the ink, which are remembered for every printout."""

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QCheckBox, QWidget

from sheets.kit.map_options import MapOptions
from sheets.kit.options import PAPER_NAMES, STYLE_NAMES, PaperStyle, PrintOptions
from ui.state.settings import Settings
from ui.widgets.inputs import ChoiceInput

PLAIN, BLACK_INK = "paper/plain", "packet/black ink"


def usual_options(settings: Settings, player: bool = False, fillable: bool = False) -> PrintOptions:
    style: PaperStyle = "plain" if settings.recall(PLAIN) else "dressed"
    maps = MapOptions(colour=not settings.recall(BLACK_INK))
    return PrintOptions(settings.paper, player, fillable, maps, style)


class PaperChoices(QObject):
    """Its owner lays the inputs out."""

    changed = Signal()

    def __init__(self, parent: QWidget, settings: Settings) -> None:
        super().__init__(parent)
        self._settings = settings
        self._paper = ChoiceInput("Paper", PAPER_NAMES.items())
        self._style = ChoiceInput("Style", STYLE_NAMES.items())
        self._colour = QCheckBox("In colour")
        self.inputs = (self._paper, self._style, self._colour)
        self._shown = usual_options(settings)
        self._show()
        self._paper.activated.connect(lambda: settings.change(paper=self._paper.chosen))
        self._style.activated.connect(lambda: self._keep(PLAIN, self._style.chosen == "plain"))
        self._colour.clicked.connect(lambda on: self._keep(BLACK_INK, not on))
        settings.changed.connect(self._follow)

    def options(self, player: bool, fillable: bool) -> PrintOptions:
        return usual_options(self._settings, player, fillable)

    def _keep(self, key: str, on: bool) -> None:
        self._settings.remember(key, "yes" if on else "")
        self._settings.changed.emit()

    def _follow(self) -> None:
        if self._shown != usual_options(self._settings):
            self._shown = usual_options(self._settings)
            self._show()
            self.changed.emit()

    def _show(self) -> None:
        self._paper.choose(self._shown.paper)
        self._style.choose(self._shown.style)
        self._colour.setChecked(self._shown.maps.colour)
