"""The fields of one prop."""

from collections.abc import Callable, Iterable

from PySide6.QtWidgets import QWidget

from rustbelt_desktop.campaign.prop import PROP_PICTURE_SIDE, Prop, PropKind
from rustbelt_desktop.campaign.screen import Exhibit
from rustbelt_desktop.yarns.props import PROP_GUIDES, WEAR_NAMES
from ui.state.desk import Desk
from ui.state.part import Part
from ui.theme import font
from ui.widgets.fields import CheckField, ChoiceField, TextField
from ui.widgets.layouts import STRETCH, captioned, column, row
from ui.widgets.picture_field import PictureField
from ui.widgets.show_to_players import show_button
from ui.widgets.text_area import TextArea

LinkField = Callable[[Part[str | None]], QWidget]


def kinds() -> Iterable[tuple[PropKind, str]]:
    return ((key, guide.name) for key, guide in PROP_GUIDES.items())


class PropFields(QWidget):
    def __init__(self, desk: Desk, prop: Part[Prop], scene: LinkField, holder: LinkField) -> None:
        super().__init__()
        self._name = TextField(prop.field(lambda it: it.name), "Prop heading")
        self._name.setFont(font("bold"))
        self._byline = TextField(prop.field(lambda it: it.byline), "Prop second line")
        self._text = TextArea(prop.field(lambda it: it.text), "Prop text")
        kind = ChoiceField(prop.field(lambda it: it.kind), "Kind of prop", kinds())
        wear = ChoiceField(prop.field(lambda it: it.wear), "Wear", enumerate(WEAR_NAMES))
        picture = PictureField(
            desk, prop.field(lambda it: it.picture), "Picture", PROP_PICTURE_SIDE, 64
        )
        handed_over = CheckField(prop.field(lambda it: it.handed_over), "Handed over")
        show = show_button(desk, lambda: Exhibit(aspect="prop", entry=prop.value.id), "Show")
        self.setLayout(
            column(
                row((captioned("Kind", kind), 3), (captioned("Wear", wear), 2)),
                row((column(self._name, self._byline, spacing=4), 1), picture),
                self._text,
                row(
                    (captioned("Scene", scene(prop.field(lambda it: it.scene))), 1),
                    (captioned("In the bundle of", holder(prop.field(lambda it: it.holder))), 1),
                ),
                row(handed_over, STRETCH, show),
            )
        )
        prop.field(lambda it: it.kind).watch(self, self._show_hints)

    def _show_hints(self, kind: PropKind) -> None:
        guide = PROP_GUIDES[kind]
        self._name.setPlaceholderText(guide.heading)
        self._byline.setPlaceholderText(guide.byline)
        self._text.setPlaceholderText(guide.text)
