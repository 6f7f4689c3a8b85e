"""What the passing of time takes, and what it heals."""
