"""Two sides against each other, and allies against a task."""
