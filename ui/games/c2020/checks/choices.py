"""Who checks which Trait, to what end, against what and in which modes."""

from collections.abc import Iterable
from functools import partial

from msgspec.structs import replace
from PySide6.QtWidgets import QCheckBox, QGridLayout, QMenu, QWidget

from rustbelt_desktop.campaign.c2020.modes import MODES, MOST_EXTRA_DICE, Mode
from rustbelt_desktop.campaign.c2020.setup import HIGHEST_TN, Setup
from rustbelt_desktop.campaign.c2020.stats import HIGHEST_RATING
from rustbelt_desktop.games.c2020.check import DIFFICULTY_CLASSES, mode_guides
from rustbelt_desktop.games.c2020.prepared import prepared_check, prepared_setup
from rustbelt_desktop.games.c2020.ratings import Rated, c2020_cast
from rustbelt_desktop.games.c2020.situation import INSPIRATION_TNS
from ui.games.c2020.checks.draft import Draft
from ui.games.c2020.numbers import gut_input, narrow
from ui.widgets.buttons import IconButton, action
from ui.widgets.inputs import ChoiceInput, NumberInput
from ui.widgets.labels import label, set_tip
from ui.widgets.layouts import STRETCH, Child, column, holding, row
from ui.widgets.picker import Picker, characters

PURPOSES = (
    ("check", "Check"),
    ("compel", "Compel"),
    ("inspiration", "Inspiration"),
    ("recognition", "Recognition"),
)


def trait_choices(traits: Iterable[Rated]) -> list[tuple[str, str]]:
    return [(each.id, each.listing) for each in traits]


def _line(caption: str, *children: Child) -> QWidget:
    words = label(caption, "small", quiet=True)
    words.setFixedWidth(words.fontMetrics().horizontalAdvance("Default to") + 2)
    return holding(row(words, *children, spacing=4))


def _chooser(name: str) -> ChoiceInput:
    chooser = ChoiceInput(name)
    chooser.setMinimumContentsLength(3)
    return chooser


class Choices(QWidget):
    def __init__(self, draft: Draft) -> None:
        super().__init__()
        self._draft = draft
        self._who = Picker(draft.desk, "Character", c2020_cast, "Someone with no sheet")
        self._purpose = ChoiceInput("Kind of check", PURPOSES)
        self._compel, self._trait = _chooser("Compelled by"), _chooser("Trait checked")
        self._default = _chooser("Default to")
        self._facing = Picker(draft.desk, "Facing", characters, "A stranger")
        self._rating = narrow(NumberInput("Rating rolled", 0, HIGHEST_RATING))
        set_tip(self._rating, "The rating that is rolled. Type another to overrule the sheet.")
        self._tn = narrow(NumberInput("Target number", 1, HIGHEST_TN))
        self._classes, self._gut = QMenu(self), gut_input("Gut correction")
        self._modes = {mode: QCheckBox(mode_guides()[mode].name) for mode in MODES}
        self._penalty = narrow(
            NumberInput("Penalty dice", 1, MOST_EXTRA_DICE, prefix="−", suffix="d"), "−0d"
        )
        self._bonus = narrow(
            NumberInput("Bonus dice", 1, MOST_EXTRA_DICE, prefix="+", suffix="d"), "+0d"
        )
        for dice in (self._penalty, self._bonus):
            set_tip(dice, dice.accessibleName())
        self._song = QCheckBox("The theme song is playing")
        grid = QGridLayout()
        grid.setSpacing(2)
        for at, (mode, box) in enumerate(self._modes.items()):
            grid.addWidget(box, at // 3, at % 3)
            set_tip(box, mode_guides()[mode].meaning)
            box.clicked.connect(lambda _, mode=mode: self._switch(mode))
        self._lines = {
            "compel": _line("Compel", (self._compel, 1)),
            "facing": _line("Facing", (self._facing, 1)),
            "trait": _line("Trait", (self._trait, 1), self._rating),
            "default": _line("Default to", (self._default, 1)),
            "dice": _line("Extra dice", self._penalty, self._bonus, STRETCH),
        }
        set_tip(self._facing, "A Relationship with them overrides any Reputation.")
        classes = IconButton("more", "Difficulty classes", text="Class ", menu=self._classes)
        self.setLayout(
            column(
                row((self._who, 1), self._purpose, spacing=4),
                self._lines["compel"],
                self._lines["trait"],
                _line(
                    "TN", self._tn, classes, STRETCH, label("Gut", "small", quiet=True), self._gut
                ),
                self._lines["facing"],
                grid,
                self._lines["default"],
                self._lines["dice"],
                self._song,
                spacing=4,
            )
        )
        self._connect()

    def _connect(self) -> None:
        draft = self._draft
        self._who.activated.connect(self._turn_to_character)
        self._purpose.activated.connect(
            lambda: draft.take(draft.situation.turned_to(self._purpose.chosen))
        )
        self._compel.activated.connect(
            lambda: draft.change(compel=self._compel.chosen, difficulty=None)
        )
        self._trait.activated.connect(self._turn_to_trait)
        self._default.activated.connect(
            lambda: draft.change(default=self._default.chosen, rating=None)
        )
        self._facing.activated.connect(lambda: draft.change(facing=self._facing.chosen or ""))
        self._rating.valueChanged.connect(lambda value: draft.change(rating=value))
        self._tn.valueChanged.connect(self._set_difficulty)
        self._gut.activated.connect(lambda: draft.change(gut=self._gut.chosen))
        self._penalty.valueChanged.connect(
            lambda value: draft.change(modes=replace(draft.setup.modes, penalty_dice=value))
        )
        self._bonus.valueChanged.connect(
            lambda value: draft.change(modes=replace(draft.setup.modes, bonus_dice=value))
        )
        self._song.clicked.connect(
            lambda on: draft.change(modes=replace(draft.setup.modes, theme_song=on))
        )
        self._classes.aboutToShow.connect(self._list_classes)
        draft.changed.connect(self._show)

    def _turn_to_character(self) -> None:
        """The task stays as the GM described it, and what was personal goes."""
        old, who = self._draft.setup, self._who.chosen or ""
        campaign = self._draft.situation.campaign
        if planned := prepared_check(campaign, old.prepared):
            setup = prepared_setup(campaign, planned, who)
        else:
            setup = Setup(who, old.trait, old.purpose)
        kept = old.difficulty if old.purpose != "compel" else None
        self._draft.begin(replace(setup, difficulty=kept, circumstances=old.circumstances))

    def _turn_to_trait(self) -> None:
        claims = tuple(
            claim for claim in self._draft.setup.claims if claim.kind not in ("perk", "gear")
        )
        self._draft.change(trait=self._trait.chosen, rating=None, default=None, claims=claims)

    def _set_difficulty(self, difficulty: int) -> None:
        self._draft.change(difficulty=difficulty)

    def _switch(self, mode: Mode) -> None:
        old = self._draft.setup
        modes = old.modes.switched(mode, self._modes[mode].isChecked())
        same_trait = modes.defaults == old.modes.defaults or not old.character
        self._draft.change(modes=modes, rating=old.rating if same_trait else None)

    def _list_classes(self) -> None:
        self._classes.clear()
        names = {tn: f"TN {tn}" for tn in DIFFICULTY_CLASSES}
        if self._draft.setup.purpose == "inspiration":
            names = {tn: f"TN {tn}: {how} circumstances" for tn, how in INSPIRATION_TNS.items()}
        for tn, name in names.items():
            action(self._classes, name, partial(self._set_difficulty, tn))

    def _show(self) -> None:
        situation, setup = self._draft.situation, self._draft.setup
        modes = setup.modes
        self._who.choose(setup.character)
        self._purpose.choose(setup.purpose)
        no_default = [("", "Nothing: fail")] if "panicked" in modes.on else []
        for chooser, choices, chosen in (
            (self._compel, trait_choices(situation.compelling.values()), situation.compel),
            (self._trait, trait_choices(situation.choices.values()), situation.primary),
            (
                self._default,
                trait_choices(situation.defaults.values()) + no_default,
                situation.rolled,
            ),
        ):
            chooser.offer(choices)
            chooser.choose(chosen.id if chosen else "")
            chooser.setEnabled(bool(situation.character and choices))
        if facing := situation.reputation_counts:
            self._facing.choose(setup.facing)
        self._rating.show_value(situation.rating)
        self._tn.show_value(situation.difficulty)
        self._gut.choose(setup.gut)
        self._penalty.show_value(modes.penalty_dice)
        self._bonus.show_value(modes.bonus_dice)
        for mode, box in self._modes.items():
            box.setChecked(mode in modes.on)
        self._song.setChecked(modes.theme_song)
        self._song.setVisible("ascended" in modes.on)
        self._lines["compel"].setVisible(bool(situation.compel))
        self._lines["facing"].setVisible(facing)
        self._lines["default"].setVisible(modes.defaults)
        self._lines["dice"].setVisible(modes.defaults or "inspired" in modes.on)
        self._penalty.setVisible(modes.defaults)
        self._bonus.setVisible("inspired" in modes.on)
        beside = self._lines["default" if modes.defaults else "trait"]
        if self._rating.parentWidget() is not beside and (layout := beside.layout()):
            layout.addWidget(self._rating)  # it is the rating of whichever Trait is rolled
