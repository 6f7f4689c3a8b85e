"""This game's parts of the Yarns page."""
