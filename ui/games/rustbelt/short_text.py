"""A line of text on its way into the log or an Effect."""

from rustbelt_desktop.files.text import whole_text
from ui.widgets.inputs import LineInput
from ui.widgets.labels import set_tip

LONGEST = 1000


class ShortText(LineInput):
    def __init__(self, name: str, placeholder: str = "") -> None:
        super().__init__(name, placeholder)
        self.setMaxLength(LONGEST)

    @property
    def words(self) -> str:
        return whole_text(self.text()).strip()

    def show_text(self, text: str) -> None:
        self.setText(text)
        self.setCursorPosition(0)
        set_tip(self, self.text())
