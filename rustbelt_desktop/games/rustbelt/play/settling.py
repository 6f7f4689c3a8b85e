"""Give or Push, for every kind of play: each answer, and what follows from the last."""

from collections.abc import Iterator, Mapping

from msgspec.structs import replace

from rustbelt_desktop.campaign.log import LogEntry
from rustbelt_desktop.campaign.root import Campaign
from rustbelt_desktop.campaign.rustbelt.debt import Debt, Hit
from rustbelt_desktop.campaign.rustbelt.play import HIGHEST_TOTAL, Act, Clash, Play, Side
from rustbelt_desktop.edits import Edit, in_one_step
from rustbelt_desktop.games.rustbelt.cast import rustbelt_character, sheet_at
from rustbelt_desktop.games.rustbelt.checks import checks
from rustbelt_desktop.games.rustbelt.combat.attack import stoppage
from rustbelt_desktop.games.rustbelt.combat.malfunction import gun_malfunctions
from rustbelt_desktop.games.rustbelt.conflict.give_or_push import Answer, Outcome
from rustbelt_desktop.games.rustbelt.magic.aftermath import apply_aftermath, end_lingering
from rustbelt_desktop.games.rustbelt.magic.arts import art_of
from rustbelt_desktop.games.rustbelt.magic.casting import enter_state
from rustbelt_desktop.games.rustbelt.play.acts import Actor, actor_of
from rustbelt_desktop.games.rustbelt.play.debts import owe, pay
from rustbelt_desktop.games.rustbelt.play.hits import hit_with
from rustbelt_desktop.games.rustbelt.play.state import (
    HITS,
    PLAYS,
    as_choice,
    has_lost_someone,
    malfunctioning,
    members,
    state_of,
)
from rustbelt_desktop.games.rustbelt.play.telling import (
    actor_name,
    choice_words,
    outcome_words,
)
from rustbelt_desktop.games.rustbelt.price import Payment
from rustbelt_desktop.interface.game import Games
from rustbelt_desktop.log.lines import add_to_log
from rustbelt_desktop.model.records import find


def about(*acts: Act) -> tuple[str, ...]:
    """What a line of the log about these acts touches."""
    named = (each for act in acts for each in (act.who, act.using, *act.called_on))
    return tuple(dict.fromkeys(filter(None, named)))


def secret_words(act: Act) -> str:
    lines = (act.secret_goal, act.secret_danger and f"Danger: {act.secret_danger}")
    return "\n".join(filter(None, lines))


def answer(play_id: str, clash_id: str, given: Answer) -> Edit:
    """It does nothing if the conflict is not waiting for an answer."""

    def edit(campaign: Campaign) -> Campaign:
        play = find(campaign.rustbelt.plays, play_id)
        clash = find(play.clashes, clash_id) if play else None
        if not play or not clash or clash.closed or isinstance(state_of(clash), Outcome):
            return campaign
        if has_lost_someone(play, clash):
            return campaign
        choice = as_choice(given)
        answered = replace(unsealed(clash), choices=(*clash.choices, choice))
        state = state_of(answered)
        entry = LogEntry(
            text=choice_words(campaign, play, clash, choice),
            working=outcome_words(campaign, play, clash, state)
            if isinstance(state, Outcome)
            else "",
            about=about(*members(play, clash)),
        )
        stored = PLAYS.item(play_id).field(lambda it: it.clashes).item(clash_id)
        return in_one_step(stored.set(answered), add_to_log(entry), advance(play_id))(campaign)

    return edit


def push_and_pay(
    play_id: str, clash_id: str, payments: Mapping[str, Payment], games: Games
) -> Edit:
    """For a Price that was split before the choice. Manaburn stays owed."""

    def pay_it(campaign: Campaign) -> Campaign:
        owed = (
            it for it in campaign.rustbelt.debts if it.source == clash_id and it.kind == "price"
        )
        return in_one_step(*(pay(debt.id, payments, games) for debt in owed))(campaign)

    return in_one_step(answer(play_id, clash_id, "push"), pay_it)


def unsealed(clash: Clash) -> Clash:
    first, second = (replace(side, sealed=False, secret_bid=None) for side in clash.sides)
    return replace(clash, first=first, second=second)


def seal_bid(play_id: str, clash_id: str, at: int, bid: int | None) -> Edit:
    """For side 0 or 1 of a Deadlock. None discards its bid."""
    clash = PLAYS.item(play_id).field(lambda it: it.clashes).item(clash_id)
    side = clash.field(lambda it: it.second) if at else clash.field(lambda it: it.first)
    return side.update(lambda old: replace(old, sealed=bid is not None, secret_bid=bid))


def reveal_bids(play_id: str, clash_id: str) -> Edit:
    def edit(campaign: Campaign) -> Campaign:
        clash = PLAYS.item(play_id).field(lambda it: it.clashes).item(clash_id).read(campaign)
        if clash is None or not (clash.first.sealed and clash.second.sealed):
            return campaign
        bids = clash.first.secret_bid or 0, clash.second.secret_bid or 0
        return answer(play_id, clash_id, bids)(campaign)

    return edit


def choose_malfunction(play_id: str, act_id: str, key: str) -> Edit:
    """`key` is a row of the table. Its damage is rolled and taken like any other."""

    def edit(campaign: Campaign) -> Campaign:
        play = find(campaign.rustbelt.plays, play_id)
        act = find(play.acts, act_id) if play else None
        if not act or not act.roll or act.roll.fault:
            return campaign
        fault, actor = gun_malfunctions()[key], actor_of(campaign, act)
        stored = PLAYS.item(play_id).field(lambda it: it.acts).item(act_id)
        edits: list[Edit] = [stored.set(replace(act, roll=replace(act.roll, fault=key)))]
        if (who := actor.who) and (gear := actor.gear):
            result = fault.result(gear.malfunction_rate)
            told = f"{who.title}'s {gear.name}: {fault.name}, {result}"
            edits += add_to_log(LogEntry(text=told, about=(who.id,))), fault.befall(who.id, gear)
            if fault.hurts:
                edits.append(
                    HITS.add(Hit(target=who.id, hazard=fault.name, arms_level=fault.hurts))
                )
        if fault.stops_the_shot and act.does == "attacks":
            edits.append(PLAYS.item(play_id).update(lambda it: _with_no_push_for(it, act)))
        return in_one_step(*edits, advance(play_id))(campaign)

    return edit


def _with_no_push_for(play: Play, act: Act) -> Play:
    """There is nothing to Push for with a gun that does not fire."""

    def side(old: Side) -> Side:
        return replace(old, may_push=False) if old.acts == (act.id,) else old

    clashes = (replace(it, first=side(it.first), second=side(it.second)) for it in play.clashes)
    return replace(play, clashes=tuple(clashes))


def advance(play_id: str) -> Edit:
    """Let each conflict that has nothing more to ask take effect."""

    def edit(campaign: Campaign) -> Campaign:
        play = find(campaign.rustbelt.plays, play_id)
        if play is None:
            return campaign
        edits: list[Edit] = []
        for clash in play.clashes:
            if clash.closed or malfunctioning(play, clash) or has_lost_someone(play, clash):
                continue
            if isinstance(outcome := state_of(clash), Outcome):
                stored = PLAYS.item(play_id).field(lambda it: it.clashes).item(clash.id)
                edits.append(stored.set(replace(clash, closed=True)))
                for at in (0, 1):
                    edits += map(owe, _debts(play, clash, at, outcome))
                    edits += _results(campaign, play, clash, at, outcome.attains[at])
        return in_one_step(*edits)(campaign)

    return edit


def _debts(play: Play, clash: Clash, at: int, outcome: Outcome) -> Iterator[Debt]:
    acts = play.acts_of(clash.sides[at])
    if not acts:
        return
    lead = acts[0]
    casting = next((act for act in acts if act.does == "casts"), None)
    debt = Debt(
        debtors=tuple(act.who for act in acts if act.who),
        stranger=lead.stranger.name if lead.stranger else "",
        check=clash.check,
        source=clash.id,
    )
    price = outcome.prices[at]
    if play.kind == "counter":
        gap = abs(clash.first.total - clash.second.total)
        price = gap + sum(outcome.bids) if outcome.attains[1 - at] else 0
    price = min(HIGHEST_TOTAL, price)
    if price and (casting or clash.check == "magic"):
        yield replace(debt, kind="manaburn", amount=price, cause=casting.using if casting else None)
    elif price:
        yield replace(debt, amount=price, reason=lead.goal)
    if outcome.deaths[at]:
        doomed = tuple(act.who for act in acts if act.who and act.last_push) or debt.debtors[:1]
        yield replace(debt, kind="death", debtors=doomed, reason="the Last Push")
    if not outcome.attains[at]:
        usual = checks()[clash.check].danger  # such as panic, which is played out on the spot
        danger = "" if lead.danger == usual else lead.danger
        danger = danger or (usual if clash.check == "magic" else "")
        if danger or lead.secret_danger:
            yield replace(debt, kind="danger", reason=danger, secret_reason=lead.secret_danger)


def _results(
    campaign: Campaign, play: Play, clash: Clash, at: int, attained: bool
) -> Iterator[Edit]:
    acts = play.acts_of(clash.sides[at])
    is_rust_check = play.kind == "casting" and clash.check == "magic"
    if is_rust_check and not attained and acts:
        stopped = tuple(replace(act, does="waits") for act in play.acts)
        yield from _end_spell(campaign, play, actor_of(campaign, acts[0]), acts, False)
        yield PLAYS.item(play.id).field(lambda it: it.acts).set(stopped)
    if play.kind == "counter" and not attained:
        yield from (end_lingering(act.sustains) for act in acts if act.sustains)
    if is_rust_check or play.kind == "counter":
        return
    for act in acts:
        actor = actor_of(campaign, act)
        ended = act.overcomes if attained else act.sustains
        if attained and act.does == "readies" and actor.who and actor.gear:
            jam = stoppage(actor.who, actor.gear)
            ended = jam.id if jam else None
        if ended and act.who:
            yield _end_effect(act.who, ended)
        if actor.spell and _is_first_for(act, play, clash):
            yield from _end_spell(campaign, play, actor, acts, attained)
        if attained:
            yield HITS.add(*_hits(campaign, play, clash, act))


def _end_spell(
    campaign: Campaign, play: Play, actor: Actor, side: list[Act], worked: bool
) -> Iterator[Edit]:
    act, spell = actor.act, actor.spell
    spent = act.roll.spent if act.roll else ""
    if spell is None or spent == "worked" or (spent and not worked):
        return
    casters = [it.who for it in (act, *(it for it in side if it.does == "helps")) if it.who]
    if act.roll:
        roll = replace(act.roll, spent="worked" if worked else "failed")
        yield (
            PLAYS.item(play.id).field(lambda it: it.acts).item(act.id).set(replace(act, roll=roll))
        )
    if worked:
        told = f"{actor_name(campaign, act)}: {spell.title} works"
        yield add_to_log(LogEntry(text=told, about=about(act)))
        yield enter_state(spell, art_of(spell, campaign.workshop), casters, act.power or 0)
    yield apply_aftermath(spell, casters, act.power or 0, worked)


def _end_effect(character_id: str, effect_id: str) -> Edit:
    return sheet_at(character_id).update(lambda who: who.without_effect(effect_id))


def _is_first_for(act: Act, play: Play, clash: Clash) -> bool:
    """Someone who is in several conflicts does what is unopposed in the first of them."""
    own = (it for it in play.clashes if act.id in (*it.first.acts, *it.second.acts))
    return next((it.id for it in own if it.check != "magic"), None) == clash.id


def _hits(campaign: Campaign, play: Play, clash: Clash, act: Act) -> Iterator[Hit]:
    actor = actor_of(campaign, act)
    fault = gun_malfunctions().get(act.roll.fault) if act.roll else None
    faced = {
        opponent.who: each.id
        for each in play.clashes
        for own, other in (each.sides, each.sides[::-1])
        if act.id in own.acts
        for opponent in play.acts_of(other)
    }
    out = {it.who for it in play.acts if it.out}
    targets = (rustbelt_character(campaign, it) for it in act.targets if it not in out)
    for target in filter(None, targets):
        here = (
            faced[target.id] == clash.id if target.id in faced else _is_first_for(act, play, clash)
        )
        if not here or (fault and fault.stops_the_shot):
            continue
        if actor.spell and actor.spell.guide == "combat" and act.power:
            spell = actor.spell.id
            yield Hit(
                target=target.id, attacker=act.who, using=spell, power=act.power, source=clash.id
            )
        elif act.does == "attacks" and actor.gear:
            hit = hit_with(actor.gear, actor.who, target)
            lost = fault.arms_lost if fault else 0
            yield replace(hit, arms_level=hit.arms_level - lost, source=clash.id)
