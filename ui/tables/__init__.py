"""The campaign's random tables, for every game."""
