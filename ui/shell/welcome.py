"""What the window shows while no campaign is open."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtGui import QIcon, QShowEvent
from PySide6.QtWidgets import QWidget

from rustbelt_desktop.campaign.root import USUAL_GAMES
from ui.shell.campaign_files import CampaignFiles
from ui.shell.new_campaign import FROM_THE_SITUATION, WHAT_THAT_IS, start_from_the_situation
from ui.shell.preferences import games_choice
from ui.state.desk import Desk
from ui.theme import GRID, font
from ui.widgets.buttons import IconButton, button
from ui.widgets.icons import APP_ICON
from ui.widgets.labels import Hint, as_caption, label, quiet
from ui.widgets.layouts import STRETCH, Panel, clear, column, row

RECENT_SHOWN = 3


class Welcome(QWidget):
    def __init__(self, desk: Desk, files: CampaignFiles, trouble: str) -> None:
        super().__init__()
        self._desk, self._files = desk, files
        emblem = label()
        emblem.setPixmap(QIcon(str(APP_ICON)).pixmap(64, 64))
        title = label("RUSTBELT DESKTOP", "title")
        hint = Hint()
        hint.say(trouble)
        self._recent = column(spacing=4)
        others = (
            IconButton("yarns", f"{title} sample", partial(files.open_sample, key), text=title)
            for key, title in desk.registry.titles.items()
            if key != USUAL_GAMES[0]
        )
        samples = row(label("Or one for", "small", quiet=True), *others, STRETCH, spacing=4)
        ways = (
            (
                button("Open the sample", files.open_sample, primary=True),
                column(quiet("A game that is ready to run. Change anything."), samples, spacing=2),
            ),
            (button("New campaign", files.new), games_choice(desk)),
            (
                button(FROM_THE_SITUATION, partial(start_from_the_situation, desk, files)),
                quiet(f"A new campaign of that game. {WHAT_THAT_IS}"),
            ),
            (
                button("Open…", files.choose_and_open),
                quiet("A .rustbelt file holds a whole campaign."),
            ),
        )
        for each, _ in ways:
            each.setFixedSize(font().pixelSize() * 14, 4 * GRID)
        card = Panel(
            "",
            row(
                emblem,
                (
                    column(
                        STRETCH,
                        title,
                        quiet("Prepare the game, print the sheets, do no sums."),
                        STRETCH,
                        spacing=0,
                    ),
                    1,
                ),
                spacing=2 * GRID,
            ),
            hint,
            *(row(each, (beside, 1), spacing=2 * GRID) for each, beside in ways),
            self._recent,
        )
        card.body.setContentsMargins(*[4 * GRID] * 4)
        card.body.setSpacing(2 * GRID)
        card.setFixedWidth(font().pixelSize() * 46)
        layout = column(STRETCH, STRETCH)
        layout.insertWidget(1, card, 0, Qt.AlignmentFlag.AlignHCenter)
        self.setLayout(layout)

    def showEvent(self, event: QShowEvent) -> None:
        clear(self._recent)
        for path in map(Path, self._desk.settings.value.recent[:RECENT_SHOWN]):
            opening = partial(self._files.open, path)
            self._recent.addWidget(
                button(f"Reopen {as_caption(path.stem)}", opening, tip=str(path))
            )
