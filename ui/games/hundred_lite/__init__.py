"""Hundred Lite in the window."""
