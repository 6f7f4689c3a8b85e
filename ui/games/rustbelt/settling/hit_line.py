"""A hit's line: Hardening and the damage roll, and afterwards Hard Damage."""

from functools import partial

from msgspec.structs import replace
from PySide6.QtWidgets import QMenu, QWidget

from rustbelt_desktop.campaign.root import Campaign
from rustbelt_desktop.campaign.rustbelt.debt import Hit
from rustbelt_desktop.games.rustbelt.cast import rustbelt_character
from rustbelt_desktop.games.rustbelt.combat.attack import armor_of
from rustbelt_desktop.games.rustbelt.combat.damage import (
    FULLY_HARDENED,
    HARDENING_STEP,
    hardening_criteria,
)
from rustbelt_desktop.games.rustbelt.play.hits import (
    buy_hard_damage,
    damage_faces,
    damage_of,
    deal_damage,
    gamble_of,
    unroll_damage,
    waive_hit,
)
from rustbelt_desktop.games.rustbelt.play.state import HITS
from rustbelt_desktop.games.rustbelt.play.telling import hit_line
from rustbelt_desktop.model.errors import InputError
from rustbelt_desktop.model.wording import capitalised
from ui.games.rustbelt.goal_dialogs import ask_number
from ui.games.rustbelt.settling.line import Line, Wanted, small_button
from ui.state.desk import Desk
from ui.widgets.buttons import action
from ui.widgets.dialogs import FormDialog
from ui.widgets.inputs import LineInput, NumberInput
from ui.widgets.labels import as_caption, quiet
from ui.widgets.layouts import captioned, row

MOST_HARD = 999
ADVICE = (
    "Adjust for range or a cramped room. Armor of the wrong kind is worth less; "
    "a plated vehicle, 1 more. A floor stands in for the percentage of Hardening."
)


def hit_wanted(desk: Desk, campaign: Campaign, hit: Hit, narrow: bool, figure: str = "") -> Wanted:
    words = hit_words(campaign, hit)
    shown = hit, words, figure, desk.settings.value.real_dice
    return hit.id, shown, partial(HitLine, desk, hit, figure, words, narrow)


def hit_words(campaign: Campaign, hit: Hit) -> str:
    return f"{hit_line(campaign, hit)}. {capitalised(_sum(hit))}."


def _sum(hit: Hit) -> str:
    if hit.damage is not None:
        damage = damage_of(hit)
        bought = f", and {hit.bought} Hard bought" if hit.bought else ""
        return (
            "lethal"
            if damage.lethal
            else f"{hit.damage + hit.bought} damage: {damage.working}{bought}"
        )
    armor = f", after armor {hit.armor}" if hit.armor else ""
    floor = f", at least {least}" if (least := damage_of(hit).floor) else ""
    return gamble_of(hit).summary + (f" + {hit.hard}" if hit.hard else "") + armor + floor


class HitLine(Line):
    def __init__(self, desk: Desk, hit: Hit, figure: str, words: str, narrow: bool) -> None:
        super().__init__(desk, figure, words, waits=hit.damage is None, narrow=narrow)
        self._hit, self._stored = hit, HITS.item(hit.id)
        self._typed: LineInput | None = None
        if self.waits:
            roll = small_button("Roll damage" if gamble_of(hit).dice else "Deal it", self._roll)
            roll.setAccessibleName("Roll damage")
            rolled = [*self._hardening(), *self._real_dice()] if gamble_of(hit).dice else []
            self.offer(*rolled, roll)
            self.setFocusProxy(self._typed or roll)
        self.offer_menu("More for this hit", self._fill_menu)

    def _hardening(self) -> list[QWidget]:
        grounds = (f"{it.name}: {it.good}." for it in hardening_criteria().values())
        tip = "\n".join(("Harden it: 25% for each, or 50% if it is great.", *grounds))
        buttons: list[QWidget] = []
        for percent in range(HARDENING_STEP, FULLY_HARDENED + 1, HARDENING_STEP):
            chosen = percent == self._hit.hardened
            hardened = replace(self._hit, hardened=0 if chosen else percent, floor=0)
            made = small_button(
                f"{percent}%", self.doing("Harden", self._stored.set(hardened)), tip
            )
            made.setAccessibleName(f"Harden {percent}%")
            made.setCheckable(True)
            made.setChecked(chosen)
            buttons.append(made)
        return buttons

    def _real_dice(self) -> list[QWidget]:
        if not self.desk.settings.value.real_dice:
            return []
        self._typed = LineInput("Total of the damage dice", "Total")
        self._typed.setFixedWidth(56)
        self._typed.returnPressed.connect(self._roll)
        return [self._typed]

    def _roll(self) -> None:
        try:
            faces = damage_faces(
                self._hit, self.desk.dice, self._typed.text() if self._typed else ""
            )
        except InputError as error:
            self.desk.notice.emit(str(error))
        else:
            self.desk.document.apply("Roll damage", deal_damage(self._hit.id, faces))

    def _fill_menu(self, menu: QMenu) -> None:
        hit = self._hit
        if not self.waits:
            offer_after_the_roll(menu, self, hit)
            return
        target = rustbelt_character(self.desk.document.shown, hit.target)
        for armor in armor_of(target) if target and not hit.power else ():
            behind = self.doing(
                "Change armor", self._stored.set(replace(hit, armor=armor.armor_value))
            )
            action(menu, f"{as_caption(armor.name)}\tArmor {armor.armor_value}", behind)
        menu.addSeparator()
        action(menu, "Adjust…", self._adjust)
        action(menu, "Waive", self.doing("Waive", waive_hit(hit)))

    def _adjust(self) -> None:
        hit = self._hit
        level = NumberInput("Arms Level", 0, 10, hit.arms_level)
        armor = NumberInput("Armor Value", 0, 20, hit.armor)
        sides = NumberInput("Sides of the die", 1 if hit.power else 0, 9999, hit.power)
        hard = NumberInput("Hard, built in", 0, MOST_HARD, hit.hard)
        floor = NumberInput("Hardened floor", 0, MOST_HARD, hit.floor)
        asked = (*((sides,) if hit.power else (level, armor)), hard, floor)
        fields = row(*(captioned(each.accessibleName(), each) for each in asked))
        if FormDialog(self, "Adjust the hit", "Adjust", fields, quiet(ADVICE)).run():
            adjusted = replace(
                hit,
                arms_level=level.value(),
                armor=armor.value(),
                power=sides.value(),
                hard=hard.value(),
                floor=floor.value(),
            )
            self.desk.document.apply("Adjust the hit", self._stored.set(adjusted))


def offer_after_the_roll(menu: QMenu, line: Line, hit: Hit) -> None:
    def buy() -> None:
        name = "Hard Damage, point for point as a Price"
        if points := ask_number(line, "Buy Hard Damage", name, 1, MOST_HARD):
            line.desk.document.apply("Buy Hard Damage", buy_hard_damage(hit.id, points))

    if hit.attacker and not gamble_of(hit).lethal:
        action(menu, "Buy Hard Damage…", buy)
    action(menu, "Roll It Again", line.doing("Correct", unroll_damage(hit)))
