"""Which events can befall each Psyche entry, and the book's choices for each."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cache
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from rustbelt_desktop.campaign.rustbelt.character import RustbeltCharacter
from rustbelt_desktop.campaign.rustbelt.psyche import Faith, Hunger, Limit, PsycheEntry, Vice, Woe
from rustbelt_desktop.edits import Edit
from rustbelt_desktop.games.rustbelt.changes import Change, apply_changes, named
from rustbelt_desktop.games.rustbelt.dynamics import steps
from rustbelt_desktop.games.rustbelt.dynamics.steps import Answers, ChoiceStep, Prompt, Words
from rustbelt_desktop.model import limits
from rustbelt_desktop.model.errors import InputError
from rustbelt_desktop.model.rule_tables import read_table


class EventGuide(Struct, frozen=True):
    title: str
    button: str
    when: str
    choices: dict[str, tuple[str, str]]
    """Each choice's title, and what it does."""
    brief: str = ""
    """All the choices in a sentence, for the printed aids."""


@cache
def event_guides() -> dict[str, EventGuide]:
    return read_table("rustbelt/dynamics.toml", EventGuide)


@dataclass(frozen=True, slots=True)
class Choice:
    """One of the ways in which a player may answer an event."""

    key: str
    title: str
    effect: str
    steps: tuple[ChoiceStep, ...]
    about: tuple[str, ...] = ()
    """Other entries that it touches, even if it leaves them as they are."""

    @property
    def questions(self) -> list[Prompt]:
        return [question for step in self.steps for question in step.questions]

    def unanswered(self, answers: Answers) -> list[str]:
        words = (it for it in self.questions if isinstance(it, Words))
        return [it.label for it in words if not answers.get(it.label, it.default).strip()]


@dataclass(frozen=True, slots=True)
class Event:
    """Something in the story that bears on a character's Psyche."""

    key: str
    character: RustbeltCharacter
    entry: PsycheEntry | None = None

    @property
    def guide(self) -> EventGuide:
        return event_guides()[self.key]

    @property
    def choices(self) -> list[Choice]:
        return list(OFFERS[self.key](self, self.entry))

    def outcome(self, choice: Choice, answers: Answers) -> Change:
        if any(isinstance(it, str) and len(it) > limits.TEXT_LENGTH for it in answers.values()):
            raise InputError(f"The limit is {limits.TEXT_LENGTH:,} characters in one text field.")
        after = self.character
        for step in choice.steps:
            after = step.taken(after, answers)
        return Change(self.character, after)

    def carry_out(self, choice: Choice, answers: Answers) -> Edit:
        subject = f" ({named(self.entry)})" if self.entry else ""
        text = f"{self.character.title}: {self.guide.title}{subject}. Chose: {choice.title}"
        about = (self.character.id, *([self.entry.id] if self.entry else []), *choice.about)
        return lambda campaign: apply_changes(text, [self.outcome(choice, answers)], about)(
            campaign
        )

    def choice(self, key: str, *made_of: ChoiceStep, by: PsycheEntry | None = None) -> Choice:
        return Choice(key, *self.guide.choices[key], made_of, (by.id,) if by else ())


def events_for(character: RustbeltCharacter, entry: PsycheEntry | None) -> list[Event]:
    """With no entry, the events that need none."""
    return [Event(key, character, entry) for key in _event_keys(entry)]


def _event_keys(entry: PsycheEntry | None) -> tuple[str, ...]:
    match entry:
        case None:
            return "questionable_act", "woe_taken"
        case Hunger():
            return "hunger_frustrated", "hunger_pursued"
        case Vice(struck=False):
            return "vice_tempted", "vice_numbs"
        case Faith():
            held = ("faith_contradicted", "faith_betrayed", "faith_rethought")
            owed = ("tears_released",) if entry.held_tears else ()
            return (*(("lost_faith_triggered",) if entry.lost else held), *owed)
        case Woe(struck=False):
            return "woe_triggered", "woe_deepened", "woe_healed"
        case Woe():
            return ("woe_reopened",)
        case Limit(lost=False):
            return ("limit_broken",)
    return ()


def _hunger_frustrated(event: Event, hunger: Hunger) -> Iterator[Choice]:
    if faith := event.character.faith_against(hunger):
        yield event.choice("faith_holds", by=faith)
        return
    yield event.choice("woe", steps.take_woe("What do they regret?"))
    yield event.choice("outburst", steps.outburst())
    yield event.choice("suppress", *steps.suppress(hunger))
    yield event.choice("faith", steps.take_faith("Why is it wrong to want this?", hunger))


def _hunger_pursued(event: Event, hunger: Hunger) -> Iterator[Choice]:
    yield event.choice("ease", steps.ease(hunger))


def _vice_tempted(event: Event, vice: Vice) -> Iterator[Choice]:
    yield event.choice("indulge", steps.indulge(vice))
    if faith := event.character.faith_against(vice):
        yield event.choice("faith_holds", steps.resist(vice, loosens=True), by=faith)
        return
    yield event.choice("woe", steps.take_woe("What did they miss?", vice), steps.resist(vice))
    yield event.choice("faith", steps.take_faith("Why must it stop?", vice), steps.resist(vice))


def _vice_numbs(event: Event, vice: Vice) -> Iterator[Choice]:
    character = event.character
    open_woes = (woe for woe in character.woes if not woe.struck)
    for pain in (*character.hungers, *open_woes, *(it for it in character.faiths if it.lost)):
        choice = event.choice("numb", steps.ease(pain), steps.indulge(vice), by=pain)
        yield Choice(pain.id, f"Numb {named(pain)}", choice.effect, choice.steps, choice.about)


def _faith_contradicted(event: Event, faith: Faith) -> Iterator[Choice]:
    yield event.choice("lose", *steps.lose_faith(faith))
    yield event.choice("faith", steps.take_faith("What explains it?"))
    yield event.choice("reword", steps.reword(faith))
    yield event.choice("woe", steps.take_woe("What are they being punished for?"))


def _faith_betrayed(event: Event, faith: Faith) -> Iterator[Choice]:
    yield event.choice("lose", *steps.lose_faith(faith))
    yield event.choice("vice", steps.take_vice(), *steps.lose_faith(faith))
    yield event.choice("faith", steps.take_faith("What makes it right?"))
    yield event.choice("reword", steps.reword(faith))
    yield event.choice("woe", steps.take_woe("What is the guilt?"))


def _faith_rethought(event: Event, faith: Faith) -> Iterator[Choice]:
    yield event.choice("reword", steps.reword(faith))
    yield event.choice("lose", *steps.lose_faith(faith))


def _lost_faith_triggered(event: Event, faith: Faith) -> Iterator[Choice]:
    yield event.choice("outburst", steps.outburst())
    yield event.choice("suppress", *steps.suppress(faith))


def _tears_released(event: Event, faith: Faith) -> Iterator[Choice]:
    emptied = steps.becomes(replace(faith, held_tears=0))
    yield event.choice("outburst", emptied, steps.outburst())
    yield event.choice("suppress", emptied, steps.take_tears(faith.held_tears))


def _woe_triggered(event: Event, woe: Woe) -> Iterator[Choice]:
    faith = event.character.faith_against(woe)
    if faith:
        yield event.choice("faith_holds", steps.hold_back(faith, woe), by=faith)
    yield event.choice("outburst", steps.outburst())
    yield event.choice("suppress", steps.take_tears(woe.deepness))
    if not faith:
        yield event.choice("faith", steps.take_faith("Why is it not worth the pain?", woe))


def _woe_deepened(event: Event, woe: Woe) -> Iterator[Choice]:
    yield event.choice("deepen", steps.deepen(woe, woe.deepness + 1))


def _woe_healed(event: Event, woe: Woe) -> Iterator[Choice]:
    yield event.choice("ease", steps.ease(woe))
    yield event.choice("heal", steps.becomes(replace(woe, healed=True)))


def _woe_reopened(event: Event, woe: Woe) -> Iterator[Choice]:
    yield event.choice("deepen", steps.deepen(woe, woe.reopening_deepness))


def _woe_taken(event: Event, _: None) -> Iterator[Choice]:
    yield event.choice("woe", steps.take_woe("What do they blame themselves for?"))


def _limit_broken(event: Event, limit: Limit) -> Iterator[Choice]:
    lost, excuse = steps.becomes(replace(limit, lost=True)), steps.take_faith("What made it right?")
    yield event.choice("woe", steps.take_woe("What is the guilt?"))
    yield event.choice("bend", excuse, steps.reword(limit))
    yield event.choice("lose", excuse, lost)
    yield event.choice("vice", steps.take_vice(), lost)


def _questionable_act(event: Event, _: None) -> Iterator[Choice]:
    yield event.choice("woe", steps.take_woe("What is the guilt?"))
    yield event.choice("faith", steps.take_faith("What made it right?"))
    yield event.choice("vice", steps.take_vice())


OFFERS: dict[str, Callable[[Event, Any], Iterator[Choice]]] = {
    "hunger_frustrated": _hunger_frustrated,
    "hunger_pursued": _hunger_pursued,
    "vice_tempted": _vice_tempted,
    "vice_numbs": _vice_numbs,
    "faith_contradicted": _faith_contradicted,
    "faith_betrayed": _faith_betrayed,
    "faith_rethought": _faith_rethought,
    "lost_faith_triggered": _lost_faith_triggered,
    "tears_released": _tears_released,
    "woe_triggered": _woe_triggered,
    "woe_deepened": _woe_deepened,
    "woe_healed": _woe_healed,
    "woe_reopened": _woe_reopened,
    "woe_taken": _woe_taken,
    "limit_broken": _limit_broken,
    "questionable_act": _questionable_act,
}
