"""What the passing of time heals, and what treatment does."""

from collections.abc import Collection

from msgspec.structs import replace

from rustbelt_desktop.campaign.clock import DAY, HOUR, MINUTE, WEEK
from rustbelt_desktop.campaign.rustbelt.character import RustbeltCharacter
from rustbelt_desktop.campaign.rustbelt.condition import Effect, Mending, Tracks
from rustbelt_desktop.interface.game import TimeSpent

HEALS_A_POINT = {"blood": DAY, "sweat": HOUR, "tears": WEEK}
SWEAT_PACE: dict[TimeSpent, int] = {"resting": 1, "asleep": 2, "at work": 0}


def feels_time(character: RustbeltCharacter) -> bool:
    timed = any(effect.minutes_left for effect in character.effects)
    return not character.dead and (timed or character.tracks != Tracks())


def after_time(
    character: RustbeltCharacter, minutes: int, activity: TimeSpent, in_care: bool = False
) -> RustbeltCharacter:
    """Timed Effects run down whatever happens, but lost time heals nothing, nor does shock
    unless it is `in_care`."""
    if character.dead:
        return character
    effects = (_run_down(effect, minutes) for effect in character.effects)
    character = replace(character, effects=tuple(filter(None, effects)))
    if activity == "lost" or (character.tracks.in_shock and not in_care):
        return character
    points, carried = {}, {}
    for key, needed in HEALS_A_POINT.items():
        gained = minutes * (SWEAT_PACE[activity] if key == "sweat" else 1)
        points[key], part = divmod(getattr(character.mending, key) + gained, needed // MINUTE)
        # Time spent in health is not saved up against the next hurt.
        carried[key] = part if points[key] < getattr(character.tracks, key) else 0
    return replace(character, tracks=character.tracks.healed(**points), mending=Mending(**carried))


def _run_down(effect: Effect, minutes: int) -> Effect | None:
    if not effect.minutes_left:
        return effect
    left = effect.minutes_left - minutes
    return replace(effect, minutes_left=left) if left > 0 else None


def treated(
    character: RustbeltCharacter, staunched: Collection[str], cured: Collection[str]
) -> RustbeltCharacter:
    """A `staunched` wound stays as an Injury that costs no more Blood. A `cured` Effect goes."""
    effects = (
        replace(effect, wound="", blood_loss=1) if effect.id in staunched else effect
        for effect in character.effects
        if effect.id not in cured
    )
    return replace(character, effects=tuple(effects))
