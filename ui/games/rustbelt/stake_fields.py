"""The fields of a Challenge, and of a Price in reserve, in a Yarn's scene and on the Table."""

from PySide6.QtWidgets import QLayout, QWidget

from rustbelt_desktop.campaign.rustbelt.abilities import ABILITY_KEYS
from rustbelt_desktop.campaign.rustbelt.stakes import Obstacle, ReservedPrice
from rustbelt_desktop.games.rustbelt.checks import checks
from rustbelt_desktop.games.rustbelt.price import SPECIAL_FORMS, form_guides
from ui.state.part import Part
from ui.widgets.fields import ChoiceField, NumberField
from ui.widgets.folding_row import FoldingRow
from ui.widgets.labels import label, show_if
from ui.widgets.layouts import STRETCH, column, row
from ui.widgets.text_area import TextArea


def obstacle_fields(obstacle: Part[Obstacle], owner: QWidget) -> QLayout:
    text = TextArea(obstacle.field(lambda it: it.text), "Obstacle", "The task", 1)
    challenge = NumberField(
        obstacle.field(lambda it: it.challenge), "Challenge of the task", prefix="Challenge "
    )
    challenge.setSingleStep(5)
    by_rust, check = label("Rust + d10", "bold"), obstacle.field(lambda it: it.check)
    kind = ChoiceField(check, "Kind of task", ((key, it.title) for key, it in checks().items()))
    kind.setMinimumContentsLength(8)
    abilities = [(None, "Any Ability"), *((key, key.title()) for key in ABILITY_KEYS)]
    ability = ChoiceField(obstacle.field(lambda it: it.ability), "Ability for the task", abilities)
    danger = TextArea(
        obstacle.field(lambda it: it.danger), "Danger of the task", "The Danger, if they Give", 1
    )

    def show(key: str) -> None:
        show_if(challenge, not checks()[key].against_rust)
        show_if(by_rust, checks()[key].against_rust)

    check.watch(owner, show)
    heading = row((text, 1), challenge, by_rust, spacing=4)
    return column(heading, FoldingRow(danger, kind, ability), spacing=2)


def price_fields(price: Part[ReservedPrice]) -> QLayout:
    text = TextArea(
        price.field(lambda it: it.text), "Reserved Price", "What it costs them, now or later", 1
    )
    forms = ((key, form_guides()[key].name) for key in SPECIAL_FORMS)
    terms = row(
        ChoiceField(price.field(lambda it: it.form), "Form of the Price", forms),
        NumberField(price.field(lambda it: it.value), "Worth of the Price", prefix="Worth "),
        spacing=4,
    )
    return row((text, 1), column(terms, STRETCH, spacing=0), spacing=4)
