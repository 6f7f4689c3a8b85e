"""Props in the window: their fields, and their pictures."""
