"""Which version of each player's character comes to the Table."""

from msgspec.structs import replace

from rustbelt_desktop.cast.present import PRESENT, absent_players, leave_the_scene
from rustbelt_desktop.edits import CHARACTERS
from rustbelt_desktop.sample import sample_campaign


def odalies(campaign):
    return [each for each in absent_players(campaign) if each.startswith("odalie")]


def test_one_version_comes_in_and_it_is_that_of_the_yarn_or_else_the_newest():
    empty = leave_the_scene("odalie")(sample_campaign())
    assert odalies(empty) == ["odalie"]
    assert odalies(replace(empty, yarns=())) == ["odalie-then"]
    assert odalies(PRESENT.add("odalie-then")(empty)) == []


def test_the_archived_stay_away():
    archive = CHARACTERS.item("hollis").field(lambda it: it.archived).set(True)
    assert "hollis" not in absent_players(archive(PRESENT.set(())(sample_campaign())))
