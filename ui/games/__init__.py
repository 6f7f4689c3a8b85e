"""The registry, and a folder of forms and pages for each game."""
