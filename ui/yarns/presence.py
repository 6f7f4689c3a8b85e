"""Who is in a scene: a tick for each of the Yarn's people, and a way to bring in anyone else."""

from functools import partial

from PySide6.QtWidgets import QWidget

from rustbelt_desktop.yarns.cast import everyone_in
from ui.interface.yarn_tab import YarnTab
from ui.state.part import Part
from ui.widgets.buttons import IconButton
from ui.widgets.character_ticks import pick_characters
from ui.widgets.labels import label, show_if
from ui.widgets.layouts import STRETCH, Flow, column, holding, row
from ui.widgets.tick_list import ElidedCheckBox

MOST_TICKS = 300
MOST_ABSENT = 24
"""Of those who are not in the scene. The rest are found under "Someone else"."""


class PresenceField(QWidget):
    def __init__(self, tab: YarnTab, part: Part[tuple[str, ...]]) -> None:
        super().__init__()
        self._tab, self.part = tab, part
        self._offered: list[tuple[str, str]] = []
        self._boxes: list[ElidedCheckBox] = []
        self._flow = Flow(spacing=2, column_width=140)
        self._other = IconButton(
            "plus", "Bring someone else in", self._bring_in, text="Someone else…"
        )
        caption = row(label("Who is there", "small", quiet=True), STRETCH, self._other)
        self._ticks = holding(self._flow)
        self.setLayout(column(caption, self._ticks, spacing=0))
        for source in (tab.yarn, tab.campaign.field(lambda it: it.characters), part):
            source.watch(self, lambda _: self._show())

    def _show(self) -> None:
        campaign, present = self._tab.campaign.value, set(self.part.value)
        people = enumerate(everyone_in(campaign, self._tab.yarn.value))
        offered = [(it.id, it.title) for at, it in people if at < MOST_ABSENT or it.id in present]
        offered = offered[:MOST_TICKS]
        if abs(len(offered) - len(self._offered)) > 1:
            self._ticks.hide()  # or the whole form would be laid out again for each box
        for at in range(len(self._boxes), len(offered)):
            self._boxes.append(ElidedCheckBox(offered[at][1]))
            self._boxes[at].clicked.connect(partial(self._tick, at))
            self._flow.addWidget(self._boxes[at])
        for box, (key, title) in zip(self._boxes, offered, strict=False):
            if offered != self._offered:
                box.rename(title)
            box.setChecked(key in present)
        for at, box in enumerate(self._boxes):
            show_if(box, at < len(offered))
        self._offered = offered
        show_if(self._ticks, True)
        self._other.setEnabled(len(offered) < len(campaign.characters))

    def _tick(self, at: int, _checked: bool = False) -> None:
        key = self._offered[at][0]
        others = tuple(each for each in self.part.value if each != key)
        self.part.set(
            "Change who is there", (*others, key) if others == self.part.value else others
        )

    def _bring_in(self) -> None:
        shown = {key for key, _ in self._offered}
        others = [it for it in self._tab.campaign.value.characters if it.id not in shown]
        if chosen := pick_characters(
            self, self._tab.campaign.value, "Bring into the scene", others
        ):
            ids = (each.id for each in chosen)
            self.part.set("Change who is there", tuple(dict.fromkeys((*self.part.value, *ids))))
