"""Creation, a life stage at a time, and the history that it leaves."""

from functools import partial

from PySide6.QtWidgets import QLayout, QWidget

from rustbelt_desktop.campaign.c2020.character import C2020Character
from rustbelt_desktop.campaign.c2020.stats import (
    CAUSES,
    STAGES,
    STAT_KEYS,
    Adjustment,
    StatKey,
)
from rustbelt_desktop.games.c2020.guides import stage_guides
from rustbelt_desktop.games.c2020.ideas import EVENTS_LIVED, life_event
from rustbelt_desktop.games.c2020.life import adjustment_words, cause_at, talent_hint, with_talent
from rustbelt_desktop.model.limits import PARAGRAPH_LIMIT
from rustbelt_desktop.model.wording import clip
from ui.games.c2020.form.subject import Subject
from ui.games.c2020.numbers import SignedField
from ui.state.part import Part
from ui.state.subset import Subset
from ui.widgets.buttons import IconButton, button
from ui.widgets.fields import ChoiceField, TextField
from ui.widgets.item_rows import ItemRows
from ui.widgets.labels import Hint, label, quiet, show_if
from ui.widgets.layouts import STRETCH, Flow, Panel, holding, row

GROWING = len(STAGES) - 1


def stat_field(stat: Part[StatKey], name: str) -> ChoiceField:
    field = ChoiceField(stat, name, ((key, key.upper()) for key in STAT_KEYS))
    field.setFixedWidth(field.fontMetrics().horizontalAdvance("EMP") + 34)
    return field


def _adjustment(adjustment: Part[Adjustment], owner: QWidget) -> QLayout:
    return row(
        (TextField(adjustment.field(lambda it: it.reason), "Reason", "Why?"), 1),
        stat_field(adjustment.field(lambda it: it.stat), "Stat adjusted"),
        SignedField(adjustment.field(lambda it: it.amount), "Adjustment"),
        spacing=4,
    )


def creation_panel(subject: Subject) -> Panel:
    character, stage = subject.character, subject.character.field(lambda it: it.stage)
    of_stage = Subset(character.field(lambda it: it.adjustments))
    rows = ItemRows(of_stage, "adjustment", _adjustment)

    def go_to(number: int) -> None:
        stage.set("Change the life stage", STAGES[number])

    def spend(key: StatKey) -> None:
        character.update("Spend a talent point", lambda it: with_talent(it, key))

    def suggest() -> None:
        rows.add(life_event(character.value, cause_at(stage.value), subject.desk.rng))

    title, guidance, left = label("", "bold"), quiet(), Hint()
    spenders = {
        key: IconButton("plus", f"Talent for {key.upper()}", partial(spend, key), text=key.upper())
        for key in STAT_KEYS
    }
    talent = holding(Flow(*spenders.values(), spacing=0))
    adding = holding(
        row(
            IconButton("idea", "Add a life event idea", suggest, text="Idea"),
            rows.add_button(lambda: Adjustment(cause=cause_at(stage.value))),
            spacing=2,
        )
    )
    back = button("Back", lambda: go_to(STAGES.index(stage.value) - 1))
    onward = button("Next", lambda: go_to(STAGES.index(stage.value) + 1), primary=True)
    onward.setAccessibleName("Next life stage")
    skip = button(
        "Skip", lambda: go_to(GROWING), tip="Go straight to adulthood, and type the Stats"
    )
    panel = Panel(
        "Life stages",
        row(title, STRETCH, adding),
        guidance,
        talent,
        left,
        rows,
        row(skip, STRETCH, back, onward),
    )

    def show(value: C2020Character) -> None:
        number, guide = STAGES.index(value.stage), stage_guides()[value.stage]
        of_stage.show(each for each in value.adjustments if each.cause == value.stage)
        title.setText(f"{number + 1} of {GROWING}: {guide.name}")
        guidance.setText(guide.guidance)
        left.say(talent_hint(value) if value.stage == "talent" else "")
        talent.setVisible(value.stage == "talent")
        adding.setVisible(value.stage in EVENTS_LIVED)
        for key, spender in spenders.items():
            spender.setVisible(key in value.stat_keys)
        back.setEnabled(number > 0)
        onward.setText("Finish" if number + 1 == GROWING else "Next")

    character.watch(panel, show)
    return panel


def _remembered(adjustment: Part[Adjustment], owner: QWidget) -> QLayout:
    guides = stage_guides()
    causes = ((cause, guides[cause].short or guides[cause].name) for cause in CAUSES)
    cause = ChoiceField(adjustment.field(lambda it: it.cause), "When", causes)
    cause.setFixedWidth(cause.fontMetrics().horizontalAdvance("Adolescence") + 34)
    return row((_adjustment(adjustment, owner), 1), cause, spacing=4)


def history_panel(subject: Subject) -> Panel:
    character, from_perks = subject.character, quiet()
    rows = ItemRows(character.field(lambda it: it.adjustments), "adjustment", _remembered)
    again = IconButton(
        "sort",
        "Go through the life stages again",
        lambda: character.field(lambda it: it.stage).set("Change the life stage", STAGES[0]),
        text="Life stages",
    )
    panel = Panel(
        "History",
        quiet("What made each Stat what it is."),
        rows,
        from_perks,
        actions=(again, rows.add_button(lambda: Adjustment(cause="typed"))),
    )

    def show(value: C2020Character) -> None:
        words = "; ".join(map(adjustment_words, value.granted_adjustments()))
        from_perks.setText(f"From cyberware, Perks and Flaws: {clip(words, PARAGRAPH_LIMIT)}")
        show_if(from_perks, bool(words))

    character.watch(panel, show)
    return panel
