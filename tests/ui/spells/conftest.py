import msgspec
import pytest

from rustbelt_desktop.campaign.root import Campaign
from rustbelt_desktop.campaign.rustbelt.abilities import Abilities, Ability, Trait
from rustbelt_desktop.campaign.rustbelt.character import RustbeltCharacter
from rustbelt_desktop.campaign.rustbelt.gear import Gear
from rustbelt_desktop.campaign.rustbelt.spell import Spell
from tests.support.dragging import Pointer

MAGICIANS = (
    RustbeltCharacter(
        id="mara",
        name="Mara",
        abilities=Abilities(uncanny=Ability(score=5), thorough=Ability(score=2)),
        traits=(Trait(name="Hexwork", rank=2),),
        gear=(Gear(name="Wand"), Gear(name="Lantern")),
    ),
    RustbeltCharacter(id="pike", name="Pike"),
    RustbeltCharacter(id="crow", name="Crow", kind="familiar"),
)


@pytest.fixture
def witch(start, data, qtbot):
    """At the Spells page with "Salt the threshold" open: Challenge 6, for Mara's Uncanny of 5."""
    salt = msgspec.json.decode((data / "spell.json").read_bytes(), type=Spell)
    user = start()
    user.window.desk.settings.remember("page", "spells")
    user.window.document.load(Campaign(characters=MAGICIANS, spells=(salt,)), None)
    user.window.tray.hide()
    qtbot.waitUntil(lambda: bool(user.page.components.list.shown))
    return user


@pytest.fixture
def pointer(witch):
    return Pointer(witch.window)
