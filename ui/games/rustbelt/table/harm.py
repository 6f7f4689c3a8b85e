"""Harm that comes with no roll to hit: a hazard, a blast, a Killing Blow."""

from dataclasses import replace
from functools import partial

from PySide6.QtWidgets import QMenu

from rustbelt_desktop.campaign.rustbelt.character import RustbeltCharacter
from rustbelt_desktop.campaign.rustbelt.gear import Gear
from rustbelt_desktop.games.rustbelt.combat.attack import CONCUSSION, hazards
from rustbelt_desktop.games.rustbelt.combat.damage import arms_levels
from rustbelt_desktop.games.rustbelt.play.hits import hit_with, killing_blow
from rustbelt_desktop.games.rustbelt.play.state import HITS
from ui.games.rustbelt.requests import SetUpTask
from ui.state.desk import Desk
from ui.widgets.buttons import action


def offer_harm(menu: QMenu, desk: Desk, who: RustbeltCharacter) -> None:
    def hurt(cause: Gear) -> None:
        desk.document.apply("Take damage", HITS.add(hit_with(cause, None, who)))

    causes = menu.addMenu("Take Damage")
    for level, gamble in arms_levels().items():
        blow = Gear(name=f"Arms Level {level}", arms_level=level)
        action(causes, f"{blow.name}\t{gamble.summary}", partial(hurt, blow))
    causes.addSeparator()
    for hazard in hazards():
        action(causes, f"{hazard.name}\tArms {hazard.arms_level}", partial(hurt, hazard))
    causes.addSeparator()
    blast = SetUpTask(replace(CONCUSSION, character=who.id))
    action(causes, "Concussion, from a blast indoors", partial(desk.ask_tray, blast))
    blow_struck = partial(desk.document.apply, "Killing Blow", killing_blow(who.id))
    action(causes, "A Killing Blow, if they are helpless", blow_struck)
