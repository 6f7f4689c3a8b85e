import csv
import io
import zipfile

import openpyxl
import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

from rustbelt_desktop.campaign.root import Campaign
from rustbelt_desktop.campaign.rustbelt.abilities import Trait
from rustbelt_desktop.campaign.rustbelt.character import RustbeltCharacter
from rustbelt_desktop.campaign.rustbelt.gear import Gear
from rustbelt_desktop.campaign.rustbelt.psyche import Faith, Hunger, Vice, Woe
from rustbelt_desktop.exchange.roster_fields import row_of
from rustbelt_desktop.games.rustbelt.roster import RustbeltRoster
from rustbelt_desktop.model.errors import InputError
from rustbelt_desktop.prose.syntax import as_prose
from tests.support.importing import exported, imported


def import_roster(campaign, data):
    return imported(data, campaign=campaign, holds="roster")


def cast(data, *already):
    data = data.encode() if isinstance(data, str) else data
    return import_roster(Campaign(characters=already), data).campaign.characters


def rows(data):
    return [row_of(RustbeltRoster(), Campaign(), character) for character in cast(data)]


@pytest.fixture
def roster(data):
    return (data / "roster.csv").read_text(encoding="utf-8")


def test_the_roster_gives_its_four_characters(roster):
    mara, pike, _, gault = cast(roster)
    assert [(it.name, it.rank) for it in mara.traits] == [
        ("Driving", 4),
        ("Engines", 3),
        ("Knows every diner", 1),
    ]
    assert (mara.woes[0].text, mara.woes[0].deepness) == ("Left her brother in the Expanse", 12)
    assert [it.text for it in pike.hungers] == ["Salvation", "To be believed"]
    assert [it.grip for it in pike.vices] == [9, 3]
    assert (gault.kind, gault.abilities.tough.score, list(gault.psyche())) == ("npc", 8, [])


def test_the_spreadsheets_roster_gives_the_same(roster, data):
    assert rows((data / "roster-spreadsheet.csv").read_bytes()) == rows(roster)


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "cp1252", "utf-16", "utf-16-le", "utf-16-be", "utf-32"]
)
@pytest.mark.parametrize(
    ("separator", "line_end"), [(",", "\r"), (";", "\r\n"), ("\t", "\n"), ("|", "\n")]
)
def test_separator_encoding_and_line_end_change_nothing(roster, encoding, separator, line_end):
    roster = roster.replace("Mara", "Märà’s")
    saved = io.StringIO(f"sep={separator}{line_end}{line_end}", newline="")
    saved.seek(0, io.SEEK_END)
    csv.writer(saved, delimiter=separator, lineterminator=line_end).writerows(
        csv.reader(io.StringIO(roster))
    )
    assert rows(saved.getvalue().encode(encoding)) == rows(roster)


def test_a_workbook_gives_the_same(roster):
    workbook, saved = openpyxl.Workbook(), io.BytesIO()
    workbook.active.append(["Nothing on this sheet"])
    sheet = workbook.create_sheet()
    for row in [["The cast"], [], *csv.reader(io.StringIO(roster))]:
        sheet.append([float(cell) if cell.isdigit() else cell or None for cell in row])
    workbook.save(saved)
    assert rows(saved.getvalue()) == rows(roster)


def test_ratings_numbers_and_headings_as_people_write_them():
    (one,) = cast(
        " trait ;NAME;tough;Savvy;Slick;vices\n"
        '"Knows Route 66|Locks: 3\nGuns (2,0)";A;5,0;6.0;;Gin\n'
    )
    assert [(it.name, it.rank) for it in one.traits] == [
        ("Knows Route 66", 1),
        ("Locks", 3),
        ("Guns", 2),
    ]
    assert [one.abilities[key].score for key in ("tough", "savvy", "slick")] == [5, 6, 4]
    assert one.vices[0].grip == 1


def test_a_row_of_totals_and_a_code_fence_are_not_characters():
    done = import_roster(Campaign(), b"```\nName,Tough\nA,8E+00\nB,2\nC,3\n```\n")
    assert [it.abilities.tough.score for it in done.campaign.characters] == [8, 2, 3]
    done = import_roster(Campaign(), b"Name,Tough\nA,8\nB,2\nTotal,10\n")
    assert (len(done.campaign.characters), done.warnings) == (
        2,
        ("cast.csv: row 4 adds up the others, and is left out",),
    )
    assert len(cast("Name,Tough\nA,8\nB,2\nTotal,4\n")) == 3


def test_a_nickname_keeps_its_quotes_and_a_title_is_not_the_header():
    (mike,) = cast('Name:,Ashfall campaign\nName,Tough\n"Red" Mike,7\n')
    assert (mike.name, mike.abilities.tough.score) == ('"Red" Mike', 7)


@pytest.mark.parametrize(
    ("data", "warning"),
    [
        ("Name\nRenée\n".encode("mac_roman"), 'if "RenŽe" is wrong'),
        (b'Name,Vice\nA,"Gin (5), Cards (3)"\n', "row 2: Vice"),
        (b'Name\tPlayer\tTough\nBob\t"x\t6\nCy\t"\t7\n', "row 2: Player runs over several lines"),
    ],
)
def test_what_may_be_misread_gets_a_warning(data, warning):
    (said,) = import_roster(Campaign(), data).warnings
    assert warning in said


def test_a_workbooks_hidden_sheets_other_sheets_and_formulas_are_not_misread():
    workbook, saved = openpyxl.Workbook(), io.BytesIO()
    workbook.active.append(["Name"])
    workbook.active.sheet_state = "hidden"
    for title, row in (("PCs", ["=SUM(A1:A9)", 5]), ("NPCs", ["B", 1])):
        sheet = workbook.create_sheet(title)
        sheet.append(["Name", "Tough"])
        sheet.append(row)
    workbook.active = 1
    workbook.save(saved)
    done = import_roster(Campaign(), saved.getvalue())
    assert done.changes == ("Add =SUM(A1:A9)",)
    assert done.warnings == ('cast.csv: only the sheet "PCs" was read, not "NPCs"',)
    workbook["PCs"]["B2"] = "=3+4"
    workbook.save(saved := io.BytesIO())
    with pytest.raises(InputError, match="row 2: Tough is not a number"):
        cast(saved.getvalue())


def test_an_update_says_what_is_lost():
    old = RustbeltCharacter(name="A", notes="word " * 30 + "and an end", gear=(Gear(name="Rifle"),))
    update = f"Name,Gear,Notes\nA,Lamp,{'word ' * 30}\n".encode()
    gear, notes = import_roster(Campaign(characters=(old,)), update).changes
    assert gear == 'Update A: Gear loses "Rifle"; gains "Lamp"'
    assert 'and an end" to' in notes


def test_an_unknown_column_goes_to_the_notes_once():
    first = import_roster(Campaign(), b"Name,Notes,Hat\nA,Tall,Bowler\n")
    assert first.campaign.characters[0].notes == "Tall\nHat: Bowler"
    assert '"Hat"' in first.warnings[0]
    assert import_roster(first.campaign, b"Name,Hat\nA,Bowler\n").changes == ()


def test_a_known_name_is_updated_and_keeps_the_rest():
    old = RustbeltCharacter(
        name="Mara",
        concept="Driver",
        secret_notes="Hush",
        hungers=(Hunger(text="Home", frustration=2),),
        faiths=(Faith(text="Luck", lost=True),),
        gear=(Gear(name="Ax", arms_level=3), Gear(name="Rope")),
    )
    (new,) = cast("Name,Concept,Hunger,Faith,Gear\n mara ,,Home; Rest,God,Ax\n", old)
    assert new == replace(old, hungers=new.hungers, faiths=new.faiths, gear=old.gear[:1])
    assert new.hungers[0] == old.hungers[0]
    assert [(it.text, it.lost) for it in new.faiths] == [("God", False), ("Luck", True)]


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        ("Name\nA\n\na\n", 'row 4: "a" is also the name in row 2'),
        ("Name,Tough\n,5\n", "row 2: Name is empty"),
        ("Name,Tough\nA,5.5\n", "row 2: Tough is not a whole number"),
        ('Name,Blood\nA,"1,000"\n', "row 2: Blood could be 1 or 1000"),
        ("Name,Tough\nA,-1\n", "row 2: Tough is below 0"),
        ("Name,Sweat\nA,21\n", "row 2: Sweat is above 20"),
        ("Name,Traits\nA,Guns (6)\n", "row 2: rank is above 5"),
        ("Name,Concept\nA,one, two\n", "row 2: it has 3 cells under 2 headings"),
        ('Name,Notes\nA,"never\nB,closed\n', "row 2: a quotation mark"),
        ("Name,Tough,tough\nA,1,2\n", "row 1: there are two Tough columns"),
        ("Who\nA\n", 'a "Name" column'),
        ("", "it is empty"),
        ("PK\x03\x04 cut short", "not a readable Excel workbook"),
    ],
)
def test_a_fault_names_its_row_and_cause(text, fault):
    with pytest.raises(InputError, match=fault):
        cast(text)


def test_a_name_that_two_characters_share_is_refused():
    with pytest.raises(InputError, match="row 2: 2 characters in the campaign share the name"):
        cast("Name\nA\n", RustbeltCharacter(name="A"), RustbeltCharacter(name="a"))


def test_a_workbook_too_big_when_unpacked_is_refused():
    packed = io.BytesIO()
    with (
        zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive,
        archive.open("big", "w") as member,
    ):
        for _ in range(201):
            member.write(bytes(1_000_000))
    with pytest.raises(InputError, match="unpacked, it is over the limit of 200 MB"):
        cast(packed.getvalue())


def test_formulas_are_exported_as_text_and_come_back_unchanged(data):
    awkward = cast((data / "roster-awkward.csv").read_bytes())
    saved = exported(Campaign(characters=awkward))
    assert "'=SUM(A1:A9),,'+1 to nothing" in saved.decode()
    assert [(it.name, it.concept) for it in cast(saved)][1:3] == [
        ("Smith & <Sons> <b>", r"{0} %s &amp; \n"),
        ("=SUM(A1:A9)", "+1 to nothing"),
    ]
    assert cast(saved, *awkward) == awkward


words = st.text("ab 3(5);|\\~'\"=-,\n龍", min_size=1, max_size=10).map(str.strip).filter(bool)


@given(words, words, st.lists(words, max_size=3), st.integers(1, 5), st.booleans())
def test_what_export_writes_import_reads_back(name, notes, texts, rating, struck):
    made = RustbeltCharacter(
        name=name,
        notes=as_prose(notes),
        hungers=tuple(Hunger(text=text) for text in texts),
        vices=tuple(Vice(text=text, grip=rating - 1) for text in texts),
        faiths=tuple(Faith(text=text, lost=struck) for text in texts),
        woes=tuple(Woe(text=text, deepness=rating, healed=struck) for text in texts),
        traits=tuple(Trait(name=text, rank=rating) for text in texts),
    )

    def told(it):
        psyche = [(key, entry.text, entry.rating, entry.struck) for key, entry in it.psyche()]
        return it.name, it.notes, psyche, [(trait.name, trait.rank) for trait in it.traits]

    assert told(*cast(exported(Campaign(characters=(made,))))) == told(made)
