"""Skills, Personality, Passions, Relationships and Reputations."""

from collections.abc import Callable
from functools import partial
from typing import TypeVar

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QBoxLayout, QLayout, QMenu, QWidget

from rustbelt_desktop.campaign.c2020.character import C2020Character
from rustbelt_desktop.campaign.c2020.records import RatedRelationship
from rustbelt_desktop.campaign.c2020.traits import (
    Passion,
    Personality,
    Reputation,
    Skill,
    Trait,
    TraitKind,
)
from rustbelt_desktop.games.c2020.guides import kind_guides
from rustbelt_desktop.games.c2020.ideas import trait_idea
from rustbelt_desktop.model.records import AnyItem
from ui.games.c2020.end_game import end_game
from ui.games.c2020.form.life import stat_field
from ui.games.c2020.form.subject import Subject, perk_mark, show_mark
from ui.games.c2020.numbers import narrow
from ui.state.part import Part
from ui.widgets.buttons import IconButton, action, button
from ui.widgets.fields import CheckField, NumberField, TextField
from ui.widgets.item_rows import ItemRows
from ui.widgets.labels import ElidedLabel, as_caption, label, quiet, set_tip, show_if
from ui.widgets.layouts import STRETCH, Child, Panel, column, holding, row

TYPES = {"skill": Skill, "personality": Personality, "passion": Passion, "reputation": Reputation}
TRAITS: dict[TraitKind, Callable[[C2020Character], tuple[Trait, ...]]] = {
    "skill": lambda it: it.skills,
    "personality": lambda it: it.personality,
    "passion": lambda it: it.passions,
    "reputation": lambda it: it.reputations,
}
WithRating = TypeVar("WithRating", Trait, RatedRelationship)
BUTTON = 26
GAP = 3


def _rated(
    subject: Subject,
    noun: str,
    trait: Part[WithRating],
    owner: QWidget,
    name: QWidget,
    *more: Child,
) -> QBoxLayout:
    mark = perk_mark()
    check = IconButton("dice", f"Check this {noun}", lambda: subject.load(trait.value.id))
    check.setFixedWidth(BUTTON)
    points = NumberField(trait.field(lambda it: it.points), f"{noun} Improvement points")
    complexity = NumberField(trait.field(lambda it: it.complexity), f"{noun} Complexity")
    complexity.setSpecialValueText("–")
    set_tip(points, "Improvement points")
    set_tip(complexity, "Complexity")
    for part in (trait, subject.traits):
        part.watch(owner, lambda _: show_mark(mark, subject.traits.value.get(trait.value.id)))
    return row(
        (name, 1),
        mark,
        *more,
        narrow(NumberField(trait.field(lambda it: it.rating), f"{noun} rating")),
        check,
        narrow(points, "000", arrows=False),
        narrow(complexity, "000", arrows=False),
        spacing=GAP,
    )


def _captions(traits: Part[tuple[AnyItem, ...]]) -> QWidget:
    """Over the columns of numbers, once there is a row."""
    layout = row(STRETCH, spacing=GAP)
    widget = holding(layout)
    digits = widget.fontMetrics().horizontalAdvance
    small = digits("000") + 12
    columns = (("Rating", digits("00") + 30), ("", BUTTON), ("IP", small), ("Cplx", small))
    for text, width in (*columns, ("", BUTTON - 2)):
        caption = label(text, "small", quiet=True)
        caption.setAlignment(Qt.AlignmentFlag.AlignCenter)
        caption.setFixedWidth(width)
        layout.addWidget(caption)
    traits.watch(widget, lambda items: show_if(widget, bool(items)))
    return widget


def _panel(kind: TraitKind, rows: ItemRows[AnyItem], *actions: Child) -> Panel:
    guide = kind_guides()[kind]
    table = column(_captions(rows.part), rows, spacing=0)
    return Panel(guide.plural, column(quiet(guide.guidance), table, spacing=2), actions=actions)


def _trait(subject: Subject, kind: TraitKind, trait: Part[Trait], owner: QWidget) -> QLayout:
    noun = kind_guides()[kind].name
    name = TextField(trait.field(lambda it: it.name), noun)
    stat = (
        [stat_field(trait.of_type(Skill).field(lambda it: it.stat), "Skill's Stat")]
        if kind == "skill"
        else []
    )
    line = _rated(subject, noun, trait, owner, name, *stat)
    if kind != "reputation":
        return line
    among = TextField(
        trait.of_type(Reputation).field(lambda it: it.among), "Known among", "Whom, or where?"
    )
    return column(line, row(label("among", "small", quiet=True), (among, 1)), spacing=2)


def traits_panel(subject: Subject, kind: TraitKind) -> Panel:
    noun, desk = kind_guides()[kind].name, subject.desk
    rows = ItemRows(subject.character.field(TRAITS[kind]), noun, partial(_trait, subject, kind))
    suggest = IconButton(
        "idea",
        f"Add a {noun} idea",
        lambda: rows.add(trait_idea(subject.character.value, kind, desk.rng)),
        text="Idea",
    )
    panel = _panel(kind, rows, suggest, rows.add_button(TYPES[kind]))
    if kind == "passion":
        ending = button("Fade the Passions…", lambda: end_game(panel, desk))
        panel.body.addLayout(row(ending, STRETCH))
    return panel


def _relationship(subject: Subject, shared: Part[RatedRelationship], owner: QWidget) -> QLayout:
    other = ElidedLabel("", "bold")

    def show(_: object) -> None:
        trait = subject.traits.value.get(shared.value.id)
        other.setText(trait.name if trait else "")

    for part in (shared, subject.traits):
        part.watch(owner, show)
    nature = TextField(
        shared.field(lambda it: it.name), "Relationship", "Partners, rivals, old flames…"
    )
    secret = subject.desk.gm_only(
        CheckField(shared.field(lambda it: it.secret), "Secret", "Secret Relationship")
    )
    line = _rated(subject, "Relationship", shared, owner, other)
    return column(line, row((nature, 1), secret), spacing=2)


def relationships_panel(subject: Subject, shared: Part[tuple[RatedRelationship, ...]]) -> Panel:
    rows = ItemRows(shared, "Relationship", partial(_relationship, subject), spacing=8)
    others = QMenu(rows)

    def share_with(other_id: str) -> None:
        rows.add(RatedRelationship(first=subject.character.value.id, second=other_id, rating=1))

    def list_others() -> None:
        others.clear()
        me = subject.character.value
        cast = subject.desk.document.shown.characters
        ends = {me.id, *(end for each in shared.value for end in (each.first, each.second))}
        taken = {each.person for each in cast if each.id in ends}
        for each in sorted(cast, key=lambda it: it.ruleset != me.ruleset):
            if each.person not in taken and not each.archived:
                action(others, as_caption(each.title), partial(share_with, each.id))
        if others.isEmpty():
            others.addAction("Add another character to the cast first").setEnabled(False)

    others.aboutToShow.connect(list_others)
    adding = IconButton("plus", "Add Relationship", text="Add ", menu=others)
    return _panel("relationship", rows, adding)
