"""Rolling a check with one click."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QPoint, Qt
from PySide6.QtWidgets import QMenu, QWidget

from rustbelt_desktop.campaign.hundred_lite.degrees import DIFFICULTIES, Difficulty
from rustbelt_desktop.campaign.hundred_lite.scene import PreparedCheck
from rustbelt_desktop.games.hundred_lite.people import person
from rustbelt_desktop.games.hundred_lite.plans import Plan, plan_for, record_check, roll_plan
from ui.games.hundred_lite.requests import ShowCheck
from ui.state.desk import Desk
from ui.widgets.buttons import action
from ui.widgets.labels import set_tip
from ui.widgets.roll_buttons import RollButtons
from ui.widgets.typed_dice import FacesField


def make_check(
    parent: QWidget,
    desk: Desk,
    plan: Plan,
    prepared: PreparedCheck | None = None,
    faces: FacesField | None = None,
) -> bool:
    who = person(desk.document.shown, plan.roller)
    rule = partial(roll_plan, plan, who.name if who else "the check")
    contest = faces.roll(rule) if faces else desk.roll(parent, rule)
    if contest is None:
        return False
    return desk.document.apply("Roll a check", record_check(plan, contest, prepared))


def roll_skill(
    parent: QWidget, desk: Desk, character_id: str, key: str, difficulty: Difficulty = "normal"
) -> None:
    """The result shows in the dice tray."""
    if who := person(desk.document.shown, character_id):
        plan = plan_for(who, key, difficulty=difficulty)
        if make_check(parent, desk, plan):
            desk.ask_tray(ShowCheck(plan))


def target_buttons(desk: Desk, character_id: Callable[[], str]) -> RollButtons:
    """A click rolls. The context menu has easy and hard."""
    buttons = RollButtons("Roll")
    set_tip(buttons, "Click to roll. Right-click for an easy or a hard check.")

    def offer_ways(key: str, point: QPoint) -> None:
        menu = QMenu(buttons)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        for each in DIFFICULTIES:
            action(
                menu,
                f"Roll {each.title()}",
                partial(roll_skill, buttons, desk, character_id(), key, each),
            )
        menu.popup(point)

    buttons.picked.connect(lambda key: roll_skill(buttons, desk, character_id(), key))
    buttons.menu_wanted.connect(offer_ways)
    return buttons
