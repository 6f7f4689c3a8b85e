"""What every panel of the form is handed."""

from dataclasses import dataclass

from PySide6.QtWidgets import QLabel

from rustbelt_desktop.campaign.c2020.character import C2020Character
from rustbelt_desktop.campaign.c2020.setup import Setup
from rustbelt_desktop.games.c2020.perks import perks_due
from rustbelt_desktop.games.c2020.ratings import Rated
from ui.games.c2020.requests import SetUpCheck
from ui.state.desk import Desk
from ui.state.part import Part
from ui.widgets.labels import label, set_tip

QUALIFIES = "◆"


@dataclass(frozen=True, slots=True)
class Subject:
    desk: Desk
    character: Part[C2020Character]
    traits: Part[dict[str, Rated]]
    """Derived, and so only to be watched."""

    def load(self, trait_id: str) -> None:
        """Set up a check of the Trait in the dice tray."""
        self.desk.ask_tray(SetUpCheck(Setup(self.character.value.id, trait_id)))


def perk_mark() -> QLabel:
    mark = label("", "bold")
    mark.setForegroundRole(mark.palette().ColorRole.Link)
    mark.setFixedWidth(mark.fontMetrics().horizontalAdvance(f"+{QUALIFIES}") + 1)
    return mark


def show_mark(mark: QLabel, trait: Rated | None) -> None:
    dropped, due = bool(trait and trait.perks), bool(trait and perks_due(trait))
    if mark.text() != (text := ("+" if dropped else "") + (QUALIFIES if due else "")):
        mark.setText(text)
        words = (
            ("Has dropped a Perk. " if dropped else "") + ("Qualifies for a Perk." if due else "")
        ).strip()
        mark.setAccessibleName(words)
        set_tip(mark, words)
