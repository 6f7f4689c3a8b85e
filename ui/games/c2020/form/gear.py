"""Gear and cyberware, and the Practical Experience that is still to be spent."""

from functools import partial
from typing import TypeVar

from msgspec.structs import replace
from PySide6.QtWidgets import QLayout, QMenu, QWidget

from rustbelt_desktop.campaign.c2020.stats import STAT_KEYS
from rustbelt_desktop.campaign.c2020.traits import MOST_POINTS, Experience, Gear, OnTrait, on
from rustbelt_desktop.games.c2020.experience import COOL_STUDY, spend_on_points, study_ratings
from rustbelt_desktop.games.c2020.ratings import Rated
from rustbelt_desktop.model.limits import LABEL_LIMIT
from rustbelt_desktop.model.wording import shorten
from ui.games.c2020.form.subject import Subject
from ui.games.c2020.numbers import SignedField, narrow
from ui.games.c2020.perk_offer import ask_for_perk
from ui.state.part import Part
from ui.widgets.buttons import IconButton, action
from ui.widgets.dialogs import FormDialog
from ui.widgets.fields import CheckField, ChoiceField, NumberField, TextField
from ui.widgets.inputs import ChoiceInput, NumberInput
from ui.widgets.item_rows import ItemRows
from ui.widgets.labels import label, quiet, set_tip, show_if
from ui.widgets.layouts import STRETCH, Panel, column, holding, row

STATS = ((None, "No Stat"), *((key, key.upper()) for key in STAT_KEYS))
Attached = TypeVar("Attached", bound=OnTrait)


def _trait_field(
    known: Part[dict[str, Rated]], item: Part[Attached], name: str, nothing: str
) -> ChoiceInput:
    choice = ChoiceInput(name)
    choice.setMinimumContentsLength(6)

    def show(_: object) -> None:
        traits = known.value.values()
        choice.offer([("", nothing), *((each.id, each.name) for each in traits)])
        choice.choose(item.value.source)

    item.watch(choice, show)
    known.watch(choice, show)
    choice.activated.connect(
        lambda: item.update(f"Change {name}", lambda it: replace(it, **on(choice.chosen)))
    )
    return choice


def _gear(subject: Subject, gear: Part[Gear], owner: QWidget) -> QLayout:
    bonus = SignedField(gear.field(lambda it: it.bonus), "Gear bonus", prefix="Bonus ")
    set_tip(bonus, "Sophisticated +1, futuristic +2, inferior −1")
    adjusting = holding(
        row(
            ChoiceField(gear.field(lambda it: it.adjusts), "Stat that it adjusts", STATS),
            SignedField(gear.field(lambda it: it.by), "Its Stat change"),
            spacing=4,
        )
    )
    cyberware = gear.field(lambda it: it.cyberware)
    layout = column(
        row(
            (TextField(gear.field(lambda it: it.name), "Gear", "Name"), 1),
            (TextField(gear.field(lambda it: it.effect), "What the gear does", "What it does"), 1),
            CheckField(cyberware, "Cyberware"),
            spacing=4,
        ),
        row(
            bonus,
            (_trait_field(subject.traits, gear, "Trait helped", "Any Trait"), 1),
            adjusting,
            spacing=4,
        ),
        spacing=2,
    )
    cyberware.watch(owner, partial(show_if, adjusting))
    return layout


def gear_panel(subject: Subject) -> Panel:
    gear = subject.character.field(lambda it: it.gear)
    rows = ItemRows(gear, "gear", partial(_gear, subject), spacing=10)
    guidance = quiet("A bonus is a tick away in a check of its Trait. Cyberware can adjust a Stat.")
    return Panel("Gear and cyberware", guidance, rows, actions=(rows.add_button(Gear),))


def _spend_on_points(parent: QWidget, subject: Subject, trait: Rated) -> None:
    character, points = subject.character.value, NumberInput("Improvement points", 0, MOST_POINTS)
    said = (
        f"{shorten(trait.name, LABEL_LIMIT)} has Study Rating {study_ratings(character)[trait.id]}."
    )
    dialog = FormDialog(
        parent,
        "Spend Practical Experience",
        "Spend",
        label(said, wrap=True),
        row(label("Improvement points gained"), points, STRETCH),
        quiet("The formula is in Part I of the core mechanics."),
    )
    if dialog.run():
        edit = spend_on_points(character, trait, points.value())
        subject.desk.document.apply("Spend Practical Experience", edit)


def _experience(subject: Subject, experience: Part[Experience], owner: QWidget) -> QLayout:
    menu = QMenu(owner)

    def offer_uses() -> None:
        menu.clear()
        trait, who = subject.traits.value.get(experience.value.source), subject.character.value.id
        if trait is None:
            menu.addAction("Choose its Trait first").setEnabled(False)
            return
        on_points = action(
            menu, "On Improvement Points…", partial(_spend_on_points, owner, subject, trait)
        )
        on_points.setEnabled(trait.kind != "stat")
        action(
            menu,
            "On a Perk…",
            partial(ask_for_perk, owner, subject.desk, who, trait.id, "experience"),
        )

    menu.aboutToShow.connect(offer_uses)
    rating = NumberField(experience.field(lambda it: it.study_rating), "Study Rating", prefix="SR ")
    return row(
        _trait_field(subject.traits, experience, "Trait practised", "No Trait"),
        (TextField(experience.field(lambda it: it.reason), "Experience", "What taught it?"), 1),
        narrow(rating, "SR 00"),
        IconButton("more", "Spend this Trait's Practical Experience", text="Spend ", menu=menu),
        spacing=4,
    )


def experience_panel(subject: Subject) -> Panel:
    experience = subject.character.field(lambda it: it.experience)
    rows = ItemRows(experience, "Practical Experience", partial(_experience, subject))
    guidance = quiet(
        f"A Cool success adds {COOL_STUDY} to a Trait's Study Rating. After the adventure, spend "
        "it on Improvement points or on a Perk."
    )
    return Panel("Practical Experience", guidance, rows, actions=(rows.add_button(Experience),))
