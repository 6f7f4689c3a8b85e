"""A check that has been made, and what it leaves in the campaign."""

from dataclasses import dataclass, field, replace

from rustbelt_desktop.campaign.c2020.records import Attempt, Modifier, Task, TaskPart
from rustbelt_desktop.campaign.c2020.traits import on
from rustbelt_desktop.campaign.log import LogEntry
from rustbelt_desktop.campaign.root import Campaign
from rustbelt_desktop.edits import Edit, in_one_step
from rustbelt_desktop.games.c2020.check import Outcome
from rustbelt_desktop.games.c2020.perks import flag_trigger, trigger_of
from rustbelt_desktop.games.c2020.ratings import c2020_character
from rustbelt_desktop.games.c2020.situation import Claim, Setup, Situation
from rustbelt_desktop.games.c2020.tasks import MOVES, TASKS, part_for
from rustbelt_desktop.log.lines import add_to_log
from rustbelt_desktop.model.records import find, new_id
from rustbelt_desktop.model.wording import signed

REASON_KEPT = 200
CONSEQUENCES = {
    "compel": ("The compel wins.", "The compel is resisted, but may distract."),
    "inspiration": ("No inspiration comes.", "Inspired: a bonus die for the check."),
    "recognition": ("Not recognised.", "Recognised."),
}
"""Of a failure, and of a success."""


def _who(situation: Situation) -> str:
    return situation.character.title if situation.character else "Someone"


def _entry(situation: Situation, text: str, working: str = "") -> LogEntry:
    setup = situation.setup
    people = (setup.character, setup.facing, *(claim.assistant for claim in setup.claims))
    about = tuple(dict.fromkeys(filter(None, people)))
    return LogEntry(text=text, working=working, about=about, secret=situation.secret)


def _doing(situation: Situation) -> str:
    who, name = _who(situation), situation.primary.name if situation.primary else "a Trait"
    if situation.compel:
        return f"{who} resists {situation.compel.label} with {name}"
    if situation.task:
        return f"{who}, {situation.task.title} ({MOVES[situation.setup.move].lower()}), {name}"
    if situation.setup.purpose == "inspiration":
        return f"{who} seeks inspiration in {name}"
    if situation.setup.purpose == "recognition":
        return f"{who} may be known for {name}"
    return f"{who} checks {name}"


def accede(situation: Situation) -> tuple[Edit, Setup]:
    """The entry for the log, and the check that the compelling Trait now supports."""
    assert situation.compel
    entry = _entry(situation, f"{_who(situation)} accedes to {situation.compel.label}")
    return add_to_log(entry), situation.then(Claim("support", situation.compel.id))


def fail_outright(situation: Situation) -> Edit:
    text = f"{_doing(situation)}: fails, Panicked with no Default"
    return add_to_log(_entry(situation, text))


@dataclass(frozen=True, slots=True)
class RolledCheck:
    situation: Situation
    outcome: Outcome
    id: str = field(default_factory=new_id)
    """Also that of its trigger and of its Attempt, so that a gut correction can find them."""
    kept: bool = False
    """As a task, which can be done once, even if that task has since ended."""

    @property
    def doing(self) -> str:
        return _doing(self.situation)

    @property
    def meaning(self) -> str:
        """A consequence says all that there is to say of a Normal result."""
        normal = bool(self.consequence) and self.outcome.degree in ("success", "failure")
        return " ".join(filter(None, (self.consequence, *self.outcome.meanings[normal:])))

    @property
    def consequence(self) -> str:
        words = CONSEQUENCES.get(self.situation.setup.purpose)
        return words[self.outcome.succeeded] if words else ""

    @property
    def sequel(self) -> tuple[str, Setup] | None:
        """The check that comes next, and what to call it."""
        situation = self.situation
        if situation.compel and self.outcome.succeeded:
            return "Go on, distracted", situation.then(Claim("distraction", situation.compel.id))
        if situation.setup.purpose == "inspiration" and self.outcome.succeeded:
            return "Make the Inspired check", situation.then(inspired=True)
        return None

    def gut_corrected(self, gut: int) -> "RolledCheck":
        return replace(self, outcome=self.outcome.gut_corrected(gut))

    def entry(self, corrected: bool = False) -> LogEntry:
        text = f"{self.doing}: {self.outcome.verdict}. {self.consequence}".rstrip(". ")
        gut = f"Gut correction {signed(self.outcome.check.gut)}. " if corrected else ""
        return _entry(self.situation, gut + text, self.outcome.working)

    def _attempt(self, part: str | None) -> Attempt:
        check, said = self.outcome.check, self.situation.setup.circumstances
        return Attempt(
            id=self.id,
            part=part,
            difficulty=check.difficulty,
            circumstances=tuple(
                Modifier(reason=it.reason[:REASON_KEPT], amount=it.amount) for it in said
            ),
            result=self.outcome.result,
            tn=check.tn,
            complicated=bool(self.outcome.complications),
        )

    def _flag_trigger(self) -> list[Edit]:
        character, trait = self.situation.character, self.situation.rolled
        return (
            [flag_trigger(character.id, trait, self.id, self.outcome)]
            if character and trait
            else []
        )

    def record(self, entry: LogEntry) -> Edit:
        edits = [add_to_log(entry), *self._flag_trigger()]
        if task := self.situation.task:
            part, address = part_for(task, self.situation.setup.move), TASKS.item(task.id)
            edits.append(
                address.field(lambda it: it.attempts).add(self._attempt(part.id if part else None))
            )
            edits.append(address.field(lambda it: it.interrupted).set(False))
            if part and self.situation.setup.move != "self_interrupt":
                settled = (
                    address.field(lambda it: it.parts).item(part.id).field(lambda it: it.difficulty)
                )
                edits.append(settled.set(self.situation.difficulty))
        return in_one_step(*edits)

    def correct(self, entry: LogEntry, before: Outcome) -> Edit:
        def correct_flag(campaign: Campaign) -> Campaign:
            character = c2020_character(campaign, self.situation.setup.character)
            used = character and trigger_of(before) and not find(character.triggers, self.id)
            return campaign if used else in_one_step(*self._flag_trigger())(campaign)

        def correct_task(campaign: Campaign) -> Campaign:
            if not (task := self.task_in(campaign)):
                return campaign
            attempt = TASKS.item(task.id).field(lambda it: it.attempts).item(self.id)
            return attempt.field(lambda it: it.tn).set(self.outcome.check.tn)(campaign)

        return in_one_step(add_to_log(entry), correct_flag, correct_task)

    def task_in(self, campaign: Campaign) -> Task | None:
        return next((task for task in campaign.c2020.tasks if find(task.attempts, self.id)), None)

    def kept_entry(self) -> LogEntry:
        return _entry(self.situation, f"{self.doing}: kept as a task")

    def as_task(self) -> Task:
        """An on-going task, with this roll as its prospective result."""
        situation = self.situation
        assert situation.character and situation.primary
        part = TaskPart(difficulty=situation.difficulty, **on(situation.primary.id))
        return Task(
            character=situation.character.id, parts=(part,), attempts=(self._attempt(part.id),)
        )
