"""The form for an NPC."""

from collections.abc import Callable

from PySide6.QtWidgets import QLayout, QWidget

from rustbelt_desktop.campaign.hundred_lite.attributes import ATTRIBUTE_KEYS
from rustbelt_desktop.campaign.hundred_lite.character import (
    Attack,
    Enhancement,
    Feature,
    HundredLiteCharacter,
)
from rustbelt_desktop.cast.ideas import idea, unused_name
from rustbelt_desktop.games.hundred_lite.generator import ideas
from rustbelt_desktop.games.hundred_lite.levels import by_formula, levels, points_hint
from rustbelt_desktop.games.hundred_lite.opposition import stances
from rustbelt_desktop.model.records import AnyItem
from ui.cast.identity import identity_panel, notes_panel
from ui.games.hundred_lite.attribute_fields import attribute_fields
from ui.state.desk import Desk
from ui.state.part import Part
from ui.widgets.buttons import IconButton, button
from ui.widgets.fields import CheckField, ChoiceField, NumberField, TextField
from ui.widgets.item_rows import ItemRows, MakeRow
from ui.widgets.labels import Hint, label, quiet
from ui.widgets.layouts import STRETCH, Panel, Scrolled, captioned, column, row

ATTRIBUTES = tuple((key, key.title()) for key in ATTRIBUTE_KEYS)


def npc_form(desk: Desk, npc: Part[HundredLiteCharacter]) -> QWidget:
    level = ChoiceField(
        npc.field(lambda it: it.level), "Level", ((key, key.title()) for key in levels())
    )
    identity = identity_panel(
        desk,
        npc,
        (captioned("Level", level), 1),
        unused_name=unused_name,
        concept_idea=lambda: idea(ideas("concepts"), desk.rng, [npc.value.concept]),
    )
    guidance, hint = quiet(), Hint()
    identity.body.addWidget(guidance)
    formula = button(
        "Use the formula",
        lambda: npc.update("Use the level's formula", by_formula),
        tip="Give it the level's three numbers. The best attribute stays the best.",
    )
    attributes = Panel(
        "Attributes",
        attribute_fields(npc.field(lambda it: it.attributes)),
        hint,
        actions=(formula,),
    )
    skills = Panel(
        "Skills",
        _words(
            desk, npc.field(lambda it: it.strengths), "strengths", "strength", _stance("strength")
        ),
        _words(
            desk, npc.field(lambda it: it.weaknesses), "weaknesses", "weakness", _stance("weakness")
        ),
    )
    attacks = _stats(
        npc.field(lambda it: it.attacks),
        "attack",
        _attack,
        lambda: Attack(dice=levels()[npc.value.level].damage_dice[0]),
    )
    rest = Panel(
        "What they bring",
        attacks,
        _words(desk, npc.field(lambda it: it.abilities), "abilities", "ability"),
        _stats(npc.field(lambda it: it.enhancements), "enhancement", _enhancement, Enhancement),
        _words(desk, npc.field(lambda it: it.equipment), "equipment", "equipment"),
    )
    layout = column(identity, attributes, skills, rest, notes_panel(desk, npc), STRETCH)
    layout.setContentsMargins(0, 0, 4, 0)
    form = Scrolled(layout)

    def advise(value: HundredLiteCharacter) -> None:
        guidance.setText(levels()[value.level].guidance)
        hint.say(points_hint(value))

    npc.watch(form, advise)
    return form


def _stance(key: str) -> str:
    return f"Checks against one are {stances()[key].summary}."


def _words(
    desk: Desk, features: Part[tuple[Feature, ...]], key: str, noun: str, explanation: str = ""
) -> QLayout:
    rows = ItemRows(
        features, noun, lambda it, _: row(TextField(it.field(lambda it: it.text), noun.title()))
    )

    def suggest() -> None:
        rows.add(Feature(text=idea(ideas(key), desk.rng, [each.text for each in features.value])))

    suggestion = IconButton("idea", f"Add an idea to {key}", suggest, text="Idea")
    heading = row(
        label(key.title(), "bold"), STRETCH, suggestion, rows.add_button(Feature), spacing=2
    )
    return column(heading, *([quiet(explanation)] if explanation else []), rows, spacing=2)


def _stats(
    part: Part[tuple[AnyItem, ...]],
    noun: str,
    make_row: MakeRow[AnyItem],
    new: Callable[[], AnyItem],
) -> QLayout:
    rows = ItemRows(part, noun, make_row, spacing=8)
    heading = row(label(f"{noun.title()}s", "bold"), STRETCH, rows.add_button(new))
    return column(heading, rows, spacing=2)


def _attack(attack: Part[Attack], owner: QWidget) -> QLayout:
    stats = row(
        NumberField(attack.field(lambda it: it.dice), "Attack dice", suffix="d10"),
        ChoiceField(attack.field(lambda it: it.harms), "Attack harms", ATTRIBUTES),
        CheckField(attack.field(lambda it: it.lethal), "Lethal on a critical"),
        STRETCH,
        spacing=4,
    )
    return column(
        TextField(attack.field(lambda it: it.text), "Attack", "A weapon, or words"),
        stats,
        spacing=2,
    )


def _enhancement(enhancement: Part[Enhancement], owner: QWidget) -> QLayout:
    return row(
        (TextField(enhancement.field(lambda it: it.text), "Enhancement", "Armor, nerve…"), 1),
        NumberField(enhancement.field(lambda it: it.resists), "Resists", prefix="Resists "),
        ChoiceField(enhancement.field(lambda it: it.protects), "Protects", ATTRIBUTES),
        spacing=4,
    )
