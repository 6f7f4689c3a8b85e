"""Choosing who rolls, and with what."""
