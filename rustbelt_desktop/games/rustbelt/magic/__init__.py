"""The Rustbelt's magic."""
