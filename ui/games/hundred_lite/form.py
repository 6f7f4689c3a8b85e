"""The form for a player character or an NPC."""

from collections.abc import Callable, Iterable
from functools import partial

from PySide6.QtWidgets import QLayout, QWidget

from rustbelt_desktop.campaign.hundred_lite.character import (
    KINDS,
    Attack,
    Enhancement,
    Feature,
    HundredLiteCharacter,
    Skill,
)
from rustbelt_desktop.cast.ideas import idea, unused_name
from rustbelt_desktop.games.hundred_lite.generator import Archetype, ideas
from rustbelt_desktop.games.hundred_lite.levels import by_formula, levels, points_hint
from rustbelt_desktop.games.hundred_lite.opposition import stances
from rustbelt_desktop.model.records import AnyItem, name_key
from ui.cast.identity import identity_panel, notes_panel
from ui.games.hundred_lite.attribute_fields import attribute_fields
from ui.games.hundred_lite.rolling.at_once import roll_skill
from ui.games.hundred_lite.rolling.hit_rows import ATTRIBUTES, LETHAL
from ui.state.desk import Desk
from ui.state.part import Part
from ui.widgets.buttons import IconButton, button
from ui.widgets.fields import CheckField, ChoiceField, NumberField, TextField
from ui.widgets.item_rows import ItemRows, MakeRow
from ui.widgets.labels import Hint, label, quiet, set_tip, show_if
from ui.widgets.layouts import STRETCH, Panel, column, row
from ui.widgets.typed_form import TypedForm

NAMES_A_PLAYER = "This NPC has a player. Make it a player character, to give it skills to roll."


def character_form(desk: Desk, character: Part[HundredLiteCharacter]) -> QWidget:
    kind = ChoiceField(character.field(lambda it: it.kind), "Kind", KINDS.items())
    level = ChoiceField(
        character.field(lambda it: it.level), "Level", ((key, key.title()) for key in levels())
    )
    identity = identity_panel(
        desk,
        character,
        kind,
        unused_name=unused_name,
        concept_idea=lambda: idea(
            ideas(lambda it: it.concepts), desk.rng, [character.value.concept]
        ),
    )
    guidance, has_player, hint = quiet(), Hint(), Hint()
    identity.body.addWidget(has_player)
    formula = button(
        "Use the formula",
        lambda: character.update("Use the level's formula", by_formula),
        tip="Give it the level's three numbers. The best attribute stays the best.",
    )
    attributes = Panel(
        "Attributes",
        guidance,
        attribute_fields(
            character.field(lambda it: it.attributes),
            lambda key: roll_skill(identity, desk, character.value.id, key),
        ),
        hint,
        actions=(level, formula),
    )
    skills, stances = _skills_panel(desk, character), _stances_panel(desk, character)
    layout = column(
        identity,
        attributes,
        skills,
        stances,
        _belongings_panel(desk, character),
        notes_panel(desk, character),
        STRETCH,
    )
    layout.setContentsMargins(0, 0, 4, 0)
    form = TypedForm(layout)

    def show(value: HundredLiteCharacter) -> None:
        hero = value.is_player_character
        skills.setVisible(hero)
        for widget in (level, guidance, formula, stances):
            widget.setVisible(not hero)
        guidance.setText(levels()[value.level].guidance)
        has_player.say(
            NAMES_A_PLAYER if not hero and name_key(value.player) not in ("", "gm") else ""
        )
        hint.say(points_hint(value))

    character.watch(form, show)
    return form


def _skills_panel(desk: Desk, hero: Part[HundredLiteCharacter]) -> Panel:
    def make_row(skill: Part[Skill], owner: QWidget) -> QLayout:
        return row(
            (TextField(skill.field(lambda it: it.name), "Skill", "Climbing, first aid…"), 1),
            NumberField(skill.field(lambda it: it.rating), "Skill rating", suffix="%"),
            IconButton(
                "dice",
                "Roll this skill",
                lambda: roll_skill(owner, desk, hero.value.id, skill.value.id),
            ),
            spacing=4,
        )

    def suggest() -> None:
        taken = [each.name for each in hero.value.skills]
        rows.add(Skill(name=idea(ideas(lambda it: it.strengths), desk.rng, taken)))

    rows = ItemRows(hero.field(lambda it: it.skills), "skill", make_row)
    suggestion = IconButton("idea", "Add a skill idea", suggest, text="Idea")
    guidance = quiet("Each is a percentage to roll at or under. The die beside it rolls it.")
    return Panel("Skills", guidance, rows, actions=(suggestion, rows.add_button(Skill)))


def _stances_panel(desk: Desk, npc: Part[HundredLiteCharacter]) -> Panel:
    strengths, weaknesses = npc.field(lambda it: it.strengths), npc.field(lambda it: it.weaknesses)
    return Panel(
        "Skills",
        _words(
            desk, strengths, "Strengths", "strength", lambda it: it.strengths, _stance("strength")
        ),
        _words(
            desk,
            weaknesses,
            "Weaknesses",
            "weakness",
            lambda it: it.weaknesses,
            _stance("weakness"),
        ),
    )


def _belongings_panel(desk: Desk, character: Part[HundredLiteCharacter]) -> Panel:
    abilities, equipment = (
        character.field(lambda it: it.abilities),
        character.field(lambda it: it.equipment),
    )
    return Panel(
        "What they bring",
        _stats(
            character.field(lambda it: it.attacks),
            "attack",
            partial(_attack, character),
            lambda: Attack(dice=levels()[character.value.level].damage_dice[0]),
        ),
        _words(desk, abilities, "Abilities", "ability", lambda it: it.abilities),
        _stats(
            character.field(lambda it: it.enhancements), "enhancement", _enhancement, Enhancement
        ),
        _words(desk, equipment, "Equipment", "equipment", lambda it: it.equipment),
    )


def _stance(key: str) -> str:
    return f"Checks against one are {stances()[key].summary}."


def _words(
    desk: Desk,
    features: Part[tuple[Feature, ...]],
    title: str,
    noun: str,
    topic: Callable[[Archetype], Iterable[str]],
    explanation: str = "",
) -> QLayout:
    rows = ItemRows(
        features, noun, lambda it, _: row(TextField(it.field(lambda it: it.text), noun.title()))
    )

    def suggest() -> None:
        rows.add(Feature(text=idea(ideas(topic), desk.rng, [each.text for each in features.value])))

    suggestion = IconButton("idea", f"Add an idea to {title.lower()}", suggest, text="Idea")
    heading = row(label(title, "bold"), STRETCH, suggestion, rows.add_button(Feature), spacing=2)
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


def _attack(character: Part[HundredLiteCharacter], attack: Part[Attack], owner: QWidget) -> QLayout:
    skill = ChoiceField(attack.field(lambda it: it.skill), "Skill to hit with")
    lethal = CheckField(attack.field(lambda it: it.lethal), "Lethal")
    persistent = CheckField(attack.field(lambda it: it.persistent), "Persistent")
    set_tip(lethal, LETHAL)
    set_tip(persistent, "Its damage stays on the target, and is offered again each round.")
    layout = column(
        row(
            (TextField(attack.field(lambda it: it.text), "Attack", "A weapon, or words"), 1),
            skill,
            spacing=4,
        ),
        row(
            NumberField(attack.field(lambda it: it.dice), "Attack dice", suffix="d10"),
            ChoiceField(attack.field(lambda it: it.harms), "Attack harms", ATTRIBUTES),
            lethal,
            persistent,
            STRETCH,
            spacing=4,
        ),
        spacing=2,
    )

    def offer(value: HundredLiteCharacter) -> None:
        skill.offer([(None, "Any skill"), *((each.id, each.title) for each in value.skills)])
        show_if(skill, value.is_player_character)

    character.watch(owner, offer)
    return layout


def _enhancement(enhancement: Part[Enhancement], owner: QWidget) -> QLayout:
    return row(
        (TextField(enhancement.field(lambda it: it.text), "Enhancement", "Armor, nerve…"), 1),
        NumberField(enhancement.field(lambda it: it.resists), "Resists", prefix="Resists "),
        ChoiceField(enhancement.field(lambda it: it.protects), "Protects", ATTRIBUTES),
        spacing=4,
    )
