"""Blood, Sweat, Tears, Effects and injuries."""

from functools import partial
from operator import itemgetter

from PySide6.QtWidgets import QGridLayout, QLayout, QWidget

from rustbelt_desktop.campaign.clock import MINUTE
from rustbelt_desktop.campaign.rustbelt.character import RustbeltCharacter
from rustbelt_desktop.campaign.rustbelt.condition import TRACK_KEYS, TRACK_LENGTH, Effect
from rustbelt_desktop.model.wording import duration, listed
from ui.games.rustbelt.form.section import ROW_GAP, Section, sheet_panel, two_figures, with_details
from ui.state.part import Part
from ui.widgets.fields import CheckField, ChoiceField, NumberField, TextField
from ui.widgets.item_rows import ItemRows
from ui.widgets.labels import Hint, label, set_tip, show_if
from ui.widgets.layouts import Flow, Panel, row
from ui.widgets.marks import MarksField

WOUNDS = (("", "Costs no Blood"), ("bleeding", "Bleeding"), ("gangrene", "Gangrene"))


def tracks_panel(character: Part[RustbeltCharacter]) -> Panel:
    tracks, grid, state = character.field(lambda it: it.tracks), QGridLayout(), Hint()
    grid.setVerticalSpacing(0)
    grid.setHorizontalSpacing(8)
    for at, key in enumerate(TRACK_KEYS):
        track, name = tracks.field(itemgetter(key)), key.title()
        number, marks = (
            NumberField(track, name),
            MarksField(track, f"{name} track", TRACK_LENGTH, key),
        )
        number.setFixedWidth(number.fontMetrics().horizontalAdvance("000") + 28)
        marks.setMaximumWidth(marks.sizeHint().width() * 3 // 2)
        grid.addWidget(label(name.upper(), "heading"), at, 0)
        grid.addWidget(marks, at, 1)
        grid.addWidget(number, at, 2)
    grid.addWidget(state, 0, 3, len(TRACK_KEYS), 1)
    grid.setColumnStretch(1, 9)
    grid.setColumnStretch(3, 1)
    panel = sheet_panel("Condition", grid)
    tracks.watch(panel, lambda value: state.say(listed(value.states).capitalize()))
    return panel


def effects_section(character: Part[RustbeltCharacter]) -> Section:
    effects = character.field(lambda it: it.effects)
    rows = ItemRows(effects, "Effect", _effect, ROW_GAP)
    hint, add = "Injuries, and anything else that lasts.", rows.rare_add_button(Effect)
    section = Section("Effects", hint, rows, add, caption="Challenge")
    section.hint_while_empty(effects)
    return section


def _effect(effect: Part[Effect], owner: QWidget) -> QLayout:
    text = TextField(effect.field(lambda it: it.text), "Effect", "Broken rib, seduced, cursed…")
    challenge = NumberField(effect.field(lambda it: it.challenge), "Challenge")
    sort = label("", "small", quiet=True)

    def show(value: Effect) -> None:
        sorts = {"Dead": value.death, value.wound.title(): value.wound, "Injury": value.injury}
        plus = f"+{value.bonus}" if value.bonus else ""
        sort.setText(next((words for words, holds in sorts.items() if holds), plus))
        set_tip(sort, value.summary)

    effect.watch(owner, show)
    line = row((text, 1), sort, spacing=2)
    layout = with_details(line, "Injury, wound, bonus and time", partial(_details, effect, owner))
    line.addWidget(two_figures(challenge))
    return layout


def _details(effect: Part[Effect], owner: QWidget) -> QLayout:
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
    injury = CheckField(effect.field(lambda it: it.injury), "Injury")
    layout = Flow(injury, dead, bonus, minutes, wound, loss, spacing=4)

    def show(value: Effect) -> None:
        show_if(wound, value.injury or bool(value.wound))
        show_if(loss, bool(value.wound))
        set_tip(minutes, duration(value.minutes_left * MINUTE) if value.minutes_left else "")

    effect.watch(owner, show)
    return layout
