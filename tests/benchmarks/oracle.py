"""The oracle with a long history, and a full Hundred Lite fight."""

from PySide6.QtWidgets import QApplication

from rustbelt_desktop.campaign.hundred_lite.conflict import MOST_COMBATANTS, Combatant, Conflict
from rustbelt_desktop.campaign.hundred_lite.oracle import Oracle, Question
from rustbelt_desktop.campaign.hundred_lite.records import HundredLiteRecords
from rustbelt_desktop.campaign.root import Campaign
from tests.benchmarks.harness import Figure, medians, window_on
from ui.interface.page import TABLE_PAGE
from ui.state.document import Spot

QUESTIONS = 9_000


def clicking(user, name):
    control = user.find(name, within=user.page)

    def click():
        control.click()
        QApplication.processEvents()

    return medians(click)[0] * 1000


def measure():
    questions = (Question(text=f"Question {at}?", face=at % 100 + 1) for at in range(QUESTIONS))
    combatants = (Combatant(name=f"Guard {at}") for at in range(MOST_COMBATANTS))
    records = HundredLiteRecords(
        oracle=Oracle(questions=tuple(questions)),
        conflict=Conflict(initiative="checked", combatants=tuple(combatants)),
    )
    with window_on(Campaign(hundred_lite=records), "oracle") as user:
        yield Figure(f"Ask after {QUESTIONS:,} questions", clicking(user, "Ask"), 100, unit="ms")
        user.window.desk.show(Spot(TABLE_PAGE, "fight", "hundred_lite"))
        user.click("Act now")
        turn = clicking(user, "End turn")
        yield Figure(f"End a turn among {MOST_COMBATANTS} combatants", turn, 100, unit="ms")
