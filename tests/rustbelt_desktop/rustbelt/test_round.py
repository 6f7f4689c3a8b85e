"""The round, its debts and the clock, without a window."""

from random import Random

import pytest
from msgspec.structs import replace

from rustbelt_desktop.campaign.root import Campaign
from rustbelt_desktop.campaign.rustbelt.character import RustbeltCharacter
from rustbelt_desktop.campaign.rustbelt.components import Time
from rustbelt_desktop.campaign.rustbelt.condition import Effect, Tracks
from rustbelt_desktop.campaign.rustbelt.gear import Gear
from rustbelt_desktop.campaign.rustbelt.play import Act
from rustbelt_desktop.campaign.rustbelt.psyche import Vice
from rustbelt_desktop.campaign.rustbelt.spell import Product, Spell
from rustbelt_desktop.campaign.rustbelt.stakes import ReservedPrice
from rustbelt_desktop.campaign.rustbelt.workshop import Lingering, Workshop
from rustbelt_desktop.campaign.stage import Stage
from rustbelt_desktop.clock.passing import change_scene, pass_time
from rustbelt_desktop.edits import CHARACTERS, STAGE
from rustbelt_desktop.games.registry import REGISTRY
from rustbelt_desktop.games.rustbelt.play.acts import actor_of
from rustbelt_desktop.games.rustbelt.play.correcting import change_type, correct_total, rework
from rustbelt_desktop.games.rustbelt.play.debts import pay, take_toll, terms_of
from rustbelt_desktop.games.rustbelt.play.declaring import bow_out, choose_deed, declare, the_round
from rustbelt_desktop.games.rustbelt.play.extras import bring_in_extras, read_extras
from rustbelt_desktop.games.rustbelt.play.hits import buy_hard_damage, deal_damage
from rustbelt_desktop.games.rustbelt.play.pairing import pair_off
from rustbelt_desktop.games.rustbelt.play.rolling import read_typed
from rustbelt_desktop.games.rustbelt.play.rounds import roll_round, still_to_act
from rustbelt_desktop.games.rustbelt.play.settling import answer, choose_malfunction, seal_bid
from rustbelt_desktop.games.rustbelt.play.state import state_of
from rustbelt_desktop.games.rustbelt.play.telling import everything_owed
from rustbelt_desktop.games.rustbelt.price import Payment, Special
from rustbelt_desktop.log.lines import log_entries
from rustbelt_desktop.model.errors import InputError
from rustbelt_desktop.model.records import find
from rustbelt_desktop.secrecy.players import players_campaign
from tests.support.dice import LoadedDice

GAMES, DAY = REGISTRY.games, 86_400
KNIFE = Gear(id="knife", name="Knife", arms_level=3)
GUN = Gear(id="gun", name="Gun", arms_level=3, malfunction_rate=4)
ANN = RustbeltCharacter(id="ann", name="Ann", gear=(KNIFE,))
BO = RustbeltCharacter(id="bo", name="Bo")
CY = RustbeltCharacter(id="cy", name="Cy", kind="npc", gear=(GUN,))
DI = RustbeltCharacter(id="di", name="Di", kind="npc", gear=(replace(KNIFE, id="shiv"),))


class Game:
    """Everyone here has 4 in every Ability."""

    def __init__(self, *cast, **fields):
        stage = Stage(present=tuple(each.id for each in cast), rust=0)
        self.campaign = Campaign(characters=cast, stage=stage, **fields)

    def do(self, *edits):
        for edit in edits:
            self.campaign = edit(self.campaign)
        return self

    def say(self, who, **fields):
        return self.do(declare(who, lambda act: replace(act, **fields)))

    def roll(self, *faces):
        dice = LoadedDice(*faces)
        self.do(roll_round(self.campaign, GAMES, dice))
        assert dice.left == []
        return self

    def answer(self, *answers, at=0):
        return self.do(*(answer(self.round.id, self.round.clashes[at].id, it) for it in answers))

    def act(self, who):
        return next(act for act in self.round.acts if act.who == who)

    def sheet(self, who):
        return find(self.campaign.characters, who)

    @property
    def round(self):
        return the_round(self.campaign)

    @property
    def hits(self):
        return self.campaign.rustbelt.hits

    @property
    def debts(self):
        return self.campaign.rustbelt.debts

    @property
    def owed(self):
        return [(*debt.debtors, debt.kind, debt.amount) for debt in self.debts]


@pytest.mark.parametrize(
    ("said", "conflicts"),
    [
        ("a attacks b, b attacks a", "3 a/b"),
        ("a attacks b, b dodges", "1 a/b"),
        ("a argues b, b argues a", "1 a/b"),
        ("a stops b, b attempts", "4 b/a"),
        ("a attacks b, b attempts", "5 b/a"),
        ("a attacks c, b attacks c, c attacks a b", "3 c/ab"),
        ("a attacks c, b attacks c, c dodges", "1 c/ab"),
        ("a attacks c, b attacks c, c attacks a", "3 a/c, 0 b/"),
        ("a attacks b, b attacks c, c attacks a", "0 a/, 0 b/, 0 c/"),
        ("a casts b, b attacks a", "5 a/b"),
        ("a casts b, b dodges a", "4 a/b"),
        ("a attempts, b helps a, c dodges", "0 ab/"),
        ("a attacks b, b attacks a c, c attacks b d, d attacks c", "3 b/ac, 3 c/d"),
    ],
)
def test_what_people_do_gives_each_conflict_its_type(said, conflicts):
    lines = (line.split() for line in said.split(", "))
    acts = [Act(who=who, does=does, targets=tuple(targets)) for who, does, *targets in lines]

    def names(side):
        return "".join(act.who for act in side)

    found = (f"{it.type} {names(it.first)}/{names(it.second)}" for it in pair_off(acts))
    assert ", ".join(found) == conflicts


def test_the_weapon_proposes_its_ability_and_armor_comes_from_each_target():
    vest = Gear(name="Vest", armor_value=2)
    game = Game(ANN, BO, replace(DI, gear=(vest,)), replace(CY, gear=()))
    abilities = [actor_of(game.campaign, game.act(it)).ability for it in ("ann", "bo")]
    assert abilities == ["slick", "tough"]
    game.roll(5, 5)
    assert [(hit.target, hit.armor) for hit in game.hits] == [("di", 2), ("cy", 0)]


def test_nobody_is_proposed_who_is_down_or_of_the_wrong_side():
    dead, shocked = {"effects": (Effect(death=True),)}, {"tracks": Tracks(blood=20)}
    ed = RustbeltCharacter(id="ed")
    game = Game(replace(ANN, **dead), replace(BO, **shocked), ed, replace(CY, **shocked), DI)
    assert (game.act("ed").targets, game.act("di").targets) == (("di",), ("ed",))
    assert game.say("ed", does="helps", targets=()).act("ed").targets == ()


def test_a_correction_refunds_its_own_conflict_and_leaves_the_later_ones():
    game = Game(ANN, BO, DI, replace(DI, id="ed", gear=(replace(KNIFE, id="awl"),))).roll(
        9, 6, 2, 1
    )
    game.answer("push").answer("push", at=1)
    game.do(*(pay(it.id, {it.debtors[0]: Payment(blood=it.amount)}, GAMES) for it in game.debts))
    assert [game.sheet(it).tracks.blood for it in ("di", "ed")] == [7, 5]
    game.do(correct_total(game.round.id, game.act("di").id, 15))
    assert [game.sheet(it).tracks.blood for it in ("di", "ed")] == [0, 5]
    assert state_of(game.round.clashes[0]).price == 2
    assert {hit.attacker for hit in game.hits} == {"bo", "ed"}


def test_the_gm_can_change_the_type():
    game = Game(ANN, DI).roll(9, 2)
    game.do(change_type(game.round.id, game.round.clashes[0].id, 1)).answer("push", "give")
    assert [hit.attacker for hit in game.hits] == ["di"]


def test_people_join_and_surrender_in_mid_round():
    game = Game(ANN, DI).roll(9, 2)
    game.do(bring_in_extras(read_extras(game.campaign, "a thug", Random(1)))).roll(5)
    assert game.round.number == 1 and [hit.target for hit in game.hits] == ["ann"]
    game.do(bow_out("di", "surrendered"), deal_damage(game.hits[0].id, (3,)))
    assert not still_to_act(game.campaign, game.round) and game.owed == [("ann", "damage", 2)]


def test_a_jammed_gun_is_not_offered_until_an_act_has_cleared_it():
    game = Game(ANN, CY).say("ann", does="waits").roll(5, 1)
    game.do(choose_malfunction(game.round.id, game.act("cy").id, "minor_jam"))
    assert game.hits == () and actor_of(game.campaign, game.act("cy")).gear.name == "Bare hands"
    game.say("cy", does="readies", targets=()).roll(5)
    assert game.round.clashes[0].first.challenge == 9 and game.sheet("cy").effects == ()
    assert actor_of(game.campaign, game.say("cy", does="attacks").act("cy")).gear == GUN


def test_bleeding_costs_one_blood_for_each_act_in_a_fight():
    cut = Effect(wound="bleeding", blood_loss=3)
    assert Game(replace(ANN, effects=(cut,)), DI).roll(5, 5).sheet("ann").tracks.blood == 1


def test_hard_damage_is_bought_after_the_roll_past_any_armor():
    game = Game(ANN, replace(DI, gear=(Gear(armor_value=3),))).roll(5)
    game.do(deal_damage(game.hits[0].id, ()), buy_hard_damage(game.hits[0].id, 4))
    assert game.owed == [("di", "damage", 4), ("ann", "price", 4)]
    damage, price = map(terms_of, game.debts)
    assert price.most("tears") > 0 == damage.most("tears") and price.most("sweat") == 5


def test_a_spell_meets_its_challenge_and_its_opponent_and_takes_its_time():
    bolt = Spell(id="bolt", power=12, guide="combat", components=(Time(seconds=120),))
    game = Game(BO, DI, spells=(bolt,)).say("bo", does="casts", using="bolt", challenge=12)
    began = game.campaign.clock.seconds
    game.roll(3, 6).answer("push")
    assert game.owed == [("bo", "manaburn", 3 + 5)] and game.campaign.clock.seconds == began + 120
    magic = next(hit for hit in game.hits if hit.power == 12)
    game.do(deal_damage(magic.id, (11,)), buy_hard_damage(magic.id, 2))
    assert game.owed[1:] == [("di", "damage", 13), ("bo", "manaburn", 2)]


def test_a_last_push_wins_and_owes_a_life():
    game = Game(replace(ANN, tracks=Tracks(blood=20)), DI).say("ann", last_push=True).roll(1, 10)
    assert game.owed == [("ann", "death", 0)] and len(game.hits) == 2


def test_a_time_price_runs_effects_down_but_heals_nothing_and_a_danger_stays_owed():
    ann = replace(ANN, tracks=Tracks(blood=3), effects=(Effect(minutes_left=60),))
    game = Game(ann, DI).roll(1, 9).answer("push")
    specials = (Special("time", 4, minutes=2 * 1440), Special("danger", 4, "Someone saw"))
    game.do(pay(game.debts[0].id, {"ann": Payment(specials=specials)}, GAMES))
    assert (game.campaign.clock.day, game.sheet("ann").tracks.blood) == (3, 3)
    assert game.sheet("ann").effects == ()
    assert everything_owed(game.campaign)[0] == "Ann owes a Danger (Someone saw)"


def test_tolls_fall_due_once_for_each_day_that_has_passed():
    rot, drink = Effect(wound="gangrene"), Vice(grip=2, withdrawal=True, withdrawal_paid=True)
    game = Game(replace(ANN, effects=(rot,), vices=(drink,)))
    game.do(pass_time(GAMES, 3 * DAY), change_scene(GAMES, game.campaign.stage))
    assert [debt.times for debt in game.debts] == [2, 3]
    game.do(*map(take_toll, game.debts))
    assert game.sheet("ann").tracks == Tracks(blood=1 + 2 + 3, sweat=4)
    game.do(change_scene(GAMES, game.campaign.stage))
    assert [(debt.amount, debt.times) for debt in game.debts] == [(2, 1), (4, 1)]


def test_two_scenes_of_untreated_shock_are_pointed_out_once():
    game = Game(replace(ANN, tracks=Tracks(blood=21)))
    owed = [len(game.do(change_scene(GAMES, game.campaign.stage)).debts) for _ in range(3)]
    assert owed == [0, 1, 1] and not game.sheet("ann").dead


def test_seconds_that_add_up_to_minutes_run_an_effect_down():
    game = Game(replace(ANN, effects=(Effect(minutes_left=2),)))
    assert game.do(*[pass_time(GAMES, 20)] * 6).sheet("ann").effects == ()


def test_players_see_neither_a_sealed_bid_nor_a_secret_opponent():
    game = Game(ANN, replace(DI, name="Masked", secret=True)).say("di", does="dodges").roll(5, 5)
    game.do(seal_bid(game.round.id, game.round.clashes[0].id, 0, 777))
    public = players_campaign(game.campaign)
    assert public.rustbelt.round.clashes[0].first.sealed
    assert "=777" not in repr(public) and "Masked" not in repr(public)
    assert everything_owed(public)[0].startswith("Ann's 9 against Someone's 9. Deadlock")


@pytest.mark.parametrize(
    ("text", "names", "gear"),
    [
        ("four thugs with pistols", ["Thug 1", "Thug 2", "Thug 3", "Thug 4"], ["Pistol"]),
        (
            "2 deputies with shotguns and kevlar vests",
            ["Deputy 1", "Deputy 2"],
            ["Shotgun", "Kevlar vest"],
        ),
        ("a mob of farmers with knives", ["Mob of farmers"], ["Hunting knife"]),
        ("two gunmen", ["Gunman 1", "Gunman 2"], []),
        ("Old Moss with an axe", ["Old Moss"], ["Axe"]),
    ],
)
def test_extras_are_read_from_a_phrase(text, names, gear):
    extras = read_extras(Campaign(), text, Random(1))
    assert ([it.name for it in extras], [it.name for it in extras[0].gear]) == (names, gear)


@pytest.mark.parametrize("text", ["", "four", "0 thugs", "41 thugs", "two thugs with lasers"])
def test_a_phrase_that_cannot_be_read_brings_nobody_in(text):
    with pytest.raises(InputError):
        read_extras(Campaign(), text, Random(1))


def test_real_dice_are_a_face_or_a_total_and_perhaps_the_malfunction_die():
    read = [read_typed(it) for it in ("7", "0", "15", "=9", "7 0")]
    assert read == [
        (7, None, None),
        (10, None, None),
        (None, 15, None),
        (None, 9, None),
        (7, None, 10),
    ]
    for text in ("x", "-1", "7 11", "1 2 3"):
        with pytest.raises(InputError):
            read_typed(text)


def pays(game, *specials):
    debt = game.debts[0]
    return game.do(pay(debt.id, {debt.debtors[0]: Payment(specials=specials)}, GAMES))


def answer_again(game, at=0):
    return game.do(rework(game.round.id, [game.round.clashes[at].id]))


def test_a_correction_gives_back_gear_time_a_reserved_price_and_what_an_injury_was():
    coat, cut = Gear(id="coat", armor_value=2), Effect(id="cut", challenge=5, injury=True)
    ann = replace(ANN, gear=(coat, KNIFE), effects=(cut, Effect(minutes_left=60)))
    bo, price = replace(BO, effects=(Effect(minutes_left=500),)), ReservedPrice(text="The key")
    game = Game(ann, DI, bo).say("bo", does="waits").roll(1, 9).answer("push")
    before = game.do(STAGE.field(lambda it: it.secret_prices).add(price)).campaign
    pays(
        game,
        Special("loss", 2, item="knife", reserved=price),
        Special("loss", 2, item="coat", fate="dented"),
        Special("injury", 2, item="cut", challenge=5, wound="bleeding"),
        Special("time", 2, minutes=120),
    )
    assert len(game.sheet("ann").gear) == len(game.sheet("ann").effects) == 1
    answer_again(game)
    assert (game.sheet("ann"), game.sheet("bo"), game.campaign.clock) == (ann, bo, before.clock)
    assert [it.text for it in game.campaign.stage.secret_prices] == ["The key"]


@pytest.mark.parametrize("kind", ["dose", "focus", "familiar", "lingering"])
def test_a_correction_unmakes_what_a_spell_made_and_it_is_made_once_again(kind):
    def things():
        doses = [gear.doses for gear in game.sheet("bo").gear]
        return doses, len(game.campaign.characters), len(game.campaign.workshop.lingering)

    spell = Spell(id="make", product=Product(kind=kind, count=2))
    game = Game(BO, spells=(spell,)).say("bo", does="casts", using="make", challenge=12)
    game.roll(1).answer("push")
    made = things()
    answer_again(game)
    assert made != things() == ([], 1, 0)
    game.answer("push")
    assert things() == made


FIRE, RAIN = Spell(id="fire", power=12, guide="combat"), Spell(id="rain", power=8)


def duel(**workshop):
    game = Game(BO, DI, spells=(FIRE, RAIN), workshop=Workshop(**workshop))
    game.say("di", does="casts", using="fire", challenge=8, targets=("bo",))
    return game.say("bo", does="casts", using="rain", challenge=8, targets=(), counters="di")


def test_a_countered_spell_takes_effect_only_once_its_power_has_won():
    game = duel().roll(9, 9)
    assert [(it.type, it.counter) for it in game.round.clashes] == [(0, False)] * 2 + [(1, True)]
    assert game.hits == () and still_to_act(game.campaign, game.round) == {"bo", "di"}
    game.answer("give", at=2)
    assert game.owed == [("bo", "manaburn", 4)] and [it.target for it in game.hits] == ["bo"]
    answer_again(game, 2).answer("push", "push", (2, 5), at=2)
    assert game.owed == [("di", "manaburn", 4 + 5 + 2)] and game.hits == ()


def test_a_counter_waits_for_its_casting_and_one_that_fails_stops_nothing():
    game = duel().roll(1, 9).answer("give", at=2)
    assert not game.round.clashes[2].choices
    game.answer("give", at=1)
    assert game.owed == [] and [it.power for it in game.hits] == [12]
    game.do(correct_total(game.round.id, game.act("bo").id, 14))
    assert game.hits == () and state_of(game.round.clashes[2]).price == 4


def test_a_spell_whose_counter_has_fled_or_been_deleted_takes_effect():
    fled = duel().roll(9, 9).do(bow_out("bo", "fled"))
    deleted = answer_again(duel().roll(9, 9).do(CHARACTERS.remove("bo")), -1)
    for game in (fled, deleted):
        assert not any(it.counter for it in game.round.clashes)
        assert [it.text for it in log_entries(game.campaign.log)].count("Di: Unnamed works") == 1


def test_lingering_magic_is_countered_in_a_round_and_comes_back_with_a_correction():
    ward = Lingering(id="ward", power=5, caster="di")
    game = duel(lingering=(ward,)).say("di", does="waits").say("bo", counters="ward").roll(9)
    assert game.owed == [("di", "manaburn", 3)] and game.campaign.workshop.lingering == ()
    game.do(correct_total(game.round.id, game.act("bo").id, 2)).answer("give")
    assert game.owed == [] and game.campaign.workshop.lingering == (ward,)


def test_the_quickest_spell_that_a_caster_knows_is_proposed():
    rite = Spell(id="rite", known_by=("bo",), components=(Time(seconds=7200),))
    word = Spell(id="word", known_by=("bo",), components=(Time(seconds=5),))
    game = Game(BO, spells=(FIRE, rite, word))
    assert choose_deed(game.campaign, game.act("bo"), "casts").using == "word"
