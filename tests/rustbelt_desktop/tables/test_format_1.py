import json

import pytest

from rustbelt_desktop.storage.campaign_file import decode_campaign
from rustbelt_desktop.tables.table_text import read_one


def opened(*texts):
    stored = json.dumps({"version": 1, "tables": [{"text": text} for text in texts]})
    return [read_one(table.text) for table in decode_campaign(stored.encode()).tables]


@pytest.mark.parametrize(
    ("text", "entries", "dice"),
    [
        ("6-; Ash\n7-9; Rain\n10+; Sun", ["6-; Ash", "7-9; Rain", "10+; Sun"], "d3"),
        ("|d2|x|y|\n|-|-|-|\n|1|**a**|c|\n|2|b||", ["**a**; y: c", "b"], "d2"),
        ("Hats:\n- a\n- b\nCoats:\n- c\n- d", ["a", "b", "Coats:", "c", "d"], "d5"),
        ("2d6\n2-6: a\n7-12: b", ["a", "b"], "2d6"),
        ("d10+1\n0-3: 1d4+1 rats\n4-9: b", ["1d4+1 rats", "b"], "d10"),
    ],
)
def test_a_table_of_format_1_keeps_its_entries_and_dice(text, entries, dice):
    (table,) = opened(text)
    assert (table.entries, str(table.dice)) == (entries, dice)


def test_each_text_rolls_as_it_did_in_the_release_that_wrote_format_1(data):
    """The answers are that release's own, so they are never made again from today's reader."""
    cases = json.loads((data / "tables-of-format-1.json").read_bytes())
    for case, table in zip(cases, opened(*(case["text"] for case in cases)), strict=True):
        entries = [[text, str(it)] for text, it in zip(table.entries, table.chances(), strict=True)]
        assert {"text": case["text"], "dice": str(table.dice), "entries": entries} == case


def test_a_double_dash_before_00_ends_at_100():
    table = read_one("1--94 Ash\n95--00 Rain")
    assert (str(table.dice), table.rows[-1].spans) == ("d100", ((95, 100),))
