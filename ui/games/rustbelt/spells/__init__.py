"""The Spells page."""
