"""The character form, a panel to a file."""
