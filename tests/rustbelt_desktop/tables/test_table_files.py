"""Files of tables, in each shape that GMs publish them in."""

import io
import json
from fractions import Fraction

import openpyxl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rustbelt_desktop.campaign.root import Campaign
from rustbelt_desktop.exchange.importing import import_files, understand_data
from rustbelt_desktop.games.registry import REGISTRY
from rustbelt_desktop.interface.importer import Choices
from rustbelt_desktop.model.errors import InputError
from rustbelt_desktop.tables.table_text import read_one
from tests.support.importing import imported


def told(done):
    """Each table as "name (dice): entry chance, …"."""

    def entries(table):
        pairs = zip(table.entries, table.chances(), strict=True)
        return f"({table.dice}): " + ", ".join(f"{text} {chance}" for text, chance in pairs)

    return [f"{it.name} {entries(read_one(it.text))}" for it in done.campaign.tables]


INPUTS = {
    "blank-header.md": [
        "Roadside finds (d4): A hubcap 1/4, A wet map 1/4, One boot 1/4, A fuse box 1/4"
    ],
    "blank-header-ranges.md": ["Engine trouble (d6) (d6): It turns over 5/6, It catches fire 1/6"],
    "blank-header-folded.md": ["Hats (d4): Bowler 1/4, Cap 1/4, Beret 1/4, Helmet 1/4"],
    "front-matter.md": ["Well water (d100): Sweet 7/10, Brackish 3/10"],
    "same-subheading-a.md same-subheading-b.md": [
        "Barn (d2): Hay 1/2, Owls 1/2",
        "Silo (d2): Grain 1/2, Rats 1/2",
    ],
    "prose-sections.md": ["Who runs the boat (d4): A widow 3/4, Nobody 1/4"],
    "captions.md": ["Drinks (d2): Cola 1/2, Brine 1/2", "Snacks (d2): Nuts 1/2, Tacks 1/2"],
    "one-column.md": ["Birds (d2): Crow 1/2, Wren 1/2", "Fish (d2): Carp 1/2, Eel 1/2"],
    "open-ended.md": ["Hotwire (2d6): The alarm sounds 5/12, It starts, loudly 5/12, It purrs 1/6"],
    "comma-faces.md": ["Tyres (d6): Bald 1/2, Patched 1/3, New 1/6"],
    "negative.md": ["Barometer (2dF): Hail 1/9, Rain 2/9, Cloud 1/3, Haze 2/9, Sun 1/9"],
    "range-columns.md": [
        "Traffic: Town (d100): Nothing 1/5, A truck 4/5",
        "Traffic: Country (d100): Nothing 4/5, A truck 1/5",
    ],
    "html-table.md": ["Signs (d2): No fuel 1/2, Turn back 1/2"],
    "markup.md": [
        "Lockers (d4): A red coat; Smell: Damp 1/4, A key; Smell: Oil 1/4, "
        "A ghost; Smell: None 1/4, Lockers: junk; Smell: Dust 1/4"
    ],
    "dice-inside.md": ["On the road (d2): 2d4 dogs 1/2, {1d6+1} pilgrims 1/2"],
    "table.csv": ["table (d3): A tin cup 1/3, A bent nail 1/3, A comb, toothless 1/3"],
    "table-with-name.csv": [
        "table-with-name (d4): Bottle cap; Worth: 1 3/4, Silver spoon; Worth: 9 1/4"
    ],
    "foundry-table.json": ["Glovebox (d4): Napkins 3/4, A flare 1/4"],
    "weighted-hexdescribe.txt": [
        "porch (d4): an empty chair 3/4, {pet} asleep 1/4",
        "pet (d2): a cat 1/2, a goat 1/2",
    ],
    "perchance.txt": [
        "output (d1): The {colour} {beast} 1",
        "colour (d4): Red 3/4, Green 1/4",
        "beast (d2): Mule 1/2, Heron 1/2",
    ],
}


@pytest.mark.parametrize("names", INPUTS)
def test_each_sample_file_gives_its_tables_and_again_changes_nothing(names, data):
    paths = [data / "inputs/tables" / name for name in names.split()]
    done = import_files(REGISTRY.games, Campaign(), paths)
    assert told(done) == INPUTS[names]
    assert not done.campaign.characters
    assert import_files(REGISTRY.games, done.campaign, paths).changes == ()


@pytest.mark.parametrize(
    ("name", "words"), [("markup.md", "was not found"), ("prose-sections.md", "is prose")]
)
def test_what_is_left_out_is_said(name, words, data):
    (warning,) = imported((data / "inputs/tables" / name).read_bytes(), name).warnings
    assert words in warning


RULE = "\n|-|-|\n"
AB = "(d2): a 1/2, b 1/2"
SHAPES = [
    (
        "| 2d6 | x |" + RULE + "| 5 or less | a |\n| 6-10 | b |\n| 11 or more | c |",
        ["t (2d6): a 5/18, b 23/36, c 1/12"],
    ),
    (
        "| 2d6 | x |" + RULE + "| ≤6 | a |\n| 7 | b |\n| >7 | c |",
        ["t (2d6): a 5/12, b 1/6, c 5/12"],
    ),
    ("6- a\n7-9 b\n10+ c", ["t (2d6): a 5/12, b 5/12, c 1/6"]),
    ("- **6-:** a\n- **7-9:** b\n- **10+:** c", ["t (2d6): a 5/12, b 5/12, c 1/6"]),
    ("- **1:** a\n- **2-6:** b", ["t (d6): a 1/6, b 5/6"]),
    ("d4 + level\n1-2 a\n3-9 b", ["t (d4): a 1/2, b 1/2"]),
    ("1- a\n2- b", [f"t {AB}"]),
    ("1\\. a\n\n2\\. b", [f"t {AB}"]),
    ("-1 to hit\n+1 sword", ["t (d2): -1 to hit 1/2, +1 sword 1/2"]),
    ("| d6 | x |" + RULE + "| 1, 3, 5 | a |\n| 2, 4 or 6 | b |", ["t (d6): a 1/2, b 1/2"]),
    ("| d4+d2 | x |" + RULE + "| 2 | a |\n| 3-6 | b |", ["t (d4+d2): a 1/8, b 7/8"]),
    ("| 1W4 | x |" + RULE + "| 1 | a |\n| 2–4 | b |", ["t (d4): a 1/4, b 3/4"]),
    ("| d44 | x |" + RULE + "| 11-14 | a |\n| 21-44 | b |", ["t (d44): a 1/4, b 3/4"]),
    ("| d4 + level | x |" + RULE + "| 1-4 | a |\n| 5-9 | b |", ["t (d4): a 1, b 0"]),
    ("|`dice:d2`|x|" + RULE + "|1|`dice: 2d4` a|\n|2|b|\n\n^0f7a37", ["t (d2): 2d4 a 1/2, b 1/2"]),
    ("| 1 | a |" + RULE + "| 2 | b |", [f"t {AB}"]),
    ("| d2 | x |\n|-|\n| 1 | a |\n| 2 | b |", [f"t {AB}"]),
    ("| d2 | x |" + RULE + "| 1 | a | c |\n| 2 | b |", ["t (d2): a; c 1/2, b 1/2"]),
    ("> [!note] Loot\n> | d2 | x |\n> |-|-|\n> | 1 | [[n|a]] |\n> | 2 | b |", [f"Loot {AB}"]),
    (
        "Some words, set close.\n| d2 | x |" + RULE + "| 1 | a |\n| 2 | b |\nMore words.",
        [f"t {AB}"],
    ),
    (
        "| d2 | Hat |" + RULE + "|1|a|\n|2|b|\n| d2 | Coat |" + RULE + "|1|a|\n|2|b|",
        [f"Hat {AB}", f"Coat {AB}"],
    ),
    ("|d2|Hat|d2|Coat|\n|-|-|-|-|\n|1|a|1|a|\n|2|b|2|b|", [f"t: Hat {AB}", f"t: Coat {AB}"]),
    ("|||||\n|-|-|-|-|\n|1|a|2|b|\n|3|c|4|d|", ["t (d4): a 1/4, b 1/4, c 1/4, d 1/4"]),
    ("|2d6|x|2d6|x|\n|-|-|-|-|\n|2|a|8-12|c|\n|3-7|b|||", ["t (2d6): a 1/36, b 5/9, c 5/12"]),
    ("|||\n|-|-|\n|1. a|3. c|\n|2. b|4. d|", ["t (d4): a 1/4, b 1/4, c 1/4, d 1/4"]),
    (
        "|x|Day|Night|\n|-|-|-|\n|a|1-3|—|\n|b|4|1-4|",
        ["t: Day (d4): a 3/4, b 1/4", "t: Night (d4): b 1"],
    ),
    ("|d2|x|No.|\n|-|-|-|\n|1|a|1-2|\n|2|b|3-6|", ["t (d2): a; No.: 1-2 1/2, b; No.: 3-6 1/2"]),
    ("||1|2|\n|-|-|-|\n|1|a|b|\n|2|c|d|", ["t (d22): a 1/4, b 1/4, c 1/4, d 1/4"]),
    ("|d66|1-3|4-6|\n|-|-|-|\n|1-2|a|b|\n|3-6|c|d|", ["t (d66): a 1/6, b 1/6, c 1/3, d 1/3"]),
    ("| Chance | x |" + RULE + "| 75% | a |\n| 25% | b |", ["t (d4): a 3/4, b 1/4"]),
    ("| x | Weight |" + RULE + "| a | 3 |\n| b | 1 |", ["t (d4): a 3/4, b 1/4"]),
    ("**d2 Hats**\n1. a\n2. b\n\n**d2 Coats**\n1. a\n2. b", [f"d2 Hats {AB}", f"d2 Coats {AB}"]),
    ("Hats:\n- a\n- b\n\nCoats:\n- a\n- b", [f"Hats {AB}", f"Coats {AB}"]),
    ("# Hats\n**Roll 1d6 a day. On a 6, roll 1d2:**\n\n1. **a**\n2. b\n\n\\page", [f"Hats {AB}"]),
    ("# Hats\n**Roll 1d2:**\n\n1. a\n2. b\n\nThanks for reading.", [f"Hats {AB}"]),
    ("# Kits\n_By a friend, with thanks._\n### Hats\n- a\n- b\n\nFrom a blog", [f"Kits {AB}"]),
    ("# Hats\nOne sentence.\n\nAnd another.\n\n- a\n- b", [f"Hats {AB}"]),
    ("# Hats\nIt rains.\nIt stops.", ["Hats (d2): It rains. 1/2, It stops. 1/2"]),
    ("|STR|DEX|" + RULE + "|9|12|\n\n**Hats**\n\n|d2|x|" + RULE + "|1|a|\n|2|b|", [f"Hats {AB}"]),
    ("|Cost|x|" + RULE + "|5|a|\n|20|b|", ["t (d2): 5; x: a 1/2, 20; x: b 1/2"]),
    ("1. a\n   - c\n2. b", ["t (d2): a (c) 1/2, b 1/2"]),
    ("---\ntitle: Hats\ntags:\n  - x\n---\na\nb", [f"Hats {AB}"]),
    ("# Hats\n```dataview\nLIST\n```\n<!-- a\nb -->\n- a\n- b", [f"Hats {AB}"]),
    (
        "# Tables\n## North\n### Hats\n- a\n- b\n## South\n### Hats\n- a\n- b",
        [f"North: Hats {AB}", f"South: Hats {AB}"],
    ),
    (
        "# Hats\n|d1|x|" + RULE + "|1|`dice: [[t#^c]]`|\n# Coats\n|x|\n|-|\n|a|\n|b|\n^c",
        ["Hats (d1): {Coats} 1", f"Coats {AB}"],
    ),
    (
        "<table><caption>Hats</caption><tr><td>1<td rowspan=2>a &amp; <b>b</b><tr><td>2</table>",
        ["Hats (d2): a & b 1/2, a & b 1/2"],
    ),
]


@pytest.mark.parametrize(("text", "tables"), SHAPES)
def test_markdown_is_read_in_each_shape(text, tables):
    assert told(imported(text, "t.md")) == tables


@pytest.mark.parametrize(
    ("text", "tables"),
    [
        ("a\nb, c\nd", ["t (d3): a 1/3, b, c 1/3, d 1/3"]),
        ("Result\na\nb", [f"t {AB}"]),
        ("Hats;\n;\nRoll;x\n1;a\n2;b", [f"Hats {AB}"]),
        ("d2,Name\n1,a\n2,b", [f"t {AB}"]),
        ("Name,d2\na,1\nb,2", [f"t {AB}"]),
        ("Hats,Worn\nd2,Name\n1,a\n2,b", [f"Hats {AB}"]),
        ("x,Name,d2\n9,a,1\n4,b,2", ["t (d2): 9; Name: a 1/2, 4; Name: b 1/2"]),
        ("1.0,a\n2.0,b", [f"t {AB}"]),
        ("1,a\n2,NPC", ["t (d2): a 1/2, NPC 1/2"]),
        ("Min,Max,x\n1,3,a\n4,4,b", ["t (d4): a 3/4, b 1/4"]),
        ("d2,Hat\n1,a\n2,b\n,\nd2,Coat\n1,a\n2,b", [f"Hat {AB}", f"Coat {AB}"]),
    ],
)
def test_a_spreadsheet_of_tables_makes_no_characters(text, tables):
    assert told(imported(text, "t.csv")) == tables


def test_a_workbook_has_a_table_to_a_sheet():
    book = openpyxl.Workbook()
    for title in ("Hats", "Coats"):
        sheet = book.create_sheet(title)
        for row in (["d2", "x"], [1, "a"], [2.0, "b"]):
            sheet.append(row)
    book.save(saved := io.BytesIO())
    assert told(imported(saved.getvalue(), "t.xlsx")) == [f"Hats {AB}", f"Coats {AB}"]


def foundry(formula, *ranges):
    results = [{"text": "abc"[at], "range": span} for at, span in enumerate(ranges)]
    return json.dumps({"name": "T", "img": "", "formula": formula, "results": results})


@pytest.mark.parametrize(
    ("text", "table", "warning"),
    [
        (foundry("1d6", [1, 3], [4, 4]), "T (d4): a 3/4, b 1/4", "5-6 has no result"),
        (foundry("1d4", [1, 1], [3, 4]), "T (d3): a 1/3, b 2/3", "2 has no result"),
        (foundry("1d2", [1, 2], [2, 3]), "T (d2): a 1/2, a + b 1/2", "3 cannot be rolled"),
        (foundry("@level", [1, 1], [2, 2]), f"T {AB}", "its formula"),
    ],
)
def test_a_foundry_table_with_loose_ranges_comes_with_a_warning(text, table, warning):
    done = imported(text, "t.json")
    assert told(done) == [table]
    assert warning in done.warnings[0]


def test_datasworn_oracles_are_named_apart_and_lose_their_markup():
    rows = [
        {"min": 1, "max": 75, "text": "[a](id:x/y)"},
        {"min": None, "max": None, "text": "A label"},
        {"roll": {"min": 76, "max": 100}, "text": "__b__"},
    ]
    feature = {"contents": {"f": {"name": "Feature", "dice": "1d100", "rows": rows}}}
    oracles = {name: {"name": name, **feature} for name in ("Cave", "Mine")}
    done = imported(json.dumps({"datasworn_version": "0.1.0", "oracles": oracles}), "t.json")
    assert told(done) == [f"{it}: Feature (d100): a 3/4, b 1/4" for it in oracles]


@pytest.mark.parametrize(
    ("name", "text", "format_name"),
    [
        ("t.txt", '0101 forest\n0102 swamp\n0201 hill "Knob"\n0101-0201 road', "Text Mapper"),
        ("t.txt", "output\n  [beast.pluralForm]\nbeast\n  mule", "Perchance"),
        ("t.txt", "Table: Hats\n2:a [@Coats]\nb", "Inspiration Pad"),
        ("t.txt", "!import-table --Hats --show", "Roll20"),
        ("t.json", '{"name": "Ida", "img": "x.png", "prototypeToken": {}}', "Foundry VTT actor"),
        ("t.json", '{"origin": ["#a#"], "a": ["b"]}', "Tracery"),
        ("t.docx", "PK", "Word document"),
    ],
)
def test_a_format_that_is_not_read_is_refused_by_its_name(name, text, format_name):
    with pytest.raises(InputError, match=format_name):
        imported(text, name)


def test_a_bad_table_or_a_skipped_one_does_not_lose_the_rest():
    text = b"# A\n1 a\n2 b\n# B\n1-3 a\n3-4 b\n# C\n1 a\n2 b"
    done = understand_data(
        REGISTRY.games, Campaign(), text, "t.md", Choices(skipped=frozenset({"table C"}))
    )
    assert told(done) == [f"A {AB}"]
    assert done.faults == ["t.md: line 6: line 5 covers 3 too (an overlap)"]


def test_a_folder_keeps_every_table_under_a_name_of_its_own(tmp_path):
    for number in range(12):
        (folder := tmp_path / f"part {number % 3}").mkdir(exist_ok=True)
        (folder / f"{number // 3}.md").write_text(f"## Finds\n|d2|x|{RULE}|1|a{number}|\n|2|b|")
    (tmp_path / "about.md").write_text("These are my tables.")
    done = import_files(REGISTRY.games, Campaign(), [tmp_path], Choices("tables"))
    assert len({table.name for table in done.campaign.tables}) == 12
    assert done.warnings == (f"{tmp_path / 'about.md'}: it holds no table; left out",)


def piped(rows, top=("", "")):
    return "\n".join(f"| {' | '.join(row)} |" for row in (top, ["---"] * len(top), *rows))


def folded(rows, dice):
    half = -(-len(rows) // 2)
    pairs = zip(rows[:half], [*rows[half:], ("", "")], strict=False)
    return piped([(*left, *right) for left, right in pairs], (dice, "Find") * 2)


def as_foundry(rows, dice):
    ranges = [[int(faces.split("-")[0]), int(faces.split("-")[-1])] for faces, _ in rows]
    results = [{"text": text, "range": it} for it, (_, text) in zip(ranges, rows, strict=True)]
    return json.dumps({"name": "T", "formula": dice, "results": results})


LAYOUTS = {
    "lines.txt": lambda rows, dice: "\n".join([dice, *(f"{a}: {b}" for a, b in rows)]),
    "open.txt": lambda rows, dice: "\n".join(
        [dice, *(f"{a} {b}" for a, b in rows[:-1]), f"{rows[-1][0].split('-')[0]}+ {rows[-1][1]}"]
    ),
    "ruled.md": lambda rows, dice: piped(rows, (dice, "Find")),
    "reversed.md": lambda rows, dice: piped([row[::-1] for row in rows], ("Find", dice)),
    "blank.md": lambda rows, dice: piped([(f"**{a}**", b) for a, b in ((dice, "Find"), *rows)]),
    "folded.md": folded,
    "html.md": lambda rows, dice: "<table>{}</table>".format(
        "".join(f"<tr><td>{a}</td><td>{b}</td></tr>" for a, b in ((dice, "Find"), *rows))
    ),
    "commas.csv": lambda rows, dice: "\n".join(f'{a},"{b}"' for a, b in ((dice, "Find"), *rows)),
    "tabs.tsv": lambda rows, dice: "\r\n".join(f"{a}\t{b}" for a, b in ((dice, "Find"), *rows)),
    "foundry.json": as_foundry,
}


@settings(max_examples=150)
@given(
    st.sampled_from(list(LAYOUTS)), st.integers(1, 3), st.sampled_from([4, 6, 10, 20]), st.data()
)
def test_a_random_table_in_any_layout_reads_back_with_the_same_chances(name, count, sides, data):
    totals = [0]
    for _ in range(count):
        totals = [total + face for total in totals for face in range(1, sides + 1)]
    cuts = data.draw(st.sets(st.integers(count + 1, count * sides), min_size=1, max_size=8))
    lows = [count, *sorted(cuts)]
    spans = list(zip(lows, [*(low - 1 for low in lows[1:]), count * sides], strict=True))
    words = st.sampled_from(
        ["A cup", "3 cans", "Salt, rue", "2d4 dogs", "Café; shut", "Rain - ash"]
    )
    rows = [(f"{a}-{b}" if a < b else str(a), data.draw(words)) for a, b in spans]
    (stored,) = imported(LAYOUTS[name](rows, f"{count}d{sides}"), name).campaign.tables
    table = read_one(stored.text)
    assert table.entries == [text for _, text in rows]
    assert table.chances() == [
        Fraction(sum(low <= total <= high for total in totals), len(totals)) for low, high in spans
    ]
