"""The GM ends the evening's game, and Passions fade."""

from PySide6.QtWidgets import QWidget

from rustbelt_desktop.campaign.c2020.stats import HIGHEST_RATING
from rustbelt_desktop.games.c2020.passions import DECAY, decay_words, end_the_game, passionate
from ui.state.desk import Desk
from ui.widgets.dialogs import FormDialog
from ui.widgets.inputs import NumberInput
from ui.widgets.labels import label, quiet
from ui.widgets.layouts import STRETCH, Scrolled, column, row
from ui.widgets.tick_list import TickList

MOST_LISTED = 200


def end_game(parent: QWidget, desk: Desk) -> None:
    cast = passionate(desk.document.shown)[:MOST_LISTED]
    amount, present = NumberInput("Passions fall by", 0, HIGHEST_RATING, DECAY), TickList()

    def show() -> None:
        present.offer([(each.id, decay_words(each, amount.value()), "") for each in cast])

    show()
    present.tick({each.id for each in cast})
    amount.valueChanged.connect(show)
    dialog = FormDialog(
        parent,
        "End the evening's game",
        "End the game",
        row(label("Every Passion falls by"), amount, STRETCH),
        quiet("Untick anyone who sat this game out." if cast else "Nobody has a Passion to fade."),
        (Scrolled(column(present, STRETCH)), 1),
    )
    dialog.resize(480, 260)
    if dialog.run():
        absent = {each.id for each in cast} - set(present.ticked)
        if desk.document.apply("End the game", end_the_game(amount.value(), absent)):
            desk.notice.emit(f"The game has ended, and Passions fell by {amount.value()}.")
