"""The World page: notes, and the first evening."""
