"""One character in the scene: tracks, Effects and state."""

from functools import partial
from operator import itemgetter
from typing import Any

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QGridLayout, QLayout, QMenu, QWidget

from rustbelt_desktop.campaign.root import Cast
from rustbelt_desktop.campaign.rustbelt.character import RustbeltCharacter
from rustbelt_desktop.campaign.rustbelt.condition import TRACK_KEYS, TRACK_LENGTH, Effect, TrackKey
from rustbelt_desktop.campaign.rustbelt.gear import Gear
from rustbelt_desktop.cast.present import leave_the_scene
from rustbelt_desktop.edits import in_one_step
from rustbelt_desktop.games.rustbelt.cast import can_roll
from rustbelt_desktop.games.rustbelt.changes import end_effect
from rustbelt_desktop.games.rustbelt.character_kinds import kind_guides
from rustbelt_desktop.games.rustbelt.checks import mandated_checks
from rustbelt_desktop.games.rustbelt.magic.carrying import use_dose
from rustbelt_desktop.games.rustbelt.pencil import SheetLine
from rustbelt_desktop.games.rustbelt.performance import abilities_of
from rustbelt_desktop.games.rustbelt.play.extras import give_quick_stats
from rustbelt_desktop.games.rustbelt.task import Task, against_effect, escape_check, monster_check
from rustbelt_desktop.log.lines import add_to_log
from rustbelt_desktop.model.limits import LINE_LIMIT, NAME_LIMIT
from rustbelt_desktop.model.wording import clip, counted, listed, shorten
from ui.games.rustbelt.goal_dialogs import offer_last_push
from ui.games.rustbelt.pickers.pool_picker import MOST_OFFERED
from ui.games.rustbelt.requests import SetUpTask
from ui.games.rustbelt.settling.line import Lines
from ui.games.rustbelt.spells.casting.manaburn_dialog import offer_manaburn
from ui.games.rustbelt.table.harm import offer_harm
from ui.games.rustbelt.table.overwriting import Overwriting
from ui.state.desk import Desk
from ui.state.part import Part
from ui.state.requests import RollFor
from ui.theme import GRID
from ui.widgets.buttons import IconButton, action, button
from ui.widgets.labels import ElidedLabel, Hint, as_caption, label, quiet, show_if
from ui.widgets.layouts import STRETCH, Flow, Panel, add_to, clear, column, holding, row
from ui.widgets.marks import Marks

MOST_EFFECTS = 12


class CharacterCard(Panel):
    psyche_requested = Signal(str)

    def __init__(self, desk: Desk, cast: Part[Cast], character_id: str) -> None:
        super().__init__("")
        self._desk, self._id = desk, character_id
        self._character = cast.item(self, character_id)
        self._name, self._kind, self._state = ElidedLabel("", "bold"), quiet(), Hint()
        self.owed = Lines("Owed", offer_manaburn)
        self._menu = QMenu(self)
        self._menu.aboutToShow.connect(self._fill_menu)
        self._roll = IconButton("dice", "Roll", lambda: desk.ask_tray(RollFor(self._who)))
        self._more = IconButton("more", "More", menu=self._menu)
        self.body.setSpacing(2)
        self.body.setContentsMargins(GRID + 2, 4, 6, GRID)
        top = row((self._name, 1), self._roll, self._more, spacing=0)
        add_to(self.body, top, self._kind, self._state)
        self._character.watch(self, self._show_name)
        if isinstance(self._character.value, RustbeltCharacter):
            self._add_condition()
        add_to(self.body, self.owed, STRETCH)

    def _add_condition(self) -> None:
        sheet = self._character.of_type(RustbeltCharacter)
        tracks = _tracks(sheet)
        effects = column(spacing=0)
        last = button("Last Push…", lambda: offer_last_push(self, self._desk.document, self._who))
        face = button(
            "Face it",
            lambda: self._to_tray(monster_check(self._who)),
            tip="The Grizzled check on sight.",
        )
        flee = button(
            "Get away",
            lambda: self._to_tray(escape_check(self._who)),
            tip="Against the Rust + d10.",
        )
        doses = column(spacing=0)
        add_to(self.body, tracks, effects, doses, Flow(last, face, flee, spacing=4))

        def show(who: object) -> None:
            if not isinstance(who, RustbeltCharacter):
                return  # another campaign has been opened, and this card is about to go
            self._state.say(listed(who.states).capitalize())
            show_if(tracks, who.has_stats)
            show_if(self._roll, who.has_stats)
            show_if(last, who.can_last_push)
            for each in (face, flee):
                show_if(each, kind_guides()[who.kind].is_danger)

        def show_effects(all_effects: tuple[Effect, ...]) -> None:
            clear(effects)
            add_to(effects, *map(self._effect_row, all_effects[:MOST_EFFECTS]))
            if len(all_effects) > MOST_EFFECTS:
                add_to(effects, quiet(f"And {len(all_effects) - MOST_EFFECTS:,} more."))

        def show_doses(gear: tuple[Gear, ...]) -> None:
            clear(doses)
            add_to(doses, *map(self._dose_row, [it for it in gear if it.doses][:MOST_EFFECTS]))

        self._character.watch(self, show)
        sheet.field(lambda it: it.gear).watch(self, show_doses)
        sheet.field(lambda it: it.effects).watch(self, show_effects)

    @property
    def _who(self) -> Any:
        return self._character.value

    def _show_name(self, who: Any) -> None:
        self._name.setText(who.title)
        self._kind.setText(who.kind_name)
        show_if(self._kind, not (who.is_player_character and isinstance(who, RustbeltCharacter)))
        self.setAccessibleName(shorten(who.title, NAME_LIMIT))
        self.owed.setAccessibleName(f"Owed by {shorten(who.title, NAME_LIMIT)}")
        self._roll.setAccessibleName(f"Roll for {shorten(who.title, NAME_LIMIT)}")
        self._more.setAccessibleName(f"More for {shorten(who.title, NAME_LIMIT)}")

    def _effect_row(self, effect: Effect) -> QLayout:
        layout = row((label(clip(effect.summary, LINE_LIMIT), "small", wrap=True), 1), spacing=0)
        name = shorten(effect.text, NAME_LIMIT)
        if effect.challenge:
            load = partial(self._to_tray, against_effect(self._id, effect))
            layout.addWidget(
                IconButton("dice", f"Roll against {name}", load, text=str(effect.challenge))
            )
        layout.addWidget(IconButton("close", f"End {name}", partial(self._end, effect)))
        return layout

    def _dose_row(self, gear: Gear) -> QLayout:
        name = shorten(gear.name, NAME_LIMIT)
        use = partial(self._desk.document.apply, "Use a dose", use_dose(self._id, gear.id))
        left = ElidedLabel(f"{name}: {counted(gear.doses, 'dose')}", "small")
        return row((left, 1), IconButton("minus", f"Use a dose of {name}", use, text="Use"))

    def _end(self, effect: Effect) -> None:
        entry, ending = end_effect(self._who, effect)
        self._desk.document.apply("End Effect", in_one_step(ending, add_to_log(entry)))

    def _to_tray(self, task: Task) -> None:
        self._desk.ask_tray(SetUpTask(task))

    def _fill_menu(self) -> None:
        who, menu = self._who, self._menu
        for old in menu.findChildren(QMenu):
            old.deleteLater()
        menu.clear()
        if can_roll(who):
            rolls, checks = menu.addMenu("Roll"), menu.addMenu("Check")
            for key, (name, score) in list(abilities_of(who).items())[:MOST_OFFERED]:
                load = partial(self._to_tray, Task(who.id, key))
                action(rolls, f"{as_caption(name)}\t{score}", load)
            for key, check in mandated_checks().items():
                load = partial(self._to_tray, Task(who.id, check=key))
                action(checks, f"{check.name}\t{check.rolled}", load)
            self._offer_spells(menu.addMenu("Spells"))
            offer_harm(menu, self._desk, who)
            action(menu, "Psyche", lambda: self.psyche_requested.emit(who.id))
            menu.addSeparator()
        elif not isinstance(who, RustbeltCharacter):
            stats = give_quick_stats(who, self._desk.rng)
            action(
                menu,
                "Give Quick Rustbelt Stats",
                partial(self._desk.document.apply, "Quick stats", stats),
            )
        action(menu, "Open in the Cast", lambda: self._desk.open_entry(who.id))
        action(menu, "Leave the Scene", self._leave)

    def _offer_spells(self, menu: QMenu) -> None:
        known = [it for it in self._desk.document.shown.spells if self._id in it.known_by]
        for spell in known[:MOST_OFFERED]:
            turn_to = partial(self._desk.open_entry, spell.id)
            action(menu, as_caption(spell.title), turn_to)
        menu.menuAction().setVisible(bool(known))

    def _leave(self) -> None:
        self._desk.document.apply("Change who is present", leave_the_scene(self._id))


class _Track(Marks):
    """Each click is logged by itself, and a run of keys as one change."""

    def __init__(self, character: Part[RustbeltCharacter], key: TrackKey) -> None:
        super().__init__(f"{key.title()} track", TRACK_LENGTH, key)
        self._writing = Overwriting(character.document, "set by hand")
        self.setFixedHeight(18)
        character.field(lambda it: it.tracks[key]).watch(self, self.show_value)
        self.picked.connect(lambda to: self._writing.write(SheetLine(character.value), key, to))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._writing.end()
        super().mousePressEvent(event)


def _tracks(character: Part[RustbeltCharacter]) -> QWidget:
    grid, tracks = QGridLayout(), character.field(lambda it: it.tracks)
    grid.setContentsMargins(0, 0, 4, 0)
    grid.setHorizontalSpacing(4)
    grid.setVerticalSpacing(0)
    for at, key in enumerate(TRACK_KEYS):
        marks, figure = _Track(character, key), label("", "bold")
        figure.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        figure.setMinimumWidth(figure.fontMetrics().horizontalAdvance("20"))
        tracks.field(itemgetter(key)).watch(figure, figure.setNum)
        for place, widget in enumerate((label(key.title(), "small"), marks, figure)):
            grid.addWidget(widget, at, place)
    return holding(grid)
