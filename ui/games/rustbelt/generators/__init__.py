"""The generators, their tables, and what has been kept from them."""
