"""This game's printed aids."""

from rustbelt_desktop.games.c2020.reference import topics_in_play
from sheets.interface.pieces import PrintedAid

AIDS = (PrintedAid("C2020 Redux reference", topics_in_play, "C2020 Redux, by Eero Tuovinen"),)
