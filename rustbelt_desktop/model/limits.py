"""How much the app takes before it refuses. docs/formats.md lists these for users."""

ENTRIES = 10_000
"""Characters, spells, and any other list of a campaign that has no limit of its own."""
SPELL_COMPONENTS = 200
TAGS = 100
MAP_SIDE = 500
LOG_ENTRIES = 200_000
TEXT_LENGTH = 200_000
FILE_BYTES = 200_000_000
NESTING = 50
PICTURE_PIXELS = 100_000_000
DICE = 1_000
SIDES = 1_000


# How much of a user's text is shown where it has to fit. The text itself is kept whole.
BUTTON_LIMIT = 60
LABEL_LIMIT = 80
NAME_LIMIT = 200
LINE_LIMIT = 500
PARAGRAPH_LIMIT = 2_000
