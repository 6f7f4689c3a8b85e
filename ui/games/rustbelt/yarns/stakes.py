"""The Rustbelt's panels of a scene: its pressure, its Challenges and its Prices in reserve."""

from collections.abc import Iterator
from functools import partial
from itertools import islice

from PySide6.QtWidgets import QLayout, QWidget

from rustbelt_desktop.campaign.root import Campaign
from rustbelt_desktop.campaign.rustbelt.stakes import Obstacle, Pressure, ReservedPrice
from rustbelt_desktop.campaign.scene import Scene
from rustbelt_desktop.games.rustbelt.pressure import next_pressure, pressure_board, pressure_points
from rustbelt_desktop.model.records import Filed
from rustbelt_desktop.yarns.cast import everyone_in
from ui.games.rustbelt.stake_fields import obstacle_fields, price_fields
from ui.interface.yarn_tab import YarnTab
from ui.state.part import Part
from ui.widgets.buttons import IconButton
from ui.widgets.item_rows import ItemRows
from ui.widgets.labels import quiet
from ui.widgets.layouts import Panel, column, holding
from ui.widgets.picker import Picker
from ui.widgets.text_area import TextArea

PRESSURE = "The Hungers, Vices, Faiths, Woes and Limits that this scene leans on."
CHALLENGES = "10 is moderate, 15 great, 20 serious and 25 extreme."
PRICES = "An Injury, a Loss, lost Time or a Danger, to offer when Blood and Sweat run short."


def stakes_panels(tab: YarnTab, scene: Part[Scene]) -> QWidget:
    return holding(
        column(pressure_panel(tab, scene), challenges_panel(scene), prices_panel(tab, scene))
    )


def pressure_panel(tab: YarnTab, scene: Part[Scene]) -> Panel:
    rows = ItemRows(
        scene.field(lambda it: it.pressures), "pressure", partial(_pressure, tab), spacing=8
    )

    def add() -> None:
        board = pressure_board(tab.campaign.value, tab.yarn.value)
        if pressure := next_pressure(board, scene.value):
            rows.add(pressure)
        else:
            tab.desk.notice.emit("Nobody in this Yarn has any Psyche to press on yet.")

    adding = IconButton("plus", "Add pressure", add, text="Add")
    return Panel("Pressure", quiet(PRESSURE), rows, actions=(adding,))


def _pressure(tab: YarnTab, pressure: Part[Pressure], owner: QWidget) -> QLayout:
    def entries(campaign: Campaign) -> Iterator[Filed]:
        """The chosen one comes first, so that showing it does not name all the others."""
        chosen = pressure.value.entry
        first = islice(
            (it for it in pressure_points(campaign.characters) if it.entry.id == chosen), 1
        )
        yield from (Filed(id=chosen, name=it.title) for it in first)
        for point in pressure_points(everyone_in(campaign, tab.yarn.value)):
            if point.entry.id != chosen:
                yield Filed(id=point.entry.id, name=point.title)

    entry, picker = pressure.field(lambda it: it.entry), Picker(tab.desk, "Psyche entry", entries)
    entry.watch(owner, picker.choose)
    picker.activated.connect(lambda: entry.set("Change Psyche entry", picker.chosen or entry.value))
    return column(
        picker,
        TextArea(pressure.field(lambda it: it.how), "How it is pressed", "How", 1),
        spacing=4,
    )


def challenges_panel(scene: Part[Scene]) -> Panel:
    rows = ItemRows(scene.field(lambda it: it.obstacles), "Challenge", obstacle_fields, spacing=12)
    return Panel("Challenges", quiet(CHALLENGES), rows, actions=(rows.add_button(Obstacle),))


def prices_panel(tab: YarnTab, scene: Part[Scene]) -> Panel:
    prices = scene.field(lambda it: it.prices)
    rows = ItemRows(prices, "reserved Price", lambda price, _: price_fields(price), spacing=12)

    def suggest() -> None:
        from rustbelt_desktop.games.rustbelt.generators.generating import generate
        from rustbelt_desktop.games.rustbelt.generators.into_play import as_price
        from rustbelt_desktop.games.rustbelt.generators.library import Library

        library = Library(tab.campaign.value.tables)
        rows.add(as_price(generate(library, "price", 0, tab.desk.rng)))

    idea = IconButton("idea", "Roll up a special Price", suggest, text="Idea")
    actions = (idea, rows.add_button(ReservedPrice))
    return Panel("Prices in reserve", quiet(PRICES), rows, actions=actions)
