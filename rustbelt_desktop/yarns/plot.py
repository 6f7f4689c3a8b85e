"""The order of a Yarn's scenes, and the book's advice about it."""

from functools import cache

from msgspec import Struct
from msgspec.structs import replace

from rustbelt_desktop.campaign.root import Campaign
from rustbelt_desktop.campaign.scene import ACT_KEYS, ActKey, Scene
from rustbelt_desktop.campaign.yarn import Yarn
from rustbelt_desktop.maps.whereabouts import find_place, rust_at_place
from rustbelt_desktop.model.records import find
from rustbelt_desktop.model.rule_tables import read_table


class Guide(Struct, frozen=True):
    name: str
    guidance: str


@cache
def structures() -> dict[str, Guide]:
    return read_table("yarns/structures.toml", Guide)


@cache
def acts() -> dict[str, Guide]:
    return read_table("yarns/acts.toml", Guide)


def running_order(yarn: Yarn) -> list[tuple[int, Scene]]:
    """The scenes, act by act, each with the number that screen and paper call it by."""
    return list(enumerate(sorted(yarn.secret_scenes, key=lambda it: ACT_KEYS.index(it.act)), 1))


def with_scene_moved(
    scenes: tuple[Scene, ...], scene_id: str, act: ActKey, index: int
) -> tuple[Scene, ...]:
    """`index` counts the other scenes of that act."""
    scene = find(scenes, scene_id)
    if scene is None:
        return scenes
    columns = {key: [it for it in scenes if it.act == key] for key in ACT_KEYS}
    before = list(columns[act])
    columns[scene.act].remove(scene)
    columns[act].insert(max(0, index), replace(scene, act=act))
    if columns[act] == before:
        return scenes
    return tuple(each for column in columns.values() for each in column)


def whereabouts(campaign: Campaign, scene: Scene) -> str:
    """Such as "Kessler, Rust 5"; empty for a scene with no place."""
    found = scene.place and find_place(campaign, scene.place)
    if not found:
        return ""
    place = found[1]
    rust = f", Rust {rust_at_place(campaign, place.id)}" if campaign.has_rust else ""
    return place.title + rust


def plot_hint(yarn: Yarn) -> str:
    used = {scene.act for scene in yarn.secret_scenes}
    if yarn.structure == "slice_of_life":
        return "A slice of life has no climax. Is it turning classical?" if "climax" in used else ""
    if yarn.structure == "in_medias_res":
        return "In medias res, play the exposition as flashbacks." if "exposition" in used else ""
    if used and "conflict" not in used:
        return "Settle the opening conflict now, and play will have no false starts."
    return ""


def likeliest_yarn(campaign: Campaign) -> str | None:
    """The id of tonight's: the first whose last scene is still to play, or else the newest."""
    yarns = [yarn for yarn in campaign.yarns if not yarn.archived]
    for yarn in yarns:
        scenes = [scene for _, scene in running_order(yarn) if not scene.archived]
        if scenes and not scenes[-1].played:
            return yarn.id
    return yarns[-1].id if yarns else None


def with_situation(yarn: Yarn, idea: Yarn, last_idea: Yarn) -> Yarn:
    """The idea fills what is blank or came from the last one. What the GM wrote stays."""
    fields = ("name", "situation", "secret_notes")
    free = (key for key in fields if getattr(yarn, key) in ("", getattr(last_idea, key)))
    return replace(yarn, **{key: getattr(idea, key) for key in free})


def yarn_of_scene(campaign: Campaign, scene_id: str | None) -> Yarn | None:
    return next((yarn for yarn in campaign.yarns if find(yarn.secret_scenes, scene_id)), None)
