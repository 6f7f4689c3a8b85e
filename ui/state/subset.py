"""Some items of a list, in any order, as a part that ItemRows can show."""

from collections.abc import Iterable

from rustbelt_desktop.model.records import AnyItem
from ui.state.part import Part


class Subset(Part[tuple[AnyItem, ...]]):
    """Edits go to the whole list. Call `show` with the items that belong, after each change."""

    def __init__(self, whole: Part[tuple[AnyItem, ...]]) -> None:
        super().__init__(whole.document, (), whole._parent, whole._step)
        self._whole = whole

    def show(self, items: Iterable[AnyItem]) -> None:
        if (shown := tuple(items)) != self.value:
            self.take(shown)

    def move(self, label: str, item_id: str, index: int) -> bool:
        ids = [item.id for item in self._whole.value]
        return self._whole.move(label, item_id, ids.index(self.value[index].id))
