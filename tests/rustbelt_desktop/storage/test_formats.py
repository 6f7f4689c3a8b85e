"""tests/data keeps a campaign for each version of the format. A released one is never edited."""

import json

import pytest

from rustbelt_desktop.campaign.root import FORMAT_VERSION
from rustbelt_desktop.model.errors import InputError
from rustbelt_desktop.prose.reading import plain_text
from rustbelt_desktop.storage.campaign_file import decode_campaign, encode_campaign, read_campaign
from tests.support.every_field import all_defaults, unused_fields


def leaves(value):
    if isinstance(value, dict | list):
        return [
            leaf
            for each in (value.values() if isinstance(value, dict) else value)
            for leaf in leaves(each)
        ]
    return [value]


@pytest.mark.parametrize("version", range(1, FORMAT_VERSION + 1))
def test_a_campaign_of_each_version_opens_whole(data, version):
    stored = json.loads((data / f"format-{version}.rustbelt").read_bytes())
    campaign = read_campaign(data / f"format-{version}.rustbelt")
    saved = json.loads(encode_campaign(campaign))
    assert stored.pop("version") == version
    kept = set(leaves(saved))
    reworded = {plain_text(campaign, it) for it in kept if isinstance(it, str) and "\\" in it}
    assert set(leaves(stored)) <= kept | reworded
    if version == FORMAT_VERSION:
        assert saved == stored | {"version": version}


def test_the_current_one_uses_every_field(data):
    """After a release, a new field needs a new version: see docs/development.md."""
    assert unused_fields(read_campaign(data / f"format-{FORMAT_VERSION}.rustbelt")) == set()


def test_no_default_has_changed(data):
    """A field at its default is not in the file, so a new default changes what old files mean."""
    assert all_defaults() == json.loads(
        (data / f"format-{FORMAT_VERSION}-defaults.json").read_bytes()
    )


def test_an_npc_who_was_secret_in_every_yarn_becomes_a_secret_and_nobody_else_does():
    def yarn(**secrecy):
        return {"cast": [{"character": who, "secret": it} for who, it in secrecy.items()]}

    def person(name, **fields):
        return {"id": name, "ruleset": "rustbelt", "kind": "npc"} | fields

    old = {
        "version": 1,
        "characters": [
            person("unmet"),
            person("met-once"),
            person("uncast"),
            person("hero", kind="player"),
            {"id": "guard", "ruleset": "hundred_lite"},
            {"id": "punk", "ruleset": "c2020"},
        ],
        "yarns": [
            yarn(unmet=True, hero=True, guard=True, punk=True, **{"met-once": True}),
            yarn(unmet=True, **{"met-once": False}),
        ],
    }
    campaign = decode_campaign(json.dumps(old).encode())
    assert [it.id for it in campaign.characters if it.secret] == ["unmet", "guard"]
    assert campaign.version == FORMAT_VERSION


def test_a_malformed_file_of_format_1_is_refused_by_place():
    with pytest.raises(InputError, match="yarns 1 > cast: expected a list"):
        decode_campaign(b'{"version": 1, "yarns": [{"cast": 3}], "characters": []}')


def test_no_default_of_format_1_has_changed(data):
    stored = (data / "format-1-defaults.json").read_text()
    released = json.loads(stored.replace("HundredLiteNpc.", "HundredLiteCharacter."))
    assert set(released) <= set(all_defaults())
