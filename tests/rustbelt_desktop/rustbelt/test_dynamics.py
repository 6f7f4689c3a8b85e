import msgspec
import pytest
from hypothesis import given
from hypothesis import strategies as st

from rustbelt_desktop.campaign.root import Campaign
from rustbelt_desktop.campaign.rustbelt.character import RustbeltCharacter
from rustbelt_desktop.campaign.rustbelt.condition import Tracks
from rustbelt_desktop.campaign.rustbelt.psyche import Faith, Hunger, Limit, Vice, Woe
from rustbelt_desktop.edits import CHARACTERS
from rustbelt_desktop.games.rustbelt.dynamics.events import OFFERS, event_guides, events_for
from rustbelt_desktop.games.rustbelt.dynamics.steps import Words
from rustbelt_desktop.log.lines import log_entries
from rustbelt_desktop.model.records import find

MARA = RustbeltCharacter(
    id="mara",
    name="Mara",
    hungers=(Hunger(id="hunger", text="Freedom"),),
    vices=(Vice(id="vice", text="Whiskey", grip=5),),
    faiths=(Faith(id="faith", text="People are decent"),),
    woes=(Woe(id="woe", text="Left Sam behind", deepness=7),),
    limits=(Limit(id="limit", text="Won't kill"),),
)


def event(character, key, entry_id=None):
    entry = find((entry for _, entry in character.psyche()), entry_id)
    return next(each for each in events_for(character, entry) if each.key == key)


def play(character, key, entry_id, choice_key, answers=()):
    happening = event(character, key, entry_id)
    choice = next(each for each in happening.choices if each.key == choice_key)
    return happening.outcome(choice, dict(answers)).after


def offered(character, key, entry_id):
    return [choice.key for choice in event(character, key, entry_id).choices]


def test_every_event_has_its_words():
    assert list(OFFERS.keys() - event_guides()) == list(event_guides().keys() - OFFERS) == []


@pytest.mark.parametrize(
    ("key", "entry"), [("hunger_frustrated", "hunger"), ("lost_faith_triggered", "faith")]
)
def test_suppressing_costs_one_tear_then_two_then_three(key, entry):
    mara, tears = play(MARA, "faith_contradicted", "faith", "lose"), []
    for _ in range(3):
        mara = play(mara, key, entry, "suppress")
        tears.append(mara.tracks.tears)
    assert tears == [1, 3, 6]


def test_faith_against_a_hunger_stops_frustration_until_it_is_lost():
    mara = play(MARA, "hunger_frustrated", "hunger", "suppress")
    mara = play(mara, "hunger_frustrated", "hunger", "faith", {"New Faith": "Duty first"})
    assert mara.hungers[0].frustration == 1
    assert offered(mara, "hunger_frustrated", "hunger") == ["faith_holds"]
    assert play(mara, "hunger_frustrated", "hunger", "faith_holds") == mara
    mara = play(mara, "faith_betrayed", mara.faiths[-1].id, "lose")
    assert offered(mara, "hunger_frustrated", "hunger") == ["woe", "outburst", "suppress", "faith"]


def test_pursuing_a_hunger_removes_a_mark_or_as_many_as_the_player_says():
    mara = MARA.with_entry(Hunger(id="hunger", frustration=4))
    assert play(mara, "hunger_pursued", "hunger", "ease").hungers[0].frustration == 3
    eased = play(mara, "hunger_pursued", "hunger", "ease", {"Frustration removed": 4})
    assert eased.hungers[0].frustration == 0
    assert play(MARA, "hunger_pursued", "hunger", "ease") == MARA


def test_indulging_ends_withdrawal_and_heals_only_the_regret():
    mara = play(MARA, "vice_tempted", "vice", "woe", {"New Woe": "Missed the wake"})
    assert (mara.tracks.sweat, mara.vices[0].grip, mara.vices[0].in_withdrawal) == (5, 5, True)
    mara = play(mara, "vice_tempted", "vice", "indulge")
    assert (mara.vices[0].grip, mara.vices[0].in_withdrawal) == (6, False)
    assert [woe.struck for woe in mara.woes] == [False, True]


def test_with_faith_against_it_withdrawal_is_at_the_old_grip_and_then_grip_falls():
    mara = play(MARA.with_entry(Vice(id="vice", grip=2)), "vice_tempted", "vice", "faith")
    assert offered(mara, "vice_tempted", "vice") == ["indulge", "faith_holds"]
    seen = []
    for _ in range(2):
        mara = play(mara.with_tracks(Tracks()), "vice_tempted", "vice", "faith_holds")
        seen.append((mara.tracks.sweat, mara.vices[0].grip))
    assert seen == [(2, 1), (1, 0)]
    assert mara.vices[0].struck and not mara.vices[0].in_withdrawal


def test_a_vice_numbs_a_hunger_a_woe_or_a_lost_faith():
    assert offered(MARA, "vice_numbs", "vice") == ["hunger", "woe"]
    mara = MARA.with_entry(Faith(id="faith", lost=True, marks=3))
    numbed = play(mara, "vice_numbs", "vice", "faith")
    assert (numbed.faiths[0].marks, numbed.vices[0].grip) == (2, 6)
    assert play(mara, "vice_numbs", "vice", "woe").woes[0].deepness == 6


def test_grip_and_deepness_stop_at_twenty():
    mara = MARA.with_entry(Vice(id="vice", grip=20)).with_entry(Woe(id="woe", deepness=20))
    assert play(mara, "vice_tempted", "vice", "indulge").vices[0].grip == 20
    assert play(mara, "woe_deepened", "woe", "deepen").woes[0].deepness == 20


def test_a_suppressed_woe_costs_its_deepness_and_overflows():
    mara = play(MARA.with_tracks(Tracks(sweat=19, tears=18)), "woe_triggered", "woe", "suppress")
    assert mara.tracks == Tracks(blood=4, sweat=20, tears=20)


def test_what_a_faith_holds_back_comes_due_when_it_is_lost_or_let_in():
    mara = play(MARA, "woe_triggered", "woe", "faith")
    for _ in range(2):
        mara = play(mara, "woe_triggered", "woe", "faith_holds")
    assert mara.tracks.tears == 0
    faith = mara.faiths[-1].id
    for key, choice in (("faith_contradicted", "lose"), ("tears_released", "suppress")):
        after = play(mara, key, faith, choice)
        assert (after.tracks.tears, after.faiths[-1].held_tears) == (14, 0)


def test_a_reopened_woe_starts_one_above_the_deepest_it_has_been():
    mara = play(MARA, "woe_deepened", "woe", "deepen")
    mara = play(mara, "woe_healed", "woe", "ease", {"Deepness removed": 5})
    mara = play(mara, "woe_healed", "woe", "heal")
    assert [each.key for each in events_for(mara, mara.woes[0])] == ["woe_reopened"]
    (woe,) = play(mara, "woe_reopened", "woe", "deepen").woes
    assert (woe.deepness, woe.struck) == (9, False)


@pytest.mark.parametrize(
    ("key", "entry", "choice", "gained", "struck"),
    [
        ("limit_broken", "limit", "woe", "woes", False),
        ("limit_broken", "limit", "bend", "faiths", False),
        ("limit_broken", "limit", "lose", "faiths", True),
        ("limit_broken", "limit", "vice", "vices", True),
        ("faith_betrayed", "faith", "vice", "vices", True),
        ("faith_betrayed", "faith", "faith", "faiths", False),
        ("faith_betrayed", "faith", "woe", "woes", False),
        ("faith_contradicted", "faith", "faith", "faiths", False),
        ("faith_contradicted", "faith", "woe", "woes", False),
        ("hunger_frustrated", "hunger", "woe", "woes", False),
        ("questionable_act", None, "woe", "woes", False),
        ("questionable_act", None, "faith", "faiths", False),
        ("questionable_act", None, "vice", "vices", False),
    ],
)
def test_what_each_choice_adds_and_strikes(key, entry, choice, gained, struck):
    mara = play(MARA, key, entry, choice)
    old = {each.id for _, each in MARA.psyche()}
    assert [kind for kind, each in mara.psyche() if each.id not in old] == [gained]
    assert [each.id for _, each in mara.psyche() if each.struck] == [entry] * struck


def test_a_choice_is_logged_with_its_working_and_all_that_it_touched():
    numbing = event(MARA, "vice_numbs", "vice")
    campaign = numbing.carry_out(numbing.choices[1], {})(Campaign(characters=(MARA,)))
    (entry,) = log_entries(campaign.log)
    assert set(entry.about) == {"mara", "vice", "woe"}
    assert "Grip 5 → 6" in entry.working and "Deepness 7 → 6" in entry.working


def test_deleting_a_hunger_frees_the_faith_against_it():
    campaign = Campaign(characters=(play(MARA, "hunger_frustrated", "hunger", "faith"),))
    (mara,) = (
        CHARACTERS.item("mara").field(lambda it: it.hungers).remove("hunger")(campaign).characters
    )
    assert [faith.against for faith in mara.faiths] == [None, None]


@given(st.data())
def test_any_run_of_choices_leaves_a_file_that_opens_and_no_limit_regained(data):
    mara = MARA
    for _ in range(15):
        entries = (None, *(entry for _, entry in mara.psyche()))
        happening = data.draw(
            st.sampled_from([it for each in entries for it in events_for(mara, each)])
        )
        choice = data.draw(st.sampled_from(happening.choices))
        answers = {
            it.label: "x"
            if isinstance(it, Words)
            else data.draw(st.sampled_from([it.least, it.default, it.most]))
            for it in choice.questions
        }
        before, mara = mara, happening.outcome(choice, answers).after
        assert mara.limits[0].lost >= before.limits[0].lost
    assert msgspec.json.decode(msgspec.json.encode(mara), type=RustbeltCharacter) == mara
