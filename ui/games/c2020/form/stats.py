"""The Stats, which follow the life stages and can also be typed."""

from PySide6.QtWidgets import QWidget

from rustbelt_desktop.campaign.c2020.character import C2020Character
from rustbelt_desktop.campaign.c2020.stats import HIGHEST_RATING, STAT_KEYS, StatKey
from rustbelt_desktop.games.c2020.guides import stat_guides
from rustbelt_desktop.games.c2020.life import stat_working, stats_hint, with_stat
from ui.games.c2020.form.subject import Subject, perk_mark, show_mark
from ui.games.c2020.numbers import narrow
from ui.theme import font
from ui.widgets.buttons import IconButton
from ui.widgets.fields import ChoiceField
from ui.widgets.gesture import Gesture
from ui.widgets.inputs import NumberInput
from ui.widgets.labels import Hint, label, set_tip, show_if
from ui.widgets.layouts import STRETCH, Flow, Panel, column, holding, row

ATTITUDES = (("pnk", "PNK: an outsider"), ("wil", "WIL: in society"), ("both", "WIL and PNK"))


def stats_panel(subject: Subject) -> Panel:
    attitude = ChoiceField(subject.character.field(lambda it: it.attitude), "WIL or PNK", ATTITUDES)
    attitude.setMinimumContentsLength(12)
    cells, hint = Flow(*(_stat(subject, key) for key in STAT_KEYS), column_width=88), Hint()
    panel = Panel("Stats", cells, hint, actions=(attitude,))
    subject.character.watch(panel, lambda value: hint.say(stats_hint(value)))
    return panel


def _stat(subject: Subject, key: StatKey) -> QWidget:
    guide, name, character = stat_guides()[key], key.upper(), subject.character
    score, mark, gesture = NumberInput(f"{name} rating", 0, HIGHEST_RATING), perk_mark(), Gesture()
    score.setFont(font("numeral"))
    check = IconButton("dice", f"Check {name}", lambda: subject.load(key), text=name)
    check.setFont(font("bold"))
    set_tip(check, f"{guide.name}. {guide.uses}\nClick to check it in the dice tray.")
    cell = holding(
        column(
            row(check, STRETCH),
            row(narrow(score), mark, STRETCH, spacing=4),
            label(guide.name, "small", quiet=True),
            spacing=0,
        )
    )

    def store(rating: int) -> None:
        character.update(f"Change {name}", lambda it: with_stat(it, key, rating), gesture.key())

    def show(value: C2020Character) -> None:
        show_if(cell, key in value.stat_keys)
        score.show_value(value.stat(key))
        set_tip(score, stat_working(value, key))

    character.watch(cell, show)
    subject.traits.watch(cell, lambda traits: show_mark(mark, traits.get(key)))
    score.valueChanged.connect(store)
    score.editingFinished.connect(gesture.end)
    return cell
