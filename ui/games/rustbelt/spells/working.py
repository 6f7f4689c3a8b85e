"""The working: a spell's components, in a tray for each category."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from msgspec.structs import replace
from PySide6.QtCore import Signal
from PySide6.QtWidgets import QLayout, QMenu, QWidget

from rustbelt_desktop.campaign.rustbelt.character import RustbeltCharacter
from rustbelt_desktop.campaign.rustbelt.components import CATEGORIES, AnyComponent, Time
from rustbelt_desktop.campaign.rustbelt.spell import Spell
from rustbelt_desktop.edits import CAMPAIGN
from rustbelt_desktop.games.rustbelt.magic.catalogue import catalogue, fresh, turned
from rustbelt_desktop.games.rustbelt.magic.complexity import categories, gain, subtotal
from rustbelt_desktop.games.rustbelt.magic.costing import at_hand, cost_as_cast
from rustbelt_desktop.games.rustbelt.magic.describing import detail, title
from rustbelt_desktop.model.limits import BUTTON_LIMIT
from rustbelt_desktop.model.records import find
from rustbelt_desktop.model.wording import shorten, signed
from ui.games.rustbelt.spells.board.board import Board, placed
from ui.games.rustbelt.spells.board.chip import Face
from ui.state.desk import Desk
from ui.state.part import Part
from ui.widgets.buttons import action
from ui.widgets.drag import Dragged
from ui.widgets.gesture import Gesture
from ui.widgets.labels import as_caption, set_tip
from ui.widgets.layouts import captioned, holding
from ui.widgets.picker import PickerField

SAVED = CAMPAIGN.field(lambda it: it.workshop.components)
MOST_SAVED_IN_A_MENU = 20


def _face(component: AnyComponent, in_company: bool, bringer: str) -> Face:
    """One that is alone is worth what its tray says, and times have no worth until summed."""
    alone = subtotal(component.category, [component]).value
    worth = signed(alone) if in_company and not isinstance(component, Time) else ""
    words = detail(component) if component.label.strip() else "Double-click to describe"
    words = f"{bringer} · {words}" if bringer else words
    return Face(
        component.id, title(component), words, worth, not component.off, bool(component.dial)
    )


class Working(Board):
    foreseen = Signal(object)
    """The spell that the drag in progress would give, or None."""

    def __init__(self, desk: Desk, spell: Part[Spell]) -> None:
        super().__init__(desk.settings, column_width=210)
        self.rust = 0
        self._group: dict[str, str] = {}
        self._desk, self._spell = desk, spell
        self._components = spell.field(lambda it: it.components)
        self._gesture = Gesture()
        self._held: dict[str, list[AnyComponent]] = {}
        for key, guide in categories().items():
            set_tip(self.add_tray(key, guide.name, f"magic-{key}"), guide.rule_in_words)
        self._components.watch(self, self._show)
        spell.field(lambda it: it.id).watch(self, lambda _: self.close_fields())

    def show_group(self, group: Sequence[RustbeltCharacter]) -> None:
        """With more than one, each component can be given to one of them to bring."""
        names = {it.id: shorten(it.title, BUTTON_LIMIT) for it in group} if len(group) > 1 else {}
        if names != self._group:
            self._group, self._held = names, {}
            self._show(self._components.value)

    def _show(self, components: Sequence[AnyComponent]) -> None:
        for key in CATEGORIES:
            own = [each for each in components if each.category == key]
            if own != self._held.get(key):
                self._held[key] = own
                bringers = ((it, self._group.get(it.brought_by or "", "")) for it in own)
                self.show_faces(key, [_face(it, len(own) > 1, name) for it, name in bringers])
                live = [each for each in own if not each.off]
                total = subtotal(key, live)
                self.trays[key].show_figure(signed(total.value), total.why, not live)

    def destination(self, thing: AnyComponent, under: str | None) -> str:
        return thing.category

    def thing(self, chip_id: str) -> Any:
        return find(self._components.value, chip_id)

    def foresee(self, dragged: Dragged, key: str | None) -> tuple[str, str]:
        spell, thing = self._spell.value, dragged.thing
        if key and dragged.chip:
            self.foreseen.emit(None)
            return "Drag out to remove", ""
        others = tuple(each for each in spell.components if each.id != dragged.chip)
        now = cost_as_cast(spell, self.rust)
        coming = replace(spell, components=(*others, thing) if key else others)
        after = cost_as_cast(coming, self.rust)
        self.foreseen.emit(coming)
        change = f"{now.challenge} → {after.challenge}"
        if now.challenge == after.challenge:
            change = f"stays {now.challenge}"
        caption = f"Challenge {change}" if key else f"Remove: Challenge {change}"
        return caption, signed(after.subtotals[thing.category].value)

    def end_drag(self) -> None:
        super().end_drag()
        self.foreseen.emit(None)

    def place(self, dragged: Dragged, key: str, before: str | None) -> None:
        if not dragged.chip:
            new = replace(fresh(dragged.thing), brought_by=dragged.thing.brought_by)
            self._components.update("Add component", lambda it: placed(it, new, before))
        elif list(placed(self._held[key], dragged.thing, before)) != self._held[key]:
            self._components.update("Move component", lambda it: placed(it, dragged.thing, before))

    def obey(self, chip_id: str, command: str) -> None:
        old = self.thing(chip_id)
        if command == "remove":
            # Not Part.remove, which searches the campaign for links. Nothing links to a component.
            rest = tuple(each for each in self._components.value if each is not old)
            self._components.set("Remove component", rest)
            return
        if command == "switch":
            label, new = (
                f"Switch component {'on' if old.off else 'off'}",
                replace(old, off=not old.off),
            )
        else:
            label, new = "Change component", turned(old, 1 if command == "more" else -1)
        self._components.update(
            label,
            lambda components: tuple(new if each is old else each for each in components),
            None if command == "switch" else (chip_id, command, self._gesture.key()),
        )

    def fields_for(self, chip_id: str, owner: QWidget) -> QLayout:
        from ui.games.rustbelt.spells.component_fields import component_fields

        component = self._components.item(owner, chip_id)
        fields = component_fields(component, owner)
        if self._group:
            bringer = PickerField(
                self._desk,
                component.field(lambda it: it.brought_by),
                "Brought by",
                lambda campaign: [it for it in campaign.characters if it.id in self._group],
                "The leader",
            )
            fields.addWidget(holding(captioned("Brought by", bringer)))
        return fields

    def stock_menu(self, menu: QMenu, key: str) -> None:
        have = at_hand(self._spell.value)

        def stock(into: QMenu, shelf: Sequence[AnyComponent]) -> None:
            for each in shelf:
                if each.category == key:
                    words = f"{as_caption(title(each))}\t{signed(gain(each, have))}"
                    action(into, words, partial(self.add, each))

        stock(menu, catalogue()["book"])
        menu.addSeparator()
        saved = [
            each for each in self._desk.document.shown.workshop.components if each.category == key
        ]
        stock(menu, saved[:MOST_SAVED_IN_A_MENU])
        stock(menu.addMenu("Ideas"), catalogue()["flavoured"])

    def extend_menu(self, menu: QMenu, chip_id: str) -> None:
        if self._group:
            bringers = menu.addMenu("Brought by")
            for key, name in self._group.items():
                action(bringers, as_caption(name), partial(self._hand_to, chip_id, key))
        action(menu, "Duplicate", lambda: self.add(self.thing(chip_id)))
        action(menu, "Save to My components", partial(self._save, chip_id))

    def _hand_to(self, chip_id: str, caster_id: str) -> None:
        bringer = self._components.address.item(chip_id).field(lambda it: it.brought_by)
        self._desk.document.apply("Change Brought by", bringer.set(caster_id))

    def _save(self, chip_id: str) -> None:
        if self._desk.document.apply("Save component", SAVED.add(fresh(self.thing(chip_id)))):
            self._desk.notice.emit("Saved at the top of the palette, under My components.")
