"""The campaign's title, and which games it plays."""

from msgspec.structs import replace
from PySide6.QtWidgets import QCheckBox, QWidget

from rustbelt_desktop.files.text import whole_text
from rustbelt_desktop.model import limits
from ui.state.desk import Desk
from ui.widgets.dialogs import FormDialog
from ui.widgets.inputs import ChoiceInput, LineInput
from ui.widgets.labels import quiet
from ui.widgets.layouts import captioned, column


def edit_details(window: QWidget, desk: Desk) -> None:
    campaign = desk.document.campaign
    title = LineInput("Title", desk.document.title)
    title.setMaxLength(limits.TEXT_LENGTH)
    title.setText(campaign.title)
    main = ChoiceInput("Main game", desk.registry.titles.items())
    main.choose(campaign.rulesets[0])
    games = {key: QCheckBox(name) for key, name in desk.registry.titles.items()}

    def tick_main() -> None:
        for key, box in games.items():
            box.setEnabled(key != main.chosen)
            box.setChecked(box.isChecked() or key == main.chosen)

    for key, box in games.items():
        box.setChecked(key in campaign.rulesets)
    main.activated.connect(tick_main)
    tick_main()
    dialog = FormDialog(
        window,
        "Campaign details",
        "Change",
        captioned("Title", title),
        captioned("Main game", main),
        captioned("Games played", column(*games.values(), spacing=4)),
        quiet("The window shows the controls of these games only. Unticking one deletes nothing."),
    )
    if dialog.run():
        others = (key for key, box in games.items() if box.isChecked() and key != main.chosen)
        changed = replace(campaign, title=whole_text(title.text()), rulesets=(main.chosen, *others))
        if changed != campaign:
            desk.document.replace("Change campaign details", changed)
