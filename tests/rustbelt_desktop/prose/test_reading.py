import json

from hypothesis import given, settings
from hypothesis import strategies as st

from rustbelt_desktop.campaign.root import Campaign
from rustbelt_desktop.campaign.rustbelt.character import RustbeltCharacter
from rustbelt_desktop.prose.reading import plain_text, read_prose, words_of
from rustbelt_desktop.prose.syntax import as_prose
from rustbelt_desktop.secrecy.players import players_campaign
from rustbelt_desktop.storage.campaign_file import decode_campaign

CAMPAIGN = Campaign(
    characters=(
        RustbeltCharacter(id="mara", name="Mara Voss"),
        RustbeltCharacter(id="spy", name="Tuesday", secret=True),
    )
)
LINES = st.text("ab 1.)*_`~[]|#>-+=\\<&;!(", min_size=1, max_size=12).map(str.strip).filter(bool)


@given(st.lists(LINES, min_size=1, max_size=3).map("\n".join))
@settings(max_examples=1500)
def test_any_words_can_be_kept_as_they_are(words):
    assert plain_text(CAMPAIGN, as_prose(words)) == words


def test_ordinary_words_need_no_escaping():
    words = "Mara (5) owes #3 a snake_case [sic] - 50% & more.\n\nC:\\new <b>"
    assert as_prose(words) == words


def test_a_link_is_found_by_name_or_by_id_and_shows_its_own_words():
    (paragraph,) = read_prose(CAMPAIGN, "[[mara voss]], *[[#mara|her]]* and [[Nobody Yet]]")
    links = [(run.text, run.link, run.italic) for run in paragraph.runs if run.link is not None]
    assert links == [("Mara Voss", "mara", False), ("her", "mara", True), ("Nobody Yet", "", False)]


def test_a_bound_link_to_a_secret_gives_nothing_away():
    assert plain_text(CAMPAIGN, "[[#spy]]") == "Tuesday"
    assert plain_text(players_campaign(CAMPAIGN), "[[#spy]], [[#spy|a man]]") == "[unknown], a man"


def test_html_pictures_and_addresses_stay_text():
    text = "*x* <b>a</b> ![b](file:///c.png) [d](http://e.example) <http://f.example> &amp;"
    assert plain_text(CAMPAIGN, text) == text.replace("*", "")


def test_lists_and_tables_are_read():
    first, second, table = read_prose(CAMPAIGN, "- a\n  1. b\n\n| c | d |\n|--|--|\n| e | f |")
    assert [(it.marker, it.depth) for it in (first, second)] == [("•", 1), ("1.", 2)]
    assert [list(map(words_of, row)) for row in table.rows] == [["c", "d"], ["e", "f"]]


def test_text_from_format_1_reads_as_it_did():
    notes = "*Not* bold, [[no link]]\n# 1\n- dash\n\n\n    indented  "
    old = {"version": 1, "characters": [{"ruleset": "rustbelt", "notes": notes}]}
    campaign = decode_campaign(json.dumps(old).encode())
    assert plain_text(campaign, campaign.characters[0].notes) == notes
