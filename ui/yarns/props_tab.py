"""Letters, tickets and notices, to print, cut out and hand over."""

from PySide6.QtWidgets import QLayout, QWidget

from rustbelt_desktop.campaign.prop import Prop
from rustbelt_desktop.yarns.plot import running_order
from ui.interface.yarn_tab import YarnTab
from ui.state.desk import Desk
from ui.state.part import Part
from ui.theme import font
from ui.widgets.fields import TextField
from ui.widgets.item_rows import ItemRows
from ui.widgets.labels import quiet
from ui.widgets.layouts import Panel, column, row
from ui.widgets.text_area import TextArea

ADVICE = (
    "A letter, a ticket or a notice, to put in a player's hand when its moment comes. "
    "Props print as cards in the GM's packet, with nothing on them but these words."
)


class PropsTab(YarnTab):
    def __init__(self, desk: Desk, yarn_id: str) -> None:
        super().__init__(desk, yarn_id)
        rows = ItemRows(self.yarn.field(lambda it: it.secret_props), "prop", self._row, spacing=16)
        self.lay_out(Panel("Props", quiet(ADVICE), rows, actions=(rows.add_button(Prop),)))

    def _scenes(self) -> list[tuple[str | None, str]]:
        order = running_order(self.yarn.value)
        return [(None, "In no one scene"), *((it.id, f"In {at}. {it.title}") for at, it in order)]

    def _row(self, prop: Part[Prop], owner: QWidget) -> QLayout:
        name = TextField(prop.field(lambda it: it.name), "Prop heading", "Heading")
        name.setFont(font("bold"))
        scene = self.link_field(prop.field(lambda it: it.scene), "Handed over in", self._scenes)
        text = TextArea(prop.field(lambda it: it.text), "Prop text", "What it says")
        return column(row((name, 3), (scene, 2), spacing=4), text, spacing=4)
