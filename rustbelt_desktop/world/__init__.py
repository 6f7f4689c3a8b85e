"""The World's notes."""
