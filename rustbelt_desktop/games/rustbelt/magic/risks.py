"""The two risks of a cast: a Price, and the magic getting out of hand."""

from collections.abc import Sequence
from fractions import Fraction
from functools import lru_cache

from rustbelt_desktop.campaign.root import Campaign
from rustbelt_desktop.campaign.rustbelt.abilities import AVERAGE
from rustbelt_desktop.campaign.rustbelt.spell import Spell
from rustbelt_desktop.games.rustbelt.magic.arts import ability_for, art_of
from rustbelt_desktop.games.rustbelt.magic.group import group_of
from rustbelt_desktop.games.rustbelt.odds import rust_check_odds, task_odds
from rustbelt_desktop.games.rustbelt.performance import Pool, pool_of


def price_risk(pools: Sequence[Pool], challenge: int) -> Fraction:
    """The chance of falling short of the Challenge."""
    odds = task_odds(pools, challenge)
    return 1 - odds.no_price if odds else Fraction(0)


@lru_cache(maxsize=4)
def rust_risk(uncanny_pools: tuple[Pool, ...], rust: int) -> Fraction:
    """The chance of losing the Rust check. It is remembered, since no component changes it."""
    return 1 - rust_check_odds(uncanny_pools, rust).no_price


def unaided_risks(
    campaign: Campaign, spell: Spell, challenge: int, rust: int
) -> tuple[Fraction, Fraction]:
    """Of a Price and of getting out of hand, when the spell's own group calls on nothing."""
    art, group = art_of(spell, campaign.workshop), group_of(campaign, spell)
    pools = [pool_of(who, ability_for(spell, art, who.id in spell.laymen)) for who in group]
    uncanny = tuple(pool_of(who, "uncanny") for who in group)
    anyone = (Pool(AVERAGE),)
    return price_risk(pools or anyone, challenge), rust_risk(uncanny or anyone, rust)
