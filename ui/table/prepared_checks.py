"""The checks that were prepared for the scene in play, each with a button."""

from collections.abc import Callable
from functools import partial
from typing import Generic, TypeVar

from PySide6.QtWidgets import QLayout

from rustbelt_desktop.campaign.expected_check import ExpectedCheck
from rustbelt_desktop.model.limits import LINE_LIMIT, PARAGRAPH_LIMIT
from rustbelt_desktop.model.wording import clip
from ui.widgets.buttons import button
from ui.widgets.labels import label, quiet
from ui.widgets.layouts import STRETCH, Panel, add_to, clear, column, row
from ui.widgets.picker import Picker

Check = TypeVar("Check", bound=ExpectedCheck)
MOST_LISTED = 30


class PreparedChecks(Panel, Generic[Check]):
    def __init__(
        self, who: Picker, terms: Callable[[Check], str], verb: str, use: Callable[[Check], None]
    ) -> None:
        """`terms` puts a check's numbers into words, and a click on its `verb` calls `use`."""
        rows = column()
        super().__init__("Prepared checks", rows, actions=(who,))
        self.checks: tuple[Check, ...] = ()
        self._rows, self._terms, self._verb, self._use = rows, terms, verb, use
        who.setMinimumContentsLength(12)

    def offer(self, checks: tuple[Check, ...]) -> None:
        self.setVisible(bool(checks))
        if checks != self.checks:
            self.checks = checks
            clear(self._rows)
            add_to(self._rows, *map(self._row, checks[:MOST_LISTED]))

    def _row(self, check: Check) -> QLayout:
        told = (f"{name}: {text}" for name, text in check.outcomes)
        words = column(
            label(clip(check.text, LINE_LIMIT) or "A check", "bold", wrap=True),
            quiet(clip("\n".join((self._terms(check), *told)), PARAGRAPH_LIMIT)),
            spacing=0,
        )
        return row((words, 1), column(button(self._verb, partial(self._use, check)), STRETCH))
