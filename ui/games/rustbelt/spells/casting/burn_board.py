"""The trays of the Manaburn builder: one for each caster and vessel."""

from functools import partial
from typing import Any

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QLayout, QMenu, QWidget

from rustbelt_desktop.campaign.rustbelt.character import RustbeltCharacter
from rustbelt_desktop.campaign.rustbelt.condition import Tracks
from rustbelt_desktop.games.rustbelt.cast import rustbelt_character
from rustbelt_desktop.games.rustbelt.magic.consequences import Bearer, after
from rustbelt_desktop.games.rustbelt.magic.manaburn import (
    Burn,
    amount_to_pay,
    burn_kinds,
    paid,
)
from rustbelt_desktop.model.limits import LABEL_LIMIT
from rustbelt_desktop.model.wording import listed, shorten
from ui.games.rustbelt.spells.board.board import Board, placed
from ui.games.rustbelt.spells.board.chip import Face
from ui.games.rustbelt.spells.casting.burn_fields import BurnFields
from ui.games.rustbelt.track_preview import TrackPreview
from ui.state.desk import Desk
from ui.widgets.buttons import action
from ui.widgets.drag import Dragged
from ui.widgets.labels import as_caption
from ui.widgets.layouts import column


class BurnBoard(Board):
    """From the palette comes the key of an entry of the table; a chip is a Burn."""

    changed = Signal(object)
    """The Burns."""
    foreseen = Signal(object)
    """What would be paid after the drag in progress, or None."""

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk.settings, column_width=260)
        self._document = desk.document
        self.price = 0
        self.bearers: dict[str, Bearer] = {}
        self._previews: dict[str, TrackPreview] = {}
        self._history: list[tuple[Burn, ...]] = [()]
        self._now = 0
        self._last_key: object = None
        self._favourite = ""
        """The bearer who takes what is added by keyboard: the latest to be given anything."""

    @property
    def burns(self) -> tuple[Burn, ...]:
        return self._history[self._now]

    @property
    def paid(self) -> int:
        return paid(self.burns, self.price)

    def owe(self, price: int) -> None:
        self.price = price
        self._show()

    def admit(self, bearer: Bearer) -> None:
        character = self._sheet(bearer.id)
        self.bearers[bearer.id] = bearer
        tray = self.add_tray(
            bearer.id, shorten(bearer.name, LABEL_LIMIT), "cast" if character else "spells"
        )
        if character:
            self._previews[bearer.id] = TrackPreview()
            tray.body.insertWidget(1, self._previews[bearer.id])
        if bearer.role != "Caster" or not self._favourite:
            self._favourite = bearer.id
        self._show()

    def step(self, by: int) -> None:
        """Undo or redo. Nothing is in the campaign yet, so the builder keeps its own history."""
        self._now = min(max(0, self._now + by), len(self._history) - 1)
        self._last_key = None
        self._show()

    def offer(self, key: str, bearer_id: str | None = None) -> Burn:
        """As much of an entry as covers what is still owed, short of putting its bearer in shock.

        If even the least of it would, that is offered: choosing it is then asking for it.
        """
        bearer, kind = self.bearers[bearer_id or self._favourite], burn_kinds()[key]
        amount = amount_to_pay(kind, self.price - self.paid, self._tracks_left(bearer.id))
        return Burn(key, bearer, amount or kind.per)

    def _tracks_left(self, bearer_id: str) -> Tracks | None:
        character = self._sheet(bearer_id)
        return after(character, (it.consequence for it in self.burns)).tracks if character else None

    def destination(self, thing: Any, under: str | None) -> str:
        return under or (thing.bearer.id if isinstance(thing, Burn) else self._favourite)

    def thing(self, chip_id: str) -> Burn:
        return next(burn for burn in self.burns if burn.id == chip_id)

    def foresee(self, dragged: Dragged, key: str | None) -> tuple[str, str]:
        burns = [burn for burn in self.burns if burn.id != dragged.chip]
        burns += [self._arriving(dragged, key)] if key else []
        total = paid(burns, self.price)
        self.foreseen.emit(total)
        share = paid((burn for burn in burns if burn.bearer.id == key), self.price)
        what = (burns[-1].extent or "This") if key else "Remove"
        return f"{what}: {total} of {self.price} paid", str(share)

    def end_drag(self) -> None:
        super().end_drag()
        self.foreseen.emit(None)

    def place(self, dragged: Dragged, key: str, before: str | None) -> None:
        self._favourite = key
        self._keep(placed(self.burns, self._arriving(dragged, key), before))

    def obey(self, chip_id: str, command: str) -> None:
        if command == "remove":
            self._keep(tuple(burn for burn in self.burns if burn.id != chip_id))
        else:
            self._change(self.thing(chip_id).turned(1 if command == "more" else -1))

    def fields_for(self, chip_id: str, owner: QWidget) -> QLayout:
        burn = self.thing(chip_id)
        fields = BurnFields(burn, self._sheet(burn.bearer.id))
        fields.edited.connect(self._change)
        self.changed.connect(fields.follow)
        return column(fields)

    def stock_menu(self, menu: QMenu, key: str) -> None:
        groups: dict[str, QMenu] = {}
        for entry, kind in burn_kinds().items():
            if kind.group not in groups:
                groups[kind.group] = menu.addMenu(kind.group)
            action(groups[kind.group], f"{kind.name}\t{kind.rate}", partial(self.add, entry, key))

    def extend_menu(self, menu: QMenu, chip_id: str) -> None:
        burn = self.thing(chip_id)
        for key, bearer in self.bearers.items():
            if key != burn.bearer.id:
                give = partial(self.place, Dragged(burn, "", chip_id), key, None)
                action(menu, f"Give to {as_caption(bearer.name)}", give)
        if len(self.bearers) == 1:
            menu.addAction("Add a vessel, and it can be given this").setEnabled(False)

    def _sheet(self, bearer_id: str) -> RustbeltCharacter | None:
        return rustbelt_character(self._document.shown, bearer_id)

    def _arriving(self, dragged: Dragged, key: str) -> Burn:
        if isinstance(dragged.thing, Burn):
            return dragged.thing.given_to(self.bearers[key])
        return self.offer(dragged.thing, key)

    def _change(self, new: Burn, merge_key: object = None) -> None:
        self._keep(tuple(new if burn.id == new.id else burn for burn in self.burns), merge_key)

    def _keep(self, burns: tuple[Burn, ...], merge_key: object = None) -> None:
        if burns != self.burns:
            self._now += merge_key is None or merge_key != self._last_key
            self._history[self._now :] = [burns]
            self._last_key = merge_key
            self._show()

    def _show(self) -> None:
        for key, bearer in self.bearers.items():
            own = [burn for burn in self.burns if burn.bearer.id == key]
            self.show_faces(key, [self._face(burn) for burn in own])
            why = f"{bearer.role}. With no sheet, its share goes in the log."
            if (preview := self._previews.get(key)) and (character := self._sheet(key)):
                tracks = self._tracks_left(key) or character.tracks
                preview.show_tracks(character.tracks, tracks)
                why = bearer.role + (f", left {listed(tracks.states)}" if tracks.states else "")
            self.trays[key].show_figure(str(paid(own, self.price)), why, not own)
        self.changed.emit(self.burns)

    def _face(self, burn: Burn) -> Face:
        kind = burn.kind
        detail = burn.extent or (kind.rate if burn.note else f"{kind.asks}? Double-click to say.")
        return Face(burn.id, burn.title, detail, str(burn.pays(self.price)), None, kind.has_amount)
