from rustbelt_desktop.sample import sample_campaign
from sheets.interface.printout import make_pdf
from sheets.kit.options import PrintOptions
from sheets.log import log_printout
from tests.support.pdf import all_text


def test_a_secret_line_is_marked_in_the_gms_log_and_left_out_of_the_players():
    campaign, printout = sample_campaign(), log_printout("The log", "key to the back door")
    assert "Secret" in all_text(make_pdf(printout, campaign, PrintOptions()))
    whole = all_text(make_pdf(log_printout("The log"), campaign, PrintOptions(player=True)))
    assert "Closing Time" in whole and "Secret" not in whole and "back door" not in whole
