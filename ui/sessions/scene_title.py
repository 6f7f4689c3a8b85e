"""The title of the scene on the Table."""

from rustbelt_desktop.files.text import whole_text
from rustbelt_desktop.sessions.journal import name_scene
from ui.state.part import Part
from ui.widgets.fields import TextField


class SceneTitleField(TextField):
    """The scene's heading in the journal follows it."""

    def __init__(self, title: Part[str]) -> None:
        super().__init__(title, "Scene title", "What is this scene?")

    def _store(self, text: str) -> None:
        edit, key = name_scene(whole_text(text)), self._gesture.key()
        if not self.part.document.apply("Change Scene title", edit, key):
            self._show(self.part.value)
