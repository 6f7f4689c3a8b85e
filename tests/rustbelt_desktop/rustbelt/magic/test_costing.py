import msgspec
import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

from rustbelt_desktop.campaign.clock import HOUR
from rustbelt_desktop.campaign.rustbelt.components import (
    AnyComponent,
    Apparatus,
    Focus,
    Passes,
    Reagent,
    Time,
    Victim,
)
from rustbelt_desktop.campaign.rustbelt.spell import Spell
from rustbelt_desktop.campaign.rustbelt.workshop import Art, Workshop
from rustbelt_desktop.games.rustbelt.magic.arts import (
    ability_for,
    art_of,
    book_arts,
    lacks_a_piece,
    spell_hints,
)
from rustbelt_desktop.games.rustbelt.magic.catalogue import catalogue, turned
from rustbelt_desktop.games.rustbelt.magic.complexity import subtotal
from rustbelt_desktop.games.rustbelt.magic.costing import cost_as_cast, cost_as_written
from rustbelt_desktop.games.rustbelt.magic.describing import advance, detail
from rustbelt_desktop.games.rustbelt.magic.power import power_guides
from rustbelt_desktop.games.rustbelt.reference.magic import topics
from rustbelt_desktop.sample import sample_campaign
from tests.support.stored import DATA, known_answers

CASES = known_answers("spells")["spells"]
SALT = msgspec.json.decode((DATA / "spell.json").read_bytes(), type=Spell)
SHELF = [*catalogue()["book"], *catalogue()["flavoured"]]

components = st.builds(turned, st.sampled_from(SHELF), st.integers(-5, 40))
workings = st.lists(components, max_size=14).map(tuple)


def without(spell, *kinds):
    switched = (replace(each, off=isinstance(each, kinds)) for each in spell.components)
    return replace(spell, components=tuple(switched))


@pytest.mark.parametrize("case", CASES, ids=lambda case: f"{case['spell']['name']} {case['rust']}")
def test_the_known_costs_hold(case):
    costing = cost_as_written(msgspec.convert(case["spell"], Spell), case["rust"])
    assert case["expect"] == {
        "complexity": {key: each.value for key, each in costing.subtotals.items()},
        "total": costing.complexity,
        "challenge": costing.challenge,
    }


@given(workings, st.randoms())
def test_order_never_matters(working, random):
    shuffled = tuple(random.sample(working, len(working)))
    first, second = (cost_as_written(Spell(components=it), 5) for it in (working, shuffled))
    assert first == second


@given(workings, components, st.integers(0, 200))
def test_adding_a_component_never_raises_the_challenge(working, one, power):
    before = cost_as_written(Spell(power=power, components=working), 5)
    after = cost_as_written(Spell(power=power, components=(*working, one)), 5)
    assert after.balance <= before.balance and after.challenge <= before.challenge


@given(workings)
def test_giving_up_power_leaves_the_challenge_as_written(working):
    spell = without(Spell(power=50_000, components=working, shortfall="power"), Time, Reagent)
    assert cost_as_cast(spell, 5).challenge == cost_as_written(spell, 5).challenge


def test_a_missing_component_costs_challenge_or_power():
    hurried = without(SALT, Time)
    as_challenge = cost_as_cast(hurried, 5)
    as_power = cost_as_cast(replace(hurried, shortfall="power"), 5)
    assert (as_challenge.power, as_challenge.challenge) == (20, 24)
    assert (as_power.power, as_power.challenge) == (2, 6)
    past_nothing = cost_as_cast(replace(without(SALT, Time, Reagent), shortfall="power"), 5)
    assert (past_nothing.power, past_nothing.challenge) == (0, 12)


def test_a_subtotal_says_why():
    things = (Focus(bonus=3), Focus(bonus=7), Apparatus(bonus=4))
    assert subtotal("accoutrement", things).why == "Best focus (+7), apparatus (+4)"
    assert detail(things[2]) == "construct +4, Thorough 8 to build"


def test_the_cost_in_advance():
    cost = advance(SALT.components)
    assert list(cost.amounts()) == ["2 hours", "2 Sweat", "1 Blood"]
    assert cost.consumed == ("Road salt, rue, iron filings",)


@pytest.mark.parametrize(
    ("guide", "measure", "options", "power"),
    [
        ("combat", 12, {}, 12),
        ("utility", 15, {}, 15),
        ("conjuring", 75, {}, 38),
        ("trance", 4, {}, 4),
        ("alchemical", 3, {}, 15),
        ("alchemical", 3, {"specific": True}, 6),
        ("high", 25, {"bound_spirit": True}, 12),
    ],
)
def test_the_guides_to_power(guide, measure, options, power):
    assert power_guides()[guide].power(measure, **options) == power


def test_each_art_names_its_ability_and_gives_hints():
    workshop = Workshop(arts=(Art(name="Numerology", ability="savvy", barred=("abjuration",)),))

    def art(name):
        return art_of(replace(SALT, art=name), workshop)

    rolled = [ability_for(SALT, art(name)) for name in ("ritual", "alchemy", "numerology", "?")]
    assert rolled == ["uncanny", "thorough", "savvy", "uncanny"]
    assert ability_for(SALT, art("ritual"), layman=True) == "thorough"
    assert ability_for(SALT, art("free"), layman=True) == "uncanny"
    assert list(spell_hints(SALT, art("Numerology"))) == ["Numerology cannot work abjuration."]
    assert list(spell_hints(replace(SALT, effect="evocation"), art("alchemy"))) == [
        "Alchemy seldom uses Vocality, Passes or Taboos.",
        "Alchemy cannot work evocation.",
    ]
    assert lacks_a_piece(without(SALT, Passes), art("method"))
    assert not lacks_a_piece(without(SALT, Passes), art("ritual"))


def test_time_turns_from_bracket_to_bracket_and_a_focus_stops_at_ten():
    time, seen = Time(), []
    for step in (1, 1, 1, 1, 1, -1, -1):
        time = turned(time, step)
        seen.append(time.seconds)
    assert seen == [30, 600, 1800, HOUR, 2 * HOUR, HOUR, 1800]
    assert turned(Focus(bonus=10), 1).bonus == 10


def test_the_palette_has_the_whole_book_and_eighty_more():
    book = catalogue()["book"]
    assert {type(each) for each in book} == set(AnyComponent.__args__)
    assert {each.of for each in book if hasattr(each, "of")} == set(Victim.__args__)
    assert len({each.label for each in catalogue()["flavoured"]}) >= 80


def test_the_sample_has_a_sound_spell_for_each_art():
    sample = sample_campaign()
    assert {spell.art for spell in sample.spells} >= set(book_arts())
    for spell in sample.spells:
        assert list(spell_hints(spell, art_of(spell, sample.workshop))) == []


def test_the_reference_is_made_from_the_tables():
    assert any(topic.mentions("person killed +50") for topic in topics())
    assert any(topic.mentions("1 for 3 Tears") for topic in topics())
