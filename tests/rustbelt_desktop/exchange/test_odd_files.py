import base64
import io
import os
import sys

import pytest
from PIL import Image

from rustbelt_desktop.campaign.root import Campaign
from rustbelt_desktop.exchange.importing import import_files, understand_data
from rustbelt_desktop.games.registry import REGISTRY
from rustbelt_desktop.interface.importer import Choices
from rustbelt_desktop.storage.campaign_file import decode_campaign, encode_campaign

PLAN = '{"resolution": {"map_size": {"x": 4, "y": %s}, "pixels_per_grid": 2}, "image": "%s"}'


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux allows such a name")
def test_a_file_whose_name_is_not_text_gives_a_campaign_that_saves(data, tmp_path):
    note, picture = (tmp_path / os.fsdecode(b"Caf\xe9" + end) for end in (b".md", b".png"))
    note.write_text("Coffee")
    picture.write_bytes((data / "pictures/grey16.png").read_bytes())
    for path, holds in ((note, "notes"), (note, None), (picture, None), (tmp_path, None)):
        read = import_files(REGISTRY.games, Campaign(), [path], Choices(holds)).campaign
        assert decode_campaign(encode_campaign(read)) == read
        assert [it.name for it in (*read.notes, *read.maps, *read.tables)] == ["Caf?"]


def test_a_universal_vtt_file_is_read_like_any_other_json(data):
    def imported(text, encoding="utf-8"):
        return understand_data(REGISTRY.games, Campaign(), text.encode(encoding), "a.uvtt")

    image = base64.b64encode((data / "pictures/grey16.png").read_bytes()).decode()
    assert imported(PLAN % (3, image), "utf-16").campaign.maps[0].rows == 3
    (fault,) = imported(PLAN % ("[]", image)).faults
    assert "resolution > map_size > y: expected a number" in fault
    assert imported(PLAN % (3, "A")).faults == ["a.uvtt: image: not base64, or cut short"]


def test_a_tiff_with_a_tag_of_the_wrong_type_is_refused():
    Image.new("L", (2, 2)).save(file := io.BytesIO(), "TIFF")
    strip_offsets = b"\x11\x01"
    as_float = file.getvalue().replace(strip_offsets + b"\x04\x00", strip_offsets + b"\x0b\x00")
    (fault,) = understand_data(REGISTRY.games, Campaign(), as_float, "a.tif").faults
    assert fault.startswith("a.tif: not a readable picture")


def test_a_code_fence_round_pasted_cells_is_no_title():
    cells = b"```csv\n1,Rain\n2,Ash\n```\n"
    (table,) = understand_data(REGISTRY.games, Campaign(), cells, "Sky.csv").campaign.tables
    assert (table.name, table.text) == ("Sky", "Rain\nAsh")
