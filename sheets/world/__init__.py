"""The World on paper."""
