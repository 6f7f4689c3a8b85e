"""Counter magic: two spells against each other."""

from functools import partial

from PySide6.QtWidgets import QCheckBox, QWidget

from rustbelt_desktop.campaign.root import Campaign
from rustbelt_desktop.campaign.rustbelt.condition import Tracks
from rustbelt_desktop.campaign.rustbelt.spell import Spell
from rustbelt_desktop.games.rustbelt.cast import rustbelt_cast, rustbelt_character
from rustbelt_desktop.games.rustbelt.conflict.give_or_push import Answer, Deadlock, Outcome
from rustbelt_desktop.games.rustbelt.magic.consequences import Bearer
from rustbelt_desktop.games.rustbelt.magic.costing import cost_as_cast
from rustbelt_desktop.games.rustbelt.magic.counter import Duel, Duelist
from rustbelt_desktop.games.rustbelt.magic.power import MOST_POWER
from rustbelt_desktop.model.records import find
from ui.games.rustbelt.conflict_answers import ConflictAnswers
from ui.games.rustbelt.sealed_bids import Bidder
from ui.games.rustbelt.spells.casting.paying_dialog import PayingDialog, Reckoning
from ui.state.desk import Desk
from ui.theme import font
from ui.widgets.buttons import button
from ui.widgets.inputs import ChoiceInput, NumberInput
from ui.widgets.labels import label, set_tip, show_if
from ui.widgets.layouts import STRETCH, Panel, Scrolled, column, holding, row
from ui.widgets.tab_order import focus_first

UNLISTED = Spell(id="unlisted", name="Another spell")
OPENING = "If the two effects are opposed, neither happens until one Power has beaten the other."


class _Side(Panel):
    def __init__(self, which: str, campaign: Campaign, spell: Spell, magician: str | None) -> None:
        self._spells = (*campaign.spells, UNLISTED)
        self._people = {it.id: Bearer(it.id, it.title) for it in rustbelt_cast(campaign)}
        stranger = Bearer(f"{which} magician", f"The {which.lower()} magician")
        self._spell = ChoiceInput(f"{which} spell", ((it.id, it.title) for it in self._spells))
        everyone = (stranger, *self._people.values())
        self._magician = ChoiceInput(f"{which} magician", ((it, it.name) for it in everyone))
        self._power = NumberInput(f"{which} Power", 0, MOST_POWER, prefix="Power ")
        self._power.setFont(font("numeral"))
        self._casting = QCheckBox("Still casting")
        self._casting.setAccessibleName(f"{which} still casting")
        self._casting.setChecked(True)
        set_tip(self._casting, "Magic that is finished, and only lingers, cannot be Pushed")
        super().__init__(
            "", row((self._spell, 1), (self._magician, 1)), row(self._power, STRETCH, self._casting)
        )
        self._spell.choose(spell.id)
        self._take_spell()
        self._magician.choose(self._people.get(magician or ""))
        self._spell.activated.connect(self._take_spell)

    @property
    def duelist(self) -> Duelist:
        return Duelist(
            self._magician.chosen, self._chosen(), self._power.value(), self._casting.isChecked()
        )

    def _chosen(self) -> Spell:
        return find(self._spells, self._spell.chosen) or UNLISTED

    def _take_spell(self) -> None:
        spell = self._chosen()
        self._power.setValue(cost_as_cast(spell, 0).power)
        if spell.known_by and self._magician.chosen.id not in self._people:
            self._magician.choose(self._people.get(spell.known_by[0]))


def _as_blood(gap: int, tracks: Tracks, bid: int) -> Tracks:
    """The least that losing with this bid could come to: the winner's is at least one more."""
    return tracks.hit(blood=gap + 2 * bid + 1)


class CounterDialog(PayingDialog):
    def __init__(self, parent: QWidget, desk: Desk, spell: Spell, magician: Bearer) -> None:
        super().__init__(parent, desk, "Counter magic")
        campaign = desk.document.shown
        self._duel: Duel | None = None
        self._sides = (
            _Side("First", campaign, spell, magician.id),
            _Side("Second", campaign, UNLISTED, None),
        )
        self._telling = label(OPENING, "bold", wrap=True)
        self._begin = button("Pit them against each other", self._start, primary=True)
        self._asking = ConflictAnswers(self._bidder)
        self._asking.answered.connect(self._answer)
        self._setting_up = holding(row((self._sides[0], 1), label("against"), (self._sides[1], 1)))
        contest = Panel("", self._telling, row(self._begin, STRETCH), self._asking)
        self.open_with(Scrolled(column(self._setting_up, contest, STRETCH)))
        self._show()

    def reckoning(self) -> Reckoning | None:
        duel = self._duel
        if duel is None or not isinstance(duel.state, Outcome):
            return None
        headline = f"{duel.headline}. {duel.outcome_text.removesuffix('.')}"
        about = [each for side in duel.sides for each in (side.spell.id, side.magician.id)]
        if loser := duel.loser:
            return Reckoning(headline, duel.manaburn, [loser.magician], loser.spell, about)
        return Reckoning(headline, 0, [], None, about)

    def _start(self) -> None:
        self._duel = Duel((self._sides[0].duelist, self._sides[1].duelist))
        self._show()

    def _answer(self, answer: Answer) -> None:
        assert self._duel
        self._duel = self._duel.answered(answer)
        self._show()

    def _bidder(self, at: int, _: Deadlock) -> Bidder:
        assert self._duel
        side, gap = self._duel.sides[at], self._duel.gap
        character = rustbelt_character(self.desk.document.shown, side.magician.id)
        if character is None:
            return Bidder(side.magician.name)
        note = "A look shows the least that losing would cost, as Blood."
        return Bidder(side.magician.name, character.tracks, note, partial(_as_blood, gap))

    def _show(self) -> None:
        duel = self._duel
        self._setting_up.setEnabled(duel is None)
        show_if(self._begin, duel is None)
        self._asking.ask(duel.state if duel else None)
        if duel:
            self._telling.setText(duel.outcome_text)
            focus_first(self._asking)
        self.show_footer(focus=True)
