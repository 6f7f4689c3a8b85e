"""Character Dynamics at the table."""
