import base64
import io
import json
import re
from pathlib import Path

import pdfplumber
import pytest
from msgspec.structs import replace
from PIL import Image, ImageChops
from pypdf import PdfReader
from PySide6.QtGui import QImage

from rustbelt_desktop.campaign.hex_map import HexMap, Label, Place
from rustbelt_desktop.campaign.root import Campaign
from rustbelt_desktop.files.backdrops import image_of, jpeg_of
from rustbelt_desktop.files.pictures import decode_picture, read_picture
from rustbelt_desktop.maps.art.marks import Look
from rustbelt_desktop.maps.art.svg import map_svg
from rustbelt_desktop.maps.editing import explored
from rustbelt_desktop.maps.legend import INCH_MM
from rustbelt_desktop.maps.picture_maps import picture_map, scaled, with_tracing_as_map
from rustbelt_desktop.maps.routes import plan_route, travels
from rustbelt_desktop.model.errors import InputError
from rustbelt_desktop.model.picture import Picture
from rustbelt_desktop.model.records import find
from rustbelt_desktop.sample import sample_campaign
from rustbelt_desktop.secrecy.players import players_campaign
from sheets.interface.printout import make_pdf
from sheets.kit.map_options import MapOptions
from sheets.kit.options import PrintOptions
from sheets.maps.atlas import map_printout
from tests.support.pdf import all_text, layout_faults, page_texts, render
from tests.support.stored import DATA
from ui.maps.export_files import grid_settings, map_files


def survey(size=(1200, 800)):
    """Blue, with a red patch in the top right quarter."""
    image = Image.new("RGB", size, "blue")
    image.paste("red", (size[0] * 2 // 3, size[1] // 8, size[0] * 5 // 6, size[1] // 4))
    return image


def red_box(image):
    off = ImageChops.difference(image.convert("RGB"), Image.new("RGB", image.size, "red"))
    return off.convert("L").point(lambda it: it < 25).getbbox()


def printed(campaign, hex_map, player=False, **options):
    printout = map_printout("Map", {hex_map.id}, MapOptions(**options))
    return make_pdf(printout, campaign, PrintOptions("a4", player))


def pictures_in(pdf):
    return [each.image for page in PdfReader(io.BytesIO(pdf)).pages for each in page.images]


def test_a_picture_prints_upright_with_its_places_and_no_finer_than_paper_needs():
    made = replace(
        picture_map(survey((4800, 3200)), "Survey"), places=(Place(name="Mill", row=90),)
    )
    pdf = printed(Campaign(maps=(made,)), made)
    page = render(pdf, dpi=30)
    left, _, _, bottom = red_box(page)
    assert left > page.width / 2 and bottom < page.height / 2
    assert len(page_texts(pdf)) == 1 and "1. Mill" in all_text(pdf)
    with pdfplumber.open(io.BytesIO(pdf)) as document:
        (placed,) = document.pages[0].images
    assert placed["srcsize"][0] / placed["width"] * 72 == pytest.approx(300, abs=2)


def test_covered_pixels_are_gone_from_every_file_for_the_players(qapp):
    made = picture_map(survey(), "Survey")
    made = explored(made, [(x, y) for x in range(130, 170) for y in range(14, 36)], False)
    campaign = Campaign(maps=(made,))
    assert red_box(pictures_in(printed(campaign, made))[0])
    public = players_campaign(campaign)
    (shown,) = public.maps
    svg = re.search(r"base64,([^\"]+)", map_svg(public, shown).decode())[1]
    (png,) = map_files(public, shown, Path("a.png"), MapOptions()).values()
    images = [
        *(image_of(tile.picture) for tile in shown.backdrop.tiles),
        *pictures_in(printed(campaign, made, True)),
        *pictures_in(printed(campaign, made, True, poster_mm=20)),
        *(Image.open(io.BytesIO(data)) for data in (base64.b64decode(svg), png)),
    ]
    assert len(images) > 10 and not any(map(red_box, images))
    assert images[-1].size == (1200, 800) and images[-1].getpixel((9, 9))[2] > 240


def test_a_marked_distance_scales_routes_and_the_grid():
    made = scaled(picture_map(survey(), ""), (10, 10), (40, 50), 500, "yards", 100, "hexes")
    assert plan_route(made, [(0, 0), (60, 80)], travels()["foot"], False).length == "1,000 yards"
    advice = grid_settings(made, MapOptions())
    assert "Hexagonal Columns, Even" in advice and "100 yards to 60 px" in advice
    with pytest.raises(InputError, match="too fine"):
        scaled(made, (0, 0), (10, 0), 500, "yards", 1, "squares")


def test_a_tracing_made_the_map_keeps_each_pin_on_its_spot():
    tracing = Picture(jpeg=jpeg_of(survey()))
    before = HexMap(columns=24, rows=14, secret_tracing=tracing, places=(Place(column=18, row=2),))
    assert not pictures_in(printed(Campaign(maps=(before,)), before))
    after, _ = with_tracing_as_map(before)
    (image,) = pictures_in(printed(Campaign(maps=(after,)), after))
    left, top, right, bottom = (edge * after.bounds.right / image.width for edge in red_box(image))
    assert left < after.places[0].column < right and top < after.places[0].row < bottom
    assert (after.sort, after.grid.shape, after.secret_tracing) == ("picture", "hexes", None)


@pytest.mark.parametrize("name", ["grey16.png", "grey16-large.png"])
def test_sixteen_bit_grey_is_a_gradient(name):
    image = image_of(read_picture(DATA / "pictures" / name, 300)).convert("L")
    with Image.open(DATA / "pictures" / name) as file:
        stored = file.getextrema()
    darkest, lightest = image.getextrema()
    assert stored == pytest.approx((darkest * 257, lightest * 257), abs=800)
    assert len(image.getcolors()) > 50


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "WEBP", "AVIF", "GIF", "BMP", "TIFF"])
def test_each_format_is_read_and_refused_when_cut_short(kind):
    Image.effect_noise((90, 60), 50).convert("RGB").save(file := io.BytesIO(), kind)
    data = file.getvalue()
    assert decode_picture(data).size == (90, 60)
    with pytest.raises(InputError, match="cut short"):
        decode_picture(data[: len(data) * 2 // 3])


def test_a_plan_prints_with_its_key_and_at_an_inch_a_square():
    campaign = sample_campaign()
    motel = find(campaign.maps, "last-light-plan")
    whole, public = printed(campaign, motel), all_text(printed(campaign, motel, True))
    assert not layout_faults(whole)
    for words in ("Secret door", "Crawlway", "Harrow County · Rust 24", "One square is 5 feet"):
        assert words in all_text(whole)
    assert "Office" in public
    assert not re.search("Secret|Crawlway|Laundry|Locked|Boiler|GM only", public)
    tiled = printed(campaign, motel, poster_mm=INCH_MM)
    assert "one-inch squares at 100%" in all_text(tiled)
    with pdfplumber.open(io.BytesIO(tiled)) as document:
        lines = document.pages[1].lines
    xs = sorted({round(it["x0"], 1) for it in lines if it["height"] > 600})
    assert [round(x - xs[1]) for x in xs[1:5]] == [0, 72, 144, 216]


def test_a_plan_goes_to_a_tabletop_and_a_hex_map_is_refused(qapp):
    campaign, options = sample_campaign(), MapOptions(hex_pixels=10)
    motel = find(campaign.maps, "last-light-plan")
    file = json.loads(*map_files(campaign, motel, Path("a.dd2vtt"), options).values())
    picture = Image.open(io.BytesIO(base64.b64decode(file["image"])))
    assert picture.size == (motel.columns * 10, motel.rows * 10) and len(file["portals"]) > 30
    with pytest.raises(InputError, match="holds a site plan, and Route 9 is not one"):
        map_files(campaign, campaign.maps[0], Path("a.dd2vtt"), options)


def test_svg_lettering_has_its_width_without_the_font(qapp):
    hex_map = HexMap(columns=20, rows=4, labels=(Label(name="Millrace Wharf", column=9, row=1),))
    svg = map_svg(Campaign(), hex_map, Look(16, 20, colour=False, grid=False)).decode()
    wanted = float(re.search(r'textLength="([\d.]+)"[^>]*>Millrace Wharf<', svg)[1])
    drawn = QImage.fromData(svg.replace("FiraGO, 'Fira Sans', sans-serif", "monospace").encode())
    inked = [
        x
        for x in range(drawn.width())
        if any(drawn.pixelColor(x, y).red() < 128 for y in range(drawn.height()))
    ]
    assert inked[-1] - inked[0] == pytest.approx(wanted, abs=4)


def test_without_the_rustbelt_a_map_has_no_rust():
    campaign = replace(sample_campaign(), rulesets=("c2020",))
    text = all_text(printed(campaign, campaign.maps[0]))
    assert "Harrow County" in text and not re.search(r"Rust \d|· The Expanse", text)
