"""Abilities and Traits."""

from functools import partial

from PySide6.QtWidgets import QLayout, QToolButton, QWidget

from rustbelt_desktop.campaign.rustbelt.abilities import (
    ABILITY_KEYS,
    FREAKISH,
    HIGHEST_RANK,
    AbilityKey,
    ExtraAbility,
    Trait,
)
from rustbelt_desktop.campaign.rustbelt.character import RustbeltCharacter
from rustbelt_desktop.games.rustbelt.guides import ability_guides
from rustbelt_desktop.games.rustbelt.hints import ability_hint
from ui.games.rustbelt.form.fresh_ideas import fresh_idea
from ui.games.rustbelt.form.section import ROW_GAP, Pair, Section, sheet_panel, two_figures
from ui.state.desk import Desk
from ui.state.part import Part
from ui.theme import font
from ui.widgets.buttons import IconButton
from ui.widgets.fields import NumberField, TextField
from ui.widgets.item_rows import ItemRows
from ui.widgets.labels import ElidedLabel, Hint, set_tip
from ui.widgets.layouts import Panel, column, row
from ui.widgets.marks import MarksField

DOWN = 4


def abilities_panel(desk: Desk, character: Part[RustbeltCharacter]) -> Panel:
    both = Pair(_abilities(desk, character), _traits(desk, character))
    return sheet_panel("Abilities and Traits", both)


def _abilities(desk: Desk, character: Part[RustbeltCharacter]) -> Section:
    extras = character.field(lambda it: it.extra_abilities)
    rows = ItemRows(extras, "extra Ability", partial(_extra, desk, character), ROW_GAP)
    halves = (ABILITY_KEYS[:DOWN], ABILITY_KEYS[DOWN:])
    scores = (column(*(_ability(desk, character, key) for key in it), spacing=1) for it in halves)
    content = column(row(*((it, 1) for it in scores)), _Remarks(character), rows, spacing=0)
    hint = "4 is average. Click a name to roll it."
    return Section("Abilities", hint, content, rows.rare_add_button(ExtraAbility))


def _ability(desk: Desk, character: Part[RustbeltCharacter], key: AbilityKey) -> QLayout:
    guide = ability_guides()[key]
    score = NumberField(character.field(lambda it: it.abilities[key].score), guide.name)
    score.setFont(font("bold"))
    roll, brief = QToolButton(), ElidedLabel(guide.brief, "small")
    roll.setText(guide.name)
    roll.setAutoRaise(True)
    roll.setFont(font("bold"))
    roll.setAccessibleName(f"Roll {guide.name}")
    roll.clicked.connect(lambda: _load_tray(desk, character, key))
    brief.setForegroundRole(brief.palette().ColorRole.PlaceholderText)
    set_tip(roll, f"{guide.uses}\nClick to roll it.")
    return row(two_figures(score), roll, (brief, 1), spacing=2)


class _Remarks(QWidget):
    """The book's advice about odd scores, and a line to explain each freakish one."""

    def __init__(self, character: Part[RustbeltCharacter]) -> None:
        super().__init__()
        self._character, self._hint = character, Hint()
        self._fields: dict[AbilityKey, TextField] = {}
        self._lines = column(self._hint, spacing=ROW_GAP)
        self.setLayout(self._lines)
        character.watch(self, self._show)

    def _show(self, character: RustbeltCharacter) -> None:
        hints = ((key, ability_hint(character, key)) for key in ABILITY_KEYS)
        self._hint.say("\n".join(f"{key.title()}: {hint}" for key, hint in hints if hint))
        for key in ABILITY_KEYS:
            ability = character.abilities[key]
            wanted = ability.score >= FREAKISH or bool(ability.description)
            if wanted and key not in self._fields:
                self._add_field(key)
            if field := self._fields.get(key):
                field.setVisible(wanted or field.hasFocus())

    def _add_field(self, key: AbilityKey) -> None:
        part, name = self._character.field(lambda it: it.abilities[key].description), key.title()
        self._fields[key] = TextField(part, f"{name} description", f"Why is {name} so high?")
        set_tip(self._fields[key], f"Why {name} is so high")
        self._lines.addWidget(self._fields[key])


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
    return row((name, 1), two_figures(score), roll, spacing=2)


def _traits(desk: Desk, character: Part[RustbeltCharacter]) -> Section:
    traits = character.field(lambda it: it.traits)
    rows = ItemRows(traits, "Trait", _trait, ROW_GAP)
    suggest = IconButton(
        "idea", "Add a Trait idea", lambda: rows.add(Trait(name=fresh_idea(desk, "traits")))
    )
    hint = "Skills, looks, connections. Each rank adds a die."
    section = Section("Traits", hint, rows, rows.add_button(Trait, text=""), suggest)
    section.hint_while_empty(traits)
    return section


def _trait(trait: Part[Trait], owner: QWidget) -> QLayout:
    rank = MarksField(trait.field(lambda it: it.rank), "Rank", HIGHEST_RANK, pips=True)
    return row((TextField(trait.field(lambda it: it.name), "Trait"), 1), rank, spacing=4)
