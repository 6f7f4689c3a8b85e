"""A Rustbelt roll on the Table page, and a round of forty people."""

from functools import partial
from random import Random

from PySide6.QtWidgets import QApplication

from rustbelt_desktop.campaign.log import PAGE_LENGTH, LogEntry, LogPage
from rustbelt_desktop.campaign.root import Campaign
from rustbelt_desktop.campaign.stage import Stage
from rustbelt_desktop.dice.source import RandomDice
from rustbelt_desktop.edits import LOG
from rustbelt_desktop.games.rustbelt.play.extras import bring_in_extras, read_extras
from rustbelt_desktop.sample import sample_campaign
from tests.benchmarks.harness import Figure, cast_of, medians, ratio, window_on
from tests.support.user import pause


def log_of(entries):
    return tuple(
        LogPage(entries=tuple(LogEntry(text="A roll") for _ in range(PAGE_LENGTH)))
        for _ in range(entries // PAGE_LENGTH)
    )


def milliseconds(name, seconds, most):
    return Figure(name, seconds * 1000, most=most, unit="ms")


def clicking(button):
    button.click()
    QApplication.processEvents()


def measure():
    yield from a_roll()
    yield from a_round()


def a_roll():
    """In one window for both logs, because the window that has the focus does more work."""
    with window_on(sample_campaign(), "table") as user:
        user.window.desk.settings.change(animation=False)
        user.type("Challenge to meet", 30)
        steps = []
        for name in ("Roll Performance", "Give", "Next roll"):
            steps.append(partial(clicking, user.find(name, within=user.window.tray)))
            steps[-1]()

        def play(log):
            user.window.document.apply("Swap the log", LOG.set(log))
            for step in steps:
                step()

        yield milliseconds("Rustbelt roll, rolled and shown", medians(*steps, rounds=60)[0], 33)
        times = medians(partial(play, log_of(20_000)), partial(play, ()), rounds=60)
        yield ratio("Rustbelt roll, log of 20,000 / empty", *times, most=1.5)


def a_round():
    """Twenty players' characters against twenty extras, from the click to the repainted page."""
    players = cast_of(20).characters
    campaign = Campaign(characters=players, stage=Stage(present=tuple(it.id for it in players)))
    campaign = bring_in_extras(read_extras(campaign, "20 thugs with pistols", Random(1)))(campaign)
    with window_on(campaign, "table") as user:
        user.page.show_entry("round")
        user.window.desk.dice = RandomDice(1)
        roll = user.find("Roll the round")

        def undo():
            assert sum(bool(act.roll) for act in user.campaign.rustbelt.round.acts) == 40
            user.window.document.stack.undo()
            pause(10)

        seconds, _ = medians(partial(clicking, roll), undo)
        yield milliseconds("A round of 40, rolled and shown", seconds, 150)
