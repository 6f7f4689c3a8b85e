"""Random play, with undos, deletions and reopenings."""

from collections import Counter
from random import Random

import msgspec
import pytest
from msgspec.structs import replace

from rustbelt_desktop.campaign.root import Campaign
from rustbelt_desktop.campaign.rustbelt.character import RustbeltCharacter
from rustbelt_desktop.campaign.rustbelt.gear import Gear
from rustbelt_desktop.campaign.rustbelt.play import Act
from rustbelt_desktop.campaign.rustbelt.spell import Spell
from rustbelt_desktop.campaign.stage import Stage
from rustbelt_desktop.clock.passing import change_scene
from rustbelt_desktop.dice.source import RandomDice
from rustbelt_desktop.edits import CHARACTERS, in_one_step, no_change
from rustbelt_desktop.games.registry import REGISTRY
from rustbelt_desktop.games.rustbelt.conflict.give_or_push import Deadlock
from rustbelt_desktop.games.rustbelt.magic.consequences import Bearer
from rustbelt_desktop.games.rustbelt.magic.manaburn import Burn
from rustbelt_desktop.games.rustbelt.play.correcting import rework
from rustbelt_desktop.games.rustbelt.play.debts import pay, pay_manaburn, waive
from rustbelt_desktop.games.rustbelt.play.declaring import bow_out, choose_deed, declare
from rustbelt_desktop.games.rustbelt.play.hits import (
    buy_hard_damage,
    damage_faces,
    deal_damage,
    unroll_damage,
)
from rustbelt_desktop.games.rustbelt.play.rolling import roll_checks
from rustbelt_desktop.games.rustbelt.play.rounds import roll_round
from rustbelt_desktop.games.rustbelt.play.settling import answer
from rustbelt_desktop.games.rustbelt.play.state import has_lost_someone, open_clashes, state_of
from rustbelt_desktop.games.rustbelt.play.telling import everything_owed
from rustbelt_desktop.games.rustbelt.price import Payment
from rustbelt_desktop.log.lines import log_entries
from rustbelt_desktop.model.links import without_broken_links
from rustbelt_desktop.model.records import find

VERBS = ("attacks", "attacks", "dodges", "stops", "argues", "casts", "attempts", "helps")
CAST = tuple(
    RustbeltCharacter(id=name, name=name, kind=kind, gear=(Gear(id=f"{name}'s", arms_level=1),))
    for name, kind in zip("abcdef", ["player"] * 3 + ["npc"] * 3, strict=True)
)
START = Campaign(characters=CAST, spells=(Spell(power=1),), stage=Stage(present=tuple("abcdef")))


def next_edit(campaign, rng, stale):
    """`stale` are debts that were owed at some time, which may be paid again by mistake."""
    records, dice = campaign.rustbelt, RandomDice(rng.random())
    who = rng.choice(campaign.characters).id
    clashes = [(play, clash) for play in records.plays for clash in play.clashes]
    waiting = [(play, clash) for play in records.plays for clash in open_clashes(play)]
    moves = ["declare", "counter", "round", "roll", "answer", "hit", "pay", "other"]
    match rng.choices(moves, [3, 1, 3, 1, 6, 4, 4, 2])[0]:
        case "declare":
            return declare(who, lambda act: choose_deed(campaign, act, rng.choice(VERBS)))
        case "counter":
            other = rng.choice([it.id for it in campaign.characters if it.id != who])
            casts = (
                declare(it, lambda act: choose_deed(campaign, act, "casts")) for it in (who, other)
            )
            return in_one_step(*casts, declare(who, lambda act: replace(act, counters=other)))
        case "round":
            return roll_round(campaign, {}, dice)
        case "roll":
            return roll_checks(campaign, "roll", "task", [Act(who=who, challenge=12)], dice)
        case "answer" if waiting:
            play, clash = rng.choice(waiting)
            if has_lost_someone(play, clash):
                return rework(play.id, [clash.id])
            bids = rng.randrange(3), rng.randrange(3)
            said = bids if isinstance(state_of(clash), Deadlock) else rng.choice(["give", "push"])
            return answer(play.id, clash.id, said)
        case "hit" if records.hits:
            hit = min(records.hits, key=lambda it: it.damage is not None)
            if hit.damage is None:
                return deal_damage(hit.id, damage_faces(hit, dice))
            return rng.choice([buy_hard_damage(hit.id, 1), unroll_damage(hit), no_change])
        case "pay" if stale:
            gone = [it for it in stale[-1:] if not find(records.debts, it.id)]
            return payment_of(rng.choice([*records.debts, *gone]), rng)
        case "other":
            return rng.choice(
                [
                    CHARACTERS.remove(who) if len(campaign.characters) > 2 else no_change,
                    bow_out(who, rng.choice(["", "", "fled"])),
                    change_scene(REGISTRY.games, campaign.stage, 0),
                    *(rework(play.id, [clash.id]) for play, clash in clashes[:1] + clashes[-1:]),
                ]
            )
    return no_change


def payment_of(debt, rng):
    if len(debt.debtors) != 1 or rng.random() < 0.2 or debt.kind in ("danger", "death"):
        return waive(debt)
    if debt.kind == "manaburn":
        return pay_manaburn(debt, [Burn("blood", Bearer(debt.debtors[0], ""), debt.amount)])
    return pay(debt.id, {debt.debtors[0]: Payment(blood=debt.amount)}, {})


def check(before, after):
    old, new = before.rustbelt, after.rustbelt
    accounted = Counter(each.id for each in (*new.debts, *new.settled))
    assert set(accounted.values()) <= {1}
    corrected = any(entry.text.startswith("Taken back") for entry in log_entries(after.log))
    assert corrected or all(debt.id in accounted for debt in old.debts)
    alive = {who.id for who in after.characters}
    unrolled = {hit.id for hit in old.hits if hit.damage is None and hit.target in alive}
    assert corrected or unrolled <= {hit.id for hit in new.hits}
    owed = Counter()
    for each in (*new.debts, *new.settled):
        owed[each.source] += each.amount
    for hit in new.hits:
        assert owed[hit.id] == (hit.damage or 0) + 2 * hit.bought
    for clash in (clash for play in new.plays for clash in play.clashes):
        if not clash.counter or not clash.closed:
            assert owed[clash.id] == (sum(state_of(clash).prices) if clash.closed else 0)
    for who in after.characters:
        paid = (it for it in new.settled if not it.waived and it.debtors[:1] == (who.id,))
        assert who.tracks.blood == sum(it.amount for it in paid)
    assert len(everything_owed(after)) >= len(new.debts)
    assert without_broken_links(after) == after


@pytest.mark.parametrize("seed", range(12))
def test_whatever_comes_to_be_owed_is_paid_once_waived_or_still_listed(seed):
    rng, history, stale = Random(seed), [START], []
    for _ in range(90):
        before, chance = history[-1], rng.random()
        if chance < 0.1 and len(history) > 1:
            history.pop()
        elif chance < 0.15:
            history = [msgspec.json.decode(msgspec.json.encode(before), type=Campaign)]
            assert history[0] == before
        else:
            before = replace(before, log=())  # nothing may depend on it
            history.append(next_edit(before, rng, stale)(before))
            check(before, history[-1])
            stale += history[-1].rustbelt.debts
    assert stale
