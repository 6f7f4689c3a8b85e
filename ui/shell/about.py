"""The About box."""

from PySide6.QtWidgets import QWidget

from rustbelt_desktop import APP_NAME, __version__
from ui.state.desk import Desk
from ui.widgets.dialogs import ask

CREDITS = """An unofficial aid for three tabletop games. Their authors have not endorsed it, and \
you need their rulebooks to play.

The Rustbelt is by D. Marshall Burns. C2020 Redux is by Eero Tuovinen, of Arkenstone Publishing. \
Hundred Lite is published at hundredlite.com.

Built with Qt and PySide6 (LGPL) and ReportLab. The fonts are under the Open Font License."""


def show_about(window: QWidget, desk: Desk) -> None:
    ask(window, f"{APP_NAME} {__version__}", CREDITS, ["Close"], "Information")
