"""Hundred Lite's stored records."""
