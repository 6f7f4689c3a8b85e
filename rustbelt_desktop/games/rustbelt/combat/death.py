"""The ways in which a fight ends for good."""

from collections.abc import Sequence

from msgspec.structs import replace

from rustbelt_desktop.campaign.log import LogEntry
from rustbelt_desktop.campaign.rustbelt.character import RustbeltCharacter
from rustbelt_desktop.campaign.rustbelt.condition import TRACK_LENGTH, Effect
from rustbelt_desktop.edits import Edit, in_one_step
from rustbelt_desktop.games.rustbelt.cast import sheet_at
from rustbelt_desktop.model.wording import listed


def kill(character_id: str, cause: str) -> Edit:
    return sheet_at(character_id).field(lambda it: it.effects).add(Effect(text=cause, death=True))


def wound_mortally(character_id: str) -> Edit:
    """A mortal wound is shock."""
    tracks = sheet_at(character_id).field(lambda it: it.tracks)
    return tracks.update(lambda old: replace(old, blood=max(old.blood, TRACK_LENGTH)))


def make_last_push(pushers: Sequence[RustbeltCharacter], goal: str = "") -> tuple[LogEntry, Edit]:
    what = "the Last Push" + (f" ({goal})" if goal else "")
    ending = f"makes {what}, and dies" if len(pushers) == 1 else f"make {what}, and die"
    ids = tuple(each.id for each in pushers)
    entry = LogEntry(text=f"{listed(each.title for each in pushers)} {ending}", about=ids)
    return entry, in_one_step(*(kill(each, what) for each in ids))
