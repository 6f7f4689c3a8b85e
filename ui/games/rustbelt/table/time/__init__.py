"""The passing of time at the table."""
