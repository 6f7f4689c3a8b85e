"""An attack that has landed: malfunction, damage and death."""
