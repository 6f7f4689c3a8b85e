"""Who is in the scene."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QListWidget, QMenu, QWidget

from rustbelt_desktop.campaign.character import Character
from rustbelt_desktop.campaign.root import Campaign
from rustbelt_desktop.edits import CHARACTERS, STAGE, in_one_step
from rustbelt_desktop.games.rustbelt.ideas import quick_npc
from rustbelt_desktop.model.limits import LABEL_LIMIT
from rustbelt_desktop.model.wording import shorten
from ui.games.rustbelt.table.card import CharacterCard
from ui.state.desk import Desk
from ui.state.part import Part
from ui.widgets.buttons import IconButton, action, button
from ui.widgets.dialogs import FormDialog
from ui.widgets.filtered_ticks import fill_with_ticks, is_ticked, tick
from ui.widgets.inputs import LineInput
from ui.widgets.labels import label, quiet, show_if
from ui.widgets.layouts import STRETCH, Flow, Scrolled, column, holding, row

MOST_CARDS = 40


class SceneCast(QWidget):
    attack_requested = Signal(object, object, object)
    """The ids of the attacker, the target and the weapon; any may be None."""
    psyche_requested = Signal(str)

    def __init__(self, desk: Desk, campaign: Part[Campaign]) -> None:
        super().__init__()
        self._desk = desk
        self._cast, self._present = (
            campaign.field(lambda it: it.characters),
            campaign.field(lambda it: it.stage.present),
        )
        self._cards: dict[tuple[str, type], CharacterCard] = {}
        self._flow = Flow(spacing=6, column_width=250)
        self._more = quiet()
        self._empty = holding(
            column(
                label("Nobody is in the scene yet.", quiet=True, wrap=True),
                button("Bring in the player characters", self._add_players, primary=True),
            )
        )
        ways = QMenu(self)
        action(ways, "Bring in the player characters", self._add_players)
        action(ways, "Bring in a quick NPC", self._add_npc)
        action(ways, "Send everyone out", lambda: self._present.set("Change who is present", ()))
        choose = IconButton(
            "cast", "Who is present", self._choose, text="Who is present…", menu=ways
        )
        cards = Scrolled(column(self._empty, self._flow, self._more, STRETCH))
        self.setLayout(column((cards, 1), row(choose, STRETCH), spacing=4))
        self._present.watch(self, self._show)

    def _show(self, present: tuple[str, ...]) -> None:
        known = {each.id: type(each) for each in self._cast.value}
        here = [(each, known[each]) for each in dict.fromkeys(present) if each in known]
        old, self._cards = self._cards, {}
        for card in old.values():
            self._flow.removeWidget(card)
        for each in here[:MOST_CARDS]:
            self._cards[each] = old.pop(each) if each in old else self._new_card(each[0])
            self._flow.addWidget(self._cards[each])
        for card in old.values():
            card.hide()
            card.deleteLater()
        self._more.setText(f"And {len(here) - MOST_CARDS:,} more.")
        show_if(self._more, len(here) > MOST_CARDS)
        show_if(self._empty, not here)

    def _new_card(self, character_id: str) -> CharacterCard:
        card = CharacterCard(self._desk, self._cast, character_id)
        card.attack_requested.connect(self.attack_requested)
        card.psyche_requested.connect(self.psyche_requested)
        return card

    def _add_players(self) -> None:
        players = [each.id for each in self._cast.value if each.is_player_character]
        if not players:
            self._desk.notice.emit(
                "There are no player characters yet: make them on the Cast page."
            )
        self._present.update(
            "Change who is present", lambda old: tuple(dict.fromkeys((*players, *old)))
        )

    def _add_npc(self) -> None:
        npc = quick_npc(self._desk.rng, {each.name for each in self._cast.value})
        edit = in_one_step(CHARACTERS.add(npc), STAGE.field(lambda it: it.present).add(npc.id))
        self._desk.document.apply("Quick NPC", edit)

    def _choose(self) -> None:
        chosen = _ask_who(self, self._cast.value, set(self._present.value))
        if chosen is not None:
            self._present.set("Change who is present", chosen)


def _ask_who(
    parent: QWidget, cast: tuple[Character, ...], present: set[str]
) -> tuple[str, ...] | None:
    names, search = QListWidget(), LineInput("Filter the cast", "Filter")
    names.setAccessibleName("The cast")
    names.setUniformItemSizes(True)
    lines = (
        (f"{shorten(it.title, LABEL_LIMIT)}  ·  {it.kind_name}", it.id in present) for it in cast
    )
    items = fill_with_ticks(names, search, lines)
    names.itemDoubleClicked.connect(lambda item: tick(item, not is_ticked(item)))
    dialog = FormDialog(parent, "Who is present", "Set the scene", search, (names, 1))
    dialog.resize(400, 420)
    if not dialog.run():
        return None
    ticked = zip(cast, items, strict=True)
    return tuple(each.id for each, item in ticked if is_ticked(item))
