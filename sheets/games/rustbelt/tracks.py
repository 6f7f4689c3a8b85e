"""Blood, Sweat and Tears as rows of boxes."""

from rustbelt_desktop.campaign.rustbelt.condition import TRACK_KEYS, TRACK_LENGTH, Tracks
from sheets.kit.layout import Block, Drawing
from sheets.kit.options import MM
from sheets.kit.pen import TICK, Box, Pen, ticks_width
from sheets.kit.text import HEADING, REMINDER, SMALL_BOLD

REMINDERS = {
    "blood": "At 20: shock. Heals 1 a day.",
    "sweat": "At 20: 1 Blood to act. Heals 1 an hour.",
    "tears": "At 20: 1 Sweat to act. Heals 1 a week.",
}


def _beyond(marks: int) -> str:
    """Blood has no ceiling, but the row does."""
    return f"+{marks - TRACK_LENGTH}" if marks > TRACK_LENGTH else ""


def sheet_tracks(tracks: Tracks) -> Block:
    side, pitch, label = 5 * MM, 6.6 * MM, 15 * MM

    def draw(pen: Pen, box: Box) -> None:
        end = box.x + label + ticks_width(TRACK_LENGTH, side)
        for row, key in enumerate(TRACK_KEYS):
            top, marks = box.y + row * pitch, getattr(tracks, key)
            baseline = top + side / 2 + 3.3
            pen.text(box.x, baseline, key.upper(), HEADING)
            pen.ticks(box.x + label, top, TRACK_LENGTH, marks, side)
            words = [(f"{_beyond(marks)} ", SMALL_BOLD)] if _beyond(marks) else []
            pen.spans(end + 7 * MM, baseline - 0.3, [*words, (REMINDERS[key], REMINDER)])
            if row:
                _overflow_arrow(pen, end + MM, top + side * 0.3, top - pitch + side * 0.7)

    return Drawing(2 * pitch + side, draw)


def _overflow_arrow(pen: Pen, x: float, start: float, end: float) -> None:
    out = x + 3.6 * MM
    pen.path([(x, start), (out, start), (out, end), (x + MM, end)], 0.8)
    pen.path([(x, end), (x + 4.5, end - 2.3), (x + 4.5, end + 2.3)], 0, fill=0, closed=True)


def card_tracks(tracks: Tracks) -> Block:
    pitch, label = 4.8 * MM, 12 * MM

    def draw(pen: Pen, box: Box) -> None:
        for row, key in enumerate(TRACK_KEYS):
            top, marks = box.y + row * pitch, getattr(tracks, key)
            pen.text(box.x, top + 8.6, key.title(), SMALL_BOLD)
            pen.ticks(box.x + label, top, TRACK_LENGTH, marks)
            note = ("shock", "spills to Blood", "spills to Sweat")[row]
            at = box.x + label + ticks_width(TRACK_LENGTH) + 1.5 * MM
            pen.text(at, top + 8.6, f"{_beyond(marks)} {note}".strip(), REMINDER)

    return Drawing(2 * pitch + TICK, draw)
