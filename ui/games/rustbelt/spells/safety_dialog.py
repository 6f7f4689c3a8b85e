"""Make it safe: a few ways to bring the Challenge down, for the user to pick from."""

from collections.abc import Sequence

from PySide6.QtWidgets import QButtonGroup, QCheckBox, QRadioButton, QWidget

from rustbelt_desktop.campaign.clock import HOUR, MINUTE
from rustbelt_desktop.campaign.rustbelt.components import AnyComponent
from rustbelt_desktop.campaign.rustbelt.spell import Spell
from rustbelt_desktop.campaign.rustbelt.workshop import Art
from rustbelt_desktop.games.rustbelt.magic.costing import at_hand, cost_as_cast
from rustbelt_desktop.games.rustbelt.magic.describing import advance, in_full
from rustbelt_desktop.games.rustbelt.magic.safety import (
    Restrictions,
    SaferSpell,
    sure_challenge,
    ways_to_reach,
)
from rustbelt_desktop.games.rustbelt.performance import Pool
from rustbelt_desktop.model.limits import BUTTON_LIMIT
from rustbelt_desktop.model.wording import duration, listed, shorten
from ui.theme import GRID, font
from ui.widgets.buttons import button
from ui.widgets.dialogs import FormDialog
from ui.widgets.inputs import ChoiceInput, NumberInput
from ui.widgets.labels import label, quiet
from ui.widgets.layouts import (
    STRETCH,
    Flow,
    Panel,
    Scrolled,
    captioned,
    clear,
    column,
    holding,
    row,
)
from ui.widgets.work import Worker

TIMES = (0, 59, 10 * MINUTE, 30 * MINUTE, *(n * HOUR for n in (1, 2, 4, 8, 12, 24, 72)))
USUAL_TIME = 8 * HOUR
BOUNDS = {
    "no_killing": "No killing of animals",
    "no_blood": "No Blood",
    "no_drugs": "No drugs",
    "nothing_rare": "Nothing rare",
}
TIME_WORDS = {0: "A split second", 59: "Under a minute"}


class SafetyDialog(FormDialog):
    def __init__(
        self,
        parent: QWidget,
        spell: Spell,
        art: Art,
        rust: int,
        pools: Sequence[Pool],
        to_hand: Sequence[AnyComponent],
    ) -> None:
        self._spell, self._art, self._rust = spell, art, rust
        self._ways: Sequence[SaferSpell] = ()
        self._to_hand, self._seen = to_hand, frozenset[str]()
        self._others = button("Offer others", self._offer_others, tip="With other components")
        sure = sure_challenge(pools)
        self._target = NumberInput("Challenge to reach", 0, 99_999, sure)
        self._time = ChoiceInput(
            "Time at hand", ((it, TIME_WORDS.get(it) or duration(it)) for it in TIMES)
        )
        self._time.choose(USUAL_TIME)
        self._bounds = {name: QCheckBox(words) for name, words in BOUNDS.items()}
        self._bounds["no_killing"].setChecked(True)
        self._state, self._cards = label(wrap=True), Flow(column_width=270)
        asking = holding(
            column(
                captioned("Challenge to reach", self._target),
                quiet(f"At {sure} or less there is never a Price."),
                captioned("Time at hand", self._time),
                column(*self._bounds.values(), spacing=2),
                quiet(
                    f"Only what {shorten(art.title, BUTTON_LIMIT)} usually draws on, "
                    "and never a human life."
                ),
                self._others,
                STRETCH,
            )
        )
        asking.setFixedWidth(22 * GRID)
        offers = Scrolled(column(self._state, self._cards, STRETCH))
        super().__init__(
            parent, "Make it safe", "Use this way", (row(asking, (offers, 1), spacing=16), 1)
        )
        self.resize(900, 560)
        self._picks = QButtonGroup(self)
        self._worker = Worker(self)
        self._worker.done.connect(self._show)
        self._worker.failed.connect(self._fail)
        self._target.valueChanged.connect(self._search)
        self._time.activated.connect(self._search)
        for box in self._bounds.values():
            box.toggled.connect(self._search)
        self._search()
        self._target.selectAll()

    @property
    def settled(self) -> bool:
        return not self._worker.busy

    @property
    def way(self) -> SaferSpell:
        return self._ways[self._picks.checkedId()]

    def _search(self) -> None:
        ticked = {name: box.isChecked() for name, box in self._bounds.items()}
        asked = self._target.value(), self._spell, self._art, self._rust
        bounds = Restrictions(self._time.chosen, **ticked)
        self.accept_button.setEnabled(False)
        to_hand, seen = self._to_hand, self._seen
        self._worker.submit(lambda _: ways_to_reach(*asked, bounds, to_hand, seen))

    def _offer_others(self) -> None:
        self._seen |= {each.label for way in self._ways for each in way.added}
        self._search()

    def _fail(self, error: Exception) -> None:
        raise error

    def _show(self, ways: Sequence[SaferSpell]) -> None:
        self._ways = ways
        for old in self._picks.buttons():
            self._picks.removeButton(old)
        clear(self._cards)
        for at, way in enumerate(ways):
            self._cards.addWidget(self._card(at, way))
        now = cost_as_cast(self._spell, self._rust).challenge
        if now <= self._target.value():
            self._state.setText(f"At Challenge {now}, it is there already.")
        elif ways:
            self._state.setText(
                f"The Challenge is {now} now. Pick a way, and reword it afterwards."
            )
        else:
            self._state.setText(
                "Nothing within these bounds gets there. Allow more, or aim higher."
            )
        self.accept_button.setEnabled(bool(ways))
        self._others.setEnabled(any(way.added for way in ways))
        self.accept_button.setDefault(True)

    def _card(self, at: int, way: SaferSpell) -> Panel:
        after = way.applied_to(self._spell)
        pick = QRadioButton(way.name)
        pick.setFont(font("bold"))
        self._picks.addButton(pick, at)
        pick.setChecked(at == 0)
        lines = [f"+ {in_full(each)}" for each in way.added]
        if way.less_power:
            lines.append(f"Power {self._spell.power} → {after.power}")
        result = label(f"Challenge {cost_as_cast(after, self._rust).challenge}", "bold")
        card = Panel(
            "",
            row(pick, STRETCH, result),
            label("\n".join(lines), "small", wrap=True),
            STRETCH,
            quiet(f"In all: {listed(advance(at_hand(after)).amounts())}."),
        )
        card.body.setSpacing(4)
        return card
