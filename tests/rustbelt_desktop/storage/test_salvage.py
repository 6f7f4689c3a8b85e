"""What can be read of a damaged campaign."""

import json
from random import Random

import pytest
from msgspec.structs import replace

from rustbelt_desktop.campaign.root import Campaign
from rustbelt_desktop.campaign.rustbelt.character import RustbeltCharacter
from rustbelt_desktop.model.errors import InputError
from rustbelt_desktop.sample import sample_campaign
from rustbelt_desktop.storage.campaign_file import decode_campaign, encode_campaign
from rustbelt_desktop.storage.salvage import salvage_bytes

TRIO = Campaign(
    title="Trio",
    characters=tuple(
        RustbeltCharacter(id=name, name=name, concept="Drifter", secret=name == "Pike")
        for name in ("Mara", "Pike", "Tarr")
    ),
)


def spoilt(change):
    plain = json.loads(encode_campaign(TRIO))
    change(plain)
    return salvage_bytes(json.dumps(plain).encode())


def test_a_sound_file_of_either_format_loses_nothing(data):
    for stored in (encode_campaign(sample_campaign()), (data / "format-1.rustbelt").read_bytes()):
        whole = decode_campaign(stored)
        assert salvage_bytes(stored)[1] == []
        assert replace(salvage_bytes(stored)[0], id=whole.id) == whole


def test_an_unknown_field_costs_only_itself():
    campaign, left_out = spoilt(lambda it: it["characters"][0].update(hat="felt"))
    assert campaign.characters == TRIO.characters and campaign.id != TRIO.id
    assert left_out == ['characters 1 ("Mara") > unknown field "hat"']


def test_a_bad_value_costs_only_itself():
    campaign, left_out = spoilt(lambda it: it["characters"][2].update(concept=7))
    assert [it.concept for it in campaign.characters] == ["Drifter", "Drifter", ""]
    assert left_out == ['characters 3 ("Tarr") > concept: expected text, found a whole number']


def test_two_with_one_id_are_both_kept():
    campaign, _ = spoilt(lambda it: it["characters"][2].update(id="Mara"))
    assert len({it.id for it in campaign.characters}) == 3


def test_a_secret_stays_one_wherever_the_file_is_cut():
    whole = encode_campaign(TRIO)
    for end in range(whole.index(b'"Mara"'), len(whole) - 2):
        campaign, left_out = salvage_bytes(whole[:end])
        assert left_out and campaign.title == "Trio"
        assert all(it.secret for it in campaign.characters if it.name == "Pike")
    assert campaign.characters == TRIO.characters


def test_reading_goes_on_after_a_spoilt_line():
    whole = encode_campaign(TRIO)
    campaign, left_out = salvage_bytes(whole.replace(b'"Drifter"', b'"Dri\0\xff', 1))
    assert [it.name for it in campaign.characters] == ["Mara", "Pike", "Tarr"]
    assert campaign.characters[1:] == TRIO.characters[1:]
    assert left_out[0].endswith(": not valid JSON")


@pytest.mark.parametrize("seed", range(6))
def test_whatever_is_salvaged_can_be_saved_and_opened(seed):
    rng, whole = Random(seed), bytearray(encode_campaign(sample_campaign()))
    for _ in range(5):
        at = rng.randrange(200, len(whole))
        whole[at : at + rng.randrange(1, 400)] = rng.choice((b"", b"\0" * 9, b"]", b'"', b"{["))
    campaign, left_out = salvage_bytes(bytes(whole[: rng.randrange(len(whole) // 2, len(whole))]))
    assert left_out and campaign.characters
    assert decode_campaign(encode_campaign(campaign)) == campaign


@pytest.mark.parametrize("there", [b"", b"\0" * 50, b"[1]", b'{"a": 1}', b'{"a":' * 9999])
def test_a_file_with_nothing_to_read_is_refused(there):
    with pytest.raises(InputError, match="nothing in it"):
        salvage_bytes(there)


def test_a_later_release_s_file_is_not_taken_for_damaged():
    with pytest.raises(InputError, match="newer version"):
        salvage_bytes(b'{"version": 99, "title": "Later"')
