"""Who is in a scene: a tick for each of the Yarn's people, and a way to bring in anyone else."""

from functools import partial

from PySide6.QtWidgets import QWidget

from rustbelt_desktop.yarns.cast import everyone_in
from ui.interface.yarn_tab import YarnTab
from ui.state.part import Part
from ui.widgets.buttons import IconButton
from ui.widgets.character_ticks import pick_characters
from ui.widgets.labels import label
from ui.widgets.layouts import STRETCH, Flow, clear, column, row
from ui.widgets.tick_list import ElidedCheckBox

MOST_TICKS = 300


class PresenceField(QWidget):
    def __init__(self, tab: YarnTab, part: Part[tuple[str, ...]]) -> None:
        super().__init__()
        self._tab, self.part = tab, part
        self._offered: list[tuple[str, str]] = []
        self._boxes: dict[str, ElidedCheckBox] = {}
        self._flow = Flow(spacing=2, column_width=140)
        self._other = IconButton(
            "plus", "Bring someone else in", self._bring_in, text="Someone else…"
        )
        caption = row(label("Who is there", "small", quiet=True), STRETCH, self._other)
        self.setLayout(column(caption, self._flow, spacing=0))
        for source in (tab.yarn, tab.campaign.field(lambda it: it.characters), part):
            source.watch(self, lambda _: self._show())

    def _show(self) -> None:
        campaign = self._tab.campaign.value
        people = everyone_in(campaign, self._tab.yarn.value)[:MOST_TICKS]
        offered = [(each.id, each.title) for each in people]
        if offered != self._offered:
            self._offered = offered
            clear(self._flow)
            self._boxes = {key: ElidedCheckBox(title) for key, title in offered}
            for key, box in self._boxes.items():
                box.clicked.connect(partial(self._tick, key))
                self._flow.addWidget(box)
        for key, box in self._boxes.items():
            box.setChecked(key in self.part.value)
        self._other.setEnabled(len(people) < len(campaign.characters))

    def _tick(self, key: str, _checked: bool = False) -> None:
        others = tuple(each for each in self.part.value if each != key)
        self.part.set(
            "Change who is there", (*others, key) if others == self.part.value else others
        )

    def _bring_in(self) -> None:
        others = [it for it in self._tab.campaign.value.characters if it.id not in self._boxes]
        if chosen := pick_characters(
            self, self._tab.campaign.value, "Bring into the scene", others
        ):
            ids = (each.id for each in chosen)
            self.part.set("Change who is there", tuple(dict.fromkeys((*self.part.value, *ids))))
