"""The campaign's one clock."""
