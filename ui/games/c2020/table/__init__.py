"""This game's Table."""
