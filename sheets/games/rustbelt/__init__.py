"""The Rustbelt on paper."""
