"""Text that was plain, such as a format 1 file's, is edited without its backslashes."""

import json

from hypothesis import given
from hypothesis import strategies as st

from rustbelt_desktop.campaign.root import Campaign
from rustbelt_desktop.prose.reading import plain_text
from rustbelt_desktop.prose.syntax import as_prose
from ui.widgets.hidden_escapes import HiddenEscapes

WORDS = st.text("ab *_`[]|\\#-1.\n", max_size=30)


@given(WORDS)
def test_plain_words_are_shown_as_they_are(words):
    assert HiddenEscapes().hide(as_prose(words)) == words


@given(WORDS)
def test_any_text_comes_back_as_it_was(text):
    escapes = HiddenEscapes()
    assert escapes.restore(escapes.hide(text)) == text


def test_old_marks_stay_plain_and_typed_ones_count():
    escapes = HiddenEscapes()
    assert escapes.hide(r"2\*3\*4 `a\*b`") == r"2*3*4 `a\*b`"
    assert escapes.restore(r"*x* 2*3*4 `a\*b`") == r"*x* 2\*3\*4 `a\*b`"
    assert escapes.restore(r"*x* 24 `a\*b`") == r"*x* 24 `a\*b`"


def test_a_format_1_note_is_edited_as_it_was_typed(start, data, tmp_path):
    words = "- 2*3*4 [[here]] C:\\_x_"
    old = json.loads((data / "format-1.rustbelt").read_text("utf-8"))
    old["characters"][0]["notes"] = words
    (tmp_path / "old.rustbelt").write_text(json.dumps(old), "utf-8")
    user = start(tmp_path / "old.rustbelt")
    notes = user.find("Notes")
    notes.setFocus()
    user.press("Ctrl+End")
    assert notes.toPlainText() == words
    user.write(" **so**")
    assert plain_text(Campaign(), user.campaign.characters[0].notes) == f"{words} so"
