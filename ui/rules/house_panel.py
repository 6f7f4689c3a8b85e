"""The editor of one house rule, beside the reference."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from rustbelt_desktop.campaign.house_rule import HouseRule
from ui.state.part import Part
from ui.widgets.buttons import IconButton, button
from ui.widgets.fields import TextField
from ui.widgets.labels import label, show_if
from ui.widgets.layouts import STRETCH, Panel, column, row
from ui.widgets.text_area import TextArea


class HousePanel(QWidget):
    def __init__(
        self, rules: Part[tuple[HouseRule, ...]], rule_id: str, done: Callable[[], None]
    ) -> None:
        super().__init__()
        self.rule = rules.item(self, rule_id)
        self._name = TextField(self.rule.field(lambda it: it.name), "Topic", "What it is about")
        self._topic = label(role="bold", wrap=True)
        self._text = TextArea(
            self.rule.field(lambda it: it.text), "House rule", "How your table plays it", 8
        )
        verb = "Remove the house rule"
        remove = IconButton("trash", verb, lambda: rules.remove(verb, self.rule.value.id))
        foot = row(STRETCH, button("Done", done))
        panel = Panel("House rule", self._topic, self._name, self._text, foot, actions=(remove,))
        self.setLayout(column(panel, STRETCH))

    def open(self, rule_id: str) -> None:
        self.rule.follow(rule_id)
        rule = self.rule.value
        self._topic.setText(rule.title)
        show_if(self._topic, bool(rule.topic))
        show_if(self._name, not rule.topic)
        self.show()
        (self._text if rule.name else self._name).setFocus()
