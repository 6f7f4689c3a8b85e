import difflib
import json

import pytest
from msgspec.structs import replace

from rustbelt_desktop.campaign.root import FORMAT_VERSION, Campaign
from rustbelt_desktop.campaign.rustbelt.character import RustbeltCharacter
from rustbelt_desktop.campaign.rustbelt.psyche import Vice
from rustbelt_desktop.edits import CHARACTERS
from rustbelt_desktop.files.file_names import FileNames, legal_stem
from rustbelt_desktop.model.errors import InputError
from rustbelt_desktop.sample import sample_campaign
from rustbelt_desktop.storage import campaign_file, migrations
from rustbelt_desktop.storage.campaign_file import decode_campaign, encode_campaign


def holding(**character):
    return json.dumps(
        {"version": 1, "characters": [{"ruleset": "rustbelt", "name": "Mara", **character}]}
    ).encode()


def test_the_file_is_json_with_a_version_and_reads_back():
    sample = sample_campaign()
    assert json.loads(encode_campaign(sample))["version"] == FORMAT_VERSION
    assert decode_campaign(encode_campaign(sample)) == sample


def test_a_small_edit_makes_a_small_diff():
    sample = sample_campaign()
    edited = CHARACTERS.item("junie").field(lambda it: it.name).set("June")(sample)
    before, after = (encode_campaign(each).decode().splitlines() for each in (sample, edited))
    assert len(list(difflib.unified_diff(before, after, n=0))) == 5  # three lines of heading


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_file_saved_again_by_an_editor_opens(encoding):
    campaign = Campaign(title="Café")
    assert (
        decode_campaign(encode_campaign(campaign).decode().replace("\n", "\r\n").encode(encoding))
        == campaign
    )


@pytest.mark.parametrize(
    ("data", "fault"),
    [
        (b"", "the file is empty"),
        (b'{\n "version": 1,\n "title": oops}', "line 3, column 11: not valid JSON"),
        (b'{"version": 1, "title": "cut', "it ends too soon"),
        (b"[]", "expected an object, found a list"),
        (b'{"name": "A spell"}', "not a Rustbelt campaign"),
        (b'{"version": 0}', "there has never been a format 0"),
        (b'{"version": 99, "anything": 1}', "newer version"),
        (
            holding(vices=[{"grip": 21}]),
            r'characters 1 \("Mara"\) > vices 1 > grip: must be at most 20',
        ),
        (holding(hat="Bowler"), 'unknown field "hat"'),
        (holding(vices=[{"id": "x"}, {"id": "x"}]), 'vices: two entries have the id "x"'),
        (holding(portrait={"jpeg": "AAAA"}), "portrait: not a readable picture"),
        (holding(portrait={"path": "/etc/passwd"}), 'unknown field "path"'),
    ],
)
def test_a_fault_says_where_and_why(data, fault):
    with pytest.raises(InputError, match=fault):
        decode_campaign(data)


def test_what_could_not_be_opened_again_is_not_saved():
    with pytest.raises(InputError, match=r"not saved.*grip"):
        encode_campaign(Campaign(characters=(RustbeltCharacter(vices=(Vice(grip=50),)),)))


def test_migrations_run_in_order_before_validation(monkeypatch):
    steps = {
        1: lambda old: {"heading": old["label"]},
        2: lambda old: {"title": old["heading"], "id": "a"},
    }
    monkeypatch.setattr(campaign_file, "FORMAT_VERSION", 3)
    monkeypatch.setattr(migrations, "FORMAT_VERSION", 3)
    monkeypatch.setitem(migrations.MIGRATIONS, 1, steps[1])
    monkeypatch.setitem(migrations.MIGRATIONS, 2, steps[2])
    assert decode_campaign(b'{"version": 1, "label": "Old"}') == replace(
        Campaign(title="Old"), id="a", version=3
    )


@pytest.mark.parametrize(
    ("name", "stem"),
    [
        ("CON: a/b?", "CON a b"),
        ("con", "_con"),
        ("NUL.txt", "_NUL.txt"),
        ("../..", "Unnamed"),
        ("End. ", "End"),
        ("龍" * 99, "龍" * 40),
    ],
)
def test_file_names_are_legal_everywhere(name, stem):
    assert legal_stem(name) == stem


def test_file_names_never_collide():
    names = FileNames()
    assert [names.claim(each) for each in ("a?", "A*", "a (2)", "a")] == [
        "a",
        "A (2)",
        "a (2) (2)",
        "a (3)",
    ]
