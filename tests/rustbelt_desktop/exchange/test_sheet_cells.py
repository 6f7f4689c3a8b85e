"""What a player types over one line of a returned sheet."""

import pytest
from msgspec.structs import replace

from rustbelt_desktop.campaign.hundred_lite.character import Attack
from rustbelt_desktop.campaign.root import Campaign
from rustbelt_desktop.campaign.rustbelt.character import RustbeltCharacter
from rustbelt_desktop.campaign.rustbelt.components import Drug
from rustbelt_desktop.campaign.rustbelt.gear import Gear
from rustbelt_desktop.games.hundred_lite.summaries import attack_from
from rustbelt_desktop.games.rustbelt.sheet_form import sheet_form
from rustbelt_desktop.interface.sheet_form import WORDS
from rustbelt_desktop.model.errors import InputError

OIL = Gear(name="Lamp oil", doses=3, power=10)
TONIC = Gear(name="Tonic", doses=2, component=Drug(bonus=4))


def retyped(gear, old, new):
    campaign = Campaign(characters=(RustbeltCharacter(id="mara", gear=(gear,)),))
    rows = sheet_form("mara").rows["gear"]
    line = rows.cells(rows.items.item(gear.id))[WORDS]
    typed = " ".join(line.read(campaign).split()).replace(old, new)
    return line.write(typed)(campaign).characters[0].gear[0]


def test_doses_are_read_back_with_the_other_stats():
    assert retyped(OIL, "Doses 3", "Wt 1, Doses 2") == replace(OIL, doses=2, weight=1)
    assert retyped(OIL, "Lamp", "Gun") == replace(OIL, name="Gun oil")
    assert retyped(TONIC, "Doses 2", "Doses 1") == replace(TONIC, doses=1)


@pytest.mark.parametrize(
    ("old", "new", "fault"), [("Doses 2", "Doses 0", "from 1 to"), ("Bonus 4", "Bonus 9", "Bonus")]
)
def test_what_gear_cannot_become_is_refused(old, new, fault):
    with pytest.raises(InputError, match=fault):
        retyped(TONIC, old, new)


def test_a_track_takes_only_what_it_can_hold():
    with pytest.raises(InputError, match="from 0 to 20"):
        sheet_form("mara").cells["sweat"].write("lots")


@pytest.mark.parametrize(
    ("typed", "summary"),
    [
        ("Bite 2d10", "Bite (2d10 Body)"),
        ("Howl: 3d10 will, lethal", "Howl (3d10 Will, lethal)"),
        ("Howl (3d10 Mind, persistent)", "Howl (3d10 Mind, persistent)"),
        ("Throws 2d10 nails", "Throws 2d10 nails (1d10 Body)"),
    ],
)
def test_an_attack_is_read_alike_from_a_sheet_and_a_roster(typed, summary):
    assert attack_from(Attack(), typed).summary == summary


def test_an_attack_on_no_attribute_is_refused():
    with pytest.raises(InputError, match='"soul" is not Body, Mind or Will'):
        attack_from(Attack(), "Bite (2d10 Soul)")
