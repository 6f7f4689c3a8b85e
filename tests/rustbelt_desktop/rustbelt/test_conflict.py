import pytest
from hypothesis import given
from hypothesis import strategies as st

from rustbelt_desktop.games.rustbelt.conflict.give_or_push import (
    UNOPPOSED,
    Conflict,
    Deadlock,
    GiveOrPush,
    Outcome,
    conflict_type,
)
from tests.support.stored import known_answers

CASES = known_answers("rustbelt")


def play(case, swapped):
    order = "ba" if swapped else "ab"
    performances = (case[order[0]], case[order[1]])
    conflict = Conflict(case["type"], performances, case["challenge"] or 0, order.index("a"))
    for choice in case["choices"]:
        who, *what = choice.split()
        if who == "bids":
            bids = dict(zip("ab", map(int, what), strict=True))
            conflict = conflict.answered((bids[order[0]], bids[order[1]]))
        else:
            assert who == "both" or order[conflict.state.side] == who
            conflict = conflict.answered(what[0][:4])
    outcome = conflict.state
    return {
        "attains": [side for side in "ab" if outcome.attains[order.index(side)]],
        "price": dict(zip(order, outcome.prices, strict=True)),
    }


@pytest.mark.parametrize("swapped", [False, True])
@pytest.mark.parametrize("case", CASES["conflicts_a_is_the_actor"])
def test_each_type_ends_as_ruled_whichever_side_is_listed_first(case, swapped):
    assert play(case, swapped) == case["expect"]


def test_two_plain_questions_give_the_type():
    types = [
        conflict_type(both_can_happen=both, with_task=task)
        for task in (False, True)
        for both in (False, True)
    ]
    assert types == [1, 3, 4, 5]


def test_those_who_pushed_into_a_deadlock_cannot_both_give():
    deadlock = Conflict(1, (15, 6)).answered("push").answered("push")
    assert deadlock.state == Deadlock(owed=(0, 9), may_give=False)
    assert deadlock.answered((3, 3)).state.tied_at == 3
    with pytest.raises(ValueError, match="does not answer"):
        deadlock.answered("give")


def test_a_side_that_may_not_push_is_not_asked():
    assert Conflict(1, (15, 6), may_push=(True, False)).state == Outcome((True, False))


def test_the_higher_performance_acts_first():
    assert [Conflict(3, pair).first for pair in ((15, 6), (6, 15), (9, 9))] == [0, 1, None]


def test_allies_against_a_task_give_or_push_together():
    together = Conflict(UNOPPOSED, (19, 0), 25)
    assert together.state == GiveOrPush(0, 6, "task")
    assert together.answered("push").state == Outcome((True, False), (6, 0))
    assert together.answered("give").state == Outcome((False, False))


@given(st.sampled_from([1, 3, 5]), st.integers(1, 30), st.integers(1, 30), st.data())
def test_only_a_side_that_attains_its_goal_pays(kind, a, b, data):
    conflict = Conflict(kind, (a, b), 15)
    while not isinstance(state := conflict.state, Outcome):
        bids = st.sampled_from([(0, 1), (7, 2), (3, 3)])
        answers = bids if isinstance(state, Deadlock) else st.sampled_from(["give", "push"])
        conflict = conflict.answered(data.draw(answers))
    assert all(won or not price for won, price in zip(state.attains, state.prices, strict=True))
    assert kind != 1 or sum(state.attains) == 1


@pytest.mark.parametrize(
    ("kind", "answers", "attains"),
    [(UNOPPOSED, (), False), (3, (), True), (4, ("give",), False), (5, (), True)],
)
def test_a_last_push_beats_any_roll_and_any_task_and_costs_only_a_life(kind, answers, attains):
    conflict = Conflict(kind, (2, 19), 30, answers=answers, last_push=(True, False))
    assert conflict.state == Outcome((True, attains), deaths=(True, False))


def test_an_injury_gives_each_side_a_gap_of_its_own():
    hurt = Conflict(1, (24, 24), hindrances=(10, 0))
    assert (hurt.state, hurt.first) == (GiveOrPush(0, 10, "side"), None)
    assert hurt.answered("push").state == GiveOrPush(1, 0, "push")
    assert Conflict(3, (20, 15), hindrances=(3, 0)).state == GiveOrPush(1, 5, "side")


@pytest.mark.parametrize(
    ("answers", "outcome"),
    [
        (("push", "give"), Outcome((True, False), (8, 0))),
        (("give", "push"), Outcome((False, True), (0, 2))),
        (("give", "give"), Outcome((False, False))),
        (("push", "push", (1, 3)), Outcome((False, True), (0, 5), (1, 3))),
    ],
)
def test_when_both_are_short_a_lone_push_wins_and_two_are_a_deadlock(answers, outcome):
    assert Conflict(1, (14, 12), hindrances=(10, 0), answers=answers).state == outcome
