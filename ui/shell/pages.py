"""The pages of the window, in the sidebar's order."""

from collections.abc import Callable, Collection
from functools import partial
from typing import Any

from rustbelt_desktop.cast.kind import CHARACTER_KIND
from rustbelt_desktop.interface.kinds import Holding
from rustbelt_desktop.maps.kinds import MAP_KIND, PLACE_KIND
from rustbelt_desktop.sessions.kinds import KNOWN_HOLDING, SESSION_KIND
from rustbelt_desktop.world.kinds import BOARD_HOLDING, NOTE_KIND
from rustbelt_desktop.yarns.kinds import SCENE_KIND, STAGE_HOLDING, WEB_HOLDING, YARN_KIND
from ui.interface.game import GameUi, GameUis
from ui.interface.page import (
    CAST_PAGE,
    MAP_PAGE,
    ORACLE_PAGE,
    PRINT_PAGE,
    RULES_PAGE,
    TABLE_PAGE,
    YARNS_PAGE,
    Page,
)
from ui.interface.specs import PageSpec
from ui.interface.world_page import BOARD_TAB, NOTES_TAB, WORLD_PAGE
from ui.state.desk import Desk
from ui.tables.tab import TABLES_TAB


def _cast(games: GameUis, desk: Desk) -> Page:
    from ui.cast.page import CastPage

    return CastPage(desk, games)


def _map(games: GameUis, desk: Desk) -> Page:
    from ui.maps.page import MapPage

    return MapPage(desk, games)


def _world(games: GameUis, desk: Desk) -> Page:
    from ui.world.page import WorldPage

    return WorldPage(desk, games)


def _yarns(games: GameUis, desk: Desk) -> Page:
    from ui.yarns.page import YarnsPage

    return YarnsPage(desk, games)


def _table(games: GameUis, desk: Desk) -> Page:
    from ui.table.page import TablePage

    return TablePage(desk, games)


def _oracle(games: GameUis, desk: Desk) -> Page:
    from ui.oracle.page import OraclePage

    return OraclePage(desk, games)


def _print(desk: Desk) -> Page:
    from ui.packet.page import PrintPage

    return PrintPage(desk)


def _rules(desk: Desk) -> Page:
    from ui.rules.page import RulesPage

    return RulesPage(desk)


def page_specs(games: GameUis) -> list[PageSpec]:
    def if_any(has: Callable[[GameUi[Any]], object]) -> Callable[[Collection[str]], bool]:
        return lambda rulesets: any(has(games[key]) for key in rulesets)

    oracle_tabs = (*(tab for it in games.values() for tab in it.oracle_tabs), TABLES_TAB)
    on_oracle: dict[Holding, str | None] = {
        holding: tab.key for tab in oracle_tabs for holding in tab.shows
    }
    on_table: dict[Holding, str | None] = {
        holding: key for key, it in games.items() if it.table for holding in it.table.shows
    }
    shared = (
        PageSpec(CAST_PAGE, "Cast", 10, partial(_cast, games), {CHARACTER_KIND: None}),
        PageSpec(
            MAP_PAGE,
            "Map",
            30,
            partial(_map, games),
            {MAP_KIND: None, PLACE_KIND: None},
        ),
        PageSpec(
            WORLD_PAGE,
            "World",
            40,
            partial(_world, games),
            {NOTE_KIND: NOTES_TAB, BOARD_HOLDING: BOARD_TAB},
        ),
        PageSpec(
            YARNS_PAGE,
            "Yarns",
            50,
            partial(_yarns, games),
            {
                YARN_KIND: None,
                SCENE_KIND: None,
                WEB_HOLDING: None,
                SESSION_KIND: None,
                KNOWN_HOLDING: "clues",
            },
        ),
        PageSpec(
            TABLE_PAGE,
            "Table",
            60,
            partial(_table, games),
            {STAGE_HOLDING: None, **on_table},
            if_any(lambda it: it.table),
            for_play=True,
        ),
        PageSpec(
            ORACLE_PAGE,
            "Oracle",
            70,
            partial(_oracle, games),
            on_oracle,
            for_play=True,
        ),
        PageSpec(PRINT_PAGE, "Print", 80, _print, manual="printing"),
        PageSpec(RULES_PAGE, "Rules", 90, _rules),
    )
    own = (spec for game in games.values() for spec in game.pages)
    return sorted((*shared, *own), key=lambda spec: spec.order)
