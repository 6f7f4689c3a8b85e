"""The C2020 form and tray in a large cast, and the odds at their most costly."""

from random import Random

from rustbelt_desktop.campaign.c2020.modes import MOST_EXTRA_DICE, Modes
from rustbelt_desktop.campaign.c2020.setup import HIGHEST_TN
from rustbelt_desktop.campaign.root import Campaign
from rustbelt_desktop.games.c2020.check import Check
from rustbelt_desktop.games.c2020.ideas import random_character
from rustbelt_desktop.games.c2020.odds import odds_of
from tests.benchmarks.cast import typing_in
from tests.benchmarks.harness import Figure, medians, ratio, stack, window_on


def cast_of(count):
    rng = Random(count)
    cast = tuple(random_character(rng) for _ in range(count))
    return Campaign(rulesets=("c2020",), characters=cast)


def measure():
    modes = Modes(
        (
            "ascended",
            "inspired",
        ),
        bonus_dice=MOST_EXTRA_DICE,
    )
    (seconds,) = medians(lambda: odds_of(Check(5, HIGHEST_TN, modes)))
    yield Figure("C2020 odds, best of 10d20 at TN 99", seconds * 1000, most=16, unit="ms")
    with window_on(cast_of(600)) as first, window_on(cast_of(60)) as second:
        stack(first, second)
        yield ratio(
            "Edit in a C2020 cast of 600 / 60",
            *medians(typing_in(first), typing_in(second), rounds=200),
            most=1.5,
        )
