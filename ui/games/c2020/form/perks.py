"""Perks and Flaws under their Traits, with the triggers and offers that are waiting."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QLayout, QWidget

from rustbelt_desktop.campaign.c2020.character import C2020Character
from rustbelt_desktop.campaign.c2020.stats import STAT_KEYS
from rustbelt_desktop.campaign.c2020.traits import Perk, TriggerKey
from rustbelt_desktop.edits import Edit
from rustbelt_desktop.games.c2020.perks import (
    PERK_STEP,
    accept_perk,
    discard_perk,
    dismiss_trigger,
    grouped,
    perks_due,
    trigger_words,
    triggered,
)
from rustbelt_desktop.games.c2020.ratings import Rated
from rustbelt_desktop.model.limits import BUTTON_LIMIT
from rustbelt_desktop.model.wording import last_part, shorten
from ui.games.c2020.form.subject import QUALIFIES, Subject
from ui.games.c2020.numbers import SignedField
from ui.games.c2020.perk_offer import ask_for_perk
from ui.state.part import Part
from ui.state.subset import Subset
from ui.widgets.buttons import IconButton, button
from ui.widgets.fields import CheckField, ChoiceField, TextField
from ui.widgets.item_rows import ItemRows
from ui.widgets.labels import Hint, label, quiet, set_tip, show_if
from ui.widgets.layouts import STRETCH, Panel, clear, column, holding, row

MOST_NAMED = 20


class PerksPanel(Panel):
    def __init__(self, subject: Subject) -> None:
        self._subject = subject
        self._perks = Subset(subject.character.field(lambda it: it.perks))
        self._qualified = quiet()
        self._flags = column(spacing=4)
        self._flagged: list[tuple[Rated, TriggerKey]] = []
        super().__init__(
            "Perks and Flaws",
            self._qualified,
            self._flags,
            ItemRows(self._perks, "Perk", self._perk, spacing=12),
            actions=(IconButton("plus", "Offer a Perk", self._offer, text="Offer…"),),
        )
        subject.character.watch(self, self._show)
        subject.traits.watch(self, self._show)

    def _offer(self, source: str = "") -> None:
        ask_for_perk(self, self._subject.desk, self._subject.character.value.id, source)

    def _dismiss(self, source: str) -> None:
        edit = dismiss_trigger(self._subject.character.value.id, source)
        self._subject.desk.document.apply("Dismiss the trigger", edit)

    def _show(self, _: object) -> None:
        character, traits = self._subject.character.value, self._subject.traits.value
        self._perks.show(grouped(character, traits))
        due = [shorten(it.label, BUTTON_LIMIT) for it in traits.values() if perks_due(it)]
        rule = f"A Trait qualifies for one Perk for every {PERK_STEP} points of its rating."
        named = ", ".join(due[:MOST_NAMED]) + ("…" if len(due) > MOST_NAMED else "")
        self._qualified.setText(f"{rule}\n{QUALIFIES} Qualify now: {named}" if due else rule)
        flagged = [(traits[key], why) for key, why in triggered(character, traits).items()]
        if flagged != self._flagged:
            self._flagged = flagged
            clear(self._flags)
            for trait, why in flagged[:MOST_NAMED]:
                self._flags.addWidget(self._flag(trait, why))

    def _flag(self, trait: Rated, why: TriggerKey) -> QWidget:
        words = Hint()
        line = row((words, 1), button("Offer…", partial(self._offer, trait.id)), spacing=4)
        if why != "ten":
            line.addWidget(button("Dismiss", partial(self._dismiss, trait.id)))
        widget = holding(line)
        words.say(trigger_words(trait, why))
        return widget

    def _perk(self, perk: Part[Perk], owner: QWidget) -> QLayout:
        subject, heading = self._subject, label("", "bold", wrap=True)
        heading.setFixedWidth(heading.fontMetrics().horizontalAdvance("Interviewing +"))
        heading.setContentsMargins(0, 4, 0, 0)

        def answer(verb: str, how: Callable[[C2020Character, Perk, Rated | None], Edit]) -> None:
            trait = subject.traits.value.get(perk.value.source)
            edit = how(subject.character.value, perk.value, trait)
            subject.desk.document.apply(f"{verb} {perk.value.noun}", edit)

        offer = holding(
            row(
                label("On offer", "italic"),
                STRETCH,
                button("Accept", lambda: answer("Accept", accept_perk), primary=True),
                button("Discard", lambda: answer("Discard", discard_perk)),
                spacing=4,
            )
        )
        bonus = SignedField(perk.field(lambda it: it.bonus), "Perk bonus", prefix="Bonus ")
        set_tip(bonus, "The personal modifier that it gives where it applies")
        stats = [(None, "No Stat"), *((key, key.upper()) for key in STAT_KEYS)]
        adjusts = ChoiceField(
            perk.field(lambda it: it.adjusts), "Stat that the Perk adjusts", stats
        )
        by = SignedField(perk.field(lambda it: it.by), "Stat change")
        name = TextField(perk.field(lambda it: it.name), "Perk", "Name")
        fields = column(
            row((name, 1), CheckField(perk.field(lambda it: it.flaw), "Flaw"), spacing=4),
            TextField(perk.field(lambda it: it.effect), "Effect", "What it does"),
            row(bonus, STRETCH, adjusts, by, spacing=4),
            offer,
            spacing=2,
        )

        def show(_: object) -> None:
            source = perk.value.source
            trait = subject.traits.value.get(source)
            first = next((each.id for each in self._perks.value if each.source == source), None)
            name = last_part(trait.marked, BUTTON_LIMIT) if trait else "No Trait"
            heading.setText(name if first == perk.value.id else "")
            show_if(offer, perk.value.offered)
            by.setEnabled(bool(perk.value.adjusts))

        for part in (perk, self._perks, subject.traits):
            part.watch(owner, show)
        return row(column(heading, STRETCH), (fields, 1), spacing=4)
