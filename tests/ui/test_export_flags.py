from msgspec.structs import replace

from rustbelt_desktop.campaign.log import LogEntry
from rustbelt_desktop.campaign.root import Campaign
from rustbelt_desktop.campaign.rustbelt.character import RustbeltCharacter
from rustbelt_desktop.log.lines import appended
from rustbelt_desktop.storage.campaign_file import encode_campaign
from tests.support.pdf import all_text


def test_the_log_prints_only_when_asked_for_and_keeps_its_secrets(cli, tmp_path):
    game, out = tmp_path / "game.rustbelt", tmp_path / "out.pdf"
    log = appended(appended((), LogEntry(text="Rain fell")), LogEntry(text="Hush", secret=True))
    campaign = Campaign(characters=(RustbeltCharacter(name="Ida"),))
    game.write_bytes(encode_campaign(replace(campaign, log=log)))

    def printed(*flags):
        assert cli("export", game, "-o", out, "--style", "plain", *flags)[0] == 0
        return [word for word in ("Ida", "Rain fell", "Hush") if word in all_text(out.read_bytes())]

    assert printed() == ["Ida"]
    assert printed("--only", "log") == ["Rain fell", "Hush"]
    assert printed("--only", "log", "--only", "characters", "--player") == ["Ida", "Rain fell"]
    game.write_bytes(encode_campaign(campaign))
    assert "no log" in cli("export", game, "-o", out, "--only", "log")[2]
