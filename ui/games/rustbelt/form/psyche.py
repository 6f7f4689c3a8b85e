"""Hungers, Vices, Faiths, Woes and Limits."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import islice

from PySide6.QtWidgets import QBoxLayout, QLayout, QMenu, QWidget

from rustbelt_desktop.campaign.rustbelt.character import RustbeltCharacter
from rustbelt_desktop.campaign.rustbelt.psyche import (
    PSYCHE_TYPES,
    Faith,
    Limit,
    PsycheEntry,
    Vice,
    Woe,
)
from rustbelt_desktop.cast.ideas import idea
from rustbelt_desktop.games.rustbelt.changes import named
from rustbelt_desktop.games.rustbelt.guides import psyche_guides
from rustbelt_desktop.games.rustbelt.hints import psyche_hint
from rustbelt_desktop.games.rustbelt.ideas import ideas
from rustbelt_desktop.games.rustbelt.psyche import (
    OPPOSABLE,
    RATINGS,
    is_lost_for_good,
    rated,
)
from rustbelt_desktop.model.shape import fields_of
from ui.cast.identity import Idea, with_idea
from ui.state.desk import Desk
from ui.state.part import Part
from ui.theme import GRID
from ui.widgets.buttons import IconButton, action
from ui.widgets.fields import CheckField, ChoiceField, NumberField, TextField
from ui.widgets.folding_row import FoldingRow
from ui.widgets.gesture import Gesture
from ui.widgets.inputs import NumberInput
from ui.widgets.item_rows import ItemRows
from ui.widgets.labels import Hint, as_caption, label, quiet, set_tip, show_if
from ui.widgets.layouts import STRETCH, Panel, column, holding, row

MOST_OFFERED = 50
ENTRIES: dict[str, Callable[[RustbeltCharacter], tuple[PsycheEntry, ...]]] = {
    "hungers": lambda it: it.hungers,
    "vices": lambda it: it.vices,
    "faiths": lambda it: it.faiths,
    "woes": lambda it: it.woes,
    "limits": lambda it: it.limits,
}


def psyche_panel(desk: Desk, character: Part[RustbeltCharacter]) -> Panel:
    hint = Hint()
    panel = Panel("Psyche", hint, *(_kind(desk, character, key) for key in PSYCHE_TYPES))
    character.watch(panel, lambda value: hint.say(psyche_hint(value)))
    return panel


def _kind(desk: Desk, character: Part[RustbeltCharacter], key: str) -> QBoxLayout:
    entries = character.field(ENTRIES[key])
    guide, new_entry = psyche_guides()[key], PSYCHE_TYPES[key]

    def fresh_idea() -> str:
        return idea(ideas(key), desk.rng, [entry.text for entry in entries.value])

    rows = ItemRows(entries, guide.name, partial(_entry, character, key, fresh_idea), GRID)
    suggest = IconButton(
        "idea",
        f"Add a {guide.name} idea",
        lambda: rows.add(new_entry(text=fresh_idea())),
        text="Idea",
    )
    return column(
        row(label(guide.name, "bold"), STRETCH, suggest, rows.add_button(new_entry), spacing=2),
        quiet(guide.explanation),
        label(f"Tough Question: {guide.tough_question}", "italic", quiet=True, wrap=True),
        rows,
        spacing=2,
    )


def _entry(
    character: Part[RustbeltCharacter],
    key: str,
    fresh_idea: Idea,
    entry: Part[PsycheEntry],
    owner: QWidget,
) -> QLayout:
    noun = psyche_guides()[key].name
    text = TextField(entry.field(lambda it: it.text), noun)
    number = _rating(entry, *RATINGS[key]) if key in RATINGS else None
    tick = _tick(entry)
    oppose = _oppose_button(character, entry.of_type(Faith), owner) if key == "faiths" else None
    line = FoldingRow(with_idea(text, fresh_idea), *filter(None, (oppose, number, tick)))

    def show(value: PsycheEntry) -> None:
        text.strike(value.struck)
        if key == "faiths" and number:
            show_if(number, value.struck)  # only a Lost Faith gathers marks
        if oppose and isinstance(value, Faith):
            show_if(oppose, not (value.lost or value.against))
        if key == "vices" and tick:
            tick.setEnabled(not value.struck)
        if key == "limits" and tick:
            tick.setEnabled(not is_lost_for_good(value))
            set_tip(tick, "A lost Limit is never regained. Only Undo takes this back.")

    entry.watch(owner, show)
    if key == "faiths":
        return column(line, _faith_details(character, entry.of_type(Faith)), spacing=2)
    if key == "woes":
        return column(line, _woe_details(character, entry.of_type(Woe)), spacing=2)
    return column(line)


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
            return CheckField(entry.of_type(Limit).field(lambda it: it.lost), "Lost", "Limit lost")
    return None


def _rating(entry: Part[PsycheEntry], field: str, name: str) -> NumberInput:
    """Not a NumberField, since lowering a Woe must also note how deep it was."""
    gesture, most = Gesture(), fields_of(type(entry.value))[field].most or 0
    number = NumberInput(name, 0, most, prefix=f"{name} ")
    entry.watch(number, lambda value: number.show_value(value.rating))
    number.editingFinished.connect(gesture.end)
    number.valueChanged.connect(
        lambda value: entry.update(f"Change {name}", lambda old: rated(old, value), gesture.key())
    )
    return number


def _link_field(
    character: Part[RustbeltCharacter], link: Part[str | None], name: str, keys: Sequence[str]
) -> ChoiceField:
    field = ChoiceField(link, name)

    def offer(_: object) -> None:
        entries = (entry for key in keys for entry in ENTRIES[key](character.value))
        shown = (it for at, it in enumerate(entries) if at < MOST_OFFERED or it.id == link.value)
        field.offer([(None, "nothing"), *((entry.id, named(entry)) for entry in shown)])

    link.watch(field, offer)
    for key in keys:
        character.field(ENTRIES[key]).watch(field, offer)
    return field


def _details(caption: str, link: ChoiceField, number: NumberField) -> QWidget:
    line = row(label(caption, "small", quiet=True), (link, 1), number, spacing=4)
    line.setContentsMargins(2 * GRID, 0, 0, 4)
    return holding(line)


def _oppose_button(
    character: Part[RustbeltCharacter], faith: Part[Faith], owner: QWidget
) -> IconButton:
    def offer() -> None:
        menu.clear()
        entries = (entry for key in OPPOSABLE for entry in ENTRIES[key](character.value))
        for entry in islice(entries, MOST_OFFERED):
            link = partial(faith.field(lambda it: it.against).set, "Change Faith against", entry.id)
            action(menu, as_caption(f"Against {named(entry)}"), link)
        if menu.isEmpty():
            menu.addAction("There is no Hunger, Vice or Woe yet").setEnabled(False)

    menu = QMenu(owner)
    menu.aboutToShow.connect(offer)
    name = "Set this Faith against a Hunger, Vice or Woe"
    return IconButton("against", name, text="Against ", menu=menu)


def _faith_details(character: Part[RustbeltCharacter], faith: Part[Faith]) -> QWidget:
    against = _link_field(character, faith.field(lambda it: it.against), "Faith against", OPPOSABLE)
    held = NumberField(
        faith.field(lambda it: it.held_tears), "Tears held back", prefix="Tears held back "
    )
    details = _details("Against", against, held)

    def show(value: Faith) -> None:
        held.setVisible(bool(value.held_tears) or held.hasFocus())
        show_if(details, bool(value.against or value.held_tears) or held.hasFocus())

    faith.watch(details, show)
    return details


def _woe_details(character: Part[RustbeltCharacter], woe: Part[Woe]) -> QWidget:
    """Shown only once play has given the Woe a history."""
    regrets = _link_field(
        character, woe.field(lambda it: it.regrets), "Woe for resisting", ["vices"]
    )
    deepest = NumberField(
        woe.field(lambda it: it.deepest), "Deepest it has been", prefix="Was as deep as "
    )
    details = _details("For resisting", regrets, deepest)

    def show(value: Woe) -> None:
        history = value.regrets or (value.struck and value.deepest)
        show_if(details, bool(history) or regrets.hasFocus() or deepest.hasFocus())

    woe.watch(details, show)
    return details
