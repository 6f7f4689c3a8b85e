"""Short dialogs for what a goal leaves behind: a lasting Effect, or a death."""

from PySide6.QtWidgets import QWidget

from rustbelt_desktop.campaign.rustbelt.character import RustbeltCharacter
from rustbelt_desktop.campaign.rustbelt.condition import Effect
from rustbelt_desktop.edits import in_one_step
from rustbelt_desktop.games.rustbelt import changes
from rustbelt_desktop.games.rustbelt.cast import rustbelt_cast, rustbelt_character
from rustbelt_desktop.games.rustbelt.combat.death import make_last_push
from rustbelt_desktop.games.rustbelt.price import HIGHEST_PRICE
from rustbelt_desktop.log.lines import add_to_log
from ui.games.rustbelt.short_text import ShortText
from ui.state.desk import Desk
from ui.state.document import Document
from ui.widgets.dialogs import FormDialog
from ui.widgets.inputs import NumberInput
from ui.widgets.labels import label
from ui.widgets.layouts import captioned, row
from ui.widgets.picker import Picker

DIALOG_WIDTH = 400


def ask_number(parent: QWidget, title: str, name: str, value: int, most: int) -> int | None:
    """None if the user cancels."""
    number = NumberInput(name, 0, most, value)
    number.selectAll()
    return (
        number.value() if FormDialog(parent, title, "OK", captioned(name, number)).run() else None
    )


def leave_effect(parent: QWidget, desk: Desk, performance: int, likely: str | None) -> None:
    """`likely` is the id of whoever it most likely falls on."""
    who = Picker(desk, "Who is affected", rustbelt_cast)
    who.choose(likely)
    text = ShortText("The Effect", "Frightened, fooled, smitten…")
    challenge = NumberInput("Challenge to overcome it", 0, HIGHEST_PRICE, performance)
    dialog = FormDialog(
        parent,
        "A lasting Effect",
        "Leave the Effect",
        captioned("The Effect", text),
        row((captioned("On", who), 1), captioned("Challenge to overcome it", challenge)),
    )
    dialog.setMinimumWidth(DIALOG_WIDTH)
    dialog.accept_button.setEnabled(False)
    text.textChanged.connect(lambda: dialog.accept_button.setEnabled(bool(text.words)))
    if not dialog.run() or not (target := rustbelt_character(desk.document.shown, who.chosen)):
        return
    effect = Effect(text=text.words, challenge=challenge.value())
    desk.document.apply("Leave an Effect", changes.leave_effect(target, effect))


def offer_last_push(
    parent: QWidget, document: Document, character: RustbeltCharacter, goal: str = ""
) -> None:
    text = ShortText("The last goal", "One last goal")
    text.show_text(goal)
    rule = "No roll is needed, and only another Push to the death can stop it. The Price is death."
    dialog = FormDialog(parent, "The Last Push", "Push, and die", label(rule, wrap=True), text)
    dialog.setMinimumWidth(DIALOG_WIDTH)
    if dialog.run():
        entry, dying = make_last_push([character], text.words)
        document.apply("Last Push", in_one_step(dying, add_to_log(entry)))
