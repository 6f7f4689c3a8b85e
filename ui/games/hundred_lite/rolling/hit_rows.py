"""Damage that has been rolled, each blow waiting to be dealt or waived."""

from functools import partial

from PySide6.QtWidgets import QLayout, QWidget

from rustbelt_desktop.campaign.hundred_lite.attributes import ATTRIBUTE_KEYS
from rustbelt_desktop.campaign.hundred_lite.rolls import Hit
from rustbelt_desktop.campaign.root import Campaign
from rustbelt_desktop.games.hundred_lite.hits import (
    deal_hit,
    hit_preview,
    record_damage,
    redirect_hit,
    roll_for,
)
from rustbelt_desktop.games.hundred_lite.people import person, woundable
from ui.state.desk import Desk
from ui.state.part import Part
from ui.widgets.buttons import Slot, button
from ui.widgets.fields import CheckField, NumberField
from ui.widgets.inputs import ChoiceInput
from ui.widgets.item_rows import ItemRows
from ui.widgets.labels import label, set_tip
from ui.widgets.layouts import STRETCH, Flow, column, holding, row
from ui.widgets.picker import Picker

ATTRIBUTES = tuple((key, key.title()) for key in ATTRIBUTE_KEYS)
LETHAL = "With a deadly weapon, a critical attack or a fumbled defense takes the attribute to 0."


def roll_hit(parent: QWidget, desk: Desk, hit: Hit) -> None:
    if damage := desk.roll(parent, partial(roll_for, desk.document.campaign, hit)):
        desk.document.apply("Roll damage", record_damage(hit, damage))


def damage_options(campaign: Part[Campaign]) -> QLayout:
    records = campaign.field(lambda it: it.hundred_lite)
    faster = CheckField(records.field(lambda it: it.faster_damage), "Faster damage")
    set_tip(faster, "Roll one d10 and multiply it by the number of dice.")
    return Flow(faster, CheckField(records.field(lambda it: it.hit_locations), "With hit location"))


def hit_rows(desk: Desk, campaign: Part[Campaign], dealt: Slot | None = None) -> ItemRows[Hit]:
    """`dealt` is called after each blow is."""
    hits = campaign.field(lambda it: it.hundred_lite.hits)
    return ItemRows(hits, "damage", partial(_hit, desk, campaign, dealt), spacing=12)


def _hit(
    desk: Desk, campaign: Part[Campaign], dealt: Slot | None, hit: Part[Hit], owner: QWidget
) -> QLayout:
    who, harms = Picker(desk, "Who is hit", woundable, "Nobody"), ChoiceInput("Harms", ATTRIBUTES)
    lethal = CheckField(hit.field(lambda it: it.lethal), "Lethal blow")
    persists = CheckField(hit.field(lambda it: it.persists), "Persists")
    set_tip(lethal, LETHAL)
    set_tip(persists, "Keep it on the target, to be offered again each round of the fight.")
    change = label("", "bold", wrap=True)

    def deal(words: str, healing: bool) -> None:
        if desk.document.apply(words, deal_hit(hit.value.id, healing)) and dealt:
            dealt()

    def redirect() -> None:
        victim = person(campaign.value, who.chosen)
        desk.document.apply("Change who is hit", redirect_hit(hit.value.id, victim, harms.chosen))

    apply = button("Apply", partial(deal, "Apply damage", False), primary=True)
    heal = button("Heal", partial(deal, "Heal", True), tip="Give this much back, up to the rating.")

    def show(_: object) -> None:
        victim, preview = (
            person(campaign.value, hit.value.victim),
            hit_preview(campaign.value, hit.value),
        )
        who.choose(hit.value.victim)
        harms.choose(hit.value.harms)
        change.setText(preview or "Choose who is hit.")
        apply.setEnabled(bool(preview))
        heal.setEnabled(bool(preview))
        persists.setEnabled(bool(victim and victim.combatant))

    numbers = row(
        NumberField(hit.field(lambda it: it.amount), "Damage", suffix=" damage"),
        NumberField(hit.field(lambda it: it.resisted), "Resisted", suffix=" resisted"),
        STRETCH,
        spacing=4,
    )
    for choice in (who, harms):
        choice.activated.connect(redirect)
    hit.watch(owner, show)
    campaign.watch(owner, show)
    whom = holding(row((who, 1), harms, spacing=4))
    return column(
        Flow(whom, holding(numbers), spacing=4, column_width=200),
        row(lethal, persists, STRETCH),
        row((change, 1), heal, apply, spacing=4),
        spacing=4,
    )
