"""Abilities and Traits."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLayout, QWidget

from rustbelt_desktop.campaign.rustbelt.abilities import (
    ABILITY_KEYS,
    FREAKISH,
    HIGHEST_RANK,
    AbilityKey,
    ExtraAbility,
    Trait,
)
from rustbelt_desktop.campaign.rustbelt.character import RustbeltCharacter
from rustbelt_desktop.cast.ideas import idea
from rustbelt_desktop.games.rustbelt.guides import ability_guides
from rustbelt_desktop.games.rustbelt.hints import ability_hint
from rustbelt_desktop.games.rustbelt.ideas import ideas
from ui.state.desk import Desk
from ui.state.part import Part
from ui.theme import font
from ui.widgets.buttons import IconButton
from ui.widgets.fields import NumberField, TextField
from ui.widgets.item_rows import ItemRows
from ui.widgets.labels import Hint, quiet
from ui.widgets.layouts import STRETCH, Flow, Panel, column, holding, row
from ui.widgets.marks import MarksField


def abilities_panel(desk: Desk, character: Part[RustbeltCharacter]) -> Panel:
    extras = ItemRows(
        character.field(lambda it: it.extra_abilities),
        "extra Ability",
        partial(_extra, desk, character),
    )
    cells = Flow(*(_ability(desk, character, key) for key in ABILITY_KEYS), column_width=196)
    return Panel("Abilities", cells, extras, actions=(extras.add_button(ExtraAbility),))


def _ability(desk: Desk, character: Part[RustbeltCharacter], key: AbilityKey) -> QWidget:
    guide, ability = ability_guides()[key], character.field(lambda it: it.abilities[key])
    score = NumberField(ability.field(lambda it: it.score), guide.name)
    score.setFont(font("numeral"))
    score.setAlignment(Qt.AlignmentFlag.AlignCenter)
    description = TextField(
        ability.field(lambda it: it.description), f"{guide.name} description", "Why so high?"
    )
    hint = Hint()
    roll = IconButton(
        "dice",
        f"Roll {guide.name}",
        lambda: _load_tray(desk, character, key),
        text=f"{guide.name} ",
    )
    roll.setFont(font("bold"))
    words = column(row(roll, STRETCH), quiet(guide.uses), spacing=0)
    cell = holding(
        column(row(column(score, STRETCH), (words, 1)), description, hint, STRETCH, spacing=2)
    )

    def show(value: RustbeltCharacter) -> None:
        shown = value.abilities[key]
        description.setVisible(
            shown.score >= FREAKISH or bool(shown.description) or description.hasFocus()
        )
        hint.say(ability_hint(value, key))

    character.watch(cell, show)
    return cell


def _load_tray(desk: Desk, character: Part[RustbeltCharacter], ability: str) -> None:
    from rustbelt_desktop.games.rustbelt.task import Task
    from ui.games.rustbelt.requests import SetUpTask

    desk.ask_tray(SetUpTask(Task(character.value.id, ability)))


def _extra(
    desk: Desk, character: Part[RustbeltCharacter], extra: Part[ExtraAbility], owner: QWidget
) -> QLayout:
    name = TextField(extra.field(lambda it: it.name), "Extra Ability", "An Ability of your own")
    score = NumberField(extra.field(lambda it: it.score), "Extra Ability score")
    roll = IconButton(
        "dice", "Roll this Ability", lambda: _load_tray(desk, character, extra.value.id)
    )
    return row((name, 1), score, roll, spacing=4)


def traits_panel(desk: Desk, character: Part[RustbeltCharacter]) -> Panel:
    rows = ItemRows(character.field(lambda it: it.traits), "Trait", _trait)

    def suggest() -> None:
        rows.add(
            Trait(
                name=idea(ideas("traits"), desk.rng, [each.name for each in character.value.traits])
            )
        )

    return Panel(
        "Traits",
        quiet("Skills, looks, connections. Each rank adds a die when the Trait applies."),
        rows,
        actions=(
            IconButton("idea", "Add a Trait idea", suggest, text="Idea"),
            rows.add_button(Trait),
        ),
    )


def _trait(trait: Part[Trait], owner: QWidget) -> QLayout:
    rank = MarksField(trait.field(lambda it: it.rank), "Rank", HIGHEST_RANK, pips=True)
    return row((TextField(trait.field(lambda it: it.name), "Trait"), 1), rank)
