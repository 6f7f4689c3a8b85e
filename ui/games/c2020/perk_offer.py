"""The GM offers a Perk or a Flaw."""

from msgspec.structs import replace
from PySide6.QtWidgets import QCheckBox, QDialogButtonBox, QWidget

from rustbelt_desktop.campaign.c2020.character import C2020Character
from rustbelt_desktop.campaign.c2020.traits import Perk, TriggerKey, on
from rustbelt_desktop.edits import in_one_step
from rustbelt_desktop.files.text import whole_text
from rustbelt_desktop.games.c2020.ideas import perk_idea
from rustbelt_desktop.games.c2020.perks import (
    SPECIALIZATION_BONUS,
    accept_perk,
    offer_perk,
    perks_due,
    qualifying_hint,
    trigger_guides,
    triggered,
)
from rustbelt_desktop.games.c2020.ratings import c2020_character, traits_of
from rustbelt_desktop.model import limits
from ui.games.c2020.numbers import SignedInput
from ui.interface.page import CAST_PAGE
from ui.state.desk import Desk
from ui.state.document import Spot
from ui.widgets.buttons import IconButton, button
from ui.widgets.dialogs import FormDialog
from ui.widgets.inputs import ChoiceInput, LineInput
from ui.widgets.labels import Hint, quiet
from ui.widgets.layouts import STRETCH, captioned, row

SPECIALIZATION = "Specialization: "


class _OfferDialog(FormDialog):
    def __init__(self, parent: QWidget, desk: Desk, character: C2020Character, source: str) -> None:
        self._desk, self._character = desk, character
        self.traits = traits_of(desk.document.shown, character)
        self._waiting = triggered(character, self.traits)
        self.accepted_too = False
        ranked = sorted(self.traits.values(), key=lambda it: not perks_due(it))
        self.trait = ChoiceInput(
            "From the Trait",
            ((it.id, it.label + (", qualifies" if perks_due(it) else "")) for it in ranked),
        )
        self.trait.choose(source or next(iter(self._waiting), ""))
        self.why = ChoiceInput("After", ((key, it.words) for key, it in trigger_guides().items()))
        self.why.choose("training")
        self._name = LineInput("Perk", "Name")
        self._effect = LineInput("Effect", "What it does")
        for words in (self._name, self._effect):
            words.setMaxLength(limits.TEXT_LENGTH)
        self._flaw = QCheckBox("Flaw")
        self._bonus = SignedInput("Bonus")
        stats = [(key, key.upper()) for key in character.stat_keys]
        self._adjusts = ChoiceInput("Stat adjusted", [(None, "None"), *stats])
        self._by = SignedInput("Stat change", value=1)
        self._hint = Hint()
        super().__init__(
            parent,
            "Offer a Perk",
            "Offer",
            row((captioned("From the Trait", self.trait), 2), (captioned("After", self.why), 3)),
            self._hint,
            row((self._name, 1), self._flaw, IconButton("idea", "A Perk idea", self._suggest)),
            self._effect,
            row(
                captioned("Bonus", self._bonus),
                captioned("Adjusts a Stat", row(self._adjusts, self._by, spacing=4)),
                STRETCH,
                captioned("The common Perk", button("Specialization", self._specialize)),
                spacing=16,
            ),
            quiet(
                "An offer waits on the character's form until the player accepts or discards it."
            ),
        )
        self.buttons.addButton(
            button("Offer and accept", self._accept_too), QDialogButtonBox.ButtonRole.ActionRole
        )
        self.setMinimumWidth(520)
        self.trait.activated.connect(self._show)
        self._adjusts.activated.connect(lambda: self._by.setEnabled(bool(self._adjusts.chosen)))
        self._by.setEnabled(False)
        self._show()
        self._name.setFocus()

    @property
    def perk(self) -> Perk:
        perk = Perk(
            name=whole_text(self._name.text()).removesuffix(": "),
            effect=whole_text(self._effect.text()),
            flaw=self._flaw.isChecked(),
            bonus=self._bonus.value(),
            offered=True,
            **on(self.trait.chosen),
        )
        adjusts = self._adjusts.chosen
        return replace(perk, adjusts=adjusts, by=self._by.value()) if adjusts else perk

    def _show(self) -> None:
        self.why.choose(self._waiting.get(self.trait.chosen, self.why.chosen))
        self._hint.say(qualifying_hint(self.traits[self.trait.chosen]))

    def _fill(self, name: str, effect: str, bonus: int) -> None:
        self._name.setText(name)
        self._effect.setText(effect)
        self._bonus.setValue(bonus)

    def _suggest(self) -> None:
        taken = [self._name.text(), *(perk.name for perk in self._character.perks)]
        self._fill(*perk_idea(self._flaw.isChecked(), self._desk.rng, taken), 0)

    def _specialize(self) -> None:
        self._fill(SPECIALIZATION, "", SPECIALIZATION_BONUS)
        self._flaw.setChecked(False)
        self._name.setFocus()

    def _accept_too(self) -> None:
        self.accepted_too = True
        self.accept()


def ask_for_perk(
    parent: QWidget, desk: Desk, character_id: str, source: str = "", why: TriggerKey | None = None
) -> None:
    if not (character := c2020_character(desk.document.shown, character_id)):
        return
    dialog = _OfferDialog(parent, desk, character, source)
    if why:
        dialog.why.choose(why)
    if dialog.run():
        perk, trait = dialog.perk, dialog.traits[dialog.trait.chosen]
        edits = [offer_perk(character, perk, trait, dialog.why.chosen)]
        edits += [accept_perk(character, perk, trait)] if dialog.accepted_too else []
        spot = Spot(CAST_PAGE, character_id)
        desk.document.apply(f"Offer {perk.noun}", in_one_step(*edits), spot=spot)
