"""The menus that open from the cells of the round's grid."""

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace
from PySide6.QtWidgets import QMenu

from rustbelt_desktop.campaign.rustbelt.gear import Gear
from rustbelt_desktop.campaign.rustbelt.play import Act
from rustbelt_desktop.edits import Edit
from rustbelt_desktop.games.rustbelt.cast import sheet_at
from rustbelt_desktop.games.rustbelt.combat.attack import ways_to_fight
from rustbelt_desktop.games.rustbelt.performance import abilities_of, aids_of
from rustbelt_desktop.games.rustbelt.play.acts import (
    DEEDS,
    casting_time,
    stopped_gear,
    usable_weapons,
)
from rustbelt_desktop.games.rustbelt.play.declaring import (
    bow_out,
    castable,
    choose_deed,
    declare,
    deeds_open_to,
)
from rustbelt_desktop.games.rustbelt.play.extras import catalogue_arms
from rustbelt_desktop.games.rustbelt.strain import hindering_injuries
from rustbelt_desktop.model.links import with_new_ids
from rustbelt_desktop.model.wording import duration
from ui.games.rustbelt.pickers.pool_picker import MOST_OFFERED
from ui.games.rustbelt.table.harm import offer_harm
from ui.games.rustbelt.table.round.cells import DOES, TO, WITH, Row
from ui.state.desk import Desk
from ui.widgets.buttons import action
from ui.widgets.labels import as_caption


def _toggled(ids: tuple[str, ...], one: str) -> tuple[str, ...]:
    return tuple(it for it in ids if it != one) if one in ids else (*ids, one)


class RowMenu(QMenu):
    def __init__(self, desk: Desk, row: Row, others: list[Row], column: int) -> None:
        super().__init__()
        self._desk, self._row, self._others = desk, row, others
        self._act, self._who = row.act, row.who
        fillers = {DOES: self._deeds, TO: self._targets, WITH: self._means}
        (fillers.get(column, self._person) if row.standing else self._person)()

    def _do(self, step: str, edit: Edit) -> Callable[[], object]:
        return partial(self._desk.document.apply, step, edit)

    def _offer(self, menu: QMenu, text: str, act: Act, chosen: bool) -> None:
        item = action(menu, text, self._do("Declare", declare(self._who.id, lambda _: act)))
        item.setCheckable(True)
        item.setChecked(chosen)

    def _deeds(self) -> None:
        campaign = self._desk.document.shown
        for verb in deeds_open_to(campaign, self._who):
            chosen = verb == self._act.does
            act = self._act if chosen else choose_deed(campaign, self._act, verb)
            self._offer(self, f"{DEEDS[verb].words}\t{DEEDS[verb].hint}", act, chosen)
        self.addSeparator()
        self._leaving()

    def _leaving(self) -> None:
        if self._act.out:
            action(self, "comes back in", self._do("Come back", bow_out(self._who.id, "")))
        else:
            action(self, "flees", self._do("Flee", bow_out(self._who.id, "fled")))
            action(self, "surrenders", self._do("Surrender", bow_out(self._who.id, "surrendered")))

    def _targets(self) -> None:
        """Those of the fitting side come first. Nobody who is down is offered."""
        act = self._act
        side = act.with_players if act.does == "helps" else not act.with_players
        standing = [it for it in self._others if it.standing and it.who.id != self._who.id]
        if act.does in ("dodges", "casts"):
            words = "whoever attacks" if act.does == "dodges" else "nobody"
            self._offer(self, words, replace(act, targets=()), not act.targets)
        for row in (it for it in standing if it.act.with_players == side):
            self._offer_target(self, row, (row.who.id,))
        self.addSeparator()
        rest = self.addMenu("The other side" if act.does == "helps" else "Their own side")
        several = self.addMenu("As well")
        for row in standing:
            if row.act.with_players != side:
                self._offer_target(rest, row, (row.who.id,))
            self._offer_target(several, row, _toggled(act.targets, row.who.id))
        if act.does == "casts":
            self._offer_counters(standing)

    def _offer_counters(self, standing: list[Row]) -> None:
        act, menu = self._act, self.addMenu("Counter the magic of")
        magics = [(it.who.id, it.cells[0]) for it in standing if it.act.does == "casts"]
        magics += ((it.id, it.title) for it in self._desk.document.shown.workshop.lingering)
        for key, name in magics[:MOST_OFFERED]:
            chosen = key == act.counters
            self._offer(
                menu, as_caption(name), replace(act, counters=None if chosen else key), chosen
            )
        menu.setEnabled(bool(magics))

    def _offer_target(self, menu: QMenu, row: Row, targets: tuple[str, ...]) -> None:
        aimed = replace(self._act, targets=targets)
        self._offer(menu, as_caption(row.cells[0]), aimed, row.who.id in self._act.targets)

    def _means(self) -> None:
        act, who, actor = self._act, self._who, self._row.actor
        self._things()
        self.addSeparator()
        abilities, ways = (
            self.addMenu("Ability"),
            {it.ability: it.how for it in ways_to_fight().values()},
        )
        for key, (name, score) in list(abilities_of(who).items())[:MOST_OFFERED]:
            how = next((words for ability, words in ways.items() if ability == key), "")
            text = f"{as_caption(name)} {score}\t{how if act.does == 'attacks' else ''}"
            self._offer(abilities, text, replace(act, ability=key), key == actor.ability)
        helps = [(it.id, it.name, it.worth) for it in aids_of(who)]
        helps += (
            (it.id, it.text, f"Injury {it.challenge}") for it in hindering_injuries(who.effects)
        )
        for key, name, note in helps[:MOST_OFFERED]:
            called = replace(act, called_on=_toggled(act.called_on, key))
            self._offer(self, f"{as_caption(name)}\t{note}", called, key in act.called_on)
        self.addSeparator()
        if who.traits and actor.gear and actor.gear.malfunction_rate:
            held = self.addMenu("Hold back against malfunction")
            for trait in who.traits[:MOST_OFFERED]:
                kept = replace(act, held_back=_toggled(act.held_back, trait.id))
                self._offer(held, as_caption(trait.name), kept, trait.id in act.held_back)
        for strain in actor.strains(fighting=True)[:MOST_OFFERED]:
            waived = replace(act, waived=_toggled(act.waived, strain.id))
            text = f"{as_caption(strain.reason)}\t{strain.payment.words(who)}"
            self._offer(self, text, waived, strain.id not in act.waived)

    def _things(self) -> None:
        act, who, actor = self._act, self._who, self._row.actor
        if act.does == "casts":
            for spell in castable(self._desk.document.shown, who.id)[:MOST_OFFERED]:
                cast = replace(act, using=spell.id, ability="", challenge=None)
                seconds = casting_time(spell)
                notes = (
                    duration(seconds) if seconds else "",
                    "" if who.id in spell.known_by else "not theirs",
                )
                text = f"{as_caption(spell.title)}\t{', '.join(filter(None, notes))}"
                self._offer(self, text, cast, spell.id == act.using)
            return
        stopped = stopped_gear(who)
        fallible = [it for it in who.gear if it.malfunction_rate and it not in stopped]
        offered = {"attacks": usable_weapons(who), "readies": stopped}.get(act.does, fallible)
        for gear in offered[:MOST_OFFERED]:
            owned, chosen = gear in who.gear, gear == actor.gear
            using = gear.id if owned and not (chosen and offered is fallible) else None
            armed = replace(act, using=using, bare_handed=not owned, ability="")
            self._offer(self, f"{as_caption(gear.name)}\t{gear.stats}", armed, chosen)
        if act.does == "attacks":
            arms = self.addMenu("Give them")
            for gear in catalogue_arms():
                action(arms, f"{gear.name}\t{gear.stats}", partial(self._give, gear))

    def _give(self, gear: Gear) -> None:
        adding = sheet_at(self._who.id).field(lambda it: it.gear).add(with_new_ids(gear))
        self._desk.document.apply("Add gear", adding)

    def _person(self) -> None:
        act, who = self._act, self._who
        turned = replace(act, with_players=not act.with_players, targets=())
        self._offer(self, "On the players' side", turned, act.with_players)
        if not who.is_player_character:
            told = replace(act, always_gives=not act.always_gives)
            self._offer(self, "Always Gives, and takes damage as Blood", told, act.always_gives)
        if who.can_last_push:
            self._offer(
                self,
                "Makes the Last Push",
                replace(act, last_push=not act.last_push),
                act.last_push,
            )
        self._leaving()
        self.addSeparator()
        offer_harm(self, self._desk, who)
        action(self, "Open in the Cast", partial(self._desk.open_entry, who.id))
