"""A marker in every secret reaches nothing that players see or hold.

Kinds, pages, printouts and export formats are enumerated, so that a new one is covered unasked.
"""

from contextlib import suppress

from msgspec.structs import replace

from rustbelt_desktop.games.registry import REGISTRY
from rustbelt_desktop.interface.selection import Selection
from rustbelt_desktop.model.errors import InputError
from rustbelt_desktop.model.records import find
from rustbelt_desktop.sample import sample_campaign
from rustbelt_desktop.secrecy.players import players_campaign
from rustbelt_desktop.storage.campaign_file import write_campaign
from sheets.campaign import campaign_printout
from sheets.games.registry import PAPER_REGISTRY
from sheets.interface.printout import make_pdf
from sheets.kit.options import PrintOptions
from sheets.log import log_printout
from sheets.packet.packet import packet
from tests.support.pdf import all_text
from tests.support.secrets import SECRET, campaign_with_planted_secrets, leaks
from tests.support.user import PAGES
from tests.support.views import views, words_on
from ui.cli.export_command import FORMATS
from ui.shell.finder.results import Finder

CAMPAIGN = campaign_with_planted_secrets()


def leaks_on_screen(user):
    for name, root in views(user, CAMPAIGN):
        yield from ((name, words[:80]) for words in words_on(root) if SECRET in words)
    window = user.window
    for found in Finder(window, window.workspace, window.tray.specs).find(SECRET):
        yield "Find", found.title


def every_printout(user):
    """From each page, and the packet of each Yarn and of the whole campaign."""
    printouts = [log_printout("Log"), campaign_printout(PAPER_REGISTRY, "All", Selection())]
    printouts += (packet(PAPER_REGISTRY, "Packet", it) for it in (None, *ids_of_yarns()))
    for spec in PAGES:
        printouts += user.go(spec.title).printouts()
    return printouts


def ids_of_yarns():
    return [yarn.id for yarn in CAMPAIGN.yarns]


def printed_for_players(printouts):
    for printout in printouts:
        with suppress(InputError):  # all of it was secret
            options = PrintOptions(player=True, fillable=printout.can_fill)
            yield printout.label, make_pdf(printout, CAMPAIGN, options)


def exported(cli, folder, *words):
    """Every file of every format, by its name."""
    folder.mkdir()
    write_campaign(game := folder.parent / "game.rustbelt", CAMPAIGN)
    for ending in FORMATS:
        status, _, error = cli(
            "export", game, "-o", folder / f"out{ending}", "--hex-size", "8", *words
        )
        assert status == 0 or "--name" in words, error
    files = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}


def leaking(files):
    return [
        name
        for name, data in files.items()
        if SECRET in name or SECRET.encode() in data or (name.endswith(".pdf") and leaks(data))
    ]


def test_no_planted_secret_is_on_a_hidden_page_or_in_any_output_for_players(user, cli, tmp_path):
    for kind in REGISTRY.kinds:
        if any(hasattr(entry, "secret") for entry in kind.entries(CAMPAIGN)):
            assert any(SECRET in entry.name for entry in kind.entries(CAMPAIGN)), kind.key
    assert len({name for name, _ in leaks_on_screen(user)}) > 20
    assert {"out.pdf", "out.csv"} <= set(leaking(exported(cli, tmp_path / "gm")))
    user.window.document.load(CAMPAIGN, None)
    user.go("Cast").show_entry("odalie")
    user.go("Spells").show_entry(players_campaign(CAMPAIGN).spells[0].id)
    printouts = every_printout(user)

    user.press("Ctrl+Shift+H")
    assert SECRET not in repr(players_campaign(CAMPAIGN))
    assert sorted(set(leaks_on_screen(user))) == []
    printed = list(printed_for_players(printouts))
    assert len(printed) > 15 and [label for label, pdf in printed if leaks(pdf)] == []
    assert leaking(exported(cli, tmp_path / "players", "--player")) == []
    assert leaking(exported(cli, tmp_path / "map", "--player", "--name", "Route 9")) == []
    with user.answering("Export…", tmp_path / "cast.csv"):
        user.menu("File", "Export the Roster")
    assert SECRET not in (tmp_path / "cast.csv").read_text("utf-8")


def test_one_who_is_asked_for_by_name_still_prints(cli, tmp_path):
    write_campaign(game := tmp_path / "game.rustbelt", sample_campaign())
    cli("export", game, "-o", tmp_path / "one.pdf", "--player", "--name", "Mister Tuesday")
    assert "Mister Tuesday" in all_text(tmp_path / "one.pdf")
    cli("export", game, "-o", tmp_path / "map.pdf", "--player", "--name", "Route 9")
    assert "Route 9" in all_text(tmp_path / "map.pdf")
    assert "Mister Tuesday" not in all_text(tmp_path / "map.pdf")


def test_a_character_a_spell_and_a_log_line_are_marked_and_revealed_by_a_tick(gm):
    def public():
        return gm.window.document.for_players

    gm.go("Cast").show_entry("wren")
    gm.click("Secret character")
    assert find(public().characters, "wren")
    assert "wren" in [member.character for member in public().yarns[0].cast]
    gm.click("Secret character")
    assert not find(public().characters, "wren")

    spell = public().spells[0]
    gm.go("Spells").show_entry(spell.id)
    gm.click("Secret spell")
    assert not find(public().spells, spell.id)

    gm.press("Ctrl+L")
    gm.type("Write in the log", "A trap\n")
    gm.click("Secret line")
    assert "A trap" in gm.logged and "A trap" not in repr(public().log)


def test_an_edit_while_secrets_are_hidden_keeps_them(gm):
    before = find(gm.campaign.characters, "tarr")
    gm.press("Ctrl+Shift+H")
    gm.go("Cast").show_entry("tarr")
    gm.type("Concept", "Lawman")
    gm.click("Duplicate character")
    assert before.secret_notes
    assert find(gm.campaign.characters, "tarr") == replace(before, concept="Lawman")
    assert gm.campaign.characters[-1].secret_notes == before.secret_notes
