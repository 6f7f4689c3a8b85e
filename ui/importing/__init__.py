"""Importing files in the window."""
