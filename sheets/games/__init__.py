"""The registry, and a folder of printed pages for each game."""
