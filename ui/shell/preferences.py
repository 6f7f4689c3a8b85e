"""The preferences. Each takes effect as it is changed."""

from typing import Any

from PySide6.QtWidgets import QCheckBox, QDialog, QFormLayout, QWidget

from rustbelt_desktop.campaign.root import USUAL_GAMES
from rustbelt_desktop.storage.folders import user_folder
from sheets.kit.options import PAPER_NAMES
from ui.state.desk import Desk
from ui.state.settings import Settings
from ui.theme import GRID
from ui.widgets.buttons import button
from ui.widgets.inputs import ChoiceInput
from ui.widgets.labels import quiet
from ui.widgets.layouts import STRETCH, column, row

CHOICES: dict[str, tuple[str, dict[Any, str]]] = {
    "theme": ("Theme", {"system": "Follow the system", "light": "Light", "dark": "Dark"}),
    "text_percent": ("Text size", {90: "Small", 100: "Normal", 115: "Large", 130: "Largest"}),
    "paper": ("Paper", {None: "As usual where I live", **PAPER_NAMES}),
}
TICKS = {
    "animation": "Tumble the dice",
    "real_dice": "We roll real dice: ask for the faces",
    "backups": "Keep a dated backup at each save",
}


def preference_choice(settings: Settings, key: str) -> ChoiceInput:
    name, choices = CHOICES[key]
    box = ChoiceInput(name, choices.items())
    box.choose(getattr(settings.value, key))
    box.activated.connect(lambda: settings.change(**{key: box.chosen}))
    return box


def games_choice(desk: Desk) -> ChoiceInput:
    """What a new campaign plays."""
    main, beside = (desk.games[key].title for key in USUAL_GAMES)
    alone = (((key,), title) for key, title in desk.registry.titles.items())
    box = ChoiceInput(
        "New campaigns play", [(USUAL_GAMES, f"{main}, with {beside}'s tools"), *alone]
    )
    box.choose(desk.settings.value.new_games)
    box.activated.connect(lambda: desk.settings.change(new_games=box.chosen))
    return box


def edit_preferences(window: QWidget, desk: Desk) -> None:
    settings, dialog, form = desk.settings, QDialog(window), QFormLayout()
    dialog.setWindowTitle("Preferences")

    def add_tick(key: str, text: str) -> None:
        box = QCheckBox(text)
        box.setChecked(getattr(settings.value, key))
        box.clicked.connect(lambda on: settings.change(**{key: on}))
        form.addRow(box)

    for key, (name, _) in CHOICES.items():
        form.addRow(name, preference_choice(settings, key))
    form.addRow("New campaigns play", games_choice(desk))
    for key, text in TICKS.items():
        add_tick(key, text)
    form.setSpacing(GRID)
    where = quiet(f"File > Restore lists the backups. They are kept in {user_folder('backups')}")
    dialog.setLayout(
        column(form, where, STRETCH, row(STRETCH, button("Close", dialog.accept)), margin=2 * GRID)
    )
    dialog.setMinimumWidth(420)
    dialog.exec()
    dialog.deleteLater()
