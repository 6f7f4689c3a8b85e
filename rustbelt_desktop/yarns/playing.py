"""Putting a prepared scene on the table, and going on from it."""

from msgspec import Struct

from rustbelt_desktop.campaign.root import Campaign
from rustbelt_desktop.campaign.scene import Scene
from rustbelt_desktop.campaign.stage import Stage
from rustbelt_desktop.campaign.yarn import Yarn
from rustbelt_desktop.clock.passing import BETWEEN_SCENES, change_scene
from rustbelt_desktop.edits import Edit, in_one_step, no_change
from rustbelt_desktop.interface.game import Games
from rustbelt_desktop.maps.whereabouts import move_party_to
from rustbelt_desktop.model.records import find
from rustbelt_desktop.yarns.cast import YARNS
from rustbelt_desktop.yarns.plot import likeliest_yarn, running_order, yarn_of_scene


class NumberedScene(Struct, frozen=True):
    """A prepared scene, and where it stands in its Yarn."""

    yarn: Yarn
    number: int
    scene: Scene

    @property
    def title(self) -> str:
        return f"{self.number}. {self.scene.title}"


def yarn_to_hand(campaign: Campaign) -> Yarn | None:
    """The one that is being played, or else tonight's."""
    playing = yarn_of_scene(campaign, campaign.stage.scene)
    return playing or find(campaign.yarns, likeliest_yarn(campaign))


def scenes_to_hand(campaign: Campaign) -> list[NumberedScene]:
    """In their running order."""
    yarn = yarn_to_hand(campaign)
    return [NumberedScene(yarn, *each) for each in running_order(yarn)] if yarn else []


def scene_in_play(campaign: Campaign) -> NumberedScene | None:
    if campaign.stage.scene is None:
        return None
    return next(
        (it for it in scenes_to_hand(campaign) if it.scene.id == campaign.stage.scene), None
    )


def scene_to_come(campaign: Campaign) -> NumberedScene | None:
    """The first that is still to play, after the one on the Table."""
    now = scene_in_play(campaign)
    later = scenes_to_hand(campaign)[now.number if now else 0 :]
    return next((it for it in later if not (it.scene.played or it.scene.archived)), None)


def play_scene(games: Games, yarn_id: str, scene: Scene, seconds: int = BETWEEN_SCENES) -> Edit:
    stage = Stage(title=scene.title, present=scene.present, place=scene.place, scene=scene.id)
    prepared = YARNS.item(yarn_id).field(lambda it: it.secret_scenes).item(scene.id)
    return in_one_step(
        change_scene(games, stage, seconds),
        *(game.start_scene(scene) for game in games.values()),
        move_party_to(scene.place) if scene.place else no_change,
        prepared.field(lambda it: it.played).set(True),
    )


def improvise_scene(games: Games, seconds: int = BETWEEN_SCENES) -> Edit:
    """On to a scene that nobody prepared, with the same people in the same place."""

    def edit(campaign: Campaign) -> Campaign:
        old = campaign.stage
        stage = Stage(present=old.present, place=old.place, rust=old.rust)
        return change_scene(games, stage, seconds)(campaign)

    return edit
