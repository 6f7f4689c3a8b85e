"""Moving and copying scenes from one Yarn to another."""

from collections.abc import Collection

from msgspec.structs import replace

from rustbelt_desktop.campaign.root import Campaign
from rustbelt_desktop.campaign.scene import Scene
from rustbelt_desktop.campaign.yarn import Yarn
from rustbelt_desktop.edits import Edit, in_one_step
from rustbelt_desktop.interface.game import Games
from rustbelt_desktop.model.links import relinked, with_new_ids
from rustbelt_desktop.model.records import find
from rustbelt_desktop.model.shape import rewrite
from rustbelt_desktop.yarns.cast import YARNS, cast_of


def as_unplayed(scene: Scene) -> Scene:
    clues = tuple(replace(it, found_with=None) for it in scene.secret_clues)
    return replace(scene, played=False, happened="", secret_clues=clues)


def carry_scenes(
    games: Games, from_id: str, to_id: str, scene_ids: Collection[str], copying: bool = False
) -> Edit:
    """Their props go with them, and those who are in them join the other Yarn's cast.

    Where that cast has another version of a character, the scenes take that one.
    """

    def edit(campaign: Campaign) -> Campaign:
        source, target = find(campaign.yarns, from_id), find(campaign.yarns, to_id)
        if source is None or target is None or source is target:
            return campaign
        load = _load(source, scene_ids)
        if copying:
            scenes = tuple(map(as_unplayed, load.secret_scenes))
            load = with_new_ids(replace(load, secret_scenes=scenes))
        recast = _recasting(games, campaign, load, target)
        load = rewrite(load, lambda it: relinked(it, lambda link: recast.get(link, link))) or load
        there = {it.character for it in target.cast}
        joining = tuple(with_new_ids(it) for it in load.cast if it.character not in there)
        origin, destination = YARNS.item(from_id), YARNS.item(to_id)
        arrive = in_one_step(
            destination.field(lambda it: it.secret_scenes).add(*load.secret_scenes),
            destination.field(lambda it: it.secret_props).add(*load.secret_props),
            destination.field(lambda it: it.cast).add(*joining),
        )
        left = replace(
            source,
            secret_scenes=tuple(it for it in source.secret_scenes if it.id not in scene_ids),
            secret_props=tuple(it for it in source.secret_props if it.scene not in scene_ids),
        )
        return arrive(campaign if copying else origin.set(left)(campaign))

    return edit


def _load(source: Yarn, scene_ids: Collection[str]) -> Yarn:
    """A Yarn of only what is carried."""
    scenes = tuple(it for it in source.secret_scenes if it.id in scene_ids)
    present = {key for scene in scenes for key in scene.present}
    return Yarn(
        secret_scenes=scenes,
        secret_props=tuple(it for it in source.secret_props if it.scene in scene_ids),
        cast=tuple(it for it in source.cast if it.character in present),
    )


def _recasting(games: Games, campaign: Campaign, load: Yarn, target: Yarn) -> dict[str, str]:
    """From the ids of characters, and of what is on their sheets, to the target's versions."""
    versions = {it.character.person: it.character for it in cast_of(campaign, target)}
    there = {it.character for it in target.cast}
    present = {key for scene in load.secret_scenes for key in scene.present}
    recast = {}
    for old in campaign.characters:
        if old.id in present and old.id not in there and (new := versions.get(old.person)):
            keys = {it.label: it.key for it in games[new.ruleset].sheet_facts(new)}
            recast[old.id] = new.id
            for fact in games[old.ruleset].sheet_facts(old):
                recast[fact.key] = keys.get(fact.label, fact.key)
    return recast
