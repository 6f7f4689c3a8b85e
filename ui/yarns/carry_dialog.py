"""Choosing scenes to move or copy to another Yarn."""

from PySide6.QtWidgets import QCheckBox, QWidget

from rustbelt_desktop.campaign.yarn import Yarn
from rustbelt_desktop.edits import in_one_step, no_change
from rustbelt_desktop.files.text import whole_text
from rustbelt_desktop.model.limits import BUTTON_LIMIT
from rustbelt_desktop.model.records import find
from rustbelt_desktop.model.wording import counted, shorten
from rustbelt_desktop.yarns.carrying import carry_scenes
from rustbelt_desktop.yarns.cast import YARNS
from rustbelt_desktop.yarns.plot import running_order
from ui.state.desk import Desk
from ui.widgets.dialogs import FormDialog
from ui.widgets.inputs import LineInput
from ui.widgets.labels import quiet
from ui.widgets.layouts import STRETCH, Scrolled, captioned, column, row
from ui.widgets.picker import Picker
from ui.widgets.tick_list import TickList

ADVICE = "Their props go with them, and those who are in them join the other Yarn's cast."


def offer_to_carry(parent: QWidget, desk: Desk, yarn: Yarn) -> None:
    """The scenes that have not been played start ticked."""
    scenes, order = TickList(), running_order(yarn)
    scenes.offer([(it.id, f"{at}. {it.title}", "played" if it.played else "") for at, it in order])
    scenes.tick([it.id for _, it in order if not it.played])
    target = Picker(
        desk, "To the Yarn", lambda it: [y for y in it.yarns if y.id != yarn.id], "A new Yarn"
    )
    name = LineInput("Name of the new Yarn", "Its name")
    copying = QCheckBox("Copy them, and leave them here too")
    dialog = FormDialog(
        parent,
        "Carry scenes over",
        "Carry over",
        captioned("To", row((target, 1), (name, 1))),
        (Scrolled(column(scenes, STRETCH)), 1),
        copying,
        quiet(ADVICE),
    )
    target.activated.connect(lambda: name.setEnabled(target.chosen is None))
    scenes.changed.connect(lambda: dialog.accept_button.setEnabled(bool(scenes.ticked)))
    dialog.accept_button.setEnabled(bool(scenes.ticked))
    dialog.resize(460, 420)
    if not dialog.run():
        return
    existing = find(desk.document.campaign.yarns, target.chosen)
    other = existing or Yarn(name=whole_text(name.text().strip()))
    edit = in_one_step(
        no_change if existing else YARNS.add(other),
        carry_scenes(desk.games, yarn.id, other.id, set(scenes.ticked), copying.isChecked()),
    )
    verb, count = "Copied" if copying.isChecked() else "Moved", len(scenes.ticked)
    if desk.document.apply("Carry scenes over", edit):
        desk.open_entry(other.id)
        desk.notice.emit(
            f"{verb} {counted(count, 'scene')} to {shorten(other.title, BUTTON_LIMIT)}."
        )
