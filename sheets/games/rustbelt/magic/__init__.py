"""Spells on paper."""
