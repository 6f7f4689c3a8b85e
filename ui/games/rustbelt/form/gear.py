"""Gear, typed in or picked from the catalogue."""

from functools import partial
from operator import itemgetter

from PySide6.QtWidgets import QLayout, QMenu, QWidget

from rustbelt_desktop.campaign.rustbelt.character import RustbeltCharacter
from rustbelt_desktop.campaign.rustbelt.gear import GEAR_STATS, Gear
from rustbelt_desktop.games.rustbelt.guides import gear_catalogue
from rustbelt_desktop.games.rustbelt.hints import gear_hint
from rustbelt_desktop.model.links import with_new_ids
from ui.state.part import Part
from ui.widgets.buttons import IconButton, action
from ui.widgets.fields import NumberField, TextField
from ui.widgets.item_rows import ItemRows
from ui.widgets.labels import Hint, quiet, set_tip
from ui.widgets.layouts import Flow, Panel, captioned, column, holding


def gear_panel(character: Part[RustbeltCharacter]) -> Panel:
    rows = ItemRows(
        character.field(lambda it: it.gear), "gear", partial(_item, character), spacing=12
    )
    catalogue = QMenu(rows)
    catalogue.aboutToShow.connect(lambda: _stock(catalogue, rows))
    return Panel(
        "Gear",
        quiet("Only what has stats or matters to the story. The rest, you have if you say so."),
        rows,
        actions=(
            IconButton("rules", "Pick gear from the catalogue", text="Catalogue ", menu=catalogue),
            rows.add_button(Gear),
        ),
    )


def _stock(catalogue: QMenu, rows: ItemRows[Gear]) -> None:
    def pick(item: Gear) -> None:
        rows.add(with_new_ids(item))

    if catalogue.isEmpty():
        for shelf, items in gear_catalogue().items():
            menu = catalogue.addMenu(shelf)
            for item in items:
                action(menu, f"{item.name}\t{item.stats}", partial(pick, item))


def _item(character: Part[RustbeltCharacter], gear: Part[Gear], owner: QWidget) -> QLayout:
    name = TextField(gear.field(lambda it: it.name), "Gear")
    stats, hint = Flow(spacing=4, column_width=52), Hint()
    for key, (full, short) in GEAR_STATS.items():
        number = NumberField(gear.field(itemgetter(key)), full)
        number.setSpecialValueText("–")
        set_tip(number, full)
        stats.addWidget(holding(captioned(short, number)))
    for part in (gear, character.field(lambda it: it.abilities)):
        part.watch(owner, lambda _: hint.say(gear_hint(character.value, gear.value)))
    return column(name, stats, hint, spacing=2)
