"""This game's printed aids."""

from rustbelt_desktop.games.hundred_lite.reference import topics
from sheets.interface.pieces import PrintedAid

AIDS = (PrintedAid("Hundred Lite reference", topics, "Hundred Lite, hundredlite.com"),)
