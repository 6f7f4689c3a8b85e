"""Scripts that are shaped, or run from right to left, as several readers copy them."""

import io
import shutil
import subprocess
import unicodedata

import pytest
from pypdf import PdfReader

from rustbelt_desktop.campaign.root import Campaign
from sheets.interface.printout import Printout, make_pdf
from sheets.kit.blocks import Text
from sheets.kit.fonts import font_for
from sheets.kit.options import PrintOptions
from sheets.kit.pen import Box
from sheets.kit.shaping import runs_of
from sheets.kit.text import BODY, Style, runs_backwards, set_line, text_width, wrap
from tests.support.pdf import all_text

NARROW = 50
PHRASES = {
    "Arabic": "مرحبا بالعالم في الصباح",
    "Arabic with vowels": "مَرْحَبًا بِكُمْ",
    "Hebrew": "שלום עולם וברכה לכולם",
    "Devanagari": "किताब और क्षत्रिय हिन्दी में",
    "Thai": "น้ำที่นี่ ภาษาไทย เป็นเรื่อง",
    "Bengali": "আমি বাংলায় কিন্তু ক্ষুদ্র কৌতুক",
    "Gujarati": "ગુજરાતી ભાષા કિંમત ક્ષત્રિય",
    "Gurmukhi": "ਪੰਜਾਬੀ ਭਾਸ਼ਾ ਕਿਤਾਬ ਪ੍ਰੇਮ",
    "Kannada": "ಕನ್ನಡ ಭಾಷೆ ಕೀರ್ತಿ ಶ್ರೀ",
    "Malayalam": "ഭാഷ കൊച്ചി ക്ഷേത്രം",
    "Tamil": "தமிழ் மொழி ஸ்ரீ",
    "Telugu": "తెలుగు భాష శ్రీకృష్ణ స్త్రీ",
}


def by_pypdf(pdf):
    return PdfReader(io.BytesIO(pdf)).pages[0].extract_text()


def by_poppler(pdf):
    if not shutil.which("pdftotext"):
        pytest.skip("Poppler is not installed")
    command = ["pdftotext", "-enc", "UTF-8", "-", "-"]
    return subprocess.run(command, input=pdf, capture_output=True, check=True).stdout.decode()


def copied(words, reader, width):
    def write(book, _):
        Text(words).fit(width, 500).draw(book.new_page(None), Box(40, 40, width, 500))

    text = reader(make_pdf(Printout("T", write), Campaign(), PrintOptions()))
    return "".join(each for each in text if unicodedata.category(each) != "Cf").split()


@pytest.mark.parametrize("reader", [all_text, by_pypdf, by_poppler])
@pytest.mark.parametrize("script", PHRASES)
def test_shaped_text_is_copied_whole_across_lines(script, reader):
    words = unicodedata.normalize("NFC", PHRASES[script])
    if not font_for(words[0], "regular"):
        pytest.skip(f"this computer has no font for {script}")
    assert copied(words, reader, NARROW) == words.split()


@pytest.mark.parametrize("reader", [by_pypdf, by_poppler])
@pytest.mark.parametrize("width", [90, 400])
@pytest.mark.parametrize("words", ["It says שלום עולם and stops", "ذهب إلى Route 9 في الساعة"])
def test_a_line_of_both_directions_is_copied_in_order(words, width, reader):
    assert "".join(copied(words, reader, width)) == words.replace(" ", "")


@pytest.mark.parametrize("face", ["regular", "typed", "hand"])
def test_a_shaped_line_is_as_wide_as_wrapping_counted_on(face):
    style = Style(face)
    apart = sum(text_width(each, style) for each in ("שלום", " ", "עולם"))
    assert text_width("שלום עולם", style) == pytest.approx(apart, abs=0.2)


def test_letters_join_and_conjuncts_form():
    (alone,), (joined,) = runs_of("ب", "regular", True), runs_of("ببب", "regular", True)
    assert len({glyph.code for glyph in (*alone.glyphs, *joined.glyphs)}) == 4
    assert len(runs_of("क्ष", "regular")[0].glyphs) == 1


def test_a_paragraph_keeps_its_direction_across_lines():
    lines = wrap([("שלום עולם וברכה Route 12 סוף", BODY)], 85)
    assert len(lines) == 2 and all(map(runs_backwards, lines))
    starts = {run.text.strip(): start for start, run, _ in set_line(lines[1])}
    assert starts["סוף"] < starts["Route 12"]
