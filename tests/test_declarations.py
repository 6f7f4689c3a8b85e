"""Every field of the campaign is declared, once in each layer."""

from collections import Counter
from typing import get_args

from rustbelt_desktop.campaign.root import Campaign, RulesetKey
from rustbelt_desktop.games.registry import REGISTRY
from rustbelt_desktop.interface.kinds import InnerKind
from rustbelt_desktop.interface.selection import exported_keys
from sheets.campaign import chapters
from sheets.games.registry import PAPER_REGISTRY
from tests.support.user import PAGES
from ui.games.registry import GAME_UIS
from ui.tray.dock import SHARED_TABS

OWN_FIELDS = {"version", "id", "title"}


def test_every_field_of_the_campaign_is_declared_once_in_the_core():
    declared = [it.field_name for it in REGISTRY.holdings if not isinstance(it, InnerKind)]
    assert sorted(declared) == sorted(set(Campaign.__struct_fields__) - OWN_FIELDS)


def test_every_kind_that_is_exported_has_one_chapter():
    assert tuple(it.kind.key for it in chapters(PAPER_REGISTRY)) == exported_keys(REGISTRY)


def test_whatever_can_be_found_has_one_place_in_the_window():
    trays = (*(game.tray for game in GAME_UIS.values()), *SHARED_TABS)
    shown = Counter(holding for spec in (*PAGES, *trays) for holding in spec.shows)
    findable = [it for it in REGISTRY.holdings if it.searched or isinstance(it, InnerKind)]
    assert shown == Counter(findable)


def test_every_layer_knows_the_same_games():
    assert [*REGISTRY.games] == [*PAPER_REGISTRY.games] == [*GAME_UIS] == [*get_args(RulesetKey)]
