"""The registry, and a folder of rules and edits for each game."""
