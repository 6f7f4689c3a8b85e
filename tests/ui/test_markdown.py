import json
import re
import subprocess
import sys
from pathlib import Path
from urllib.parse import unquote

import pytest
from markdown_it import MarkdownIt

from rustbelt_desktop.campaign.root import Campaign
from rustbelt_desktop.campaign.rustbelt.character import RustbeltCharacter
from rustbelt_desktop.model.errors import InputError
from rustbelt_desktop.model.shape import fields_of
from rustbelt_desktop.prose.syntax import as_prose
from rustbelt_desktop.storage.campaign_file import write_campaign
from rustbelt_desktop.storage.folder_export import MANIFEST, write_folder
from tests.support.every_field import campaign_of_every_field
from tests.support.secrets import SECRET, campaign_with_planted_secrets

MARKUP = "# <img src=x> ![a](http://b.example) [[c]] *d* `e` | %%f%% ==g== $h$ &amp; ~~i~~"
MARKDOWN = MarkdownIt("commonmark").enable(["table", "strikethrough"])


def contents(folder):
    return {
        path.relative_to(folder).as_posix(): path.read_bytes()
        for path in folder.rglob("*")
        if path.is_file()
    }


def read_note(path):
    """Its front matter, and the pieces of its text."""
    _, front, body = path.read_text("utf-8").split("---\n", 2)
    properties = {
        key: json.loads(value)
        for key, _, value in (line.partition(": ") for line in front.splitlines())
    }
    return properties, [
        piece for block in MARKDOWN.parse(body) for piece in block.children or [block]
    ]


@pytest.fixture
def export(cli, tmp_path):
    def export(campaign, name, *words):
        write_campaign(tmp_path / "game.rustbelt", campaign)
        status, _, error = cli("export", tmp_path / "game.rustbelt", "-o", tmp_path / name, *words)
        assert status == 0, error
        return tmp_path / name

    return export


def test_the_vault_has_front_matter_pictures_and_no_dead_link(export):
    vault = export(campaign_of_every_field(), "vault")
    targets = set()
    for path in vault.rglob("*.md"):
        properties, pieces = read_note(path)
        assert properties["title"] and properties["type"]
        targets |= {
            (path.parent / unquote(each.attrs.get("href") or each.attrs["src"])).resolve()
            for each in pieces
            if each.type in ("link_open", "image")
        }
    unlinked = {path for path in vault.rglob("*.*") if path.resolve() not in targets}
    assert all(path.is_file() for path in targets)
    assert {path.name for path in unlinked} == {MANIFEST, "Campaign title.md"}
    assert {path.suffix for path in targets} == {".md", ".svg", ".jpg"}
    odalie = (vault / "Characters" / "Odalie Crane.md").read_text("utf-8")
    assert "~~The company is coming back~~" in odalie
    assert "[Dead Letters](../Yarns/Dead%20Letters.md)" in odalie


def test_users_text_stays_text_in_markdown_and_svg(export):
    def words(owner, name):
        text = f"{MARKUP}\n1. {MARKUP}\n---\n    x"
        return as_prose(text) if fields_of(owner)[name].is_prose else text

    vault = export(campaign_of_every_field(words, public=True), "vault")
    seen = 0
    for path in vault.rglob("*.md"):
        pieces = read_note(path)[1]
        assert not {each.type for each in pieces} & {
            "html_inline",
            "html_block",
            "code_inline",
            "code_block",
            "em_open",
            "hr",
        }
        numbered = (at for at, each in enumerate(pieces) if each.type == "ordered_list_open")
        assert not any(MARKUP in each.content for at in numbered for each in pieces[at : at + 4])
        assert not any("://" in str(each.attrs) for each in pieces)
        body = path.read_text("utf-8").split("---\n", 2)[2]
        without_addresses = re.sub(r"(?<!\\)\]\(\S+\)", "]", body)
        assert not re.search(r"(?<!\\)(\[\[|%%|==|\$)", without_addresses)
        seen += sum(MARKUP in each.content for each in pieces)
    assert seen > 50
    assert not any(b"<img" in path.read_bytes() for path in vault.rglob("*.svg"))


def test_file_names_are_legal_and_do_not_collide(export):
    names = ("CON: a/b?", "con a b", "NUL", "../../up", "Log", "")
    vault = export(
        Campaign(characters=tuple(RustbeltCharacter(name=name) for name in names)),
        "vault",
        "--only",
        "characters",
    )
    assert sorted(path.name for path in (vault / "Characters").iterdir()) == sorted(
        f"{stem}.md" for stem in ("CON a b", "con a b (2)", "_NUL", "up", "Log (2)", "Unnamed")
    )


def test_exporting_again_drops_old_secrets_and_keeps_the_users_own_notes(export):
    vault = export(campaign_with_planted_secrets(), "vault")
    assert SECRET.encode() in b"".join(contents(vault).values())
    (vault / "Characters" / "Mine.md").write_text("my own")
    export(campaign_with_planted_secrets(), "vault", "--player")
    assert SECRET not in repr(contents(vault))
    assert contents(vault)["Characters/Mine.md"] == b"my own"


def test_a_note_that_was_edited_is_not_replaced(tmp_path):
    write_folder(tmp_path / "vault", {"a.md": b"one", "b.md": b"one"})
    (tmp_path / "vault" / "a.md").write_text("edited")
    before = contents(tmp_path)
    with pytest.raises(InputError, match=r"a\.md is yours or has been edited"):
        write_folder(tmp_path / "vault", {"a.md": b"two", "b.md": b"two"})
    assert contents(tmp_path) == before


def test_an_export_that_fails_half_way_leaves_the_folder_as_it_was(tmp_path, monkeypatch):
    write_folder(tmp_path / "vault", {"a.md": b"one", "in/b.md": b"one"})
    before, real = contents(tmp_path), Path.rename

    def rename(source, target):
        if "new" in source.parts and source.name == "b.md":
            raise OSError("the drive has gone")
        return real(source, target)

    monkeypatch.setattr(Path, "rename", rename)
    with pytest.raises(OSError, match="gone"):
        write_folder(tmp_path / "vault", {"a.md": b"two", "in/b.md": b"two"})
    assert contents(tmp_path) == before


def test_the_window_exports_either_variant(gm, tmp_path):
    for answer in ("The GM's", "The players'"):
        with gm.answering(answer, tmp_path):
            gm.menu("File", "Export as Markdown")
    note = "Characters/Sheriff Amos Tarr.md"
    assert b"detour sign" in contents(tmp_path / "Dead Letters")[note]
    assert b"detour sign" not in contents(tmp_path / "Dead Letters for players")[note]
    assert "Conductor" not in repr(contents(tmp_path / "Dead Letters for players"))


AUDITED = """
import sys
from ui.cli.main import main
def audit(event, arguments):
    outward = event.startswith(("socket.", "subprocess.", "urllib.", "os.system"))
    if outward or (event == "open" and str(arguments[0]).endswith("/bait.png")):
        print("reached", event, arguments[0], file=sys.stderr)
sys.addaudithook(audit)
for name in ("a.pdf", "a.svg", "a.tmj", "vault"):
    assert main(["export", "game.rustbelt", "-o", name, "--hex-size", "8"]) == 0
"""


def test_a_strangers_text_reaches_no_file_and_no_network(tmp_path):
    (bait := tmp_path / "bait.png").write_text("untouched")
    text = f'../../bait <img src="{bait}"/> <a href="file://{bait}">x</a> ![x]({bait})'
    (folder := tmp_path / "a" / "b").mkdir(parents=True)
    write_campaign(folder / "game.rustbelt", campaign_of_every_field(lambda *_: text, public=True))
    done = subprocess.run(
        [sys.executable, "-c", AUDITED], cwd=folder, capture_output=True, text=True
    )
    assert (done.returncode, done.stderr) == (0, "")
    assert {name for name in contents(tmp_path) if not name.startswith("a/b/")} == {"bait.png"}
    assert bait.read_text() == "untouched"
