"""Gear: typed in, picked from the catalogue, or made by magic."""

from functools import partial
from operator import itemgetter

from PySide6.QtWidgets import QLayout, QMenu, QWidget

from rustbelt_desktop.campaign.rustbelt.character import RustbeltCharacter
from rustbelt_desktop.campaign.rustbelt.gear import GEAR_STATS, Gear
from rustbelt_desktop.games.rustbelt.guides import gear_catalogue
from rustbelt_desktop.games.rustbelt.hints import gear_hint
from rustbelt_desktop.model.links import with_new_ids
from ui.games.rustbelt.form.section import ROW_GAP, Section, with_details
from ui.state.desk import Desk
from ui.state.part import Part
from ui.widgets.buttons import IconButton, action, button
from ui.widgets.fields import NumberField, TextField
from ui.widgets.item_rows import ItemRows
from ui.widgets.labels import ElidedLabel, Hint, set_tip, show_if
from ui.widgets.layouts import Flow, captioned, column, holding, row


def gear_section(desk: Desk, character: Part[RustbeltCharacter]) -> Section:
    gear = character.field(lambda it: it.gear)
    rows = ItemRows(gear, "gear", partial(_item, desk, character), ROW_GAP)
    catalogue = QMenu(rows)
    catalogue.aboutToShow.connect(lambda: _stock(catalogue, rows))
    section = Section(
        "Gear",
        "Only what has stats or matters to the story.",
        rows,
        rows.add_button(Gear, text=""),
        IconButton("rules", "Pick gear from the catalogue", text="Catalogue ", menu=catalogue),
    )
    section.hint_while_empty(gear)
    return section


def _stock(catalogue: QMenu, rows: ItemRows[Gear]) -> None:
    def pick(item: Gear) -> None:
        rows.add(with_new_ids(item))

    if catalogue.isEmpty():
        for shelf, items in gear_catalogue().items():
            menu = catalogue.addMenu(shelf)
            for item in items:
                action(menu, f"{item.name}\t{item.stats}", partial(pick, item))


def _item(
    desk: Desk, character: Part[RustbeltCharacter], gear: Part[Gear], owner: QWidget
) -> QLayout:
    def use() -> None:
        from rustbelt_desktop.games.rustbelt.magic.carrying import use_dose

        desk.document.apply("Use a dose", use_dose(character.value.id, gear.value.id))

    name = TextField(gear.field(lambda it: it.name), "Gear")
    stats, hint, dose = ElidedLabel("", "small"), Hint(), button("Use", use)
    dose.setAccessibleName("Use a dose")
    dose.setFixedWidth(dose.fontMetrics().horizontalAdvance("Use") + 20)
    line = row((name, 5), (stats, 4), dose, spacing=4)
    layout = column(
        with_details(line, "Stats, and giving it away", partial(_details, desk, character, gear)),
        hint,
        spacing=0,
    )

    def show(_: object) -> None:
        stats.setText(gear.value.stats)
        set_tip(stats, gear.value.stats)
        show_if(dose, bool(gear.value.doses))
        hint.say(gear_hint(character.value, gear.value))

    gear.watch(owner, show)
    character.field(lambda it: it.abilities).watch(owner, show)
    return layout


def _details(desk: Desk, character: Part[RustbeltCharacter], gear: Part[Gear]) -> QLayout:
    from rustbelt_desktop.games.rustbelt.cast import rustbelt_cast
    from rustbelt_desktop.games.rustbelt.magic.carrying import give_gear
    from ui.widgets.picker import Picker

    def give() -> None:
        taker_id, name = taker.chosen, taker.currentText()
        taker.choose(None)
        if taker_id:
            desk.document.apply("Give", give_gear(character.value.id, gear.value.id, taker_id))
            desk.notice.emit(f"Given to {name}.")

    figures = [(gear.field(itemgetter(key)), *names) for key, names in GEAR_STATS.items()]
    figures += [
        (gear.field(lambda it: it.doses), "Doses left", "Doses"),
        (gear.field(lambda it: it.power), "Power of a dose", "Power"),
    ]
    stats = Flow(spacing=4, column_width=54)
    for part, full, short in figures:
        number = NumberField(part, full)
        number.setSpecialValueText("–")
        number.setFixedWidth(number.fontMetrics().horizontalAdvance("000") + 30)
        set_tip(number, full)
        stats.addWidget(holding(captioned(short, number)))
    taker = Picker(
        desk,
        "Give to",
        lambda campaign: [it for it in rustbelt_cast(campaign) if it.id != character.value.id],
        "Give to…",
    )
    set_tip(taker, "Doses are handed over one at a time")
    taker.activated.connect(give)
    return column(stats, taker, spacing=4)
