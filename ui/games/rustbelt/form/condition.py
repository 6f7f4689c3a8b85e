"""Blood, Sweat, Tears, Effects and injuries."""

from operator import itemgetter

from PySide6.QtWidgets import QGridLayout, QLayout, QWidget

from rustbelt_desktop.campaign.rustbelt.character import RustbeltCharacter
from rustbelt_desktop.campaign.rustbelt.condition import TRACK_KEYS, TRACK_LENGTH, Effect, Tracks
from rustbelt_desktop.model.wording import duration, listed
from ui.state.part import Part
from ui.widgets.fields import CheckField, ChoiceField, NumberField, TextField
from ui.widgets.item_rows import ItemRows
from ui.widgets.labels import Hint, label, set_tip, show_if
from ui.widgets.layouts import STRETCH, Flow, Panel, column, row
from ui.widgets.marks import MarksField

WOUNDS = (("", "Costs no Blood"), ("bleeding", "Bleeding"), ("gangrene", "Gangrene"))


def track_fields(tracks: Part[Tracks]) -> QGridLayout:
    grid = QGridLayout()
    grid.setVerticalSpacing(4)
    for at, key in enumerate(TRACK_KEYS):
        number = NumberField(tracks.field(itemgetter(key)), key.title())
        number.setFixedWidth(number.fontMetrics().horizontalAdvance("000") + 28)
        grid.addWidget(label(key.title(), "bold"), at, 0)
        grid.addWidget(
            MarksField(tracks.field(itemgetter(key)), f"{key.title()} track", TRACK_LENGTH, key),
            at,
            1,
        )
        grid.addWidget(number, at, 2)
    return grid


def condition_panel(character: Part[RustbeltCharacter]) -> Panel:
    tracks, state = character.field(lambda it: it.tracks), Hint()
    rows = ItemRows(character.field(lambda it: it.effects), "Effect", _effect, spacing=12)
    heading = row(label("Effects and injuries", "bold"), STRETCH, rows.add_button(Effect))
    panel = Panel("Condition", track_fields(tracks), state, heading, rows)
    tracks.watch(panel, lambda value: state.say(listed(value.states).capitalize()))
    return panel


def _effect(effect: Part[Effect], owner: QWidget) -> QLayout:
    text = TextField(effect.field(lambda it: it.text), "Effect", "Broken rib, seduced, cursed…")
    dead = CheckField(effect.field(lambda it: it.death), "Dead", "Died of it")
    wound = ChoiceField(effect.field(lambda it: it.wound), "Wound", WOUNDS)
    loss = NumberField(
        effect.field(lambda it: it.blood_loss), "Blood a scene", suffix=" Blood a scene"
    )
    minutes = NumberField(
        effect.field(lambda it: it.minutes_left), "Minutes left", suffix=" minutes left"
    )
    minutes.setSpecialValueText("No time limit")
    minutes.setFixedWidth(minutes.fontMetrics().horizontalAdvance("00000 minutes left") + 30)
    bonus = NumberField(effect.field(lambda it: it.bonus), "Performance bonus", prefix="Bonus +")
    set_tip(bonus, "Added to Performance when the Effect is called on.")
    details = Flow(
        NumberField(effect.field(lambda it: it.challenge), "Challenge", prefix="Challenge "),
        bonus,
        minutes,
        wound,
        loss,
        spacing=4,
    )
    layout = column(
        row((text, 1), CheckField(effect.field(lambda it: it.injury), "Injury"), dead, spacing=4),
        details,
        spacing=2,
    )

    def show(value: Effect) -> None:
        show_if(wound, value.injury or bool(value.wound))
        show_if(loss, bool(value.wound))
        set_tip(minutes, duration(value.minutes_left * 60) if value.minutes_left else "")

    effect.watch(owner, show)
    return layout
