"""Rules that are easy to get wrong without any sum looking wrong."""

import pytest

from rustbelt_desktop.campaign.rustbelt.character import RustbeltCharacter
from rustbelt_desktop.campaign.rustbelt.condition import Tracks
from rustbelt_desktop.campaign.rustbelt.psyche import Faith, Hunger, Limit, Vice, Woe
from rustbelt_desktop.games.rustbelt.performance import pool_of
from rustbelt_desktop.games.rustbelt.price import IN_A_FIGHT, as_a_bid, bid_of_shock
from rustbelt_desktop.games.rustbelt.time.tolls import is_in_play


def test_a_struck_out_psyche_entry_gives_no_dice():
    character = RustbeltCharacter(
        hungers=(Hunger(id="hunger"),),
        vices=(Vice(id="vice", grip=0),),
        faiths=(Faith(id="faith", lost=True),),
        woes=(Woe(id="woe", healed=True),),
        limits=(Limit(id="limit", lost=True),),
    )
    assert pool_of(character, "tough", {"hunger", "vice", "faith", "woe", "limit"}).dice == 6


@pytest.mark.parametrize(("owed", "payers", "bid"), [(0, 1, 13), (4, 1, 9), (4, 2, 22), (20, 1, 0)])
def test_the_shock_hint_names_the_least_bid_that_brings_shock(owed, payers, bid):
    tracks = Tracks(blood=12, sweat=3)
    assert bid_of_shock(tracks, IN_A_FIGHT, owed, payers) == bid
    assert as_a_bid(tracks, (bid + owed) // payers, IN_A_FIGHT).in_shock
    assert not bid or not as_a_bid(tracks, (bid - 1 + owed) // payers, IN_A_FIGHT).in_shock


def test_an_absent_player_character_still_pays_tolls_and_an_absent_npc_does_not():
    player, npc = RustbeltCharacter(), RustbeltCharacter(kind="npc")
    assert is_in_play(player, ["someone else"])
    assert not is_in_play(npc, ["someone else"])
    assert is_in_play(npc, [npc.id]) and is_in_play(npc, [])
