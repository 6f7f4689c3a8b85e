"""The Rustbelt in the window."""
