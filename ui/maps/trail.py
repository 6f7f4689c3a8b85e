"""Over the map: the names that lead back up to the wider maps, and a plan's floors."""

from functools import partial

from PySide6.QtWidgets import QMenu, QToolButton, QWidget

from rustbelt_desktop.maps.plans.floors import floor_name
from rustbelt_desktop.maps.setting import trail
from rustbelt_desktop.model.wording import shorten
from ui.maps.commands import Commands
from ui.maps.editor import MapEditor
from ui.widgets.buttons import IconButton, action
from ui.widgets.inputs import ChoiceInput
from ui.widgets.labels import as_caption, label, show_if
from ui.widgets.layouts import STRETCH, clear, row

STEPS_SHOWN = 4
LONGEST_STEP = 22


class Trail(QWidget):
    def __init__(self, editor: MapEditor, commands: Commands) -> None:
        super().__init__()
        self._editor = editor
        self._steps: list[tuple[str, str, str]] = []
        self._names = row(spacing=0)
        self._floor = ChoiceInput("Floor")
        self._floor.setMinimumContentsLength(11)
        self._floor.activated.connect(lambda: editor.open(self._floor.chosen))
        menu = QMenu(self)
        action(menu, "Floor above", partial(commands.add_floor, up=True))
        action(menu, "Floor below", partial(commands.add_floor, up=False))
        self._add = IconButton("plus", "Add a floor", text="Floor", menu=menu)
        self.setLayout(row(self._names, STRETCH, self._floor, self._add, spacing=2))
        editor.map_changed.connect(self._follow)
        self._follow()

    def _follow(self) -> None:
        editor = self._editor
        if editor.shown is None:
            return
        floors, is_plan = editor.floors, editor.shown.sort == "plan"
        wider = trail(editor.campaign.value, editor.shown)[-STEPS_SHOWN:]
        steps = [(each.title, each.id, place.id) for each, place in wider]
        steps += [(floors[0].title, "", "")] if wider else []
        if steps != self._steps:
            self._steps = steps
            clear(self._names)
            for step in steps:
                self._add_step(*step)
        from_the_top = sorted(floors, key=lambda each: -each.level)
        self._floor.offer((each.id, floor_name(each.level)) for each in from_the_top)
        self._floor.choose(editor.shown.id)
        show_if(self._floor, len(floors) > 1)
        show_if(self._add, is_plan)
        show_if(self, bool(steps) or is_plan)

    def _add_step(self, title: str, map_id: str, place_id: str) -> None:
        name = shorten(title, LONGEST_STEP)
        if not map_id:
            self._names.addWidget(label(f" {name}", "bold"))
            return
        step = QToolButton()
        step.setAutoRaise(True)
        step.setText(as_caption(name))
        step.setAccessibleName(f"Up to {name}")
        step.clicked.connect(lambda: self._go_up(map_id, place_id))
        self._names.addWidget(step)
        self._names.addWidget(label("›", quiet=True))

    def _go_up(self, map_id: str, place_id: str) -> None:
        self._editor.open(map_id)
        self._editor.select(place_id)
