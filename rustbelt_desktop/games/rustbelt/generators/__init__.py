"""Random tables, and the generators made from them."""
