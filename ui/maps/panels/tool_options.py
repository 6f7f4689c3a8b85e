"""The Tool tab: what the tool in hand needs, and the form for what is selected."""

from collections.abc import Callable
from functools import partial
from typing import get_args

from PySide6.QtWidgets import QWidget

from rustbelt_desktop.campaign.chunks import HIGHEST
from rustbelt_desktop.edits import CAMPAIGN
from rustbelt_desktop.maps.editing import all_explored
from rustbelt_desktop.maps.legend import LAYER_NAMES, WAY_NAMES, signs, terrains
from rustbelt_desktop.maps.plans.rooms import FORM_NAMES
from rustbelt_desktop.maps.plans.stamps import stamps
from rustbelt_desktop.maps.rust import CITY_RUST, COUNTY_RUST, EXPANSE_RUST, GHOST_TOWN_RUST
from rustbelt_desktop.model.limits import BUTTON_LIMIT
from rustbelt_desktop.model.wording import counted, shorten
from ui.maps.commands import Commands
from ui.maps.editor import LARGEST_BRUSH, OPENINGS, MapEditor, PaintLayer
from ui.maps.panels.at_a_glance import AtAGlance, party_text
from ui.maps.panels.counties import CountyPalette
from ui.maps.panels.features import FeatureForm
from ui.maps.panels.journey import Journey
from ui.maps.panels.stamp_palette import StampPalette
from ui.maps.panels.swatches import (
    Choice,
    Swatches,
    opening_icon,
    place_icon,
    stamp_icon,
    terrain_icon,
    way_icon,
)
from ui.maps.tools.paint import Brush
from ui.maps.tools.route import RouteTool
from ui.maps.tools.toolbox import TOOLS, Toolbox
from ui.widgets.buttons import button
from ui.widgets.inputs import NumberInput, SliderInput
from ui.widgets.labels import label, quiet, show_if
from ui.widgets.layouts import STRETCH, column, holding, row

USUAL_RUST = {
    CITY_RUST: "City",
    COUNTY_RUST: "Run-down",
    EXPANSE_RUST: "Expanse",
    GHOST_TOWN_RUST: "Ghost town",
}
MOST_MOVES_LISTED = 30
STAIRS = "Stairs and holes"


class ToolOptions(QWidget):
    def __init__(
        self,
        editor: MapEditor,
        toolbox: Toolbox,
        commands: Commands,
        back_to_map: Callable[[], object],
    ) -> None:
        super().__init__()
        self._editor, self._toolbox = editor, toolbox
        take = editor.take
        self._title, self._advice = label("", "heading"), quiet()
        self._layers = Swatches(
            [(key, LAYER_NAMES[key], None) for key in get_args(PaintLayer)],
            lambda layer: take(layer=layer),
        )
        self._size = SliderInput("Brush size", 1, LARGEST_BRUSH, 1)
        self._size.valueChanged.connect(lambda size: take(size=size))
        self._size_text = label()
        self._rust = NumberInput("Rust to paint", 1, HIGHEST, editor.hand.rust, prefix="Rust ")
        self._rust.valueChanged.connect(lambda rust: take(rust=rust))
        step = NumberInput("Step of Rust", 1, 20, editor.hand.step, prefix="By ")
        step.valueChanged.connect(lambda by: take(step=by))
        choices: dict[str, list[Choice]] = {
            "terrain": [
                (each.code, each.name, partial(terrain_icon, each)) for each in terrains().values()
            ],
            "rust": [(rust, f"{name} {rust}", None) for rust, name in USUAL_RUST.items()],
            "explored": [(True, "Reveal", None), (False, "Hide", None)],
            "way": [(kind, name, partial(way_icon, kind)) for kind, name in WAY_NAMES.items()],
            "place": [(key, sign.name, partial(place_icon, key)) for key, sign in signs().items()],
            "form": [(key, name, None) for key, name in FORM_NAMES.items() if key != "corridor"],
            "opening": [
                (key, it[0], partial(opening_icon, *it[1:])) for key, it in OPENINGS.items()
            ],
            "stairs": [
                (key, it.name, partial(stamp_icon, key))
                for key, it in stamps().items()
                if it.group == STAIRS
            ],
        }
        self._swatches = {
            setting: Swatches(offered, partial(self._set, setting))
            for setting, offered in choices.items()
        }
        self._party, self._moves = label(wrap=True), label(wrap=True)
        self._glance = AtAGlance(editor)
        furniture = (each for each in stamps().items() if each[1].group != STAIRS)
        self._stamps = StampPalette(furniture, lambda key: take(stamp=key))
        self.form = FeatureForm(editor, commands, back_to_map)
        route_tool = toolbox.tools["route"]
        assert isinstance(route_tool, RouteTool)
        self._sections: dict[str, QWidget] = {
            "layers": self._layers,
            "size": holding(row(label("Size"), (self._size, 1), self._size_text)),
            "terrain": self._swatches["terrain"],
            "rust": holding(column(self._rust, self._swatches["rust"])),
            "step": step,
            "counties": CountyPalette(editor),
            "explored": holding(
                column(
                    self._swatches["explored"],
                    quiet("The players' copy leaves out all that is unexplored."),
                    button("Reveal the whole map", partial(self._explore_all, True)),
                    button("Hide the whole map", partial(self._explore_all, False)),
                )
            ),
            "path": self._swatches["way"],
            "room": self._swatches["form"],
            "door": self._swatches["opening"],
            "stairs": self._swatches["stairs"],
            "stamp": self._stamps,
            "turn": button("Turn", editor.turn_stamp, tip="Q"),
            "form": self.form,
            "place": self._swatches["place"],
            "party": holding(column(self._party, button("Take the marker off", self._lift_party))),
            "route": Journey(editor, route_tool.planner),
            "moved": holding(column(self._moves, button("Done", toolbox.moved.cancel))),
        }
        self.setLayout(
            column(self._title, *self._sections.values(), self._advice, self._glance, STRETCH)
        )
        editor.hand_changed.connect(self._follow)
        editor.selection_changed.connect(self._follow)
        editor.map_changed.connect(self._show_party)
        self._follow()

    def _set(self, setting: str, value: object) -> None:
        self._editor.take(**{setting: value})

    def _wanted(self) -> set[str]:
        hand = self._editor.hand
        wanted = {hand.tool, "size"} if isinstance(self._toolbox.tool, Brush) else {hand.tool}
        if hand.tool in ("brush", "box", "fill", "erase", "pick"):
            wanted.add("layers")
        if hand.tool in ("brush", "box", "fill", "fog", "rust-set"):
            wanted.add(hand.layer)
        if hand.tool in ("rust-raise", "rust-lower"):
            wanted.add("step")
        if hand.tool in ("stamp", "stairs"):
            wanted.add("turn")
        if (
            hand.tool in ("select", "path", "place", "label", "room", "corridor")
            and self._editor.selection
        ):
            wanted.add("form")
        return wanted

    def _follow(self) -> None:
        hand, wanted = self._editor.hand, self._wanted()
        spec = TOOLS.get(hand.tool)
        self._title.setText(spec.name.upper() if spec else "WHAT MOVED")
        self._advice.setText(spec.advice if spec else "Undo puts it all back.")
        show_if(self._advice, "form" not in wanted)
        show_if(self._glance, wanted == {"select"})
        for name, section in self._sections.items():
            show_if(section, name in wanted)
        show_if(self._layers.buttons["paths"], hand.tool == "erase")
        self._layers.show_choice(hand.layer)
        self._stamps.show_choice(hand.stamp)
        for setting, swatches in self._swatches.items():
            swatches.show_choice(getattr(hand, setting))
        self._size.setValue(hand.size)
        self._size_text.setText(f"{2 * hand.size - 1} across")
        self._rust.show_value(hand.rust)
        self._show_party()
        self._show_moves()

    def _show_party(self) -> None:
        show_if(self._layers.buttons["rust"], self._editor.with_rust)
        if self._editor.hand.tool == "party" and self._editor.shown:
            self._party.setText(party_text(self._editor))

    def _show_moves(self) -> None:
        if reshuffle := self._toolbox.moved.reshuffle:
            number, journeys = self._editor.map.number, self._toolbox.moved.journeys()
            lines = [
                f"{counted(len(reshuffle.moves), 'hex', 'hexes')} changed places.\n",
                *(
                    f"{shorten(place.title, BUTTON_LIMIT)}: {number(was)} to {number(place.at)}"
                    for place, was in journeys[:MOST_MOVES_LISTED]
                ),
            ]
            if len(journeys) > MOST_MOVES_LISTED:
                lines.append(f"and {len(journeys) - MOST_MOVES_LISTED} more")
            self._moves.setText("\n".join(lines).strip())

    def _explore_all(self, explored: bool) -> None:
        if self._editor.may_edit("explored"):
            text = "Reveal the map" if explored else "Hide the map"
            self._editor.change(text, lambda old: all_explored(old, explored))

    def _lift_party(self) -> None:
        self._editor.desk.document.apply(
            "Remove the party", CAMPAIGN.field(lambda it: it.party).set(None)
        )
