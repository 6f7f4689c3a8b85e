import shutil

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from markdown_it import MarkdownIt
from msgspec.structs import replace
from PIL import Image

from rustbelt_desktop.campaign.note import Note
from rustbelt_desktop.campaign.root import Campaign
from rustbelt_desktop.exchange.vault import export_vault
from rustbelt_desktop.exchange.vault_import import import_note, import_vault
from rustbelt_desktop.files.markdown import MarkdownFile
from rustbelt_desktop.games.registry import REGISTRY
from rustbelt_desktop.interface.selection import Selection
from rustbelt_desktop.model.errors import InputError
from rustbelt_desktop.prose.binding import LinkNames
from rustbelt_desktop.prose.markdown import prose_markup
from rustbelt_desktop.prose.reading import plain_text, read_prose
from rustbelt_desktop.prose.syntax import as_prose
from rustbelt_desktop.prose.targets import link_targets
from rustbelt_desktop.sample import sample_campaign
from rustbelt_desktop.secrecy.players import players_campaign
from rustbelt_desktop.storage.campaign_file import read_campaign, write_campaign
from rustbelt_desktop.world.markdown import write_note


def export_notes(campaign, folder):
    export_vault(REGISTRY, campaign, "Game", Selection(("notes",)), folder)
    return folder


def without_ids(campaign):
    def named(text):
        return LinkNames().for_editing(link_targets(campaign), text)

    return {
        note.name: replace(
            note,
            id="-",
            text=named(note.text),
            secret_text=named(note.secret_text),
            secret_wants=named(note.secret_wants),
            picture=note.picture and note.picture.size,
            clocks=tuple(replace(clock, id="-") for clock in note.clocks),
        )
        for note in campaign.notes
    }


def vault_of(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        Image.new("RGB", text).save(folder / name) if isinstance(text, tuple) else (
            folder / name
        ).write_text(text, "utf-8")
    return import_vault(Campaign(), folder)


def test_a_vault_gives_its_notes_links_tags_and_secrets(data, tmp_path):
    campaign = import_vault(Campaign(), data / "vault").campaign
    company, landing, river = campaign.notes
    assert (company.name, company.kind) == ("Ferry Company", "faction")
    assert (company.tags, landing.tags, river.secret) == (("river", "trouble"), ("river",), True)
    words, table = read_prose(campaign, landing.text)
    links = [(run.text, run.link) for run in words.runs if run.link is not None]
    assert links == [("the ferrymen", company.id), ("Nobody Yet", "")]
    assert "<b>NO CREDIT</b>" in plain_text(campaign, landing.text) and len(table.rows) == 3
    assert company.secret_text == (
        "The second ferry went down with its crew chained.\n\nHarlan signed the order."
    )
    folder = export_notes(players_campaign(campaign), tmp_path / "players")
    everything = " ".join(f"{it} {it.read_text('utf-8')}" for it in folder.rglob("*.md"))
    assert "lamp oil" in everything
    assert not any(
        secret in everything for secret in ("chained", "order", "lights on", "under the")
    )


def test_notes_come_back_from_an_export_as_they_were(data, tmp_path):
    shutil.copytree(data / "vault", tmp_path / "in")
    more = {
        "Smith & Sons.md": "![[sign.png]]\nOwes $5 to [[Voss, Mara|her]]![[Ferry Company]] [sic]",
        "a/Voss, Mara.md": "| a |\n| - |\n| [[Smith & Sons\\|them]] |\n\n`<b> [[x]]` 50%% off",
        "sign.png": (30, 20),
    }
    campaign = vault_of(tmp_path / "in", more).campaign
    folder = export_notes(campaign, tmp_path / "out")
    assert "(Voss,%20Mara.md)" in (folder / "Notes" / "Smith & Sons.md").read_text("utf-8")
    assert "(Smith%20&%20Sons.md)" in (folder / "Notes" / "Voss, Mara.md").read_text("utf-8")
    again = import_vault(Campaign(), folder)
    assert without_ids(again.campaign) == without_ids(campaign) and not again.warnings


def test_the_samples_notes_come_back_with_members_clocks_and_links_to_people(tmp_path):
    sample = sample_campaign()
    folder = export_notes(sample, tmp_path / "out")
    again = import_vault(replace(sample, notes=(), board=()), folder).campaign
    assert without_ids(again) == without_ids(sample)
    assert import_vault(again, folder).changes == ()


WORDS = st.lists(st.sampled_from([*"ab *_`~[]|#>=\\<&;!()%$^\n", "[[", "]]", "<i>", "```\n"]))


@given(WORDS.map("".join))
@settings(max_examples=200)
def test_no_text_becomes_html_a_picture_or_an_address_in_the_export(text):
    markup = prose_markup(MarkdownFile("a.md", "a", {}), Campaign(), text)
    blocks = MarkdownIt("commonmark").enable("table").parse(markup)
    kinds = {piece.type for block in blocks for piece in (block, *(block.children or ()))}
    assert not kinds & {"html_inline", "html_block", "image", "link_open"}


@given(WORDS.map(lambda them: "\n".join(map(str.strip, "".join(them).split("\n"))).strip()))
@settings(max_examples=200)
def test_plain_words_read_the_same_after_a_round_trip(words):
    note, file = Note(text=as_prose(words), secret_text=as_prose(words)), MarkdownFile("a", "a", {})
    write_note(file, Campaign(), note)
    (again,) = import_note(Campaign(), file.data, "a").campaign.notes
    for text in (again.text, again.secret_text):
        assert plain_text(Campaign(), text).split() == words.split()


def test_pictures_come_only_from_the_vault_and_a_secret_one_stays_secret(tmp_path):
    Image.new("RGB", (9, 9)).save(tmp_path / "outside.png")
    text = (
        f"![a](../outside.png) ![b](file://{tmp_path}/outside.png) ![c](pictures/one.png)"
        " ![[two.png|200]] %%![[three.png]]%%"
    )
    sizes = {"pictures/one.png": (1, 1), "pictures/two.png": (2, 2), "three.png": (3, 3)}
    done = vault_of(tmp_path / "vault", {"Note.md": text, **sizes})
    notes = {(it.name, it.picture.size, it.secret) for it in done.campaign.notes}
    assert notes == {
        ("Note", (1, 1), False),
        ("two.png", (2, 2), False),
        ("three.png", (3, 3), True),
    }
    assert "![a](../outside.png) ![b](file://" in done.campaign.notes[0].text
    assert done.warnings == ('Note.md: the picture "../outside.png" is not in the vault',)


@pytest.mark.parametrize(
    "text",
    [
        "Seen\n> [!SECRET]- hidden\n> hidden\nhidden",
        "Seen %%hidden\n\nhidden #hidden",
        "Seen\n\n> > [!secret]\n> > hidden",
        "---\nmotive: hidden\n---\nSeen",
    ],
)
def test_what_is_secret_stays_out_of_the_players_text(text):
    (note,) = import_note(Campaign(), text.encode(), "a").campaign.notes
    assert (note.text, note.tags) == ("Seen", ()) and "hidden" in note.secret_text


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        ("---\nkind: [a\nsecret: true\n---\n", r"b/Bad\.md: line \d: the front matter is not YAML"),
        ("---\nsecret: maybe\n---\n", r'b/Bad\.md: .*secret must be true or false, not "maybe"'),
        ("---\nclocks: [soon]\n---\n", r'b/Bad\.md: .*the clock "soon" must be like'),
        ("x" * 200_001, r"b/Bad\.md: it is over the limit of 200,000 characters"),
    ],
    ids=["yaml", "secret", "clock", "length"],
)
def test_a_bad_file_is_named(tmp_path, text, fault):
    with pytest.raises(InputError, match=fault):
        vault_of(tmp_path, {"Good.md": "fine", "b/Bad.md": text})


def test_a_whole_export_gives_back_only_its_notes(tmp_path):
    sample = sample_campaign()
    export_vault(REGISTRY, sample, "Game", Selection(), tmp_path / "all")
    done = import_vault(Campaign(), tmp_path / "all")
    assert len(done.campaign.notes) == len(sample.notes) and "left out" in done.warnings[0]


def test_the_commands_take_a_vault_in_and_out(cli, data, tmp_path):
    first, second = tmp_path / "first.rustbelt", tmp_path / "second.rustbelt"
    for file in (first, second):
        write_campaign(file, Campaign())
    assert cli("import", first, data / "vault")[0] == 0
    assert cli("export", first, "-o", tmp_path / "out", "--only", "notes")[0] == 0
    assert cli("import", second, tmp_path / "out")[0] == 0
    notes = without_ids(read_campaign(first))
    assert len(notes) == 3 and without_ids(read_campaign(second)) == notes
