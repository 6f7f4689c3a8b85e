"""The Rustbelt's panels of a scene: its pressure, its Challenges and its Prices in reserve."""

from collections.abc import Iterator
from functools import partial
from itertools import islice

from PySide6.QtWidgets import QLayout, QWidget

from rustbelt_desktop.campaign.root import Campaign
from rustbelt_desktop.campaign.rustbelt.abilities import ABILITY_KEYS
from rustbelt_desktop.campaign.rustbelt.stakes import Obstacle, Pressure, ReservedPrice
from rustbelt_desktop.campaign.scene import Scene
from rustbelt_desktop.games.rustbelt.checks import checks
from rustbelt_desktop.games.rustbelt.pressure import next_pressure, pressure_board, pressure_points
from rustbelt_desktop.games.rustbelt.price import SPECIAL_FORMS, form_guides
from rustbelt_desktop.model.records import Filed
from rustbelt_desktop.yarns.cast import everyone_in
from ui.interface.yarn_tab import YarnTab
from ui.state.part import Part
from ui.widgets.buttons import IconButton
from ui.widgets.fields import ChoiceField, NumberField
from ui.widgets.item_rows import ItemRows
from ui.widgets.labels import label, quiet, show_if
from ui.widgets.layouts import STRETCH, Panel, column, holding, row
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
    rows = ItemRows(scene.field(lambda it: it.obstacles), "Challenge", _obstacle, spacing=12)
    return Panel("Challenges", quiet(CHALLENGES), rows, actions=(rows.add_button(Obstacle),))


def _obstacle(obstacle: Part[Obstacle], owner: QWidget) -> QLayout:
    challenge = NumberField(
        obstacle.field(lambda it: it.challenge), "Challenge", prefix="Challenge "
    )
    challenge.setSingleStep(5)
    by_rust, check = label("Rust + d10", "bold"), obstacle.field(lambda it: it.check)
    kind = ChoiceField(check, "Kind of roll", ((key, it.title) for key, it in checks().items()))
    abilities = {None: "Any Ability"} | {key: key.title() for key in ABILITY_KEYS}
    ability = ChoiceField(obstacle.field(lambda it: it.ability), "Ability", abilities.items())

    def show(key: str) -> None:
        show_if(challenge, not checks()[key].against_rust)
        show_if(by_rust, checks()[key].against_rust)

    check.watch(owner, show)
    danger = TextArea(
        obstacle.field(lambda it: it.danger), "Danger", "What happens if they Give", 1
    )
    return column(
        TextArea(obstacle.field(lambda it: it.text), "Task", "The task", 1),
        row(kind, ability, challenge, by_rust, STRETCH, spacing=4),
        row(label("Danger", "small", quiet=True), (danger, 1)),
        spacing=4,
    )


def prices_panel(tab: YarnTab, scene: Part[Scene]) -> Panel:
    rows = ItemRows(scene.field(lambda it: it.prices), "special Price", _price, spacing=12)

    def suggest() -> None:
        from rustbelt_desktop.games.rustbelt.generators.generating import generate
        from rustbelt_desktop.games.rustbelt.generators.into_play import as_price
        from rustbelt_desktop.games.rustbelt.generators.library import Library

        library = Library(tab.campaign.value.tables)
        rows.add(as_price(generate(library, "price", 0, tab.desk.rng)))

    idea = IconButton("idea", "Roll up a special Price", suggest, text="Idea")
    actions = (idea, rows.add_button(ReservedPrice))
    return Panel("Prices in reserve", quiet(PRICES), rows, actions=actions)


def _price(price: Part[ReservedPrice], owner: QWidget) -> QLayout:
    forms = ((key, form_guides()[key].name) for key in SPECIAL_FORMS)
    terms = row(
        ChoiceField(price.field(lambda it: it.form), "Form of Price", forms),
        NumberField(price.field(lambda it: it.value), "Worth", prefix="Worth "),
        spacing=4,
    )
    text = TextArea(
        price.field(lambda it: it.text), "Special Price", "What it costs them, now or later", 1
    )
    return row((text, 1), column(terms, STRETCH, spacing=0), spacing=4)
