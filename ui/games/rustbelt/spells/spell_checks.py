"""The work around a spell: building a construct, keeping it or a focus, keeping up a trance."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtWidgets import QWidget

from rustbelt_desktop.campaign.rustbelt.character import RustbeltCharacter
from rustbelt_desktop.campaign.rustbelt.components import AnyComponent
from rustbelt_desktop.campaign.rustbelt.condition import Effect
from rustbelt_desktop.campaign.rustbelt.spell import Spell
from rustbelt_desktop.campaign.rustbelt.workshop import Art
from rustbelt_desktop.edits import in_one_step
from rustbelt_desktop.games.rustbelt.changes import end_effect
from rustbelt_desktop.games.rustbelt.magic.arts import constructs
from rustbelt_desktop.games.rustbelt.magic.carrying import gear_for, keep_as_gear, keepable
from rustbelt_desktop.games.rustbelt.magic.casting import Caster, state_name
from rustbelt_desktop.games.rustbelt.magic.describing import title
from rustbelt_desktop.games.rustbelt.task import Task, concentration_check
from rustbelt_desktop.log.lines import add_to_log
from rustbelt_desktop.model.limits import LABEL_LIMIT
from rustbelt_desktop.model.wording import shorten
from ui.games.rustbelt.requests import SetUpTask
from ui.state.desk import Desk
from ui.widgets.buttons import IconButton, button
from ui.widgets.labels import quiet, show_if
from ui.widgets.layouts import STRETCH, clear, column, row

MOST_SHOWN = 13


class SpellChecks(QWidget):
    """A check is set up in the dice tray."""

    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self._desk = desk
        self._shown: object = None
        self._column = column(spacing=4)
        self.setLayout(self._column)

    def show_spell(self, spell: Spell, art: Art, casters: Sequence[Caster]) -> None:
        people = [caster.character for caster in casters if caster.character]
        first = people[0].id if people else None
        builds = [
            Task(
                first,
                "thorough",
                challenge=it.building_challenge,
                goal=f"Build: {shorten(title(it), LABEL_LIMIT)}",
            )
            for it in constructs(spell)[:MOST_SHOWN]
        ]
        state = state_name(spell, art)
        in_it = [(who, it) for who in people for it in who.effects if it.spell == spell.id]
        held = [(it, gear_for(it, people[0])) for it in keepable(spell)[:MOST_SHOWN] if people]
        loose = [component for component, gear in held if gear is None]
        if (builds, state, in_it, loose, first) == self._shown:
            return
        self._shown = builds, state, in_it, loose, first
        clear(self._column)
        for task in builds:
            check = button(f"Thorough {task.challenge}", partial(self._set_up, task))
            self._column.addLayout(row((quiet(task.goal), 1), check, spacing=4))
        for component in loose:
            name = shorten(title(component), LABEL_LIMIT)
            keep = IconButton(
                "plus",
                f"Keep {name} as gear",
                partial(self._keep, people[0].id, component),
                text="To gear",
            )
            self._column.addLayout(row((quiet(name), 1), keep, spacing=4))
        for who, effect in in_it[:MOST_SHOWN]:
            task = concentration_check(who.id, effect)
            sustain = button("Keep it up", partial(self._set_up, task), tip="A Thorough check")
            end = button("End it", partial(self._end, who, effect))
            self._column.addWidget(quiet(f"{shorten(who.title, LABEL_LIMIT)} is under it now."))
            self._column.addLayout(row(sustain, end, STRETCH, spacing=4))
        if state and not in_it:
            self._column.addWidget(quiet("Once it is cast, a Thorough check keeps it going."))
        show_if(self, bool(builds or loose or state or in_it))

    def _keep(self, character_id: str, component: AnyComponent) -> None:
        self._desk.document.apply("Keep as gear", keep_as_gear(character_id, component))

    def _set_up(self, task: Task) -> None:
        self._desk.ask_tray(SetUpTask(task))

    def _end(self, who: RustbeltCharacter, state: Effect) -> None:
        entry, edit = end_effect(who, state)
        self._desk.document.apply("End the spell", in_one_step(edit, add_to_log(entry)))
