"""The work around a spell: building a construct, keeping it or a focus, keeping up a trance."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtWidgets import QWidget

from rustbelt_desktop.campaign.rustbelt.character import RustbeltCharacter
from rustbelt_desktop.campaign.rustbelt.components import AnyComponent, Apparatus
from rustbelt_desktop.campaign.rustbelt.condition import Effect
from rustbelt_desktop.campaign.rustbelt.spell import Spell
from rustbelt_desktop.campaign.rustbelt.workshop import Art
from rustbelt_desktop.edits import in_one_step
from rustbelt_desktop.games.rustbelt.magic.arts import leaves_a_bonus
from rustbelt_desktop.games.rustbelt.magic.carrying import gear_for, keep_as_gear, keepable
from rustbelt_desktop.games.rustbelt.magic.describing import title
from rustbelt_desktop.log.lines import add_to_log
from rustbelt_desktop.model.limits import LABEL_LIMIT
from rustbelt_desktop.model.wording import shorten
from ui.state.desk import Desk
from ui.widgets.buttons import IconButton, button
from ui.widgets.labels import quiet, show_if
from ui.widgets.layouts import STRETCH, clear, column, row

MOST_SHOWN = 13


class SpellChecks(QWidget):
    """A check is set up in the dice tray. What the leader has as gear needs no building."""

    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self._desk = desk
        self._shown: object = None
        self._column = column(spacing=4)
        self.setLayout(self._column)

    def show_spell(self, spell: Spell, art: Art, group: Sequence[RustbeltCharacter]) -> None:
        leader = group[0].id if group else None
        things = keepable(spell)[:MOST_SHOWN]
        loose = [it for it in things if not any(gear_for(it, who) for who in group)]
        lasts = art.sustained or leaves_a_bonus(spell)
        in_it = [(who, it) for who in group for it in who.effects if it.spell == spell.id]
        if (leader, loose, lasts, in_it) == self._shown:
            return
        self._shown = leader, loose, lasts, in_it
        clear(self._column)
        for component in loose:
            self._add_thing(component, leader)
        for who, effect in in_it[:MOST_SHOWN]:
            sustain = button(
                "Keep it up", partial(self._sustain, who, effect), tip="A Thorough check"
            )
            end = button("End it", partial(self._end, who, effect))
            self._column.addWidget(quiet(f"{shorten(who.title, LABEL_LIMIT)} is under it now."))
            self._column.addLayout(row(sustain, end, STRETCH, spacing=4))
        if lasts and not in_it:
            self._column.addWidget(quiet("Once it is cast, a Thorough check keeps it going."))
        show_if(self, bool(loose or lasts or in_it))

    def _add_thing(self, component: AnyComponent, leader: str | None) -> None:
        name = shorten(title(component), LABEL_LIMIT)
        line = row((quiet(name), 1), spacing=2)
        if isinstance(component, Apparatus):
            build = partial(self._build, component, leader)
            line.addWidget(
                button(f"Thorough {component.building_challenge}", build, tip="To build it")
            )
        if leader:
            edit = keep_as_gear(leader, component)
            keep = partial(self._desk.document.apply, "Keep as gear", edit)
            line.addWidget(IconButton("plus", f"Keep {name} as gear", keep, text="Gear"))
        self._column.addLayout(line)

    def _build(self, construct: Apparatus, builder: str | None) -> None:
        from rustbelt_desktop.games.rustbelt.task import Task
        from ui.games.rustbelt.requests import SetUpTask

        goal = f"Build: {shorten(title(construct), LABEL_LIMIT)}"
        task = Task(builder, "thorough", challenge=construct.building_challenge, goal=goal)
        self._desk.ask_tray(SetUpTask(task))

    def _sustain(self, who: RustbeltCharacter, state: Effect) -> None:
        from rustbelt_desktop.games.rustbelt.task import concentration_check
        from ui.games.rustbelt.requests import SetUpTask

        self._desk.ask_tray(SetUpTask(concentration_check(who.id, state)))

    def _end(self, who: RustbeltCharacter, state: Effect) -> None:
        from rustbelt_desktop.games.rustbelt.changes import end_effect

        entry, edit = end_effect(who, state)
        self._desk.document.apply("End the spell", in_one_step(edit, add_to_log(entry)))
