"""The tabs of the Yarns page that every game has."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from msgspec import Struct

from ui.interface.game import GameUis
from ui.interface.page import EntryView
from ui.interface.specs import YarnTabSpec
from ui.interface.yarn_tab import YarnTab
from ui.state.desk import Desk

if TYPE_CHECKING:
    from ui.yarns.web_tab import WebTab


def _story(desk: Desk, yarn_id: str) -> YarnTab:
    from ui.yarns.story_tab import StoryTab

    return StoryTab(desk, yarn_id)


def _props(desk: Desk, yarn_id: str) -> YarnTab:
    from ui.yarns.props_tab import PropsTab

    return PropsTab(desk, yarn_id)


def _scenes(games: GameUis, desk: Desk, yarn_id: str) -> YarnTab:
    from ui.yarns.scenes_tab import ScenesTab

    return ScenesTab(desk, yarn_id, games)


SCENES = "scenes"
STORY_TAB = YarnTabSpec("story", "Story", 10, _story, gm_only=False)


def yarn_tab_specs(games: GameUis) -> list[tuple[YarnTabSpec, str | None]]:
    """In order, each with the key of its game if it is only one game's."""
    shared = (
        STORY_TAB,
        YarnTabSpec(SCENES, "Scenes", 20, partial(_scenes, games), lambda it: it.secret_scenes),
        YarnTabSpec("props", "Props", 50, _props, lambda it: it.secret_props),
    )
    every: list[tuple[YarnTabSpec, str | None]] = [(spec, None) for spec in shared]
    every += ((spec, key) for key, game in games.items() for spec in game.yarn_tabs)
    return sorted(every, key=lambda each: each[0].order)


class WideTab(Struct, frozen=True):
    """A tab that is of no one Yarn, and has the whole page."""

    title: str
    make: Callable[[Desk], EntryView]


def web_tab(desk: Desk) -> "WebTab":
    from ui.yarns.web_tab import WebTab

    return WebTab(desk)


def _sessions(desk: Desk) -> EntryView:
    from ui.sessions.sessions_tab import SessionsTab

    return SessionsTab(desk)


def _knowledge(desk: Desk) -> EntryView:
    from ui.sessions.knowledge_tab import KnowledgeTab

    return KnowledgeTab(desk)


def _tapestry(desk: Desk) -> EntryView:
    from ui.sessions.tapestry_tab import TapestryTab

    return TapestryTab(desk)


WEB, SESSIONS = "web", "sessions"
WIDE_TABS = {
    WEB: WideTab("Web", web_tab),
    "clues": WideTab("Clues", _knowledge),
    SESSIONS: WideTab("Sessions", _sessions),
    "tapestry": WideTab("Tapestry", _tapestry),
}
