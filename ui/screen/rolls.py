"""A roll, in large dice, and the choice that it leads to."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF

from rustbelt_desktop.campaign.die import Die
from rustbelt_desktop.interface.in_public import Moment, Throw
from ui.screen.slate import CENTRE, GAP, Slate, cut_bottom, cut_left, cut_right, cut_top, inset
from ui.theme import DARK
from ui.widgets.dice_view import paint_die

LARGEST_DIE = 200
MOST_THROWS = 4
LETTER = 16
"""About the width of one in the smallest type."""
FEW_DICE, DICE_IN_A_STRIP = 3, 8


def draw_moment(slate: Slate, area: QRectF, moment: Moment) -> None:
    unit = area.height() / 10
    if moment.question:
        _draw_question(slate, cut_bottom(area, 2.1 * unit, GAP / 2), moment.question)
    if moment.detail:
        lines = 1 if len(moment.detail) * LETTER < area.width() else 2
        detail = cut_bottom(area, max(40 * lines, unit), GAP / 3)
        slate.write(detail, moment.detail, 36, ink=DARK.quiet, align=CENTRE)
    throws = [it for it in moment.throws if it.who or it.figure or it.dice][:MOST_THROWS]
    height = (1.3 if moment.question else 3) * unit if throws else area.height()
    slate.write(cut_top(area, height), moment.headline, 60, "bold", align=CENTRE)
    shares = [2 if len(it.dice) > FEW_DICE else 1 for it in throws]
    share = (area.width() + GAP) / max(1, sum(shares))
    with_dice = any(it.dice for it in throws)  # so that the figures stand level
    for throw, count in zip(throws, shares, strict=True):
        _draw_throw(slate, cut_left(area, count * share - GAP, GAP), throw, with_dice)


def draw_strip(slate: Slate, area: QRectF, moment: Moment) -> None:
    """The same in one line, under something that the GM is showing."""
    slate.plate(area)
    area = inset(area, 12)
    if moment.question:
        _draw_question(slate, cut_right(area, area.width() * 0.4, GAP), moment.question)
    if dice := [die for throw in moment.throws for die in throw.dice][:DICE_IN_A_STRIP]:
        _draw_dice(slate, cut_right(area, len(dice) * area.height(), GAP), dice)
    slate.write(area.adjusted(12, 0, 0, 0), moment.headline, 44, "bold")


def _draw_question(slate: Slate, area: QRectF, question: str) -> None:
    slate.plate(area, DARK.accent, DARK.accent)
    pixels = min(84, round(area.height() * 0.62))
    slate.write(area.adjusted(GAP, 0, -GAP, 0), question, pixels, "bold", DARK.ground, CENTRE)


def _draw_throw(slate: Slate, box: QRectF, throw: Throw, with_dice: bool) -> None:
    if throw.who:
        slate.write(cut_top(box, 48), throw.who, 38, ink=DARK.quiet, align=CENTRE)
    if throw.figure:
        figure = cut_bottom(box, box.height() * 0.46) if with_dice else box
        pixels = min(170, round(figure.height() * 0.85))
        slate.write(figure, throw.figure, pixels, "bold", align=CENTRE)
    _draw_dice(slate, box, throw.dice)


def _draw_dice(slate: Slate, area: QRectF, dice: Sequence[Die]) -> None:
    """In as many rows as makes them largest."""
    if not dice:
        return

    def pitch_with(across: int) -> float:
        return min(LARGEST_DIE, area.width() / across, area.height() / -(-len(dice) // across))

    across = max((-(-len(dice) // rows) for rows in range(1, len(dice) + 1)), key=pitch_with)
    pitch = pitch_with(across)
    top = area.center().y() - pitch * -(-len(dice) // across) / 2
    slate.words.append("Dice: " + ", ".join(str(die.face) for die in dice))
    for at, die in enumerate(dice):
        row, place = divmod(at, across)
        in_row = min(across, len(dice) - row * across)
        slate.painter.save()
        x = area.center().x() + (place + 0.5 - in_row / 2) * pitch
        slate.painter.translate(x, top + (row + 0.5) * pitch)
        paint_die(slate.painter, die, pitch * 0.42, DARK)
        slate.painter.restore()
