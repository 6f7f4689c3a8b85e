import json

import pytest

from rustbelt_desktop.campaign.random_table import RandomTable
from rustbelt_desktop.dice.source import RandomDice
from rustbelt_desktop.model.errors import InputError
from rustbelt_desktop.tables.drawing import Draw
from rustbelt_desktop.tables.library import TableLibrary
from rustbelt_desktop.tables.table_text import read_one

LIBRARY = TableLibrary([RandomTable(name="Pack", text="1d4 pups")], {})
COATS = read_one("| d3 | Coat | Smell |\n|-|-|-|\n|1|Red|Damp|\n|2|Blue||\n|3|Grey|Oil|")


@pytest.mark.parametrize(
    ("entry", "faces", "text"),
    [
        ("2d4 dogs", [1, 4], "5 dogs"),
        ("{1d6+1} pilgrims", [6], "7 pilgrims"),
        ("D6 × 1,000 nails and 2d6gp", [2, 3, 4], "2000 nails and 7gp"),
        ("A dog with {Pack}", [1, 3], "A dog with 3 pups"),
        ("R2D2, a 3D map, {nobody} and d0", [], "R2D2, a 3D map, {nobody} and d0"),
    ],
)
def test_dice_inside_a_result_are_rolled_and_the_original_is_kept(loaded_dice, entry, faces, text):
    rolled = LIBRARY.roll(read_one(f"d1\n1: {entry}"), loaded_dice(1, *faces))
    assert rolled.text == text
    assert bool(rolled.original) == bool(faces)


@pytest.mark.parametrize(
    ("how", "faces", "texts"),
    [
        (Draw(), [1], ["Red; Smell: Damp"]),
        (Draw(column=1), [2, 3], ["Oil"]),
        (Draw(each_column=True), [2, 1], ["Blue; Smell: Damp"]),
        (Draw(2, column=0), [1, 1], ["Red", "Red"]),
        (Draw(2, unique=True, column=0), [1, 1, 3], ["Red", "Grey"]),
        (Draw(2, column=0, modifier=1), [1, 3], ["Blue", "Grey"]),
        (Draw(column=0, notation="2d3kl"), [3, 2], ["Blue"]),
    ],
)
def test_each_way_to_draw(loaded_dice, how, faces, texts):
    assert [each.text for each in LIBRARY.draw(COATS, loaded_dice(*faces), how)] == texts


def test_without_repeats_even_the_rarest_entry_comes_and_then_no_more():
    table = read_one("10d10\n10 Rare\n11-100 Common")
    drawn = LIBRARY.draw(table, RandomDice(1), Draw(2, unique=True))
    assert [each.text for each in drawn] == ["Common", "Rare"]
    with pytest.raises(InputError, match="only 2 different entries"):
        LIBRARY.draw(table, RandomDice(1), Draw(3, unique=True))


def test_the_command_lists_and_rolls_and_changes_no_file(cli, data, tmp_path):
    game = tmp_path / "game.rustbelt"
    cli("import", game, data / "inputs/tables/dice-inside.md")
    before = game.read_bytes()
    (listed,) = json.loads(cli("table", game, "--json")[1])
    assert (listed["name"], listed["dice"]) == ("On the road", "d2")
    assert listed["entries"][0] == {"text": "2d4 dogs", "chance": "1/2"}
    rolling = ("table", game, "on the ROAD", "--count", 300, "--seed", 1, "--json")
    assert set(json.loads(cli(*rolling)[1])["results"]) == {
        *(f"{number} dogs" for number in range(2, 9)),
        *(f"{number} pilgrims" for number in range(2, 8)),
    }
    assert cli(*rolling) == cli(*rolling)
    assert " dogs (2d4 dogs)" in cli("table", game, "On the road", "--count", 2, "--unique")[1]
    assert cli("table", game, "Person")[0] == 0
    status, _, errors = cli("table", game, "On the rod")
    assert status == 2 and 'did you mean "On the road"' in errors
    assert game.read_bytes() == before
