"""Treatment, outbursts and comfort, which heal what the GM says."""

from rustbelt_desktop.campaign.root import Campaign
from rustbelt_desktop.campaign.rustbelt.condition import TRACK_KEYS, Tracks
from rustbelt_desktop.files.text import whole_text
from rustbelt_desktop.games.rustbelt.changes import Change
from rustbelt_desktop.games.rustbelt.play.clockwork import CAUSES, heal
from rustbelt_desktop.games.rustbelt.time.recovery import treated
from rustbelt_desktop.model.limits import LINE_LIMIT
from rustbelt_desktop.model.wording import clip
from ui.games.rustbelt.pickers.character_choice import CharacterChoice
from ui.games.rustbelt.track_preview import TrackPreview
from ui.state.desk import Desk
from ui.state.part import Part
from ui.widgets.buttons import button
from ui.widgets.inputs import ChoiceInput, LineInput, NumberInput
from ui.widgets.labels import Hint, label
from ui.widgets.layouts import STRETCH, Panel, column, row
from ui.widgets.tick_list import TickList

MOST_EFFECTS = 50


class Healing(Panel):
    def __init__(self, desk: Desk, campaign: Part[Campaign]) -> None:
        super().__init__("Treatment and outbursts")
        self._desk = desk
        self._who = CharacterChoice(desk, campaign.field(lambda it: it.characters), "Who is healed")
        self._cause = ChoiceInput("Healed by", ((cause, cause) for cause in CAUSES))
        self._healed = {
            key: NumberInput(f"{key.title()} healed", prefix="− ") for key in TRACK_KEYS
        }
        self._tracks = TrackPreview(
            {key: (label(key.title()), number) for key, number in self._healed.items()}
        )
        self._staunched, self._cured = TickList(), TickList()
        self._how = LineInput("How it happened", "How it happened, for the log")
        self._outcome = Hint()
        self._heal = button("Heal", self._commit, primary=True)
        self.body.addLayout(
            column(
                row((self._who, 1), (self._cause, 1), spacing=4),
                self._tracks,
                column(self._staunched, self._cured, spacing=1),
                self._how,
                row((self._outcome, 9), STRETCH, self._heal),
            )
        )
        for number in self._healed.values():
            number.setFixedWidth(number.fontMetrics().horizontalAdvance("− 000") + 30)
            number.valueChanged.connect(self._preview)
        self._staunched.changed.connect(self._preview)
        self._cured.changed.connect(self._preview)
        self._who.activated.connect(self._reset)
        self._who.changed.connect(self._show)
        self._show()

    def _change(self) -> Change | None:
        character = self._who.character
        if character is None:
            return None
        healed = {key: number.value() for key, number in self._healed.items()}
        tended = treated(character, self._staunched.ticked, self._cured.ticked)
        return Change(character, tended.with_tracks(tended.tracks.healed(**healed)))

    def _show(self) -> None:
        character = self._who.character
        tracks = character.tracks if character else Tracks()
        effects = character.effects[:MOST_EFFECTS] if character else ()
        for key, number in self._healed.items():
            number.setMaximum(tracks[key])
            number.setEnabled(number.maximum() > 0)
        self._staunched.offer(
            [(it.id, f"Stop the {it.wound}: {it.text}", "") for it in effects if it.wound]
        )
        self._cured.offer([(it.id, f"End: {it.text}", "") for it in effects if not it.death])
        self._preview()

    def _preview(self) -> None:
        change = self._change()
        self._heal.setEnabled(bool(change and change.lines))
        self._outcome.say(clip(change.summary, LINE_LIMIT) if change else "")
        if change:
            self._tracks.show_tracks(change.before.tracks, change.after.tracks)
        else:
            self._tracks.show_tracks(Tracks())

    def _reset(self) -> None:
        for number in self._healed.values():
            number.show_value(0)
        self._staunched.tick(())
        self._cured.tick(())
        self._how.clear()
        self._preview()

    def _commit(self) -> None:
        if change := self._change():
            how = whole_text(self._how.text().strip())
            if self._desk.document.apply("Heal", heal(change, self._cause.chosen, how)):
                self._reset()
