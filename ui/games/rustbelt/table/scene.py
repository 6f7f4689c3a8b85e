"""The scene: its Rust, the checks, and what the GM has prepared."""

from PySide6.QtWidgets import QLayout, QWidget

from rustbelt_desktop.campaign.root import Campaign
from rustbelt_desktop.campaign.rustbelt.stakes import Obstacle, ReservedPrice
from rustbelt_desktop.campaign.scene import Scene
from rustbelt_desktop.games.rustbelt.pressure import pressure_points
from rustbelt_desktop.games.rustbelt.price import HIGHEST_PRICE
from rustbelt_desktop.games.rustbelt.scene import scene_rust
from rustbelt_desktop.games.rustbelt.task import Task, against_obstacle
from rustbelt_desktop.prose.reading import plain_text
from ui.games.rustbelt.requests import OfferPrice, SetUpTask
from ui.games.rustbelt.settling.line import Lines
from ui.games.rustbelt.settling.steps import loose_ends
from ui.games.rustbelt.spells.casting.manaburn_dialog import offer_manaburn
from ui.games.rustbelt.stake_fields import obstacle_fields, price_fields
from ui.games.rustbelt.table.group_check import GroupCheck
from ui.state.desk import Desk
from ui.state.part import Part
from ui.table.scene_panel import ScenePanel
from ui.theme import font
from ui.widgets.buttons import IconButton, button
from ui.widgets.campaign_view import CampaignView
from ui.widgets.following_scroll import FollowingScroll
from ui.widgets.gesture import Gesture
from ui.widgets.inputs import NumberInput
from ui.widgets.item_rows import ItemRows
from ui.widgets.labels import quiet, show_if
from ui.widgets.layouts import STRETCH, Panel, column, holding, row

MOST_LINES = 20


def _pressed_on(campaign: Campaign, scene: Scene) -> list[tuple[str, list[str]]]:
    if not scene.pressures:
        return []
    points = {point.entry.id: point for point in pressure_points(campaign.characters)}
    pressed = ((points[it.entry].title, it.how) for it in scene.pressures if it.entry in points)
    return [
        ("Presses on", [f"{title}. {plain_text(campaign, how)}".strip() for title, how in pressed])
    ]


class SceneView(CampaignView):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._stage = self.campaign.field(lambda it: it.stage)
        obstacles = ItemRows(
            self._stage.field(lambda it: it.secret_obstacles), "Challenge", self._obstacle, 8
        )
        prices = ItemRows(
            self._stage.field(lambda it: it.secret_prices), "reserved Price", self._price
        )
        panels = (
            self._loose_ends(),
            ScenePanel(desk, self.campaign, _pressed_on, beside_title=[self._rust()]),
            desk.gm_only(
                Panel(
                    "Challenges",
                    quiet("For your eyes only. The die sets one up in the tray."),
                    obstacles,
                    actions=(obstacles.add_button(Obstacle),),
                )
            ),
            desk.gm_only(
                Panel(
                    "Prices in reserve",
                    quiet("Up your sleeve. The die offers one for a Push; once paid, it is gone."),
                    prices,
                    actions=(prices.add_button(ReservedPrice),),
                )
            ),
            GroupCheck(desk, self.campaign),
        )
        self.setLayout(column(FollowingScroll(column(*panels, STRETCH))))

    def _rust(self) -> QWidget:
        own, gesture = self._stage.field(lambda it: it.rust), Gesture()
        rust = NumberInput("Rust in this scene", 0, HIGHEST_PRICE, prefix="Rust ")
        rust.setFont(font("bold"))
        rust.valueChanged.connect(lambda value: own.set("Change Rust", value, gesture.key()))
        source = quiet("from the map")
        source.setWordWrap(False)
        source.setMinimumWidth(0)
        reset = button("Use the map's", lambda: own.set("Use the map's Rust", None))
        panel = holding(row(rust, source, reset, spacing=4))

        def show(campaign: Campaign) -> None:
            rust.show_value(scene_rust(campaign))
            show_if(source, campaign.stage.rust is None)
            show_if(reset, campaign.stage.rust is not None)

        self.campaign.watch(panel, show)
        return panel

    def _loose_ends(self) -> Panel:
        """The cards have what those in the scene owe. This has everyone else's."""
        lines = Lines("Owed by those who are not here", offer_manaburn)
        panel = Panel("Owed elsewhere", lines)

        def show(campaign: Campaign) -> None:
            records, present = campaign.rustbelt, set(campaign.stage.present)
            on_cards = {it.id for it in records.debts if present.intersection(it.debtors)}
            on_cards |= {
                it.id for it in records.hits if it.target in present or it.damage is not None
            }
            for play in records.plays:
                if any(act.who in present for act in play.acts):
                    on_cards |= {play.id, *(clash.id for clash in play.clashes)}
            wanted = [
                it for it in loose_ends(self.desk, campaign, on_cards) if it[0] not in on_cards
            ]
            lines.show_lines(wanted[:MOST_LINES])
            show_if(panel, bool(wanted))

        self.campaign.watch(panel, show)
        return panel

    def _to_tray(self, task: Task) -> None:
        self.desk.ask_tray(SetUpTask(task))

    def _obstacle(self, obstacle: Part[Obstacle], owner: QWidget) -> QLayout:
        roll = IconButton(
            "dice",
            "Roll against this Challenge",
            lambda: self._to_tray(against_obstacle(self.campaign.value, obstacle.value)),
        )
        return row(column(roll, STRETCH), (obstacle_fields(obstacle, owner), 1), spacing=4)

    def _price(self, price: Part[ReservedPrice], owner: QWidget) -> QLayout:
        offer = IconButton(
            "dice", "Offer this Price", lambda: self.desk.ask_tray(OfferPrice(price.value))
        )
        return row(column(offer, STRETCH), (price_fields(price), 1), spacing=4)
