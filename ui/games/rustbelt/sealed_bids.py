"""Two bids, typed unseen at one keyboard and revealed together."""

from collections.abc import Callable
from dataclasses import dataclass

from PySide6.QtCore import QRegularExpression, Signal
from PySide6.QtGui import QRegularExpressionValidator
from PySide6.QtWidgets import QLineEdit, QWidget

from rustbelt_desktop.campaign.rustbelt.condition import Tracks
from ui.games.rustbelt.track_preview import TrackPreview
from ui.widgets.buttons import button
from ui.widgets.inputs import LineInput
from ui.widgets.labels import ElidedLabel, Hint, quiet, show_if
from ui.widgets.layouts import STRETCH, Flow, column, holding, row


@dataclass(frozen=True, slots=True)
class Bidder:
    """One side of a Deadlock, as the bidding shows it."""

    name: str
    tracks: Tracks | None = None
    note: str = ""
    """What anyone may know, such as what is owed on top of the bid."""
    after: Callable[[Tracks, int], Tracks] | None = None
    """The tracks as a bid would leave them."""


class _Envelope(QWidget):
    """One side's bid, which stays unseen until both are sealed."""

    changed = Signal()

    def __init__(self, which: str) -> None:
        super().__init__()
        self.sealed = False
        self._bidder = Bidder("")
        self._name, self._note, self._state = ElidedLabel("", "bold"), quiet(), Hint()
        self._tracks = TrackPreview()
        self.field = LineInput(f"{which} bid", "Type a bid")
        self.field.setValidator(QRegularExpressionValidator(QRegularExpression("[0-9]{1,3}"), self))
        self._look = button("Hold to look", tip="Shows the bid on the tracks. Others look away.")
        self._seal = button("Seal", self._toggle)
        self._look.setAccessibleName(f"Look at the {which.lower()} bid")
        self._seal.setAccessibleName(f"Seal the {which.lower()} bid")
        controls = row((self.field, 1), self._look, self._seal, spacing=4)
        self.setLayout(
            column(self._name, self._tracks, controls, self._state, self._note, STRETCH, spacing=4)
        )
        for signal in (self.field.textChanged, self._look.pressed, self._look.released):
            signal.connect(self._show)
        self.field.returnPressed.connect(self._toggle)

    @property
    def bid(self) -> int:
        return int(self.field.text() or 0)

    def start(self, bidder: Bidder) -> None:
        self._bidder, self.sealed = bidder, False
        self._name.setText(bidder.name)
        self._note.setText(bidder.note)
        show_if(self._note, bool(bidder.note))
        show_if(self._tracks, bidder.tracks is not None)
        self.field.setText("")
        self._show()

    def _toggle(self) -> None:
        if self.sealed:
            self.field.setText("")  # or unsealing would be a way to read it
        self.sealed = not self.sealed
        self._show()
        self.changed.emit()

    def _show(self) -> None:
        typed, tracks, paying = bool(self.field.text()), self._bidder.tracks, self._bidder.after
        looking = typed and self._look.isDown()
        # Dots would tell one digit from two.
        self.field.setEchoMode(QLineEdit.EchoMode.Normal if looking else QLineEdit.EchoMode.NoEcho)
        self.field.setEnabled(not self.sealed)
        self._look.setEnabled(typed and not self.sealed)
        self._seal.setEnabled(typed)
        self._seal.setText("Discard" if self.sealed else "Seal")
        state = "Sealed." if self.sealed else "Typed and hidden." if typed else " "
        if tracks:
            after = paying(tracks, self.bid) if looking and paying else tracks
            self._tracks.show_tracks(tracks, after)
            if looking:
                state = f"This bid could leave them {', '.join(after.states) or 'standing'}."
        self._state.say(state)


class SealedBids(QWidget):
    """Call `start` for each round of bidding."""

    revealed = Signal(int, int)

    def __init__(self) -> None:
        super().__init__()
        self._envelopes = (_Envelope("First"), _Envelope("Second"))
        self._reveal = button("Reveal both bids", self._open, primary=True)
        self.buttons = row(self._reveal, STRETCH)
        """For anything else that the bidders may do."""
        envelopes = holding(Flow(*self._envelopes, spacing=16, column_width=250))
        self.setLayout(column(envelopes, self.buttons, spacing=4))
        for envelope in self._envelopes:
            envelope.changed.connect(self._pass_the_keyboard)

    def start(self, first: Bidder, second: Bidder) -> None:
        for envelope, bidder in zip(self._envelopes, (first, second), strict=True):
            envelope.start(bidder)
        self._pass_the_keyboard()

    def _pass_the_keyboard(self) -> None:
        waiting = [envelope.field for envelope in self._envelopes if not envelope.sealed]
        self._reveal.setEnabled(not waiting)
        (waiting[0] if waiting else self._reveal).setFocus()

    def _open(self) -> None:
        self.revealed.emit(*(envelope.bid for envelope in self._envelopes))
