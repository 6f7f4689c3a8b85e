"""Hungers, Vices, Faiths, Woes and Limits."""

from collections.abc import Callable
from functools import partial
from itertools import islice

from PySide6.QtWidgets import QLayout, QMenu, QWidget

from rustbelt_desktop.campaign.rustbelt.character import RustbeltCharacter
from rustbelt_desktop.campaign.rustbelt.psyche import (
    PSYCHE_TYPES,
    Faith,
    Limit,
    PsycheEntry,
    Vice,
    Woe,
)
from rustbelt_desktop.cast.ideas import texts_in_use
from rustbelt_desktop.games.rustbelt.guides import psyche_guides
from rustbelt_desktop.games.rustbelt.hints import psyche_hint
from rustbelt_desktop.games.rustbelt.ideas import has_blanks, with_blanks_filled
from rustbelt_desktop.games.rustbelt.psyche import OPPOSABLE, RATINGS, is_lost_for_good, rated
from rustbelt_desktop.model.shape import fields_of
from ui.cast.identity import Idea, idea_button
from ui.games.rustbelt.form.fresh_ideas import fresh_idea
from ui.games.rustbelt.form.section import ROW_GAP, InUse, Pair, Section, sheet_panel, two_figures
from ui.state.desk import Desk
from ui.state.part import Part
from ui.widgets.buttons import IconButton, action
from ui.widgets.fields import CheckField, NumberField, TextField
from ui.widgets.gesture import Gesture
from ui.widgets.inputs import NumberInput
from ui.widgets.item_rows import ItemRows
from ui.widgets.labels import as_caption, label, set_tip, show_if
from ui.widgets.layouts import Panel, holding, row

MOST_OFFERED = 50
FILL = "Fill the blanks"
ENTRIES: dict[str, Callable[[RustbeltCharacter], tuple[PsycheEntry, ...]]] = {
    "hungers": lambda it: it.hungers,
    "vices": lambda it: it.vices,
    "faiths": lambda it: it.faiths,
    "woes": lambda it: it.woes,
    "limits": lambda it: it.limits,
}


def psyche_panel(desk: Desk, character: Part[RustbeltCharacter]) -> Panel:
    """The sixth place has the Tough Question of whichever kind is in use."""
    sections = {key: _section(desk, character, key) for key in PSYCHE_TYPES}
    hunger, vice, faith, woe, limit = sections.values()
    advice = label("", "italic", quiet=True, wrap=True)
    advice.setMinimumHeight(2 * advice.fontMetrics().height())
    sixth = holding(row((advice, 1), _fill_button(desk, character)))
    panel = sheet_panel("Psyche", Pair(hunger, vice), Pair(faith, woe), Pair(limit, sixth))

    def advise(_: object) -> None:
        used = (psyche_guides()[key] for key, it in sections.items() if it.in_use.holds)
        questions = (f"Tough Question: {guide.tough_question}" for guide in used)
        advice.setText(next(questions, psyche_hint(character.value)))

    character.watch(panel, advise)
    for section in sections.values():
        section.in_use.changed.connect(advise)
    return panel


def _fill_button(desk: Desk, character: Part[RustbeltCharacter]) -> IconButton:
    def fill() -> None:
        taken = texts_in_use(desk.document.campaign.characters)
        character.update(FILL, lambda it: with_blanks_filled(it, desk.rng, taken))

    made = IconButton("idea", FILL, fill, text=FILL)
    set_tip(made, "Ideas for whatever is still empty. What you have written stays.")
    character.watch(made, lambda it: show_if(made, it.kind in ("player", "npc") and has_blanks(it)))
    return made


def _section(desk: Desk, character: Part[RustbeltCharacter], key: str) -> Section:
    entries = character.field(ENTRIES[key])
    guide, new_entry, idea = psyche_guides()[key], PSYCHE_TYPES[key], partial(fresh_idea, desk, key)
    rows = ItemRows(entries, guide.name, partial(_entry, character, key, idea), ROW_GAP)
    suggest = IconButton(
        "idea", f"Add a {guide.name} idea", lambda: rows.add(new_entry(text=idea()))
    )
    caption = RATINGS[key][1] if key in RATINGS and key != "faiths" else ""
    add = rows.add_button(new_entry, text="")
    section = Section(
        guide.name, guide.explanation, rows, add, suggest, caption=caption, emblem=f"psyche-{key}"
    )
    section.hint_while_empty(entries)
    return section


def _entry(
    character: Part[RustbeltCharacter],
    key: str,
    idea: Idea,
    entry: Part[PsycheEntry],
    owner: QWidget,
) -> QLayout:
    """Its text and its rating. Anything else shows once it is set, or while the row is in use."""
    text, in_use = (
        TextField(entry.field(lambda it: it.text), psyche_guides()[key].name),
        InUse(owner),
    )
    bulb, tick = idea_button(text, idea), _tick(entry)
    number = _rating(entry, *RATINGS[key]) if key in RATINGS else None
    history = _history(character, entry, in_use)

    def show(_: object) -> None:
        value = entry.value
        text.strike(value.struck)
        show_if(bulb, in_use.holds)
        if tick:
            show_if(tick, in_use.holds or tick.part.value)
            tick.setEnabled(not (value.struck if key == "vices" else is_lost_for_good(value)))
        if key == "faiths" and number:
            show_if(number, value.struck)  # only a Lost Faith gathers marks

    entry.watch(owner, show)
    in_use.changed.connect(show)
    return row((text, 1), bulb, *history, *filter(None, (tick, number)), spacing=2)


def _tick(entry: Part[PsycheEntry]) -> CheckField | None:
    match entry.value:
        case Vice():
            return CheckField(entry.of_type(Vice).field(lambda it: it.withdrawal), "Withdrawal")
        case Faith():
            return CheckField(entry.of_type(Faith).field(lambda it: it.lost), "Lost", "Faith lost")
        case Woe():
            healed = entry.of_type(Woe).field(lambda it: it.healed)
            return CheckField(healed, "Healed", "Woe healed")
        case Limit():
            tick = CheckField(entry.of_type(Limit).field(lambda it: it.lost), "Lost", "Limit lost")
            set_tip(tick, "A lost Limit is never regained. Only Undo takes this back.")
            return tick
    return None


def _rating(entry: Part[PsycheEntry], field: str, name: str) -> NumberInput:
    """Not a NumberField, since lowering a Woe must also note how deep it was."""
    gesture, most = Gesture(), fields_of(type(entry.value))[field].most or 0
    number = NumberInput(name, 0, most)
    two_figures(number)
    set_tip(number, name)
    entry.watch(number, lambda value: number.show_value(value.rating))
    number.editingFinished.connect(gesture.end)
    number.valueChanged.connect(
        lambda value: entry.update(f"Change {name}", lambda old: rated(old, value), gesture.key())
    )
    return number


def _history(
    character: Part[RustbeltCharacter], entry: Part[PsycheEntry], in_use: InUse
) -> tuple[QWidget, ...]:
    """What ties a Faith or a Woe to another entry, and the figure that play has left on it."""
    if isinstance(entry.value, Faith):
        faith = entry.of_type(Faith)
        link = _LinkButton(
            character, faith.field(lambda it: it.against), "Faith", "Against", OPPOSABLE
        )
        held = faith.field(lambda it: it.held_tears)
        number = NumberField(held, "Tears held back", prefix="Held ")
    elif isinstance(entry.value, Woe):
        woe = entry.of_type(Woe)
        regrets = woe.field(lambda it: it.regrets)
        link = _LinkButton(character, regrets, "Woe", "For resisting", ("vices",))
        number = NumberField(woe.field(lambda it: it.deepest), "Deepest it has been", prefix="Was ")
    else:
        return ()
    set_tip(number, number.accessibleName())
    number.setFixedWidth(number.fontMetrics().horizontalAdvance("Held 00") + 32)

    def show(_: object) -> None:
        value = entry.value
        is_faith = isinstance(value, Faith)
        show_if(link, bool(link.part.value) or (is_faith and in_use.holds and not value.struck))
        show_if(
            number, (bool(number.part.value) and (is_faith or value.struck)) or number.hasFocus()
        )

    entry.watch(link, show)
    in_use.changed.connect(show)
    return link, number


class _LinkButton(IconButton):
    """Its menu chooses the other entry, and its text says which kind that is."""

    def __init__(
        self,
        character: Part[RustbeltCharacter],
        link: Part[str | None],
        noun: str,
        words: str,
        keys: tuple[str, ...],
    ) -> None:
        super().__init__("against", f"{noun} {words.lower()}", text=words)
        self.part, self._character, self._words, self._keys = link, character, words, keys
        self._menu = QMenu(self)
        self._menu.aboutToShow.connect(self._offer)
        self.setMenu(self._menu)
        self.setPopupMode(IconButton.ToolButtonPopupMode.InstantPopup)
        link.watch(self, self._show)

    def _show(self, link: str | None) -> None:
        kinds = (key for key, entry in self._character.value.psyche() if entry.id == link)
        kind = next((psyche_guides()[key].name for key in kinds), "")
        self.setText(f"{kind or self._words} ")

    def _offer(self) -> None:
        from rustbelt_desktop.games.rustbelt.changes import named

        self._menu.clear()
        entries = (entry for key in self._keys for entry in ENTRIES[key](self._character.value))
        choices = ((entry.id, named(entry)) for entry in islice(entries, MOST_OFFERED))
        for value, name in (*choices, (None, "nothing")):
            choose = partial(self.part.set, f"Change {self.accessibleName()}", value)
            choice = action(self._menu, as_caption(f"{self._words} {name}"), choose)
            choice.setCheckable(True)
            choice.setChecked(value == self.part.value)
