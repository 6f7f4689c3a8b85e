"""The keys of the World page and its tabs."""

WORLD_PAGE = "world"
NOTES_TAB, BOARD_TAB, PARTY_TAB = "notes", "board", "party"
