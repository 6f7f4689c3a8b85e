"""Pictures and Universal VTT files, brought in as maps."""

from rustbelt_desktop.campaign.root import Campaign
from rustbelt_desktop.files.pictures import ENDINGS, decode_picture
from rustbelt_desktop.interface.importer import Imported, Importer
from rustbelt_desktop.maps.whereabouts import MAPS
from rustbelt_desktop.model.wording import counted

VTT_ENDINGS = (".dd2vtt", ".df2vtt", ".uvtt")


def import_picture(campaign: Campaign, data: bytes, name: str) -> Imported:
    from rustbelt_desktop.maps.picture_maps import picture_map

    image = decode_picture(data)
    made = picture_map(image, name)
    change = f"Add the picture map {made.title}, {image.width:,} by {image.height:,} pixels"
    return Imported(MAPS.add(made)(campaign), (change,))


def import_vtt(campaign: Campaign, data: bytes, name: str) -> Imported:
    from rustbelt_desktop.maps.universal_vtt import read_vtt

    plan, warnings = read_vtt(data, name)
    walls, doors = (sum(it.kind == kind for it in plan.barriers) for kind in ("wall", "door"))
    change = (
        f"Add the site plan {plan.title}, {plan.columns} by {plan.rows} squares, "
        f"with {counted(walls, 'wall')} and {counted(doors, 'door')}"
    )
    return Imported(MAPS.add(plan)(campaign), (change,), tuple(warnings))


MAP_IMPORTERS = (
    Importer("Pictures", ENDINGS, import_picture),
    Importer("Universal VTT maps", VTT_ENDINGS, import_vtt),
)
