from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rustbelt_desktop.dice.source import RandomDice
from rustbelt_desktop.model.errors import InputError
from rustbelt_desktop.storage.campaign_file import read_campaign
from rustbelt_desktop.tables.drawing import Draw, draw_rows
from rustbelt_desktop.tables.table_text import read_one, written
from tests.support.importing import imported

FINDS = [("1-3", "A radio"), ("4", "Café sign"), ("5-6", "3 cans")]


def rows(text):
    return [(row.span, *row.cells) for row in read_one(text).rows]


def faults(text):
    with pytest.raises(InputError) as caught:
        read_one(text)
    return list(caught.value.faults)


@pytest.mark.parametrize(
    "text",
    [
        "1-3 A radio\n4 Café sign\n5-6 3 cans",
        "1–3. A radio\r\n\r\n4. Café sign\r\n5 – 6. 3 cans\r\n",
        "Finds\nd6 Result\n01-03: A radio\n04: Café\n   sign\n05-06: 3 cans",
        "5 to 6) 3 cans\n1 to 3) A radio\n4) Café sign",
        "- 1-3 A radio\n- 4 Café sign\n- 5-6 3 cans",
        "1-3 | A radio\n4 | Café sign\n5-6 | 3 cans",
        "1-3,A radio\n4,Café sign\n5-6, 3 cans",
        'Find\td6\n"A\nradio"\t"1-3"\nCafé sign\t4\n3 cans\t5-6',
        "1-3 A radio\n\x1b[32m4 Café sign\x1b[0m\n5-6 3 cans",
        "# Finds\n\n| d6 | Find |\n|:--|--:|\n| **1-3** | A radio |\n|4|Café sign|\n|5-6|3 cans|",
        "Find | Roll\n--- | ---\nA radio | 1-3\nCafé sign | 4\n3 cans | 5-6",
        "|d6|Find|d6|Find|\n|-|-|-|-|\n|1-3|A radio|5-6|3 cans|\n|4|Café sign|||",
    ],
)
def test_ranges_are_read_however_they_are_written(text):
    assert rows(text) == FINDS


@pytest.mark.parametrize(
    "text",
    [
        "A radio\n3 cans\nA 3-legged dog",
        "Finds:\n* A radio\n* 3 cans\n* A 3-legged dog",
        "Finds\n=====\nA radio\n3 cans\nA 3-legged dog",
        "1. A radio\n1. 3 cans\n1. A 3-legged dog",
        "1 - A radio\n2 - 3 cans\n3 - A 3-legged dog",
        "| Find |\n| --- |\n| A radio |\n| 3 cans |\n| A 3-legged dog |",
    ],
)
def test_a_list_gives_each_entry_one_face(text):
    assert rows(text) == [("1", "A radio"), ("2", "3 cans"), ("3", "A 3-legged dog")]


def test_a_plain_list_that_ends_in_quantities_loses_nothing():
    for text in (
        "A radio\n3 cans\n12 bolts",
        "A radio\nA shoe\nA hat\n2 cans\n3 bolts",
        "A\nB\n2 cans",
    ):
        assert [entry for _, entry in rows(text)] == text.split("\n")


def test_gaps_and_overlaps_are_all_reported_with_their_lines():
    assert faults("# Finds\n\n1-3 a\n6 b\n6-8 c\n9-20 d\n12 e") == [
        "line 4: nothing covers 4-5 (a gap)",
        "line 5: line 4 covers 6 too (an overlap)",
        "line 7: line 6 covers 12 too (an overlap)",
    ]


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        ("3-4 a\n5-6 b", "line 1: nothing covers 1-2"),
        ("d8\n1-4 a\n5-7 b", "line 3: nothing covers 8"),
        ("d6\n1-4 a\n5-7 b", "line 3: 5-7 cannot be rolled on d6"),
        ("| d4 | x |\n|-|-|\n| 1 | a |\n| 3-4 | b |", "line 4: nothing covers 2"),
        ("1-2 a\n6-3 b", "line 2: 6-3 runs backwards"),
        ("1-2 a\n3\n4 c", "line 2: nothing follows the number"),
        ("1-2 a\nb\n3 c", 'line 2: "b" has no number'),
        ("1-999999999 a", "line 1: 999,999,999 is over the limit"),
        ("2 a\n4 b\n5 c", "line 1: nothing covers 1"),
        ("d6\tFind", "there are no entries"),
    ],
)
def test_each_fault_names_its_line_and_cause(text, fault):
    assert faults(text)[0].startswith(fault)


@pytest.mark.parametrize(
    ("text", "dice", "faces"),
    [
        ("01-95 a\n96-00 b", "d100", [100]),
        ("01-99 a\n00 b", "d100", [100]),
        ("0 b\n1-9 a", "d10", [10]),
        ("2-11 a\n12 b", "2d6", [6, 6]),
        ("2d10\n2-19 a\n20 b", "2d10", [10, 10]),
        ("11-36 a\n41-66 b", "d66", [4, 1]),
    ],
)
def test_the_dice_follow_from_the_ranges(text, dice, faces, loaded_dice):
    table = read_one(text)
    assert (str(table.dice), draw_rows(table, loaded_dice(*faces), Draw())[0].text) == (dice, "b")
    assert read_one(written(table)).dice == table.dice


PIECES = st.sampled_from(
    [*'0123-|#\t\n\n\n :."*a', "d6", "1-3 ", "---", "\n- ", "|-|", "00", "b c", "٣"]
)


@settings(max_examples=600)
@given(st.lists(PIECES, max_size=25).map("".join))
def test_any_text_is_refused_or_makes_tables_that_can_be_rolled(text):
    tables = ()
    with suppress(InputError):
        tables = imported(text, "Any.md").campaign.tables
    for table in tables:
        assert draw_rows(read_one(table.text), RandomDice(1), Draw())[0].text


def test_a_file_holds_a_table_under_each_heading_and_importing_again_updates():
    text = "# Weather\nRain\nAsh\n\n# Finds\nRoll here.\n| d2 | x |\n|-|-|\n| 1 | a |\n| 2 | b |\n"
    first = imported(text.encode("utf-16"), "tables.txt")
    assert [table.name for table in first.campaign.tables] == ["Weather", "Finds"]
    assert first.warnings == ('tables.txt: line 6: "Roll here." is not an entry; left out',)
    again = imported(text.replace("Ash", "Hail"), "tables.txt", first.campaign)
    assert again.changes == ('Update the table "Weather": 2 entries, rolled on d2',)
    assert [it.id for it in again.campaign.tables] == [it.id for it in first.campaign.tables]


def test_the_command_imports_a_table_or_names_the_file_and_line(cli, tmp_path):
    game, good, bad = (tmp_path / name for name in ("game.rustbelt", "road_finds.txt", "bad.md"))
    good.write_bytes("1-3 A radio\r\n4 Café sign\r\n5-6 3 cans".encode("cp1252"))
    bad.write_text("1-3 a\n3-6 b")
    status, _, errors = cli("import", game, good, bad)
    assert status == 2 and "bad.md: line 2: line 1 covers 3 too" in errors and not game.exists()
    assert cli("import", game, good)[0] == 0
    (table,) = read_campaign(game).tables
    assert (table.name, rows(table.text)) == ("road finds", FINDS)


@pytest.mark.parametrize("text", ["a\n" * 10_001, "a" * 200_001, "a" * 1_000_001], ids=len)
def test_a_table_past_a_limit_is_refused(text):
    with pytest.raises(InputError, match="over the limit"):
        imported(text, "Big.txt")


@pytest.mark.parametrize("faces", ["6 or less", "23 or less", "1 or more", "1, 2, 3-6"])
def test_one_entry_under_named_dice_may_have_any_spelling_of_its_numbers(faces):
    table = read_one(f"d6\n{faces}: Bald")
    assert table.entries == read_one(written(table)).entries == read_one("Bald").entries
