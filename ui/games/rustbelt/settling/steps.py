"""Which lines a play has: each conflict in its order, and under it what has come of it."""

from collections.abc import Collection, Iterator
from functools import partial

from msgspec.structs import replace

from rustbelt_desktop.campaign.root import Campaign
from rustbelt_desktop.campaign.rustbelt.debt import Debt, Hit
from rustbelt_desktop.campaign.rustbelt.play import Act, Clash, Play
from rustbelt_desktop.games.rustbelt.conflict.give_or_push import GiveOrPush
from rustbelt_desktop.games.rustbelt.play.spellwork import roll_spell
from rustbelt_desktop.games.rustbelt.play.state import (
    PLAYS,
    awaits_roll,
    awaits_spells,
    members,
    open_clashes,
    open_plays,
    state_of,
)
from rustbelt_desktop.games.rustbelt.play.telling import actor_name, open_lines
from rustbelt_desktop.model.errors import InputError
from rustbelt_desktop.model.records import find
from ui.games.rustbelt.settling.clash_line import clash_wanted
from ui.games.rustbelt.settling.debt_line import damage_wanted, debt_wanted
from ui.games.rustbelt.settling.hit_line import hit_wanted
from ui.games.rustbelt.settling.line import Line, Wanted, small_button
from ui.games.rustbelt.typed_rolls import die_field
from ui.state.desk import Desk


def steps_of(desk: Desk, campaign: Campaign, play: Play, narrow: bool = False) -> Iterator[Wanted]:
    for clash in play.clashes:
        if not members(play, clash):
            continue
        hits = [hit for hit in campaign.rustbelt.hits if hit.source == clash.id]
        # Of a blow that nobody opposed, there is nothing to say but that it hit.
        is_plain = (
            hits and clash.closed and not (clash.type or clash.choices or clash.first.challenge)
        )
        if not is_plain:
            yield clash_wanted(desk, campaign, play, clash, narrow)
        yield from (
            debt_wanted(desk, campaign, it, narrow) for it in _debts_from(campaign, clash.id)
        )
        for hit in hits:
            yield from _steps_of_hit(
                desk, campaign, hit, narrow, str(clash.first.total) if is_plain else ""
            )
    yield from _spell_to_roll(desk, campaign, play, narrow)


def _debts_from(campaign: Campaign, source: str) -> list[Debt]:
    return [debt for debt in campaign.rustbelt.debts if debt.source == source]


def _steps_of_hit(
    desk: Desk, campaign: Campaign, hit: Hit, narrow: bool, figure: str
) -> Iterator[Wanted]:
    debts = _debts_from(campaign, hit.id)
    damage = next((it for it in debts if it.kind in ("damage", "death")), None)
    if damage:
        yield damage_wanted(desk, campaign, damage, hit, narrow, figure)
    else:
        yield hit_wanted(desk, campaign, hit, narrow, figure)
    yield from (debt_wanted(desk, campaign, it, narrow) for it in debts if it is not damage)


def _spell_to_roll(desk: Desk, campaign: Campaign, play: Play, narrow: bool) -> Iterator[Wanted]:
    if awaits_roll(play) and not open_clashes(play):
        words = " ".join(open_lines(campaign, play))
        yield play.id, words, partial(_SpellLine, desk, campaign, play, words, narrow)


class _SpellLine(Line):
    def __init__(
        self, desk: Desk, campaign: Campaign, play: Play, words: str, narrow: bool
    ) -> None:
        super().__init__(desk, "", words, waits=True, narrow=narrow)
        self._play_id = play.id
        self._typed = {act.id: die_field(desk, actor_name(campaign, act)) for act in play.acts}
        for field in self._typed.values():
            field.returnPressed.connect(self._roll)
        stop = small_button("Break off", self.doing("Break off a spell", PLAYS.remove(play.id)))
        self.offer(*self._typed.values(), small_button("Roll the spell", self._roll), stop)

    def _roll(self) -> None:
        campaign = self.desk.document.campaign
        if play := find(campaign.rustbelt.plays, self._play_id):
            typed = {key: field.text() for key, field in self._typed.items()}
            acts = tuple(replace(act, typed=typed.get(act.id, "")) for act in play.acts)
            try:
                edit = roll_spell(campaign, replace(play, acts=acts), self.desk.dice)
            except InputError as error:
                self.desk.notice.emit(str(error))
            else:
                self.desk.document.apply("Roll", edit)


def loose_ends(
    desk: Desk, campaign: Campaign, shown: Collection[str] = (), narrow: bool = False
) -> list[Wanted]:
    """Everything that is open or owed, apart from the lines whose ids are `shown` elsewhere."""
    records, lines = campaign.rustbelt, list[Wanted]()
    for play in open_plays(campaign):
        waiting = (it for it in open_clashes(play) if it.id not in shown)
        lines += (clash_wanted(desk, campaign, play, it, narrow) for it in waiting)
        lines += _spell_to_roll(desk, campaign, play, narrow)
    hits = (it for it in records.hits if it.id not in shown)
    lines += (
        hit_wanted(desk, campaign, it, narrow) for it in hits if it.damage is None or not it.source
    )
    debts = (it for it in records.debts if it.id not in shown)
    return [*lines, *(debt_wanted(desk, campaign, it, narrow) for it in debts)]


def _asked(play: Play, clash: Clash) -> list[Act]:
    if play.kind != "round":
        return members(play, clash)
    state = state_of(clash)
    if isinstance(state, GiveOrPush) and not awaits_spells(play, clash):
        return play.acts_of(clash.sides[state.side])
    return []


def owed_by(desk: Desk, campaign: Campaign, character_id: str) -> list[Wanted]:
    """For a card. Of the round's conflicts, it has only those that ask this character."""
    records, lines = campaign.rustbelt, list[Wanted]()
    for play in open_plays(campaign):
        for clash in open_clashes(play):
            if any(act.who == character_id for act in _asked(play, clash)):
                lines.append(clash_wanted(desk, campaign, play, clash, True))
        if play.acts and play.acts[0].who == character_id:
            lines += _spell_to_roll(desk, campaign, play, True)
    hits = (it for it in records.hits if it.target == character_id and it.damage is None)
    lines += (hit_wanted(desk, campaign, hit, True) for hit in hits)
    debts = (it for it in records.debts if character_id in it.debtors)
    return [
        *lines,
        *(debt_wanted(desk, campaign, it, True, named=len(it.debtors) > 1) for it in debts),
    ]
