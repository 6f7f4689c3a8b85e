"""Putting a prepared scene on the table."""

from rustbelt_desktop.campaign.log import LogEntry
from rustbelt_desktop.campaign.scene import Scene
from rustbelt_desktop.campaign.stage import Stage
from rustbelt_desktop.clock.passing import change_scene
from rustbelt_desktop.edits import Edit, in_one_step, no_change
from rustbelt_desktop.interface.game import Games
from rustbelt_desktop.log.lines import add_to_log
from rustbelt_desktop.maps.whereabouts import move_party_to
from rustbelt_desktop.yarns.cast import YARNS


def play_scene(games: Games, yarn_id: str, scene: Scene) -> Edit:
    stage = Stage(title=scene.title, present=scene.present, place=scene.place, scene=scene.id)
    prepared = YARNS.item(yarn_id).field(lambda it: it.secret_scenes).item(scene.id)
    return in_one_step(
        change_scene(games, stage),
        *(game.start_scene(scene) for game in games.values()),
        move_party_to(scene.place) if scene.place else no_change,
        prepared.field(lambda it: it.played).set(True),
        add_to_log(LogEntry(text=f"Scene: {scene.title}", about=(scene.id,))),
    )
