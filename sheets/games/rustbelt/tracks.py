"""Blood, Sweat and Tears as rows of boxes."""

from rustbelt_desktop.campaign.rustbelt.condition import TRACK_KEYS, TRACK_LENGTH, TrackKey, Tracks
from sheets.kit.geometry import polar
from sheets.kit.layout import Block, Drawing
from sheets.kit.options import MM
from sheets.kit.ornament import LABEL
from sheets.kit.pen import RUST, TICK, Box, Pen, ticks_width
from sheets.kit.setting import is_dressed
from sheets.kit.text import HEADING, REMINDER, SMALL_BOLD, Line

BOX = 5 * MM
TUBE, PITCH = 6.1 * MM, 6.8 * MM
DIAL = 3.3 * MM
SWEEP = 260
CAP = 1 * MM
TUBE_START = 18.2 * MM
TUBE_END = TUBE_START + ticks_width(TRACK_LENGTH, BOX) + 2 * CAP
REMINDERS = {
    "blood": "At 20: shock. Heals 1 a day.",
    "sweat": "At 20: 1 Blood to act. Heals 1 an hour.",
    "tears": "At 20: 1 Sweat to act. Heals 1 a week.",
}


def _beyond(marks: int) -> str:
    """Blood has no ceiling, but the row does."""
    return f"+{marks - TRACK_LENGTH}" if marks > TRACK_LENGTH else ""


def sheet_tracks(tracks: Tracks) -> Block:
    return _gauges(tracks) if is_dressed() else _plain_rows(tracks)


def _reminder(key: TrackKey, marks: int) -> Line:
    words = [(f"{_beyond(marks)} ", SMALL_BOLD)] if _beyond(marks) else []
    return [*words, (REMINDERS[key], REMINDER)]


def _gauges(tracks: Tracks) -> Block:
    def draw(pen: Pen, box: Box) -> None:
        pen.stamp("gauges", box.x, box.y, _draw_plumbing)
        for row, key in enumerate(TRACK_KEYS):
            middle = box.y + row * PITCH + TUBE / 2
            dial = (box.x + DIAL, middle)
            angle = SWEEP * (min(tracks[key], TRACK_LENGTH) / TRACK_LENGTH - 0.5)
            pen.line(*dial, *polar(DIAL * 0.72, angle, dial), 1)
            pen.text(box.x + 2 * DIAL + 1.4 * MM, middle + 3.7, key.upper(), LABEL)
            left = box.x + TUBE_START + CAP
            pen.ticks(left, middle - BOX / 2, TRACK_LENGTH, tracks[key], BOX, key=key)
            pen.spans(box.x + TUBE_END + 5.4 * MM, middle + 3, _reminder(key, tracks[key]))

    return Drawing(2 * PITCH + TUBE, draw)


def _draw_plumbing(pen: Pen) -> None:
    """A dial and a sight glass for each track, and the pipe by which it overflows."""
    for row in (1, 2):
        start, end = row * PITCH + TUBE * 0.3, (row - 1) * PITCH + TUBE * 0.7
        bend = TUBE_END + 3.6 * MM
        pipe = [(TUBE_END, start), (bend, start), (bend, end), (TUBE_END + 4, end)]
        pen.canvas.addLiteral("q 1 j")
        with pen.inked(RUST):
            pen.path(pipe, 3.8)
            pen.path(pipe, 2.2, gray=1)
            head = [(TUBE_END + 0.5, end), (TUBE_END + 6, end - 3.6), (TUBE_END + 6, end + 3.6)]
            pen.path(head, 0, fill=0, closed=True)
            pen.box(Box(TUBE_END + 2, start - 2.9, 1.8, 5.8), 0, fill=0)
        pen.canvas.addLiteral("Q")
    for row in range(len(TRACK_KEYS)):
        tube = Box(TUBE_START, row * PITCH, TUBE_END - TUBE_START, TUBE)
        dial = (DIAL, tube.middle[1])
        pen.box(tube, 0.9, radius=3)
        pen.circle(*dial, DIAL - 0.6, 1.1)
        pen.circle(*dial, 1.2, 0, fill=0)
        for angle in (SWEEP * (step / 4 - 0.5) for step in range(5)):
            pen.line(*polar(DIAL - 3, angle, dial), *polar(DIAL - 1, angle, dial), 0.6)
        with pen.inked(RUST):
            pen.path([polar(DIAL - 2.3, SWEEP / 2 - step * 10, dial) for step in range(6)], 2.2)
            for group in (1, 2, 3):
                left = TUBE_START + CAP + ticks_width(5 * group, BOX) + 0.55 * MM
                pen.box(Box(left, tube.y - 0.6, 0.9 * MM, TUBE + 1.2), 0, fill=0)


def _plain_rows(tracks: Tracks) -> Block:
    side, pitch, label = BOX, 6.6 * MM, 15 * MM

    def draw(pen: Pen, box: Box) -> None:
        end = box.x + label + ticks_width(TRACK_LENGTH, side)
        for row, key in enumerate(TRACK_KEYS):
            top, marks = box.y + row * pitch, tracks[key]
            baseline = top + side / 2 + 3.3
            pen.text(box.x, baseline, key.upper(), HEADING)
            pen.ticks(box.x + label, top, TRACK_LENGTH, marks, side, key=key)
            pen.spans(end + 7 * MM, baseline - 0.3, _reminder(key, marks))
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
            top, marks = box.y + row * pitch, tracks[key]
            words, style = (key.upper(), LABEL) if is_dressed() else (key.title(), SMALL_BOLD)
            pen.text(box.x, top + 9, words, style)
            pen.ticks(box.x + label, top, TRACK_LENGTH, marks)
            note = ("shock", "spills to Blood", "spills to Sweat")[row]
            at = box.x + label + ticks_width(TRACK_LENGTH) + 1.5 * MM
            pen.text(at, top + 8.6, f"{_beyond(marks)} {note}".strip(), REMINDER)

    return Drawing(2 * pitch + TICK, draw)
