"""Personal modifiers and circumstances, each with its reason."""

from collections.abc import Callable
from functools import partial
from typing import Generic, TypeVar

from msgspec.structs import replace
from PySide6.QtCore import QSignalBlocker, Signal
from PySide6.QtWidgets import QCheckBox, QMenu, QWidget

from rustbelt_desktop.campaign.c2020.setup import MOST_MODIFIERS, Circumstance, Claim
from rustbelt_desktop.campaign.c2020.traits import Gear, Perk
from rustbelt_desktop.files.text import whole_text
from rustbelt_desktop.games.c2020.ratings import c2020_cast, c2020_character
from rustbelt_desktop.games.c2020.situation import (
    COMMON_CIRCUMSTANCES,
    COMPELLING,
    EDGES,
    TYPED_KINDS,
)
from rustbelt_desktop.model.limits import NAME_LIMIT
from rustbelt_desktop.model.records import Record
from rustbelt_desktop.model.wording import shorten, signed
from ui.games.c2020.checks.choices import trait_choices
from ui.games.c2020.checks.draft import Draft
from ui.games.c2020.numbers import SignedInput
from ui.widgets.buttons import IconButton, action
from ui.widgets.inputs import ChoiceInput, LineInput
from ui.widgets.labels import Hint, as_caption, label, quiet, set_tip, show_if
from ui.widgets.layouts import STRETCH, column, row
from ui.widgets.tab_order import focus_first
from ui.widgets.tick_list import TickList

LONGEST_REASON = 200
Listed = TypeVar("Listed", bound=Record)


class _Row(QWidget):
    """One entry of a list in the Setup: a reason and an amount."""

    edited = Signal(object)
    """With the fields that are to change, or None if the entry is to go."""

    def __init__(self, noun: str) -> None:
        super().__init__()
        self.words = label("", "small", wrap=True)
        self.reason = LineInput(f"{noun} reason", "Why?")
        self.reason.setMaxLength(LONGEST_REASON)
        self.amount = SignedInput(noun)
        self.trait = ChoiceInput("Assistant's Trait")
        self.trait.setMinimumContentsLength(3)
        self.secret = QCheckBox("Secret")
        self.secret.setAccessibleName(f"Secret {noun.lower()}")
        set_tip(self.secret, "Hidden with the other secrets, and revealed by the roll")
        remove = IconButton("close", f"Remove {noun.lower()}", lambda: self.edited.emit(None))
        self.setLayout(
            row(
                (self.words, 1),
                (self.reason, 2),
                (self.trait, 2),
                self.secret,
                self.amount,
                remove,
                spacing=2,
            )
        )
        self.reason.textEdited.connect(lambda text: self._edit(reason=whole_text(text)))
        self.trait.activated.connect(lambda: self._edit(source=self.trait.chosen, amount=None))
        self.amount.valueChanged.connect(lambda value: self._edit(amount=value))
        self.secret.clicked.connect(lambda on: self._edit(secret=on))

    def show_entry(self, reason: str, amount: int) -> None:
        if reason != self.reason.text():
            self.reason.setText(reason)
        self.amount.show_value(amount)

    def _edit(self, **changes: object) -> None:
        self.edited.emit(changes)


class _Rows(QWidget, Generic[Listed]):
    def __init__(self, draft: Draft, noun: str, title: str, adding: IconButton) -> None:
        super().__init__()
        self.draft, self._noun, self._adding = draft, noun, adding
        self._rows: list[_Row] = []
        self._column = column(spacing=2)
        self.body = column(row(label(title, "bold"), STRETCH, adding), self._column, spacing=2)
        self.setLayout(self.body)

    def rows_for(self, count: int) -> list[_Row]:
        while len(self._rows) < count:
            self._rows.append(_Row(self._noun))
            self._rows[-1].edited.connect(partial(self._edit, len(self._rows) - 1))
            self._column.addWidget(self._rows[-1])
        for spare in self._rows[count:]:
            spare.hide()
        self._adding.setEnabled(count < MOST_MODIFIERS)
        return self._rows[:count]

    def entries(self) -> tuple[Listed, ...]:
        raise NotImplementedError

    def store(self, entries: tuple[Listed, ...]) -> None:
        raise NotImplementedError

    def add(self, entry: Listed) -> None:
        self.store((*self.entries(), entry))
        focus_first(self._rows[len(self.entries()) - 1])

    def _edit(self, at: int, changes: dict[str, object] | None) -> None:
        old = self.entries()
        new = () if changes is None else (replace(old[at], **changes),)
        self.store((*old[:at], *new, *old[at + 1 :]))


class Personal(_Rows[Claim]):
    """The rows of a check's personal modifiers."""

    def __init__(self, draft: Draft) -> None:
        self._menu = QMenu()
        adding = IconButton("plus", "Add a personal modifier", text="Add ", menu=self._menu)
        super().__init__(draft, "Modifier", "Personal modifiers", adding)
        self._menu.setParent(self, self._menu.windowFlags())
        self._implied, self._perks, self._cap = label("", "small", wrap=True), TickList(), Hint()
        self.body.insertWidget(1, self._implied)
        self.body.insertWidget(2, self._perks)
        self.body.addWidget(self._cap)
        self._menu.aboutToShow.connect(self._fill_menu)
        self._perks.changed.connect(self._take_perks)
        draft.changed.connect(self._show)

    def entries(self) -> tuple[Claim, ...]:
        return self.draft.setup.claims

    def store(self, entries: tuple[Claim, ...]) -> None:
        self.draft.change(claims=entries)

    def _own_perks(self) -> dict[str, Perk | Gear]:
        """The Perks and the gear of the Trait being checked, which are a tick away."""
        situation = self.draft.situation
        if not (situation.character and situation.rolled):
            return {}
        held: tuple[Perk | Gear, ...] = (*situation.character.held_perks, *situation.character.gear)
        return {it.id: it for it in held if it.bonus and it.source == situation.rolled.id}

    def _take_perks(self) -> None:
        own = self._own_perks()
        others = (claim for claim in self.draft.setup.claims if claim.source not in own)
        ticked = (
            Claim("perk" if isinstance(own[key], Perk) else "gear", key)
            for key in self._perks.ticked
        )
        self.draft.change(claims=(*others, *ticked)[:MOST_MODIFIERS])

    def _show(self) -> None:
        situation, claims, own = self.draft.situation, self.draft.setup.claims, self._own_perks()
        check = situation.check()
        implied = (*check.for_modes, *situation.implied)
        lines = [f"{signed(each.amount)}  {shorten(each.reason, NAME_LIMIT)}" for each in implied]
        self._implied.setText("\n".join(lines))
        self._implied.setVisible(bool(lines))
        self._perks.offer([(it.id, it.title, signed(it.bonus)) for it in own.values()])
        self._perks.tick({claim.source for claim in claims})
        for claim, line in zip(claims, self.rows_for(len(claims)), strict=True):
            worth, typed = situation.worth(claim), claim.kind in TYPED_KINDS
            line.setVisible(worth is not None and claim.source not in own)
            line.secret.hide()
            line.reason.setVisible(typed)
            line.trait.setVisible(bool(claim.assistant))
            if worth:
                words = TYPED_KINDS[claim.kind] if typed else worth.reason
                if assistant := c2020_character(situation.campaign, claim.assistant):
                    words = assistant.title
                    line.trait.offer(
                        trait_choices(situation.assistant_traits(assistant.id).values())
                    )
                    line.trait.choose(claim.source)
                line.words.setText(words[:LONGEST_REASON])
                line.words.setWordWrap(not typed)
                line.show_entry(claim.reason, worth.amount)
        self._cap.say(check.cap_words and f"{check.cap_words}.")

    def _offer(self, menu: QMenu, text: str, claim: Claim, barred: str = "") -> None:
        worth = self.draft.situation.worth(claim)
        note = barred or signed(worth.amount if worth else 0)
        made = action(menu, f"{as_caption(text)}\t{note}", partial(self.add, claim))
        claimed = (replace(each, amount=None) for each in self.draft.setup.claims)
        made.setEnabled(not barred and claim not in claimed)

    def _fill_menu(self) -> None:
        for old in self._menu.findChildren(QMenu):
            old.deleteLater()
        self._menu.clear()
        situation = self.draft.situation
        traits, character = situation.traits.values(), situation.character
        support, assistants, perks = map(self._menu.addMenu, ("Support", "Assistant", "Perk"))
        for trait in traits:
            self._offer(support, trait.label, Claim("support", trait.id), situation.barred(trait))
        helping = {self.draft.setup.character, *(it.assistant for it in self.draft.setup.claims)}
        for other in c2020_cast(situation.campaign):
            if other.id not in helping and not other.archived:
                action(assistants, as_caption(other.title), partial(self._assist, other.id))
        for perk in character.held_perks if character else ():
            self._offer(perks, perk.title, Claim("perk", perk.id))
        for kind, edges in EDGES.items():
            menu = self._menu.addMenu(TYPED_KINDS[kind])
            for gear in character.gear if character and kind == "equipment" else ():
                self._offer(menu, gear.title, Claim("gear", gear.id))
            for amount, name in edges.items():
                self._offer(menu, name, Claim(kind, reason=name.lower(), amount=amount))
        distraction = self._menu.addMenu("Distraction")
        for trait in (each for each in traits if each.kind in COMPELLING):
            self._offer(distraction, trait.label, Claim("distraction", trait.id))
        action(self._menu, "Something else", lambda: self.add(Claim("other", amount=1)))
        for menu in (support, assistants, perks, distraction):
            menu.setEnabled(not menu.isEmpty())

    def _assist(self, character_id: str) -> None:
        self.add(self.draft.situation.assistance(character_id))


def circumstance_menu(add: Callable[[str], object]) -> QMenu:
    """The book's five common ones, and a blank."""
    menu = QMenu()
    for reason in COMMON_CIRCUMSTANCES:
        action(menu, reason, partial(add, reason))
    menu.addSeparator()
    action(menu, "Something else", partial(add, ""))
    return menu


class Circumstances(_Rows[Circumstance]):
    """The rows of a check's circumstances."""

    def __init__(self, draft: Draft) -> None:
        menu = circumstance_menu(lambda reason: self.add(Circumstance(reason)))
        adding = IconButton("plus", "Add a circumstance", text="Add ", menu=menu)
        super().__init__(draft, "Circumstance", "Circumstances", adding)
        menu.setParent(self, menu.windowFlags())
        self._guide = quiet("Minor +1, major +2. A plus raises the TN.")
        self.body.addWidget(self._guide)
        draft.changed.connect(self._show)

    def entries(self) -> tuple[Circumstance, ...]:
        return self.draft.setup.circumstances

    def store(self, entries: tuple[Circumstance, ...]) -> None:
        self.draft.change(circumstances=entries)

    def _show(self) -> None:
        setup, hidden = self.draft.setup, self.draft.desk.secrets_hidden
        check = self.draft.situation.check()
        rows, cap = self.rows_for(len(setup.circumstances)), setup.modes.circumstance_cap
        for each, counted, line in zip(setup.circumstances, check.circumstances, rows, strict=True):
            line.setVisible(not (hidden and each.secret))
            line.words.hide()
            line.trait.hide()
            line.secret.setVisible(not hidden)
            line.secret.setChecked(each.secret)
            with QSignalBlocker(line.amount):
                line.amount.setRange(-cap, cap)
            line.show_entry(each.reason, check.weight(counted))
        show_if(self._guide, any(not line.isHidden() for line in rows))
