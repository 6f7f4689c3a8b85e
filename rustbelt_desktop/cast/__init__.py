"""Rules and edits for the characters of any game."""
