"""Rolling a round, the chances beforehand, and how far it has got."""

from collections.abc import Mapping, Sequence
from fractions import Fraction

from msgspec.structs import replace

from rustbelt_desktop.campaign.log import LogEntry
from rustbelt_desktop.campaign.root import Campaign
from rustbelt_desktop.campaign.rustbelt.play import Act, Play
from rustbelt_desktop.campaign.rustbelt.stakes import CheckKey
from rustbelt_desktop.dice.source import Dice
from rustbelt_desktop.edits import Edit, in_one_step, no_change
from rustbelt_desktop.games.rustbelt.magic.casting import Caster, advance_consequences
from rustbelt_desktop.games.rustbelt.magic.group import group_shortfall
from rustbelt_desktop.games.rustbelt.odds import chance_of_no_price
from rustbelt_desktop.games.rustbelt.play.acts import DEEDS, Actor, actor_of
from rustbelt_desktop.games.rustbelt.play.correcting import correct_total
from rustbelt_desktop.games.rustbelt.play.countering import with_counters
from rustbelt_desktop.games.rustbelt.play.declaring import (
    declare,
    in_the_round,
    is_standing,
    the_round,
)
from rustbelt_desktop.games.rustbelt.play.hits import forget_rolled_hits
from rustbelt_desktop.games.rustbelt.play.pairing import pair_off
from rustbelt_desktop.games.rustbelt.play.rolling import (
    clash_of,
    pay_strains,
    put_in_play,
    read_typed,
    rolled,
)
from rustbelt_desktop.games.rustbelt.play.spellwork import pay_in_advance, spend_casting_time
from rustbelt_desktop.games.rustbelt.play.state import PLAYS, members, open_clashes
from rustbelt_desktop.interface.game import Games
from rustbelt_desktop.log.lines import add_to_log
from rustbelt_desktop.model.errors import InputError


def acting(campaign: Campaign, play: Play) -> list[Act]:
    """Those who can act, and have something to do."""
    people = in_the_round(campaign)

    def has_a_deed(act: Act) -> bool:
        if act.does in ("casts", "readies"):
            actor = actor_of(campaign, act)
            return bool(actor.spell or actor.gear)
        aimless = DEEDS[act.does].aimed and not act.targets and act.does != "dodges"
        return act.does != "waits" and not aimless

    return [
        act
        for act in play.acts
        if (who := people.get(act.who or "")) and is_standing(who, act) and has_a_deed(act)
    ]


def still_to_act(campaign: Campaign, play: Play) -> set[str]:
    """The ids of the characters who have a choice to make, or damage to roll."""
    clashes = {clash.id for clash in play.clashes}
    unrolled = (it for it in campaign.rustbelt.hits if it.damage is None and it.source in clashes)
    choosing = (act.who for clash in open_clashes(play) for act in members(play, clash))
    return {each for each in (*choosing, *(hit.attacker for hit in unrolled)) if each}


def to_roll(campaign: Campaign, play: Play) -> list[Act]:
    """Everyone, for the next round. In mid-round, only those who have joined it."""
    acts = acting(campaign, play)
    return [act for act in acts if not act.roll] if still_to_act(campaign, play) else acts


def dice_missing(campaign: Campaign) -> list[str]:
    """The ids of the players' characters for whom no real dice have been typed in."""
    people = in_the_round(campaign)
    untyped = (
        people[it.who] for it in to_roll(campaign, the_round(campaign)) if it.who and not it.typed
    )
    return [who.id for who in untyped if who.is_player_character]


def type_roll(campaign: Campaign, character_id: str, text: str) -> Edit:
    """Real dice for the coming roll. In mid-round, it corrects the roll that was made."""
    face, total, _ = read_typed(text)
    play = the_round(campaign)
    act = next(it for it in play.acts if it.who == character_id)
    if not (act.roll and still_to_act(campaign, play)):
        return declare(character_id, lambda it: replace(it, typed=text))
    if face:
        pool = actor_of(campaign, act).pool
        total = pool.ability + pool.bonus + face
    return correct_total(play.id, act.id, act.roll.total if total is None else total)


def terms_for(acts: Sequence[Act]) -> CheckKey:
    """It is a fight if anyone attacks."""
    return "fight" if any(act.does == "attacks" for act in acts) else "task"


def roll_round(campaign: Campaign, games: Games, dice: Dice) -> Edit:
    """Everyone rolls once. What needs no choice takes effect at once."""
    play = the_round(campaign)
    acts = to_roll(campaign, play)
    edits: list[Edit] = []
    if not acts:
        return no_change
    if not still_to_act(campaign, play):
        people = in_the_round(campaign)
        cleared = tuple(replace(act, roll=None) for act in play.acts if act.who in people)
        play = replace(
            play, number=play.number + 1, check=terms_for(acts), acts=cleared, clashes=()
        )
        edits += forget_rolled_hits(), add_to_log(LogEntry(text=f"Round {play.number}"))
    fresh = {act.id: rolled(campaign, act, play.check, dice) for act in acts}
    play = replace(play, acts=tuple(fresh.get(act.id, act) for act in play.acts))
    clashes = [clash_of(campaign, each, play.check) for each in pair_off(list(fresh.values()))]
    play, counters = with_counters(campaign, play, list(fresh.values()))
    edits.append(pay_strains(campaign, acts, play.check))
    casters = [actor_of(campaign, act) for act in acts if act.does == "casts"]
    edits += (_begin_spell(campaign, actor, acts) for actor in casters)
    edits.append(spend_casting_time(games, [it.spell for it in casters if it.spell]))
    return in_one_step(*edits, put_in_play(play, [*clashes, *counters]))


def _begin_spell(campaign: Campaign, actor: Actor, acts: Sequence[Act]) -> Edit:
    assert actor.spell
    helping = (it for it in acts if it.does == "helps" and actor.act.who in it.targets)
    group = [Caster(it.pool, it.who) for it in (actor, *(actor_of(campaign, it) for it in helping))]
    if lacking := group_shortfall(actor.spell, len(group)):
        raise InputError(f"{actor.spell.title}: {lacking} Have the others help the caster.")
    return pay_in_advance(actor.spell, list(advance_consequences(actor.spell, group)))


def chances(acts: Sequence[Act], actors: Mapping[str, Actor]) -> dict[str, Fraction]:
    """Each act's chance of not falling short. It and its actor are both found by its id."""
    found: dict[str, Fraction] = {}
    for pairing in pair_off(acts):
        sides = [[actors[act.id] for act in side] for side in (pairing.first, pairing.second)]
        for own, other in (sides, sides[::-1]):
            if own:
                chance = _chance(own, other)
                found.update((it.act.id, chance) for it in own if it.act.id not in found)
    return found


def _chance(own: Sequence[Actor], other: Sequence[Actor]) -> Fraction:
    if any(it.act.last_push for it in own):
        return Fraction(1)
    tasks = [it for it in own if DEEDS[it.act.does].is_task] or ([] if other else own[:1])
    return chance_of_no_price(
        [it.pool for it in own],
        [it.pool for it in other],
        max((it.challenge for it in tasks), default=0),
        sum(it.hindrance for it in own),
    )


def end_fight() -> Edit:
    """Put the round away, unless it still has a conflict open. Hits and debts stay."""

    def keep(play: Play) -> bool:
        return play.kind != "round" or bool(open_clashes(play))

    return in_one_step(PLAYS.update(lambda plays: tuple(filter(keep, plays))), forget_rolled_hits())
