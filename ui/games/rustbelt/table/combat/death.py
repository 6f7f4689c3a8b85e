"""Death or a mortal wound, from a Killing Blow or from lethal damage."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QWidget

from rustbelt_desktop.campaign.log import LogEntry
from rustbelt_desktop.campaign.rustbelt.character import RustbeltCharacter
from rustbelt_desktop.games.rustbelt.combat.death import kill, wound_mortally
from rustbelt_desktop.model.limits import NAME_LIMIT
from rustbelt_desktop.model.wording import shorten
from ui.games.rustbelt.receipt import Receipt, commit
from ui.state.document import Document
from ui.widgets.buttons import button
from ui.widgets.labels import label, show_if
from ui.widgets.layouts import Flow, column, holding


class DeathChoice(QWidget):
    """`victim` gives who is struck, and the cause."""

    def __init__(
        self, document: Document, victim: Callable[[], tuple[RustbeltCharacter | None, str]]
    ) -> None:
        super().__init__()
        self._document, self._victim = document, victim
        self.done = Receipt()
        self._told = label(wrap=True)
        self._buttons = holding(
            Flow(
                button("Death", partial(self._strike, True)),
                button("Mortal wound", partial(self._strike, False), tip="Treated as shock."),
                spacing=4,
            )
        )
        self.setLayout(column(self._buttons, self._told))
        document.changed.connect(self._show)
        self._show()

    def start_afresh(self) -> None:
        self.done = Receipt()
        self._show()

    def _strike(self, dead: bool) -> None:
        who, cause = self._victim()
        if who:
            cause = shorten(cause, NAME_LIMIT)
            fate = "is killed" if dead else "is mortally wounded, and in shock"
            entry = LogEntry(text=f"{who.title} {fate} ({cause})", about=(who.id,))
            edit = kill(who.id, cause) if dead else wound_mortally(who.id)
            self.done = commit(self._document, "Death" if dead else "Mortal wound", entry, edit)
            self._show()

    def _show(self) -> None:
        words = self.done.words
        self._told.setText(words)
        show_if(self._told, bool(words))
        show_if(self._buttons, not words)
