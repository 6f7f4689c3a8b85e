"""Moving the clock, and changing the scene. Each game says what those do."""

from rustbelt_desktop.campaign.clock import LATEST, MINUTE, Clock
from rustbelt_desktop.campaign.stage import Stage
from rustbelt_desktop.edits import CAMPAIGN, STAGE, Edit, in_one_step, no_change
from rustbelt_desktop.interface.game import Games, TimeSpent
from rustbelt_desktop.interface.kinds import Holding
from rustbelt_desktop.log.lines import add_to_log, scene_line
from rustbelt_desktop.log.rolls import LAST_ROLL

CLOCK = CAMPAIGN.field(lambda it: it.clock)
BETWEEN_SCENES = 10 * MINUTE


def pass_time(games: Games, seconds: int, spent: TimeSpent = "at work") -> Edit:
    """Whatever takes time in the story goes through this."""

    def tick(clock: Clock) -> Clock:
        return Clock(seconds=min(LATEST, clock.seconds + seconds))

    effects = (game.pass_time(seconds, spent) for game in games.values())
    return in_one_step(CLOCK.update(tick), *effects) if seconds > 0 else no_change


def change_scene(games: Games, stage: Stage, seconds: int = BETWEEN_SCENES) -> Edit:
    """Every change of scene goes through this, however it is made."""
    endings = (game.end_scene() for game in games.values())
    heading = add_to_log(scene_line(stage.title, stage.scene))
    return in_one_step(
        pass_time(games, seconds), *endings, STAGE.set(stage), LAST_ROLL.set(None), heading
    )


class _Clock(Holding):
    noun, address, searched = "clock", CLOCK, False


CLOCK_HOLDING = _Clock()
