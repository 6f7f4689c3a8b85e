"""Yarns and their scenes as kinds of entry, the web, and the scene in play."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from rustbelt_desktop.campaign.root import Campaign
from rustbelt_desktop.campaign.scene import Scene
from rustbelt_desktop.campaign.yarn import Yarn
from rustbelt_desktop.edits import CAMPAIGN, STAGE
from rustbelt_desktop.interface.game import Games
from rustbelt_desktop.interface.kinds import Holding, InnerKind, Kind

if TYPE_CHECKING:
    from rustbelt_desktop.files.markdown import MarkdownFile


class _Yarns(Kind[Yarn]):
    key, noun, address = "yarns", "Yarn", CAMPAIGN.field(lambda it: it.yarns)
    exported = True

    def write(self, file: "MarkdownFile", games: Games, campaign: Campaign, entry: Yarn) -> None:
        from rustbelt_desktop.yarns.markdown import write_yarn

        write_yarn(file, games, campaign, entry)


YARN_KIND = _Yarns()


class _Scenes(InnerKind[Yarn, Scene]):
    key, noun, address, within = "scenes", "scene", YARN_KIND.address, YARN_KIND

    def inside(self, outer: Yarn) -> Sequence[Scene]:
        return outer.secret_scenes


class _Web(Holding):
    noun, address = "relationships", CAMPAIGN.field(lambda it: it.web)


class _Stage(Holding):
    noun, address = "on the Table", STAGE


SCENE_KIND, WEB_HOLDING, STAGE_HOLDING = _Scenes(), _Web(), _Stage()
YARN_HOLDINGS = (YARN_KIND, SCENE_KIND, WEB_HOLDING, STAGE_HOLDING)
