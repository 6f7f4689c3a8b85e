from hypothesis import given, settings
from hypothesis import strategies as st

from rustbelt_desktop.campaign.clock import HOUR
from rustbelt_desktop.campaign.rustbelt.components import Drug, Sacrifice, Time
from rustbelt_desktop.campaign.rustbelt.spell import Spell
from rustbelt_desktop.campaign.rustbelt.workshop import Art
from rustbelt_desktop.games.rustbelt.magic.arts import book_arts
from rustbelt_desktop.games.rustbelt.magic.costing import cost_as_cast
from rustbelt_desktop.games.rustbelt.magic.describing import advance
from rustbelt_desktop.games.rustbelt.magic.library import library
from rustbelt_desktop.games.rustbelt.magic.safety import Restrictions, sure_challenge, ways_to_reach
from rustbelt_desktop.games.rustbelt.odds import task_odds
from rustbelt_desktop.games.rustbelt.performance import Pool

RITUAL = book_arts()["ritual"]
flags = st.booleans()


def test_there_are_a_few_different_ways_to_pay_nothing():
    spell, caster = Spell(power=25), [Pool(6)]
    ways = ways_to_reach(sure_challenge(caster), spell, RITUAL, 5, Restrictions(8 * HOUR))
    assert len(ways) >= 3 and not any(way.less_power for way in ways)
    for way in ways:
        assert task_odds(caster, cost_as_cast(way.applied_to(spell), 5).challenge).no_price == 1


def test_a_safe_spell_needs_nothing_and_a_hopeless_one_gets_nothing():
    assert ways_to_reach(55, Spell(power=10), RITUAL, 5, Restrictions(HOUR)) == []
    bare = Restrictions(0, no_blood=True, no_drugs=True, nothing_rare=True)
    assert ways_to_reach(0, Spell(power=1), book_arts()["kything"], 0, bare) == []


def test_power_is_given_up_when_the_bounds_leave_no_other_way():
    (way, *_) = ways_to_reach(9, Spell(power=300), RITUAL, 5, Restrictions(0))
    assert 0 < way.less_power < 300


@settings(max_examples=25)
@given(
    st.sampled_from(list(book_arts().values())),
    st.integers(1, 90),
    st.integers(0, 20),
    st.builds(Restrictions, st.integers(0, 9 * HOUR), flags, flags, flags, flags),
)
def test_every_way_reaches_the_target_within_the_art_and_the_bounds(art, power, target, bounds):
    spell = Spell(power=power)
    for way in ways_to_reach(target, spell, art, 5, bounds):
        victims = {each.of for each in way.added if isinstance(each, Sacrifice)}
        assert cost_as_cast(way.applied_to(spell), 5).challenge <= target
        assert all(each.category in art.usual for each in way.added)
        assert sum(each.seconds for each in way.added if isinstance(each, Time)) <= bounds.seconds
        assert not victims & {"human", "dead_human"}
        assert not (bounds.no_killing and "animal" in victims)
        assert not (bounds.no_blood and advance(way.added).blood)
        assert not (bounds.no_drugs and any(isinstance(each, Drug) for each in way.added))
        assert not (bounds.nothing_rare and any(getattr(it, "rare", 0) for it in way.added))


def offered(spell, art, **more):
    ways = ways_to_reach(6, spell, art, 5, Restrictions(HOUR), **more)
    return {each.label for way in ways for each in way.added if each.label}


def test_a_ritual_a_brew_and_radio_magic_are_offered_different_things():
    radio = Art(name="Radio magic")
    ward, brew, signal = (
        offered(Spell(name="Bar the door", power=20, effect="abjuration"), RITUAL),
        offered(Spell(name="Tonic", art="alchemy", effect="enchantment"), book_arts()["alchemy"]),
        offered(Spell(name="Static", art=radio.name, power=20, effect="transcendence"), radio),
    )
    for one, other in ((ward, brew), (ward, signal), (brew, signal)):
        assert len(one & other) <= min(len(one), len(other)) // 3
    alchemical = {it.label for each in library() if each.art == "alchemy" for it in each.components}
    assert len(brew & alchemical) > len(brew) // 2


def test_asking_again_gives_other_components_and_what_is_to_hand_comes_first():
    spell, blue = Spell(power=20), Drug(label="Blue", bonus=4, carried=True)
    first = offered(spell, RITUAL)
    second = offered(spell, RITUAL, seen=first)
    assert second and len(first & second) <= 1
    assert "Blue" in offered(spell, RITUAL, to_hand=[blue])
