"""The one place in the core that names the games."""

from rustbelt_desktop.cast.kind import CHARACTER_KIND
from rustbelt_desktop.clock.passing import CLOCK_HOLDING
from rustbelt_desktop.games.c2020.game import C2020_RULES
from rustbelt_desktop.games.hundred_lite.game import HUNDRED_LITE_RULES
from rustbelt_desktop.games.rustbelt.game import RUSTBELT_RULES
from rustbelt_desktop.interface.registry import Registry
from rustbelt_desktop.log.holding import LOG_HOLDING
from rustbelt_desktop.maps.kinds import MAP_HOLDINGS
from rustbelt_desktop.rules.kind import RulesKind
from rustbelt_desktop.screen.showing import SCREEN_HOLDING
from rustbelt_desktop.sessions.kinds import SESSION_HOLDINGS
from rustbelt_desktop.tables.kinds import TABLE_HOLDINGS
from rustbelt_desktop.world.kinds import WORLD_HOLDINGS
from rustbelt_desktop.yarns.kinds import YARN_HOLDINGS
from rustbelt_desktop.yarns.printed import PRINTED_HOLDING

_GAMES = (
    RUSTBELT_RULES,
    HUNDRED_LITE_RULES,
    C2020_RULES,
)
RULES_KIND = RulesKind(each.game for each in _GAMES)
REGISTRY = Registry(
    _GAMES,
    (
        CHARACTER_KIND,
        *MAP_HOLDINGS,
        *YARN_HOLDINGS,
        *TABLE_HOLDINGS,
        *WORLD_HOLDINGS,
        *SESSION_HOLDINGS,
        PRINTED_HOLDING,
        CLOCK_HOLDING,
        SCREEN_HOLDING,
        LOG_HOLDING,
        RULES_KIND,
    ),
)
