"""The name that format 1 had for a character of this game."""

from rustbelt_desktop.campaign.hundred_lite.character import HundredLiteCharacter

HundredLiteNpc = HundredLiteCharacter
