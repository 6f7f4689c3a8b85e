from rustbelt_desktop.campaign.root import Campaign
from rustbelt_desktop.campaign.scene import Scene
from rustbelt_desktop.campaign.yarn import Yarn
from rustbelt_desktop.yarns.plot import likeliest_yarn


def test_what_is_archived_is_not_waiting_to_be_played():
    shelved = Yarn(archived=True, secret_scenes=(Scene(),))
    cut_short = Yarn(secret_scenes=(Scene(played=True), Scene(archived=True)))
    tonight = Yarn(secret_scenes=(Scene(),))
    assert likeliest_yarn(Campaign(yarns=(shelved, cut_short, tonight))) == tonight.id
    assert likeliest_yarn(Campaign(yarns=(cut_short, shelved))) == cut_short.id
