"""What has changed in a character's condition and Psyche, for a preview and for the log."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from rustbelt_desktop.campaign.clock import MINUTE
from rustbelt_desktop.campaign.log import LogEntry
from rustbelt_desktop.campaign.rustbelt.character import RustbeltCharacter
from rustbelt_desktop.campaign.rustbelt.condition import TRACK_KEYS, Effect
from rustbelt_desktop.campaign.rustbelt.psyche import Faith, PsycheEntry, Vice, psyche_key
from rustbelt_desktop.edits import CHARACTERS, Edit, in_one_step
from rustbelt_desktop.games.rustbelt.cast import sheet_at
from rustbelt_desktop.games.rustbelt.guides import psyche_guides
from rustbelt_desktop.games.rustbelt.psyche import RATINGS
from rustbelt_desktop.log.lines import add_to_log
from rustbelt_desktop.model.errors import quoted
from rustbelt_desktop.model.wording import duration

STRUCK_WORDS = {
    "vices": "shaken off",
    "faiths": "Lost",
    "woes": "healed",
    "limits": "lost for good",
}


def named(entry: PsycheEntry) -> str:
    """Such as `Vice "Whiskey"`."""
    return f"{psyche_guides()[psyche_key(entry)].name} {quoted(entry.text or 'Unnamed')}"


@dataclass(frozen=True, slots=True)
class Change:
    before: RustbeltCharacter
    after: RustbeltCharacter

    @property
    def lines(self) -> list[str]:
        entries = (f"{named(new)}: {words}" for new, words in self._entries())
        return [*self._tracks(), *entries, *self._effects()]

    @property
    def summary(self) -> str:
        return "; ".join(self.lines)

    @property
    def touched(self) -> list[str]:
        """The ids of the character, and of its Psyche entries that changed."""
        return [self.after.id, *(entry.id for entry, _ in self._entries())]

    def _tracks(self) -> Iterator[str]:
        old, new = self.before.tracks, self.after.tracks
        for key in TRACK_KEYS:
            if old[key] != new[key]:
                yield f"{key.title()} {old[key]} → {new[key]}"
        yield from (f"Now {state}" for state in new.states if state not in old.states)
        yield from (f"No longer {state}" for state in old.states if state not in new.states)

    def _entries(self) -> Iterator[tuple[PsycheEntry, str]]:
        before = {entry.id: entry for _, entry in self.before.psyche()}
        for key, new in self.after.psyche():
            old = before.get(new.id)
            if old is None:
                rating = f", {RATINGS[key][1]} {new.rating}" if new.rating else ""
                target = before.get(new.against or "") if isinstance(new, Faith) else None
                yield new, f"new{rating}" + (f", against {named(target)}" if target else "")
            elif old is not new and (words := ", ".join(_differences(key, old, new))):
                yield new, words

    def _effects(self) -> Iterator[str]:
        after = {effect.id: effect for effect in self.after.effects}
        for old in self.before.effects:
            new, name = after.get(old.id), quoted(old.text or "Unnamed")
            if new is None:
                yield f"{name} is over"
            elif old.wound and not new.wound:
                yield f"{name} costs no more Blood"
            elif new.blood_loss != old.blood_loss:
                yield f"{name} worsens to {new.blood_loss} Blood a scene"
            elif new.minutes_left != old.minutes_left:
                yield f"{name} has {duration(new.minutes_left * MINUTE)} left"


def _differences(key: str, old: PsycheEntry, new: PsycheEntry) -> Iterator[str]:
    if old.text != new.text:
        yield f"was {quoted(old.text)}"
    if old.rating != new.rating:
        yield f"{RATINGS[key][1]} {old.rating} → {new.rating}"
    if old.struck != new.struck:
        yield STRUCK_WORDS[key] if new.struck else "back again"
    if isinstance(old, Vice) and isinstance(new, Vice) and old.in_withdrawal != new.in_withdrawal:
        yield "withdrawal begins" if new.in_withdrawal else "withdrawal ends"
    if isinstance(old, Faith) and isinstance(new, Faith) and old.held_tears != new.held_tears:
        yield f"Tears held back {old.held_tears} → {new.held_tears}"


def apply_changes(text: str, changes: Sequence[Change], about: Sequence[str] = ()) -> Edit:
    """Put the changed characters in the campaign, and one entry in the log."""
    told = [(change, summary) for change in changes if (summary := change.summary)]
    working = "\n".join(
        summary if len(changes) == 1 else f"{change.after.title}: {summary}"
        for change, summary in told
    )
    touched = (*about, *(each for change, _ in told for each in change.touched))
    entry = LogEntry(text=text, working=working, about=tuple(dict.fromkeys(touched)))
    changed = {change.after.id: change.after for change in changes}
    return in_one_step(
        CHARACTERS.update(lambda cast: tuple(changed.get(each.id, each) for each in cast)),
        add_to_log(entry),
    )


def end_effect(character: RustbeltCharacter, effect: Effect) -> tuple[LogEntry, Edit]:
    text = f"{character.title}: {quoted(effect.text or 'Unnamed', 200)} is over"
    edit: Edit = sheet_at(character.id).update(lambda who: who.without_effect(effect.id))
    return LogEntry(text=text, about=(character.id,)), edit


def leave_effect(character: RustbeltCharacter, effect: Effect) -> Edit:
    text = f"{character.title} has a lasting Effect: {effect.text} (Challenge {effect.challenge})"
    adding: Edit = sheet_at(character.id).field(lambda it: it.effects).add(effect)
    return in_one_step(adding, add_to_log(LogEntry(text=text, about=(character.id,))))
