"""The middle of the page: what the spell is, its working, and the sum that never scrolls away."""

from msgspec.structs import replace
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from rustbelt_desktop.campaign.root import Campaign
from rustbelt_desktop.campaign.rustbelt.abilities import ABILITY_KEYS
from rustbelt_desktop.campaign.rustbelt.spell import Spell
from rustbelt_desktop.games.rustbelt.cast import rustbelt_cast
from rustbelt_desktop.games.rustbelt.magic.arts import (
    all_arts,
    art_of,
    effect_meanings,
    lacks_a_piece,
    spell_hints,
)
from rustbelt_desktop.games.rustbelt.magic.costing import cost_as_cast
from rustbelt_desktop.model.limits import LINE_LIMIT
from rustbelt_desktop.model.wording import clip, counted, listed
from ui.games.rustbelt.spells.product_fields import ProductFields
from ui.games.rustbelt.spells.sum_bar import SumBar
from ui.games.rustbelt.spells.working import Working
from ui.state.desk import Desk
from ui.state.part import Part
from ui.theme import font
from ui.widgets.buttons import IconButton, button
from ui.widgets.fields import CheckField, ChoiceField, NumberField, TextField
from ui.widgets.folding_row import FoldingRow
from ui.widgets.inputs import ChoiceInput
from ui.widgets.labels import ElidedLabel, Hint, label, quiet, set_tip, show_if
from ui.widgets.layouts import STRETCH, Panel, Scrolled, column, holding, row
from ui.widgets.text_area import TextArea

FIRST_STEPS = (
    "Every empty tray counts against the spell.\n"
    "Drag components here from the palette, or let Make it safe suggest some."
)
SHORTFALLS = (("challenge", "More Challenge"), ("power", "Less Power"))


class SpellEditor(QWidget):
    def __init__(self, desk: Desk, campaign: Part[Campaign], spell: Part[Spell]) -> None:
        super().__init__()
        self._desk, self._campaign, self._spell = desk, campaign, spell
        self.working, self.sum = Working(desk, spell), SumBar()
        self._missing = Hint()
        self._shortfall = ChoiceField(
            spell.field(lambda it: it.shortfall), "What gives", SHORTFALLS
        )
        all_on = button("All on", self._switch_all_on, tip="Switch every component back on")
        self._without = holding(row((self._missing, 1), self._shortfall, all_on, spacing=4))
        self._first_steps = label(FIRST_STEPS, quiet=True, wrap=True)
        self._first_steps.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._first_steps.setMargin(24)
        content = column(self._heading(), self.working, self._first_steps, STRETCH, spacing=6)
        self.working.scroller = Scrolled(content)
        self.working.area = self
        # A scroll bar that came and went would rewrap every chip in the middle of a drop.
        self.working.scroller.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        foot = column(self._without, self.sum, spacing=6)
        foot.setContentsMargins(
            0, 0, self.working.scroller.verticalScrollBar().sizeHint().width(), 0
        )
        self.setLayout(column((self.working.scroller, 1), foot, spacing=6))
        self.working.foreseen.connect(self._foresee)
        spell.watch(self, lambda _: self._show())
        campaign.field(lambda it: it.workshop.arts).watch(self, lambda _: self._show())
        campaign.field(lambda it: it.characters).watch(self, lambda _: self._show_knowers())
        spell.field(lambda it: it.known_by).watch(self, lambda _: self._show_knowers())

    def show_rust(self, rust: int) -> None:
        self.working.rust = rust
        self.sum.show_costing(cost_as_cast(self._spell.value, rust))

    def _foresee(self, coming: Spell | None) -> None:
        self.sum.foresee(cost_as_cast(coming, self.working.rust) if coming else None)

    def _heading(self) -> Panel:
        spell = self._spell
        name = TextField(spell.field(lambda it: it.name), "Name", "Name the spell")
        name.setFont(font("title"))
        power = NumberField(spell.field(lambda it: it.power), "Power", prefix="Power ")
        power.setFont(font("bold"))
        helper = IconButton("idea", "Work out the Power", self._work_out_power)
        self._art = ChoiceInput("Art")
        self._art.activated.connect(
            lambda: spell.field(lambda it: it.art).set("Change Art", self._art.chosen)
        )
        effects = ((key, key.title()) for key in effect_meanings())
        effect = ChoiceField(
            spell.field(lambda it: it.effect), "Effect", ((None, "Type of effect"), *effects)
        )
        for at, meaning in enumerate(effect_meanings().values(), 1):
            effect.setItemData(at, f"It {meaning}.", Qt.ItemDataRole.ToolTipRole)
        self._ability = ChoiceField(spell.field(lambda it: it.ability), "Rolls")
        set_tip(self._ability, "The Ability that it rolls: the art's own, or another")
        for each in (self._art, effect, self._ability):
            each.setMinimumContentsLength(5)
        self._advice, self._hint, self._knowers = quiet(), Hint(), ElidedLabel("", "small")
        secret = CheckField(spell.field(lambda it: it.secret), "Secret", "Secret spell")
        set_tip(secret, "It is also a secret while everyone who knows it is one.")
        known = IconButton("cast", "Known by", self._choose_knowers, text="Known by")
        product = ProductFields(spell)
        panel = Panel(
            "",
            FoldingRow(name, power, helper, letters=30),
            row((self._art, 1), (effect, 1), (self._ability, 1), spacing=4),
            TextArea(
                spell.field(lambda it: it.description), "Description", "What it does", lines=1
            ),
            self._advice,
            self._hint,
            row(known, (self._knowers, 1), product.kind, self._desk.gm_only(secret), spacing=4),
            product,
        )
        panel.body.setSpacing(4)
        panel.body.setContentsMargins(8, 8, 8, 4)
        return panel

    def _show(self) -> None:
        spell, workshop = self._spell.value, self._campaign.value.workshop
        art = art_of(spell, workshop)
        self._art.offer({each.key: each.title for each in (*all_arts(workshop), art)}.items())
        self._art.choose(art.key)
        others = ((key, f"{key.title()} instead") for key in ABILITY_KEYS)
        self._ability.offer(((None, art.ability.title()), *others))
        self._advice.setText(clip(art.advice, LINE_LIMIT))
        show_if(self._advice, bool(art.advice))
        self._hint.say(" ".join(spell_hints(spell, art)))
        off = sum(each.off for each in spell.components)
        barred = lacks_a_piece(spell, art)
        self._missing.say(
            "A method cannot be cast with a piece missing."
            if barred
            else f"Casting without {counted(off, 'component')}:"
        )
        show_if(self._first_steps, not spell.components)
        show_if(self._shortfall, not barred)
        show_if(self._without, bool(off))
        self.show_rust(self.working.rust)

    def _work_out_power(self) -> None:
        from ui.games.rustbelt.spells.power_helper import choose_power

        choose_power(self, self._spell)

    def _switch_all_on(self) -> None:
        self._spell.field(lambda it: it.components).update(
            "Switch components on", lambda all_: tuple(replace(it, off=False) for it in all_)
        )

    def _show_knowers(self) -> None:
        ids = set(self._spell.value.known_by)
        names = listed(each.title for each in self._campaign.value.characters if each.id in ids)
        self._knowers.setText(names or "nobody yet")
        set_tip(self._knowers, clip(names, LINE_LIMIT))

    def _choose_knowers(self) -> None:
        from ui.widgets.character_ticks import pick_characters

        campaign, known = self._campaign.value, self._spell.field(lambda it: it.known_by)
        cast = rustbelt_cast(campaign)
        if not cast:
            self._desk.notice.emit("Make a character on the Cast page first.")
            return
        picked = pick_characters(self, campaign, "Known by", cast, known.value, "They know it")
        if picked is not None:
            ids = [each.id for each in picked]
            kept = (each for each in known.value if each in ids)
            known.set("Change who knows the spell", tuple(dict.fromkeys((*kept, *ids))))
