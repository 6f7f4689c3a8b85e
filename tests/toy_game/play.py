"""Run by pytest, in a copy of the app that has the toy game."""

from rustbelt_desktop.storage.campaign_file import read_campaign, write_campaign
from sheets.interface.printout import make_pdf
from sheets.kit.options import PrintOptions
from tests.support.pdf import all_text


def test_the_toy_game_appears_everywhere(start, tmp_path):
    user = start()
    user.choose("New campaigns play", "Toy Box")
    user.click("New campaign")
    user.click("Tin soldier")
    user.type("Pluck", 5)
    assert user.campaign.characters[0].pluck == 5
    user.press("Ctrl+T")
    assert "Wind the key" in user.reads(user.window.tray)

    assert "PLUCKING UP" in user.go("Rules").text.toPlainText()

    def search(dialog):
        user.write("tin sol")
        user.press("Return")

    with user.answering(search):
        user.press("Ctrl+K")
    assert user.find("Name").text() == "Tin soldier"

    printed = all_text(make_pdf(user.go("Print").printouts()[0], user.campaign, PrintOptions()))
    assert "Tin soldier has Pluck 5" in printed and "wind down" in printed
    write_campaign(tmp_path / "toy.rustbelt", user.campaign)
    assert read_campaign(tmp_path / "toy.rustbelt") == user.campaign
