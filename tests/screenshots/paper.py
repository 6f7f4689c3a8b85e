from PIL import Image

from rustbelt_desktop.model.records import find
from sheets.interface.printout import make_pdf
from sheets.kit.options import PrintOptions
from sheets.props.printouts import prop_alone
from tests.support.pdf import cut_out

DESK = (74, 64, 56)
LAID_OUT = (
    ("prop-poster", 20, 20, 1.5),
    ("prop-tarr", 590, 25, -2),
    ("prop-telegram", 600, 535, 2),
    ("prop-cutting", 1005, 30, 2.5),
    ("prop-photograph", 1110, 440, -4),
    ("prop-transfer", 170, 740, -3),
)


def take(camera):
    campaign = camera.window.document.campaign
    props = find(campaign.yarns, "dead-letters").secret_props
    table = Image.new("RGB", (1420, 945), DESK)
    for prop_id, x, y, turn in LAID_OUT:
        pdf = make_pdf(prop_alone(find(props, prop_id)), campaign, PrintOptions())
        piece = cut_out(pdf, 156).rotate(turn, Image.Resampling.BICUBIC, expand=True).reduce(2)
        table.paste(piece, (x, y), piece)
    camera.keep("props", table)
