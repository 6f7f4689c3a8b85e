"""Ctrl+K: anything in the campaign, and any command."""
