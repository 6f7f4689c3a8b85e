"""tests/data keeps a campaign for each version of the format. A released one is never edited."""

import json

import pytest

from rustbelt_desktop.campaign.root import FORMAT_VERSION
from rustbelt_desktop.storage.campaign_file import encode_campaign, read_campaign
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
    saved = json.loads(encode_campaign(read_campaign(data / f"format-{version}.rustbelt")))
    assert stored.pop("version") == version
    assert set(leaves(stored)) <= set(leaves(saved))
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
