"""One side of a conflict before the roll: its goal, and each of its members."""

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtGui import QPalette
from PySide6.QtWidgets import QCheckBox

from rustbelt_desktop.campaign.root import Cast
from rustbelt_desktop.games.rustbelt.combat.attack import ways_to_fight, weapons_of
from rustbelt_desktop.games.rustbelt.conflict.contest import Contender, Side
from ui.games.rustbelt.pickers.effort_picker import EffortPicker
from ui.games.rustbelt.short_text import ShortText
from ui.games.rustbelt.table.gear_choice import GearChoice
from ui.state.part import Part
from ui.widgets.buttons import IconButton
from ui.widgets.inputs import ChoiceInput, NumberInput
from ui.widgets.labels import label, quiet, set_tip, show_if
from ui.widgets.layouts import STRETCH, Flow, Panel, add_to, holding, row

MOST_ALLIES = 8


class Member(EffortPicker):
    """`kept` holds the Performances that stand from an earlier roll, by character."""

    def __init__(self, characters: Part[Cast], role: str, kept: dict[str, int]) -> None:
        super().__init__(characters, role)
        self._kept, self._in_a_fight = kept, False
        self._weapon_choice = GearChoice(f"{role}'s weapon")
        ways = (
            (way.ability, f"{way.ability.title()}: {way.how}") for way in ways_to_fight().values()
        )
        self._way = ChoiceInput(f"{role}'s way of fighting", [(None, "Which Ability?"), *ways])
        self._way.setMinimumContentsLength(8)
        self._arms = holding(row((self._weapon_choice, 1), (self._way, 1), spacing=4))
        self._arms.hide()
        self._pool = quiet()
        self._figure = NumberInput(f"{role}'s Performance", 0, 999, prefix="Keep ")
        self._figure.setSpecialValueText("To be rolled")
        set_tip(self._figure, "A Performance that stands in place of a roll.")
        self._last_push = QCheckBox("Last Push: attain the goal, and die")
        self._last_push.setAccessibleName(f"{role}'s Last Push")
        self._last_push.clicked.connect(self.changed)
        self.body.insertWidget(2, self._last_push)
        self.body.insertWidget(1, self._arms)
        add_to(self.body, row((self._pool, 1), self._figure), STRETCH)
        self.who.changed.connect(self._show_weapons)
        self.who.activated.connect(self.recall)
        self.changed.connect(self._show_pool)
        self._figure.valueChanged.connect(self.changed)
        self._weapon_choice.activated.connect(self._arm)
        self._way.activated.connect(lambda: self.pick(ability=self._way.chosen))
        self._show_weapons()
        self._show_pool()

    @property
    def contender(self) -> Contender | None:
        if not (effort := self.effort):
            return None
        last_push = self._last_push.isChecked() and effort.character.can_last_push
        return Contender(effort, self._weapon_choice.chosen, self._figure.value(), last_push)

    def join_fight(self, fighting: bool) -> None:
        self._in_a_fight = fighting
        show_if(self._arms, fighting)
        self._arm()

    def recall(self) -> None:
        self._last_push.setChecked(False)
        self._figure.setValue(self._kept.get(self.who.chosen, 0))
        self.waive_strains(self.who.chosen in self._kept)  # they were paid with that roll
        self.changed.emit()

    def _show_weapons(self) -> None:
        weapons = weapons_of(self.character) if self.character else []
        self._weapon_choice.stock(self.who.chosen, weapons)
        self._arm()

    def _arm(self) -> None:
        self.set_fight(self._in_a_fight, self._weapon_choice.chosen)

    def _show_pool(self) -> None:
        self._pool.setText(self.pool.summary if self.pool else "")
        show_if(self._last_push, bool(self.character and self.character.can_last_push))
        if self._way.chosen != self.ability.chosen:
            self._way.choose(None)


class SidePanel(Panel):
    changed = Signal()

    def __init__(self, characters: Part[Cast], title: str, kept: dict[str, int]) -> None:
        add = IconButton("plus", f"Add an ally to the {title.lower()}", text="Ally")
        self._goal = ShortText(f"{title}'s goal", "Goal")
        self._list = Flow(spacing=16, column_width=250)
        self.heading = label(title.upper(), "heading")
        self.heading.setForegroundRole(QPalette.ColorRole.Link)
        super().__init__("", row(self.heading, STRETCH, add), self._goal, self._list, STRETCH)
        self.add_button = add
        self.members: list[Member] = []
        self._characters, self._title, self._kept = characters, title, kept
        self._fighting = False
        self.add(None)

    @property
    def side(self) -> Side:
        contenders = (member.contender for member in self.members)
        return Side([each for each in contenders if each], self._goal.words)

    def add(self, character_id: str | None) -> None:
        role = f"{self._title}'s ally" if self.members else self._title
        member = Member(self._characters, role, self._kept)
        if self.members:
            member.top.addWidget(IconButton("close", "Remove ally", partial(self._remove, member)))
        member.pick(character_id)
        member.join_fight(self._fighting)
        member.recall()
        member.changed.connect(self.changed)
        self.members.append(member)
        self._list.addWidget(member)
        self._count()

    def set_fight(self, fighting: bool) -> None:
        self._fighting = fighting
        for member in self.members:
            member.join_fight(fighting)

    def start_afresh(self) -> None:
        self._goal.show_text("")
        for member in self.members:
            member.untick()
            member.recall()

    def _remove(self, member: Member) -> None:
        self.members.remove(member)
        member.hide()
        member.deleteLater()
        self._count()

    def _count(self) -> None:
        self.add_button.setEnabled(len(self.members) < MOST_ALLIES)
        self.changed.emit()
