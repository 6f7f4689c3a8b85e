"""Casting a spell, and counter magic, as plays."""

from collections.abc import Sequence

from msgspec.structs import replace

from rustbelt_desktop.campaign.root import Campaign
from rustbelt_desktop.campaign.rustbelt.play import Act, Clash, Play, Roll, Side, Stranger
from rustbelt_desktop.campaign.rustbelt.spell import Spell
from rustbelt_desktop.clock.passing import pass_time
from rustbelt_desktop.dice.source import Dice
from rustbelt_desktop.edits import Edit, in_one_step, no_change
from rustbelt_desktop.games.rustbelt.magic.casting import NOBODY, Caster
from rustbelt_desktop.games.rustbelt.magic.consequences import Consequence, apply_consequences
from rustbelt_desktop.games.rustbelt.performance import abilities_of, effective_challenge
from rustbelt_desktop.games.rustbelt.play.acts import actor_of, casting_time
from rustbelt_desktop.games.rustbelt.play.pairing import Pairing
from rustbelt_desktop.games.rustbelt.play.rolling import (
    clash_of,
    pay_strains,
    put_in_play,
    rolled,
)
from rustbelt_desktop.games.rustbelt.play.state import PLAYS
from rustbelt_desktop.interface.game import Games


def casting_of(
    spell: Spell, casters: Sequence[Caster], challenge: int, target: str | None = None
) -> Play:
    """Not yet rolled. The first caster casts, and the others add their Performances."""
    acts = []
    for caster in casters:
        pool, who = caster.pool, caster.character
        abilities = abilities_of(who).items() if who else ()
        acts.append(
            Act(
                who=who.id if who else None,
                stranger=None
                if who
                else Stranger(name=NOBODY.name, score=pool.ability, dice=pool.dice),
                does="helps",
                ability=next((key for key, it in abilities if it[0] == pool.ability_name), ""),
                called_on=tuple(aid.id for aid in pool.aids if aid.id),
            )
        )
    targets = (target,) if target else ()
    acts[0] = replace(acts[0], does="casts", using=spell.id, challenge=challenge, targets=targets)
    return Play(kind="casting", acts=tuple(acts))


def pay_in_advance(spell: Spell, costs: Sequence[Consequence]) -> Edit:
    """What the components take from the body, whatever the dice say."""
    return apply_consequences(f"For {spell.title}", costs, [spell.id]) if costs else no_change


def spend_casting_time(games: Games, spells: Sequence[Spell]) -> Edit:
    """Spells that are cast side by side take as long as the longest."""
    return pass_time(games, max(map(casting_time, spells), default=0))


def check_rust(campaign: Campaign, casting: Play, rust: int, dice: Dice) -> Edit:
    """Before the spell's own roll, and with Uncanny whatever the art rolls."""
    asked = (replace(it, ability="uncanny", challenge=rust) for it in casting.acts)
    acts = tuple(rolled(campaign, act, "magic", dice) for act in asked)
    clash = clash_of(campaign, Pairing(acts), "magic")
    checking = put_in_play(replace(casting, acts=acts), [clash])
    untyped = tuple(replace(act, typed="") for act in casting.acts)
    unrolled = PLAYS.item(casting.id).field(lambda it: it.acts).set(untyped)
    return in_one_step(checking, unrolled)


def roll_spell(campaign: Campaign, casting: Play, dice: Dice) -> Edit:
    """With no Challenge there is no roll."""
    casters = [act for act in casting.acts if act.who or act.stranger]
    if effective_challenge(actor_of(campaign, casters[0]).challenge):
        acts = tuple(rolled(campaign, act, "task", dice) for act in casters)
    else:
        free = (rolled(campaign, replace(act, typed="=0"), "task", dice) for act in casters)
        acts = tuple(replace(act, roll=Roll(working="No Challenge, so no roll.")) for act in free)
    clash = clash_of(campaign, Pairing(acts), "task")
    return in_one_step(
        pay_strains(campaign, acts, "task"), put_in_play(replace(casting, acts=acts), [clash])
    )


def counter_magic(
    magicians: tuple[Act, Act], still_casting: tuple[bool, bool]
) -> tuple[Play, Clash]:
    """Type 1, with each act's Power in place of a Performance. Lingering magic cannot Push."""
    first, second = (
        Side(acts=(act.id,), total=act.power or 0, may_push=casting)
        for act, casting in zip(magicians, still_casting, strict=True)
    )
    return Play(kind="counter", acts=magicians), Clash(
        type=1, counter=True, first=first, second=second
    )
