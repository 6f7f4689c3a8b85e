import pytest

from rustbelt_desktop.model.records import find
from tests.support.shelves import pick_from


def open_generators(user):
    user.go("Oracle").show_tab("generators")
    return user


def pick(user, title):
    pick_from(user, "Generators and results", title)


@pytest.fixture
def prep(gm):
    return open_generators(gm)


def test_a_monster_is_rerolled_in_part_kept_and_joins_the_cast(prep):
    pick(prep, "Aberration")
    prep.type("Rust", "12\n", within=prep.page)
    before = prep.reads(prep.page).splitlines()
    prep.click("Reroll: Danger")
    after = prep.reads(prep.page).splitlines()
    (danger,) = set(after) - set(before)
    assert not prep.window.document.modified
    prep.click("Keep")
    prep.type("Name of the result", "Old Scratch")
    prep.click("Add to the cast")
    beast = prep.campaign.characters[-1]
    assert (beast.kind, beast.origin_rust, beast.danger) == ("aberration", 12, danger)
    assert prep.find("Name").text() == "Old Scratch"
    prep.press("Ctrl+Z")
    assert prep.find("Name of the result").text() == "Old Scratch"


def test_a_kept_device_is_edited_and_becomes_gear(prep):
    pick(prep, "Long-talker")
    prep.type("The catch", "It bites (Malf 9)")
    prep.menu("Junie", of=prep.find("Give as gear to"))
    gear = find(prep.campaign.characters, "junie").gear[-1]
    assert (gear.name, gear.weight, gear.extra_dice, gear.malfunction_rate) == (
        "Long-talker",
        3,
        1,
        9,
    )
    prep.click("Reroll: The catch")
    assert "bites" not in prep.find("The catch").toPlainText()


def test_a_price_goes_into_reserve_and_a_situation_starts_a_yarn(user):
    open_generators(user)
    pick(user, "Special Price")
    user.click("Keep")
    user.click("Hold in reserve")
    pick(user, "Situation")
    user.click("Keep")
    user.click("Start a Yarn from it")
    price, situation = user.campaign.secret_results
    assert user.campaign.stage.secret_prices[0].text.startswith(price.name)
    assert user.campaign.yarns[0].name == situation.name
    assert not user.find_all("Generators and results")


def test_a_built_in_table_is_edited_used_and_restored(prep):
    tables = prep.campaign.tables
    pick(prep, "Salvage")
    prep.click("Open the table: The find")
    prep.click("Edit this table")
    prep.type("Entries", "A stuffed moose")
    prep.turn_to("Oracle tabs", "Generators")
    pick(prep, "Salvage")
    prep.click("Roll again")
    assert "A stuffed moose" in prep.reads()
    prep.turn_to("Oracle tabs", "Tables")
    pick_from(prep, "Random tables", "Salvage: The find (edited)")
    prep.click("Restore the original")
    assert prep.campaign.tables == tables
    assert "Pre-Rust revolver" in prep.find("Built-in entries").toPlainText()


def test_hiding_secrets_covers_the_generators(prep):
    pick(prep, "Pylon heron")
    prep.press("Ctrl+Shift+H")
    assert not prep.find_all("Name of the result") and not prep.find_all("Generators and results")
    prep.press("Ctrl+Shift+H")
    assert prep.find("Name of the result").text() == "Pylon heron"


def test_a_kept_result_does_not_widen_a_small_window(prep):
    prep.window.resize(911, 480)
    pick(prep, "Pylon heron")
    assert prep.page.minimumSizeHint().width() <= 540 and prep.window.width() == 911
