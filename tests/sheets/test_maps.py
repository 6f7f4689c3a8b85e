import io
import json
import os
import subprocess
import sys
from xml.etree import ElementTree

import pdfplumber
import pytest
from msgspec.structs import replace
from PIL import Image, ImageChops, ImageStat

from rustbelt_desktop.campaign.hex_map import HexMap, Label, Place, Way
from rustbelt_desktop.campaign.root import Campaign
from rustbelt_desktop.model.errors import InputError
from rustbelt_desktop.model.hex_grid import line
from rustbelt_desktop.sample import sample_campaign
from rustbelt_desktop.storage.campaign_file import write_campaign
from sheets.interface.printout import make_pdf
from sheets.kit.book import Book
from sheets.kit.map_options import MapOptions
from sheets.kit.options import MM, PrintOptions
from sheets.maps.atlas import map_printout
from sheets.maps.poster import tiling
from tests.support.pdf import all_text, layout_faults, page_texts, render

SAMPLE = sample_campaign()
SECRETS = ("The Number 12", "Vesper", "The Cinders", "Tarr turned it", "Sumner Deep")
AWKWARD = '<b>&"Zoë"</b> Ржавчина \x01' + "long " * 40


def pdf_of(campaign, paper="a4", player=False, **options):
    printout = map_printout("Map", {campaign.maps[0].id}, MapOptions(**options))
    return make_pdf(printout, campaign, PrintOptions(paper, player))


def awkward(columns, rows):
    spots = [(n * 7 % columns, n * 3 % rows) for n in range(30)]
    hex_map = HexMap(
        name=AWKWARD,
        columns=columns,
        rows=rows,
        places=tuple(
            Place(name=f"{n} {AWKWARD}", description=AWKWARD).moved_to(at)
            for n, at in enumerate(spots)
        ),
        labels=(Label(name=AWKWARD, size="large"), Label(column=499, row=499)),
        ways=(Way(name=AWKWARD).along(line((0, 0), (columns + 9, rows + 9))),),
    )
    return Campaign(maps=(hex_map,))


@pytest.fixture
def sample_file(tmp_path):
    write_campaign(tmp_path / "sample.rustbelt", SAMPLE)
    return tmp_path / "sample.rustbelt"


@pytest.mark.parametrize(("paper", "colour"), [("a4", True), ("letter", False)])
def test_the_sample_prints_as_vectors_with_a_legend_a_scale_and_a_key(paper, colour):
    pdf = pdf_of(SAMPLE, paper, colour=colour)
    plate, key = page_texts(pdf)
    for words in ("One hex is 3 miles", "Scrap field", "HARROW COUNTY", "01 02 03", "Highway"):
        assert words in plate
    assert all(place.name in plate and place.name in key for place in SAMPLE.maps[0].places)
    assert "Hex 0813 · City · Harrow County · Rust 5" in key and "Queenie Marlow" in key
    assert b"/Subtype /Image" not in pdf
    assert layout_faults(pdf) == []
    red, _, blue = render(pdf, dpi=40).convert("RGB").split()
    assert (ImageChops.difference(red, blue).getextrema()[1] > 30) == colour
    assert colour or ImageStat.Stat(red).mean[0] > 220


@pytest.mark.parametrize(("paper", "size"), [("a4", (1, 1)), ("letter", (9, 7)), ("a4", (3, 200))])
def test_long_names_on_crowded_maps_of_any_shape_keep_to_the_page(paper, size):
    pdf = pdf_of(awkward(*size), paper)
    assert layout_faults(pdf) == []
    assert all_text(pdf).count('<b>&"Zoë"</b> Ржавчина') >= 60


def test_hexes_too_small_for_numbers_have_some_to_count_from_under_their_rulers():
    with pdfplumber.open(io.BytesIO(pdf_of(SAMPLE))) as document:
        words = document.pages[0].extract_words()

    def middles(text):
        found = (each for each in words if each["text"] == text)
        return [((each["x0"] + each["x1"]) / 2, each["top"]) for each in found]

    ((x, y),) = middles("0510")
    assert x == pytest.approx(min(middles("05"), key=lambda at: at[1])[0], abs=0.5)
    assert y == pytest.approx(min(middles("10"))[1], abs=1.5)
    assert not middles("0511")


def test_a_tiled_map_has_names_on_its_overview_and_says_whose_copy_each_sheet_is():
    pdf = pdf_of(SAMPLE, player=True, poster_mm=12)
    overview, *sheets, _ = page_texts(pdf)
    assert "Kessler" in overview and "B1" in overview
    assert sheets and all("players' copy" in each for each in sheets)
    assert [fault for fault in layout_faults(pdf) if fault.startswith("page 1:")] == []


def test_the_players_copy_holds_no_secret():
    gm, players = all_text(pdf_of(SAMPLE)), all_text(pdf_of(SAMPLE, player=True))
    assert all(secret in gm and secret not in players for secret in SECRETS)
    assert "Last Light Motel" in players and "Ash flats" not in players


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_tiled_pages_overlap_line_up_and_keep_their_margins(paper):
    plan = tiling(Book("", PrintOptions(paper)), SAMPLE.maps[0], 20, 15)
    pdf = pdf_of(SAMPLE, paper, poster_mm=20, overlap_mm=15)
    texts = page_texts(pdf)
    assert len(texts) == 1 + plan.pages + 1 and "B2" in texts[0]
    assert "Sheet A1 · A2 to the right · B1 below" in texts[1] and "0101" in texts[1]

    def strip(page, x, y, wide, tall):
        image = render(pdf, page, dpi=144).convert("L")
        ink = ImageChops.invert(image).getbbox()
        assert min(ink[0], ink[1], image.width - ink[2], image.height - ink[3]) >= 24 * MM - 1
        corners = (x + 2, y + 2, x + wide - 2, y + tall - 2)
        return image.resize((round(wide), round(tall)), box=[2 * n for n in corners])

    area, lap = plan.area, plan.overlap
    for here, there in (
        (strip(1, area.right - lap, area.y, lap, 400), strip(2, area.x, area.y, lap, 400)),
        (
            strip(1, area.x, area.bottom - lap, 400, lap),
            strip(1 + plan.across, area.x, area.y, 400, lap),
        ),
    ):
        assert ImageStat.Stat(here).stddev[0] > 10
        in_place, a_point_out = (
            ImageStat.Stat(ImageChops.difference(here, ImageChops.offset(there, by))).mean[0]
            for by in (0, 1)
        )
        assert in_place < a_point_out / 3


def test_tiled_hexes_are_the_size_asked_for():
    pdf = pdf_of(Campaign(maps=(HexMap(columns=3, rows=3),)), poster_mm=25)
    with pdfplumber.open(io.BytesIO(pdf)) as document:
        tops = {word["text"]: word["top"] for word in document.pages[1].extract_words()}
    assert tops["0102"] - tops["0101"] == pytest.approx(25 * MM, abs=0.01)
    with pytest.raises(InputError, match="limit is 400"):
        pdf_of(Campaign(maps=(HexMap(columns=500, rows=500),)), poster_mm=25)


def test_png_needs_no_display_and_says_what_grid_to_type_in(sample_file, tmp_path):
    unset = ("DISPLAY", "QT_QPA_PLATFORM") if sys.platform == "linux" else ("QT_QPA_PLATFORM",)
    plain = {k: v for k, v in os.environ.items() if k not in unset}
    words = ["export", sample_file, "-o", tmp_path / "map.png", "--hex-size", "30"]
    done = subprocess.run(
        [sys.executable, "-m", "ui", *words], env=plain, capture_output=True, text=True, timeout=90
    )
    assert (done.returncode, done.stderr) == (0, "")
    assert "30 px flat to flat" in done.stdout and "892 by 675 px" in done.stdout
    with Image.open(tmp_path / "map.png") as image:
        assert image.size == (892, 675)
        red, _, blue = image.getpixel((17, 25))
        assert blue > red + 20, "the lake is in the top left corner"


def test_the_grid_and_the_colour_can_be_left_out_of_a_png(cli, qapp, tmp_path):
    file, out = tmp_path / "blank.rustbelt", tmp_path / "map.png"
    write_campaign(file, Campaign(maps=(HexMap(columns=4, rows=4),)))
    cli("export", file, "-o", out)
    assert len(Image.open(out).getcolors(10_000)) > 2
    cli("export", file, "-o", out, "--no-grid", "--black-and-white")
    assert [colour for _, colour in Image.open(out).getcolors()] == [(255, 255, 255)]


@pytest.mark.parametrize("hidden", [(), ("grid",)])
def test_hex_numbers_are_exported_only_with_the_grid_layer(cli, tmp_path, hidden):
    file, out = tmp_path / "blank.rustbelt", tmp_path / "map.svg"
    write_campaign(file, Campaign(maps=(HexMap(columns=4, rows=4, hidden=hidden),)))
    cli("export", file, "-o", out)
    assert (">0203<" in out.read_text()) == (not hidden)


@pytest.mark.parametrize(("size", "fault"), [(1000, "100 megapixels"), (0, "from 4 to 1,000")])
def test_a_picture_past_the_limit_is_refused(cli, sample_file, tmp_path, size, fault):
    status, _, error = cli("export", sample_file, "-o", tmp_path / "map.png", "--hex-size", size)
    assert status == 2 and fault in error
    assert not (tmp_path / "map.png").exists()


@pytest.mark.parametrize("ending", [".svg", ".tmj"])
def test_an_export_for_players_holds_no_secret(cli, sample_file, tmp_path, ending):
    out = tmp_path / f"map{ending}"
    cli("export", sample_file, "-o", out)
    assert "The Number 12" in out.read_text()
    cli("export", sample_file, "-o", out, "--player")
    assert "Kessler" in out.read_text()
    assert not any(secret in out.read_text() for secret in SECRETS)


def test_svg_keeps_names_as_text(cli, tmp_path):
    campaign = awkward(30, 20)
    hex_map = replace(campaign.maps[0], places=(Place(name="<script>&\x01", column=9, row=9),))
    write_campaign(tmp_path / "a.rustbelt", replace(campaign, maps=(hex_map,)))
    assert cli("export", tmp_path / "a.rustbelt", "-o", tmp_path / "a.svg")[0] == 0
    texts = ElementTree.parse(tmp_path / "a.svg").iter("{http://www.w3.org/2000/svg}text")
    assert "<script>& " in [each.text for each in texts]


def test_a_tiled_map_names_its_tile_set_and_has_each_hex_in_its_place(cli, sample_file, tmp_path):
    cli("export", sample_file, "-o", tmp_path / "map.tmj", "--name", "Route 9")
    document = json.loads((tmp_path / "map.tmj").read_text())
    (tiles,), layers = document["tilesets"], {each["name"]: each for each in document["layers"]}
    assert (document["staggeraxis"], document["staggerindex"]) == ("x", "odd")
    assert Image.open(tmp_path / tiles["image"]).size == (tiles["imagewidth"], tiles["imageheight"])
    kessler = 12 * document["width"] + 7
    assert [
        tiles["tiles"][layers[name]["data"][kessler] - 1]["properties"][0]["value"]
        for name in ("Terrain", "Rust", "Counties")
    ] == ["City", "Rust 5", "Harrow County"]
    assert "Route 9" in [each["name"] for each in layers["Highways"]["objects"]]


@pytest.mark.skipif(os.name != "posix", reason="needs a symbolic link")
@pytest.mark.parametrize("old_tiles", [None, b"old"])
def test_a_failed_export_leaves_the_tile_set_as_it_was(cli, sample_file, tmp_path, old_tiles):
    (tmp_path / "map.tmj").symlink_to(tmp_path / "no such folder" / "map.tmj")
    tiles = tmp_path / "map-tiles.png"
    if old_tiles:
        tiles.write_bytes(old_tiles)
    assert cli("export", sample_file, "-o", tmp_path / "map.tmj")[0] == 2
    assert (tiles.read_bytes() if tiles.exists() else None) == old_tiles


def test_the_command_line_tiles_a_pdf(cli, sample_file, tmp_path):
    out = tmp_path / "map.pdf"
    cli("export", sample_file, "-o", out, "--only", "maps", "--name", "Kessler", "--tile", "25")
    assert "25 mm hexes at 100%" in all_text(out)


def test_hidden_places_are_left_out_of_the_key_too():
    hex_map = HexMap(columns=4, rows=4, places=(Place(name="Lair"),), hidden=("places",))
    assert "Lair" not in all_text(pdf_of(Campaign(maps=(hex_map,))))
