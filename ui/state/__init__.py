"""The open campaign and the settings, as widgets see them. Nothing here is drawn."""
