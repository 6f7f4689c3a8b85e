"""What the map page's canvas, tools and panels share: the open map, and what is in hand."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass
from typing import Any, Literal

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from rustbelt_desktop.campaign.hex_map import (
    Fixture,
    HexMap,
    LayerKey,
    MapFeature,
    Place,
    PlaceKind,
    WayKind,
)
from rustbelt_desktop.campaign.root import Campaign
from rustbelt_desktop.campaign.site_plan import BarrierKind, RoomForm
from rustbelt_desktop.maps.legend import LAYER_NAMES
from rustbelt_desktop.maps.plans.floors import floors_of
from rustbelt_desktop.maps.plans.rooms import without_room
from rustbelt_desktop.maps.plans.stamps import kept_on, turned
from rustbelt_desktop.maps.setting import situated
from rustbelt_desktop.maps.whereabouts import MAPS, party_on
from rustbelt_desktop.model.hex_grid import Hex
from rustbelt_desktop.model.links import without_broken_links
from rustbelt_desktop.model.records import find
from ui.interface.game import GameUis
from ui.state.desk import Desk
from ui.state.part import Part

PaintLayer = Literal["terrain", "rust", "counties", "explored", "paths"]
LARGEST_BRUSH = 12
OPENINGS: dict[str, tuple[str, BarrierKind, bool]] = {
    "door": ("Door", "door", False),
    "locked": ("Locked door", "locked", False),
    "secret": ("Secret door", "door", True),
    "window": ("Window", "window", False),
    "gap": ("Gap", "gap", False),
}
"""Each one's name, its kind, and whether it is secret."""


@dataclass(frozen=True, slots=True)
class FeatureList:
    """One of a map's lists of things that stand at a hex."""

    noun: str
    layer: LayerKey
    of: Callable[[HexMap], tuple[MapFeature, ...]]


PLACES = FeatureList("place", "places", lambda it: it.places)
LABELS = FeatureList("label", "labels", lambda it: it.labels)
PATHS = FeatureList("path", "paths", lambda it: it.ways)
STAMPS = FeatureList("stamp", "stamps", lambda it: it.fixtures)
FEATURE_LISTS = (PLACES, LABELS, STAMPS, PATHS)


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
    form: RoomForm = "room"
    opening: str = "door"
    stamp: str = "boiler"
    stairs: str = "stairs_up"
    turns: int = 0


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
        self, parent: QWidget, desk: Desk, campaign: Part[Campaign], games: GameUis
    ) -> None:
        super().__init__(parent)
        self.page, self.desk, self.campaign, self.games = parent, desk, campaign, games
        self.hand = ToolSettings()
        self.maps: tuple[HexMap, ...] = ()
        """Those that may be shown."""
        self.shown: HexMap | None = None
        """The open map as it may be shown, with what it inherits.

        Tools read this, so that none can find a secret. It is never written back.
        """
        self.with_rust = True
        self.party: Hex | None = None
        self.selected: str | None = None
        self._wanted = desk.settings.recall("map/open")
        self._part: Part[HexMap] | None = None
        self._seen = desk.document.campaign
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

    @property
    def floors(self) -> list[HexMap]:
        """Those of the open map that may be shown, the ground floor first."""
        return floors_of(self.maps, self.map) or [self.map]

    @property
    def whole_floors(self) -> list[HexMap]:
        return floors_of(self.desk.document.campaign.maps, self.map)

    def open(self, map_id: str) -> None:
        self._wanted, self._seen = map_id, self.desk.document.campaign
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
        """Whatever led to a place that it takes away is cleared too."""
        edit = MAPS.item(self.map.id).update(change)

        def mended(campaign: Campaign) -> Campaign:
            after = edit(campaign)
            places = (find(after.maps, self.map.id) or self.map).places
            lost = {it.id for it in self.whole.places} - {it.id for it in places}
            return without_broken_links(after) if lost else after

        return self.desk.document.apply(label, mended, key)

    def may_edit(self, layer: LayerKey) -> bool:
        """If not, the status bar says why."""
        return self.is_unlocked(layer) and self._is_not(layer, "hidden", self.map.hidden)

    def is_unlocked(self, layer: LayerKey) -> bool:
        return self._is_not(layer, "locked", self.map.locked)

    def _is_not(self, layer: LayerKey, state: str, layers: tuple[LayerKey, ...]) -> bool:
        if barred := layer in layers:
            self.desk.notice.emit(f"The {LAYER_NAMES[layer]} layer is {state}: see Layers.")
        return not barred

    def delete_selection(self) -> None:
        if (selection := self.selection) and self.may_edit(selection[0].layer):
            features, feature = selection
            if isinstance(feature, Place) and feature.room:
                self.change("Delete room", lambda plan: without_room(plan, feature.id))
            else:
                self.part.field(features.of).remove(f"Delete {features.noun}", feature.id)

    def turn_stamp(self) -> None:
        """The one in hand, or else the one that is selected."""
        feature = self.selection[1] if self.selection else None
        if self.hand.tool in ("stamp", "stairs"):
            self.take(turns=(self.hand.turns + 1) % 4)
        elif isinstance(feature, Fixture) and self.may_edit("stamps"):
            address = MAPS.item(self.map.id).field(lambda it: it.fixtures).item(feature.id)
            self.desk.document.apply(
                "Turn stamp", address.set(kept_on(self.map.block, turned(feature)))
            )

    def _turn_to_any_new_map(self) -> None:
        """Such as one that was dropped on the window."""
        seen, self._seen = self._seen, self.desk.document.campaign
        if seen.id == self._seen.id and len(seen.maps) < len(self._seen.maps):
            old = {each.id for each in seen.maps}
            self._wanted = next((it.id for it in self._seen.maps if it.id not in old), self._wanted)

    def _refresh(self) -> None:
        campaign = self.campaign.value
        self.maps, self.with_rust = campaign.maps, campaign.has_rust
        self._turn_to_any_new_map()
        ground = self.shown.floor_of if self.shown else None
        shown = (
            find(self.maps, self._wanted) or find(self.maps, ground) or next(iter(self.maps), None)
        )
        shown = shown and situated(campaign, shown)
        if shown != self.shown:
            self.shown = shown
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
