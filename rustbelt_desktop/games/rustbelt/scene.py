"""What the rules ask of the scene in play."""

from rustbelt_desktop.campaign.root import Campaign
from rustbelt_desktop.campaign.scene import Scene
from rustbelt_desktop.edits import STAGE, Edit, in_one_step
from rustbelt_desktop.maps.whereabouts import party_rust
from rustbelt_desktop.model.links import with_new_ids


def scene_rust(campaign: Campaign) -> int:
    return party_rust(campaign) if campaign.stage.rust is None else campaign.stage.rust


def lay_out_stakes(scene: Scene) -> Edit:
    """The Table gets copies, so that spending a Price there leaves the Yarn as it was written."""
    return in_one_step(
        STAGE.field(lambda it: it.secret_obstacles).set(tuple(map(with_new_ids, scene.obstacles))),
        STAGE.field(lambda it: it.secret_prices).set(tuple(map(with_new_ids, scene.prices))),
    )
