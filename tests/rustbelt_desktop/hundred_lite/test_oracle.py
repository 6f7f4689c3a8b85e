import msgspec
import pytest

from rustbelt_desktop.campaign.hundred_lite.oracle import MOST_CHAOS, Chaos, Oracle
from rustbelt_desktop.campaign.root import Campaign
from rustbelt_desktop.games.hundred_lite.questions import (
    ask,
    chaos_after,
    mark_question_secret,
    question_working,
    record_answer,
)
from rustbelt_desktop.secrecy.players import players_campaign

BOOK = {"definitely": 90, "likely": 75, "unknown": 50, "unlikely": 25, "infeasible": 10}


@pytest.mark.parametrize(("likelihood", "chance"), BOOK.items())
def test_every_face_of_the_oracle(loaded_dice, likelihood, chance):
    for face in range(1, 101):
        question = ask(loaded_dice(face), Chaos(), likelihood)
        yes, twist = face <= chance, str(face).endswith("0")
        assert (question.yes, question.twist) == (yes, twist)
        assert chaos_after(Chaos(), question).offset == (0 if not twist else -10 if yes else 10)


@pytest.mark.parametrize(
    ("chaos", "targets"),
    [
        (Chaos(offset=20), [90, 90, 70, 45, 30]),
        (Chaos(offset=-20), [70, 55, 30, 10, 10]),
        (Chaos(offset=20, clamped=False), [100, 95, 70, 45, 30]),
        (Chaos(offset=-20, clamped=False), [70, 55, 30, 5, 0]),
        (Chaos(offset=-20, used=False), [90, 75, 50, 25, 10]),
    ],
)
def test_chaos_bends_every_likelihood(loaded_dice, chaos, targets):
    for likelihood, target in zip(BOOK, targets, strict=True):
        answers = [ask(loaded_dice(face), chaos, likelihood).yes for face in range(1, 101)]
        assert answers == [True] * target + [False] * (100 - target)


def test_chaos_stays_put_when_it_is_off_or_at_its_limit(loaded_dice):
    for chaos in (Chaos(used=False), Chaos(offset=MOST_CHAOS)):
        assert chaos_after(chaos, ask(loaded_dice(100), chaos, "unknown")) == chaos


def test_the_working_shows_the_offset_and_the_clamp(loaded_dice):
    question = ask(loaded_dice(7), Chaos(offset=-20), "unlikely")
    assert question_working(question) == "07 against 10 (Unlikely 25, chaos −20, held to 10)"


def test_a_question_made_secret_later_leaves_the_players_log_too(loaded_dice):
    def public(campaign):
        return b"butler" in msgspec.json.encode(players_campaign(campaign))

    question = ask(loaded_dice(7), Chaos(), "likely", "The butler?")
    campaign = record_answer(question)(Campaign())
    assert public(campaign)
    assert not public(mark_question_secret(question.id, True)(campaign))
    hidden = ask(loaded_dice(7), Chaos(), "likely", "The butler?", secret=True)
    assert not public(record_answer(hidden)(Campaign()))


def test_the_history_is_searched_word_by_word(loaded_dice):
    question = msgspec.structs.replace(
        ask(loaded_dice(50), Chaos(), "unknown"), text="Is the bridge guarded?"
    )
    oracle = Oracle(questions=(question,))
    assert oracle.history("guarded bridge") == [question]
    assert oracle.history("guarded ford") == []
