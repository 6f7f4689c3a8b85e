"""What the clock and the change of scene do to the cast."""

from collections.abc import Iterator

from msgspec.structs import replace

from rustbelt_desktop.campaign.clock import DAY, MINUTE
from rustbelt_desktop.campaign.root import AnyCharacter, Campaign
from rustbelt_desktop.campaign.rustbelt.character import RustbeltCharacter
from rustbelt_desktop.campaign.rustbelt.debt import Debt
from rustbelt_desktop.campaign.rustbelt.records import Patient
from rustbelt_desktop.edits import CHARACTERS, Edit, in_one_step
from rustbelt_desktop.games.rustbelt.cast import rustbelt_cast, sheet_at
from rustbelt_desktop.games.rustbelt.changes import Change, apply_changes
from rustbelt_desktop.games.rustbelt.play.rounds import end_fight
from rustbelt_desktop.games.rustbelt.play.state import DEBTS, RECORDS
from rustbelt_desktop.games.rustbelt.time.recovery import after_time, feels_time
from rustbelt_desktop.games.rustbelt.time.tolls import is_in_play, tolls_of, with_tolls_due
from rustbelt_desktop.interface.game import TimeSpent
from rustbelt_desktop.model.limits import LINE_LIMIT
from rustbelt_desktop.model.wording import shorten

PATIENTS = RECORDS.field(lambda it: it.patients)
TREATMENT = "Treatment"
CAUSES = (TREATMENT, "An outburst", "Comfort from someone close")
"""Of healing that takes no time."""
SCENES_IN_SHOCK = 2
MOST_TIMES = 9999
UNTREATED = "two scenes in shock untreated: they should probably die"


def in_care(campaign: Campaign) -> set[str]:
    return {patient.who for patient in campaign.rustbelt.patients if patient.treated}


def put_in_care(character_id: str, treated: bool = True) -> Edit:
    """Someone in shock who is under treatment heals, and is in no danger of dying."""

    def change(patients: tuple[Patient, ...]) -> tuple[Patient, ...]:
        others = tuple(it for it in patients if it.who != character_id)
        return (*others, Patient(who=character_id, treated=True)) if treated else others

    return PATIENTS.update(change)


def heal(change: Change, cause: str, how: str = "") -> Edit:
    """Treatment also puts someone who is still in shock in care."""
    text = f"{change.after.title}: {cause}" + (f" ({how})" if how else "")
    healing = apply_changes(text, [change])
    if cause == TREATMENT and change.after.tracks.in_shock:
        return in_one_step(healing, put_in_care(change.after.id))
    return healing


def let_time_pass(seconds: int, spent: TimeSpent) -> Edit:
    """Effects run down and tracks heal. The clock has already moved."""

    def edit(campaign: Campaign) -> Campaign:
        now, treated = campaign.clock.seconds, in_care(campaign)
        minutes = now // MINUTE - max(0, now - seconds) // MINUTE

        def aged(who: AnyCharacter) -> AnyCharacter:
            if minutes and isinstance(who, RustbeltCharacter) and feels_time(who):
                return after_time(who, minutes, spent, who.id in treated)
            return who

        return CHARACTERS.update(lambda cast: tuple(map(aged, cast)))(campaign)

    return edit


def end_scene(campaign: Campaign) -> Campaign:
    """Tolls fall due once, or once for each day that the scene has lasted if that is more."""
    now, records = campaign.clock.seconds, campaign.rustbelt
    times = max(1, (now - records.scene_began) // DAY)
    cast = [it for it in rustbelt_cast(campaign) if not it.dead]
    in_play = [it for it in cast if is_in_play(it, campaign.stage.present)]
    known = {patient.who: patient for patient in records.patients}
    edits: list[Edit] = [_owe_toll(toll) for who in in_play for toll in _tolls(who, times)]
    edits += (sheet_at(who.id).update(with_tolls_due) for who in in_play if who.vices)
    patients = []
    for who in (each for each in cast if each.tracks.in_shock):
        patient = known.get(who.id, Patient(who=who.id))
        if not patient.treated and who in in_play and patient.scenes < SCENES_IN_SHOCK:
            patient = replace(patient, scenes=patient.scenes + 1)
            if patient.scenes == SCENES_IN_SHOCK:
                edits.append(DEBTS.add(Debt(debtors=(who.id,), kind="death", reason=UNTREATED)))
        patients.append(patient)
    return in_one_step(
        *edits,
        PATIENTS.set(tuple(patients)),
        RECORDS.field(lambda it: it.scene_began).set(now),
        end_fight(),
    )(campaign)


def _tolls(who: RustbeltCharacter, times: int) -> Iterator[Debt]:
    for toll in tolls_of(who):
        if due := times - 1 if toll.paid else times:
            yield Debt(
                debtors=(who.id,),
                kind="blood_toll" if toll.track == "blood" else "sweat_toll",
                amount=toll.amount,
                reason=shorten(toll.title, LINE_LIMIT),
                cause=toll.id,
                times=min(MOST_TIMES, due),
            )


def _owe_toll(toll: Debt) -> Edit:
    """One that is still unpaid from the scene before is counted up."""

    def change(debts: tuple[Debt, ...]) -> tuple[Debt, ...]:
        old = next((it for it in debts if (it.cause, it.kind) == (toll.cause, toll.kind)), None)
        if old is None:
            return (*debts, toll)
        more = replace(old, times=min(MOST_TIMES, old.times + toll.times))
        return tuple(more if it is old else it for it in debts)

    return DEBTS.update(change)
