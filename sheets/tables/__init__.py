"""Random tables on paper."""
