"""Two bids, typed unseen at one keyboard and revealed together."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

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
    sealed: bool = False
    tracks: Tracks | None = None
    note: str = ""
    """What anyone may know, such as what is owed on top of the bid."""
    after: Callable[[Tracks, int], Tracks] | None = None
    """The tracks as a bid would leave them."""


class _Envelope(QWidget):
    """One side's bid, which stays unseen until both are sealed."""

    changed = Signal(object)
    """The bid that is sealed, or None as it is discarded."""

    def __init__(self, which: str, bidder: Bidder) -> None:
        super().__init__()
        self.sealed, self._bidder = bidder.sealed, bidder
        self._name, self._note = ElidedLabel(bidder.name, "bold"), quiet(bidder.note)
        self._state, self._tracks = Hint(), TrackPreview()
        self.field = LineInput(f"{which} bid", "" if bidder.sealed else "Type a bid")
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
        show_if(self._note, bool(bidder.note))
        show_if(self._tracks, bidder.tracks is not None)
        self._show()

    @property
    def bid(self) -> int:
        return int(self.field.text() or 0)

    def _toggle(self) -> None:
        self.changed.emit(None if self.sealed else self.bid)

    def _show(self) -> None:
        typed, tracks, paying = bool(self.field.text()), self._bidder.tracks, self._bidder.after
        looking = typed and self._look.isDown()
        # Dots would tell one digit from two.
        self.field.setEchoMode(QLineEdit.EchoMode.Normal if looking else QLineEdit.EchoMode.NoEcho)
        self.field.setEnabled(not self.sealed)
        self._look.setEnabled(typed and not self.sealed)
        self._seal.setEnabled(typed or self.sealed)
        self._seal.setText("Discard" if self.sealed else "Seal")
        state = "Sealed." if self.sealed else "Typed and hidden." if typed else " "
        if tracks:
            after = paying(tracks, self.bid) if looking and paying else tracks
            self._tracks.show_tracks(tracks, after)
            if looking:
                state = f"This bid could leave them {', '.join(after.states) or 'standing'}."
        self._state.say(state)


class SealedBids(QWidget):
    """One state of the bidding. A bid that is sealed goes to the campaign, and is not kept here."""

    sealed = Signal(int, object)
    """The side, and its bid or None."""
    revealed = Signal()

    def __init__(self, first: Bidder, second: Bidder) -> None:
        super().__init__()
        envelopes = (_Envelope("First", first), _Envelope("Second", second))
        reveal = button("Reveal both bids", self.revealed.emit, primary=True)
        self.buttons = row(reveal, STRETCH)
        """For anything else that the bidders may do."""
        both = holding(Flow(*envelopes, spacing=16, column_width=250))
        self.setLayout(column(both, self.buttons, spacing=4))
        for at, envelope in enumerate(envelopes):
            envelope.changed.connect(partial(self.sealed.emit, at))
        waiting = [envelope.field for envelope in envelopes if not envelope.sealed]
        reveal.setEnabled(not waiting)
        self.setFocusProxy(waiting[0] if waiting else reveal)
