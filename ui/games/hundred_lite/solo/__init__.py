"""The oracle, and solo play."""
