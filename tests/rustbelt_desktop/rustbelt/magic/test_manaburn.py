import pytest

from rustbelt_desktop.campaign.root import Campaign
from rustbelt_desktop.campaign.rustbelt.character import RustbeltCharacter
from rustbelt_desktop.campaign.rustbelt.components import Drug, Passes
from rustbelt_desktop.campaign.rustbelt.condition import Tracks
from rustbelt_desktop.campaign.rustbelt.play import Act
from rustbelt_desktop.campaign.rustbelt.spell import Spell
from rustbelt_desktop.edits import in_one_step
from rustbelt_desktop.games.rustbelt.magic.casting import Caster, advance_consequences
from rustbelt_desktop.games.rustbelt.magic.consequences import Bearer, after
from rustbelt_desktop.games.rustbelt.magic.manaburn import Burn, amount_to_pay, burn_kinds
from rustbelt_desktop.games.rustbelt.performance import Pool
from rustbelt_desktop.games.rustbelt.play.rolling import put_in_play
from rustbelt_desktop.games.rustbelt.play.settling import answer
from rustbelt_desktop.games.rustbelt.play.spellwork import counter_magic

MARA, PIKE = Bearer("mara", "Mara"), Bearer("pike", "Pike")


@pytest.mark.parametrize(
    ("key", "amount", "pays"),
    [
        ("blood", 4, 4),
        ("sweat", 5, 2),
        ("tears", 8, 2),
        ("coma", 2, 6),
        ("sense", 3, 6),
        ("illness", 2, 10),
        ("vanishing", 1, 10),
        ("scar", 1, 5),
        ("limb", 1, 20),
        ("danger", 7, 7),
        ("death", 1, 400),
    ],
)
def test_the_table(key, amount, pays):
    assert Burn(key, MARA, amount).pays(400) == pays


def test_what_is_offered_covers_the_debt_and_no_less_would():
    for key, kind in burn_kinds().items():
        if kind.has_amount:
            burn = Burn(key, MARA, amount_to_pay(kind, 23))
            assert burn.turned(-1).pays(23) < 23 <= burn.pays(23)


def test_manaburn_overflows_and_lasts_and_touches_only_its_bearer():
    mara = RustbeltCharacter(id="mara", tracks=Tracks(sweat=18))
    burns = [Burn("sweat", MARA, 6), Burn("sense", MARA, 2, "sight"), Burn("limb", PIKE)]
    burnt = after(mara, (burn.consequence for burn in burns))
    assert burnt.tracks == Tracks(blood=4, sweat=20)
    assert [it.summary for it in burnt.effects] == ["Speech or a sense fails: sight, 2 days left"]


def test_the_advance_takes_in_drugs_but_not_what_is_switched_off():
    mara = RustbeltCharacter(id="mara", tracks=Tracks(sweat=20))
    spell = Spell(components=(Drug(blood=2, days=1), Passes(sweat=5, off=True)))
    paid = after(mara, advance_consequences(spell, [Caster(Pool(4), mara)]))
    assert (paid.tracks.blood, paid.effects[0].minutes_left) == (2, 24 * 60)


@pytest.mark.parametrize(
    ("key", "tracks", "amount"),
    [
        ("sweat", Tracks(), 38),
        ("sweat", Tracks(blood=15, sweat=18), 6),
        ("blood", Tracks(blood=4), 15),
        ("tears", Tracks(blood=19, sweat=20, tears=19), 0),
        ("coma", Tracks(blood=19), 7),
    ],
)
def test_what_is_offered_for_a_price_of_20_stops_short_of_shock(key, tracks, amount):
    assert amount_to_pay(burn_kinds()[key], 20, tracks) == amount


@pytest.mark.parametrize(
    ("powers", "casting", "answers", "loser", "manaburn"),
    [
        ((20, 12), (True, True), ["give"], PIKE, 8),
        ((20, 12), (True, True), ["push", "give"], MARA, 8),
        ((20, 12), (True, True), ["push", "push", (5, 3)], PIKE, 16),
        ((20, 12), (True, False), [], PIKE, 8),
        ((20, 12), (False, True), ["push"], MARA, 8),
        ((9, 9), (True, True), [(1, 2)], MARA, 3),
        ((9, 9), (True, True), ["give"], None, 0),
        ((9, 9), (True, False), [], PIKE, 0),
        ((9, 9), (False, False), [], None, 0),
    ],
)
def test_counter_magic_falls_on_the_loser_alone(powers, casting, answers, loser, manaburn):
    cast = tuple(RustbeltCharacter(id=it.id) for it in (MARA, PIKE))
    acts = (Act(who=who.id, does="casts", power=it) for who, it in zip(cast, powers, strict=True))
    play, clash = counter_magic(tuple(acts), casting)
    steps = (answer(play.id, clash.id, each) for each in answers)
    records = in_one_step(put_in_play(play, [clash]), *steps)(Campaign(characters=cast)).rustbelt
    assert records.plays[0].clashes[0].closed
    owed = [(debt.debtors, debt.kind, debt.amount) for debt in records.debts]
    assert owed == ([((loser.id,), "manaburn", manaburn)] if manaburn else [])
