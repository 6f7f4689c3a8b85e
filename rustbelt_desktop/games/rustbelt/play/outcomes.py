"""What follows when a conflict has nothing more to ask: debts, hits and spells."""

from collections.abc import Iterator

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
from rustbelt_desktop.games.rustbelt.conflict.give_or_push import Outcome
from rustbelt_desktop.games.rustbelt.magic.aftermath import apply_aftermath, end_lingering
from rustbelt_desktop.games.rustbelt.magic.arts import art_of
from rustbelt_desktop.games.rustbelt.magic.casting import enter_state
from rustbelt_desktop.games.rustbelt.play.acts import Actor, actor_of
from rustbelt_desktop.games.rustbelt.play.countering import counter_of
from rustbelt_desktop.games.rustbelt.play.debts import owe
from rustbelt_desktop.games.rustbelt.play.hits import hit_with
from rustbelt_desktop.games.rustbelt.play.refunds import traced
from rustbelt_desktop.games.rustbelt.play.state import (
    HITS,
    PLAYS,
    awaits_spells,
    has_lost_someone,
    malfunctioning,
    members,
    own_clash,
    state_of,
)
from rustbelt_desktop.games.rustbelt.play.telling import (
    actor_name,
    clash_kind,
    clash_line,
)
from rustbelt_desktop.log.lines import add_to_log
from rustbelt_desktop.model.records import find


def about(*acts: Act) -> tuple[str, ...]:
    """What a line of the log about these acts touches."""
    named = (each for act in acts for each in (act.who, act.using, *act.called_on))
    return tuple(dict.fromkeys(filter(None, named)))


def advance(play_id: str) -> Edit:
    """Let each conflict that has nothing more to ask take effect."""

    def edit(campaign: Campaign) -> Campaign:
        play = find(campaign.rustbelt.plays, play_id)
        waiting = [it for it in play.clashes if not it.closed] if play else []
        for clash in sorted(waiting, key=lambda it: it.counter):
            campaign = _close(campaign, play_id, clash)
        return campaign

    return edit


def _close(campaign: Campaign, play_id: str, clash: Clash) -> Campaign:
    play = find(campaign.rustbelt.plays, play_id)
    assert play
    if malfunctioning(play, clash) or has_lost_someone(play, clash) or awaits_spells(play, clash):
        return campaign
    if clash.counter:
        first, second = (replace(it, miscast=_is_miscast(play, it)) for it in clash.sides)
        clash = replace(clash, first=first, second=second)
    if not isinstance(outcome := state_of(clash), Outcome):
        return campaign
    stored = PLAYS.item(play_id).field(lambda it: it.clashes).item(clash.id)
    edits: list[Edit] = [stored.set(replace(clash, closed=True))]
    if clash.counter and play.kind == "round":
        told = f"{clash_kind(clash)}: {clash_line(campaign, play, clash)}"
        edits.append(add_to_log(LogEntry(text=told, about=about(*members(play, clash)))))
    for at in (0, 1):
        edits += map(owe, _debts(campaign, play, clash, at, outcome))
        results = _results(campaign, play, clash, at, outcome.attains[at])
        edits.append(traced(clash.id, in_one_step(*results)))
    return in_one_step(*edits)(campaign)


def _is_miscast(play: Play, side: Side) -> bool:
    """Only a spell that was rolled in this play can be."""
    act = play.acts_of(side)[0]
    casting = own_clash(play, act)
    if casting is None:
        return act.roll is not None
    outcome = state_of(casting)
    return not (isinstance(outcome, Outcome) and outcome.attains[act.id in casting.second.acts])


def _debts(
    campaign: Campaign, play: Play, clash: Clash, at: int, outcome: Outcome
) -> Iterator[Debt]:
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
    if clash.counter:
        gap = abs(clash.first.total - clash.second.total)
        beaten = outcome.attains[1 - at] and not clash.sides[at].miscast
        price = gap + sum(outcome.bids) if beaten else 0
        magic = find(campaign.workshop.lingering, lead.sustains)
        if lead.stranger and magic and magic.caster:
            debt = replace(debt, debtors=(magic.caster,), stranger="")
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
        yield from _end_spell(campaign, actor_of(campaign, acts[0]), acts, False)
        yield PLAYS.item(play.id).field(lambda it: it.acts).set(stopped)
    if clash.counter:
        yield from _after_counter(campaign, play, clash, clash.sides[at], attained)
    if is_rust_check or clash.counter:
        return
    for act in acts:
        actor = actor_of(campaign, act)
        ended = act.overcomes if attained else act.sustains
        if attained and act.does == "readies" and actor.who and actor.gear:
            jam = stoppage(actor.who, actor.gear)
            ended = jam.id if jam else None
        if ended and act.who:
            yield _end_effect(act.who, ended)
        if attained and counter_of(play, act):
            continue
        if actor.spell and _is_first_for(act, play, clash):
            yield from _end_spell(campaign, actor, acts, attained)
        if attained:
            yield HITS.add(*_hits(campaign, play, clash, act))


def _after_counter(
    campaign: Campaign, play: Play, clash: Clash, side: Side, won: bool
) -> Iterator[Edit]:
    """Lingering magic that loses ends. A spell of the round takes effect only if it wins."""
    act = play.acts_of(side)[0]
    if act.sustains and not won:
        yield end_lingering(act.sustains)
    if (casting := own_clash(play, act)) and not side.miscast:
        allies = play.acts_of(casting.first if act.id in casting.first.acts else casting.second)
        yield from _end_spell(campaign, actor_of(campaign, act), allies, won)
        if won:
            yield HITS.add(*_hits(campaign, play, clash, act))


def _end_spell(campaign: Campaign, actor: Actor, side: list[Act], worked: bool) -> Iterator[Edit]:
    act, spell = actor.act, actor.spell
    if spell is None:
        return
    casters = [it.who for it in (act, *(it for it in side if it.does == "helps")) if it.who]
    if worked:
        told = f"{actor_name(campaign, act)}: {spell.title} works"
        yield add_to_log(LogEntry(text=told, about=about(act)))
        yield enter_state(spell, art_of(spell, campaign.workshop), casters, act.power or 0)
    yield apply_aftermath(spell, casters, act.power or 0, worked)


def _end_effect(character_id: str, effect_id: str) -> Edit:
    return sheet_at(character_id).update(lambda who: who.without_effect(effect_id))


def _is_first_for(act: Act, play: Play, clash: Clash) -> bool:
    own = own_clash(play, act)
    return own is not None and own.id == clash.id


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
        if not (here or clash.counter) or (fault and fault.stops_the_shot):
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
