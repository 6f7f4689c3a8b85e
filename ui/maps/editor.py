"""What the map page's canvas, tools and panels share: the open map, and what is in hand."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass
from typing import Any, Literal

from PySide6.QtCore import QObject, Signal

from rustbelt_desktop.campaign.hex_map import HexMap, LayerKey, MapFeature, PlaceKind, WayKind
from rustbelt_desktop.campaign.root import Campaign
from rustbelt_desktop.maps.legend import LAYER_NAMES
from rustbelt_desktop.maps.whereabouts import MAPS, party_on
from rustbelt_desktop.model.hex_grid import Hex
from rustbelt_desktop.model.records import find
from ui.interface.game import GameUis
from ui.state.desk import Desk
from ui.state.part import Part

PaintLayer = Literal["terrain", "rust", "counties", "explored", "paths"]
LARGEST_BRUSH = 12


@dataclass(frozen=True, slots=True)
class FeatureList:
    """One of a map's lists of things that stand at a hex."""

    noun: str
    layer: LayerKey
    of: Callable[[HexMap], tuple[MapFeature, ...]]


PLACES = FeatureList("place", "places", lambda it: it.places)
LABELS = FeatureList("label", "labels", lambda it: it.labels)
PATHS = FeatureList("path", "paths", lambda it: it.ways)
FEATURE_LISTS = (PLACES, LABELS, PATHS)


@dataclass(slots=True)
class ToolSettings:
    """The tool and its settings. They are no part of the campaign."""

    tool: str = "select"
    layer: PaintLayer = "terrain"
    size: int = 1
    terrain: int = 4
    rust: int = 20
    step: int = 2
    county: str | None = None
    explored: bool = True
    way: WayKind = "highway"
    place: PlaceKind = "town"


class MapEditor(QObject):
    """The open map, the tool in hand and the selection."""

    map_changed = Signal()
    """Another map is open, or this one was edited."""
    hand_changed = Signal()
    selection_changed = Signal()
    overlay_changed = Signal()
    naming_wanted = Signal()
    """The selection's name is the next thing to type."""

    def __init__(
        self, parent: QObject, desk: Desk, campaign: Part[Campaign], games: GameUis
    ) -> None:
        super().__init__(parent)
        self.desk, self.campaign, self.games = desk, campaign, games
        self.hand = ToolSettings()
        self.maps: tuple[HexMap, ...] = ()
        """Those that may be shown."""
        self.shown: HexMap | None = None
        """The open map as it may be shown. Tools read this, so that none can find a secret."""
        self.party: Hex | None = None
        self.selected: str | None = None
        self._wanted = desk.settings.recall("map/open")
        self._part: Part[HexMap] | None = None
        campaign.watch(self, lambda _: self._refresh())

    @property
    def map(self) -> HexMap:
        assert self.shown
        return self.shown

    @property
    def part(self) -> Part[HexMap]:
        """The open map, for fields to bind to."""
        assert self._part
        return self._part

    @property
    def whole(self) -> HexMap:
        """The open map with any secrets that are hidden. An edit of all of it starts from this."""
        return find(self.desk.document.campaign.maps, self.map.id) or self.map

    def open(self, map_id: str) -> None:
        self._wanted = map_id
        self._refresh()

    def take(self, **settings: Any) -> None:
        for name, value in settings.items():
            setattr(self.hand, name, value)
        self.hand_changed.emit()

    def select(self, feature_id: str | None) -> None:
        if feature_id != self.selected:
            self.selected = feature_id
            self.selection_changed.emit()

    @property
    def selection(self) -> tuple[FeatureList, MapFeature] | None:
        """The list that holds the selected feature, and the feature."""
        for features in FEATURE_LISTS if self.shown and self.selected else ():
            if find(features.of(self.map), self.selected) and (
                whole := find(features.of(self.whole), self.selected)
            ):
                return features, whole
        return None

    def change(self, label: str, change: Callable[[HexMap], HexMap], key: Hashable = None) -> bool:
        return self.desk.document.apply(label, MAPS.item(self.map.id).update(change), key)

    def may_edit(self, layer: LayerKey) -> bool:
        """If not, the status bar says why."""
        return self.is_unlocked(layer) and self._is_not(layer, "hidden")

    def is_unlocked(self, layer: LayerKey) -> bool:
        return self._is_not(layer, "locked")

    def _is_not(self, layer: LayerKey, state: str) -> bool:
        if barred := layer in getattr(self.map, state):
            self.desk.notice.emit(f"The {LAYER_NAMES[layer]} layer is {state}: see Layers.")
        return not barred

    def delete_selection(self) -> None:
        if (selection := self.selection) and self.may_edit(selection[0].layer):
            features, feature = selection
            self.part.field(features.of).remove(f"Delete {features.noun}", feature.id)

    def _refresh(self) -> None:
        campaign = self.campaign.value
        self.maps = campaign.maps
        self.shown = shown = find(self.maps, self._wanted) or next(iter(self.maps), None)
        if shown:
            self._part = self._part or self.campaign.field(lambda it: it.maps).item(self, shown.id)
            self._wanted = shown.id
            self.desk.settings.remember("map/open", shown.id)
            if self.part.value.id != shown.id:
                self.part.follow(shown.id)
        self.party = party_on(campaign, shown) if shown else None
        if self.selected and not self.selection:
            self.select(None)
        self.map_changed.emit()
