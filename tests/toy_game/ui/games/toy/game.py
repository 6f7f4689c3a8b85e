from rustbelt_desktop.campaign.toy.character import ToyCharacter
from rustbelt_desktop.games.toy.game import TOY

from ui.interface.game import GameUi
from ui.interface.specs import TraySpec
from ui.interface.tray_panel import TrayPanel
from ui.widgets.fields import NumberField, TextField
from ui.widgets.labels import label
from ui.widgets.layouts import column, holding


def _tray(desk):
    panel = TrayPanel(desk)
    panel.setLayout(column(label("Wind the key")))
    return panel


class _ToyUi(GameUi[ToyCharacter]):
    game = TOY
    tray = TraySpec(TOY.key, "Toy", _tray)

    def form(self, desk, character):
        name = TextField(character.field(lambda it: it.name), "Name")
        return holding(column(name, NumberField(character.field(lambda it: it.pluck), "Pluck")))


TOY_UI = _ToyUi()
