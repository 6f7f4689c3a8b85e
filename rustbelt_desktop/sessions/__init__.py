"""Sessions of play."""
